"""The memory that a page holds after a long sitting, on a first visit, which takes more than a later one."""

from random import Random

from codebreaker import Board
from codebreaker.rules.notation import board_key, dump_row
from tests.bench.slow_phone import COUNT_ON
from tests.bench.watch import STOPWATCH, new_game, opened
from tests.support import web

SITTINGS = {"memory": (Board(), 200, 2), "memory_largest": (Board(6, 10), 10, 7)}
"""The board, the games, and the rows that miss in each."""


def _play_and_review(page, board, misses, rng):
    code = new_game(page)
    rows = (dump_row(board.draw(rng)) for _ in range(misses))
    web.play(page, *(row for row in rows if row != code), code)
    web.button(page, "Review").dispatch_event("click")
    web.until(page, "document.querySelector('#review[aria-busy=false]')", 120)
    page.keyboard.press("Escape")


def _in_use(page):
    page.workers[0].evaluate("gc()")
    return web.memory(page)


def run(browser, report):
    with web.launch(browser.browser_type, "--js-flags=--expose-gc") as collectable:
        _sittings(collectable, report)


def _sittings(browser, report):
    rng = Random(1)
    for name, (board, games, misses) in SITTINGS.items():
        with web.Host(as_built=True) as host, browser.new_context(viewport=web.PHONE) as context:
            context.add_init_script(STOPWATCH)
            web.seed_storage(context, COUNT_ON)
            page = opened(context, f"{host.url}#solo={board_key(board)}")
            web.snapshot_made(page)
            before = _in_use(page)
            for _ in range(games):
                _play_and_review(page, board, misses, rng)
            # The browser takes some seconds to give back what the last animations used.
            page.wait_for_timeout(10_000)
            report.figure(name, _in_use(page), f"Before them: {before:.0f} MB")
