"""Stopwatches that run inside the page, so that the benchmark's own delays are not counted, and a slow phone."""

import multiprocessing
import os
import signal
import time
from contextlib import contextmanager

from tests.support import web

STOPWATCH = """
window.when = (holds) => new Promise((resolve, reject) => {
  const look = () => holds() && (watcher.disconnect(), resolve(performance.now()));
  const watcher = new MutationObserver(look);
  watcher.observe(document, { attributes: true, childList: true, characterData: true, subtree: true });
  setTimeout(reject, 60_000, new Error(`It never showed: ${holds}`));
});
// Just after the first frame in which it holds.
window.shown = (holds) => when(holds).then(() => new Promise((resolve) =>
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))));
for (const kind of ["keydown", "click", "change"]) addEventListener(kind, (event) => { window.inputAt = event.timeStamp }, true);
// The longest wait between timers, which is at least the longest task.
window.longestTask = async (milliseconds) => {
  let longest = 0;
  for (let last = performance.now(), end = last + milliseconds; last < end; last = performance.now()) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
  }
  return longest;
};
window.readyAt = when(() => document.documentElement.dataset.engine === "ready");
"""


def awaiting(page, condition):
    """Start to watch. The result, when called, gives the time at which it showed, by a clock that pages share."""
    page.evaluate(f"() => {{ window.shownAt = shown(() => {condition}) }}")
    return lambda: page.evaluate("async () => performance.timeOrigin + await shownAt")


def last_input(page):
    return page.evaluate("performance.timeOrigin + inputAt")


def timed(page, act, condition):
    """Milliseconds from the key or tap that `act` makes until the condition shows."""
    shown = awaiting(page, condition)
    act()
    return shown() - last_input(page)


def new_game(page):
    """Deal a solo game, and return its code."""
    turn = "document.querySelector('#draft')?.dataset.turn"
    before = page.evaluate(f"{turn} ?? ''")
    web.send(page, type="new_game", sure=True)
    web.until(page, f"![undefined, '{before}'].includes({turn})")
    return web.saved(page, "solo")["game"]["code"]


def opened(context, url):
    page = context.new_page()
    web.settle(page)
    page.goto(url, wait_until="commit")
    page.evaluate("readyAt")
    return page


def _throttle(group, benchmark):
    while os.getppid() == benchmark:
        os.killpg(group, signal.SIGSTOP)
        time.sleep(0.006)
        os.killpg(group, signal.SIGCONT)
        time.sleep(0.002)


@contextmanager
def slowed(browser):
    """Run the whole browser for 2 ms in every 8. The signals come from a process that nothing here can hold up."""
    [group] = {os.getpgid(process["id"]) for process in web.processes(browser)}
    assert group != os.getpgrp(), "The browser has no process group of its own."
    throttle = multiprocessing.get_context("fork").Process(target=_throttle, args=(group, os.getpid()))
    throttle.start()
    try:
        yield
    finally:
        throttle.terminate()
        throttle.join()
        os.killpg(group, signal.SIGCONT)
