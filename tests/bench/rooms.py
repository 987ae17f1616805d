"""A room of twelve with no direct links: two browsers and ten scripted peers, on the real relay."""

import time
from contextlib import contextmanager
from statistics import median

from codebreaker.race import show
from tests.bench.watch import STOPWATCH, awaiting, last_input, slowed, timed
from tests.support import party, web
from tests.support.peer import scripted
from tests.support.relays import RealRelay

REVEALS, REVEAL_MS = 5, show.REVEAL_MS["scores"]
# The wait for the reveal's first frame, and then the longest task in each half second of it.
REVEAL = f"""() => {{ window.reveal = shown(() => document.querySelector("[data-reveal]")).then(async (began) => {{
  const tasks = [];
  while (performance.now() < began + {REVEAL_MS}) tasks.push(await longestTask(500));
  return {{ wait: began - inputAt, tasks }};
}}) }}"""


@contextmanager
def hosted(*relays):
    with web.Host() as host:
        try:
            host.rooms["relays"] = [relay.start().url for relay in relays]
            yield host
        finally:
            for relay in relays:
                relay.stop()


def at_the_door(browser, host, name, script):
    context = browser.new_context(viewport=web.PHONE, service_workers="block")
    context.add_init_script(STOPWATCH + script)
    web.seed_storage(context, party.named(name))
    page = context.new_page()
    page.goto(f"{host.url}#room")
    return web.ready(page)


def lane_of(name, rows):
    """A condition: the lanes show that `name` has spent that many rows."""
    return f"document.querySelector('#lanes')?.textContent.includes('{name}: {rows} of')"


def _join(page, code):
    page.get_by_role("textbox", name="Room code").fill(code)
    web.settle(page)
    return timed(
        page, web.button(page, "Join").click, "document.querySelectorAll('.faces ul li').length >= 11"
    )


def _finish_round(pages, peers):
    for peer in peers:
        peer.guess(right=True)
    for page in pages:
        party.solve(page, 1)


def _rows(ann, bo, peers):
    """For each row, milliseconds from Enter until the other screen shows it."""
    for _ in range(2):
        party.start_round(ann, [ann, bo])
        wrong = party.wrong_row(ann)
        for row in range(1, 10):
            for number, (page, other, name) in enumerate(((ann, bo, "Ann"), (bo, ann, "Bo"))):
                # Half of the peers play in the second before, and the last of them at the same moment.
                for peer in peers[number::2]:
                    time.sleep(0.2)
                    peer.guess()
                shown = awaiting(other, lane_of(name, row))
                web.play(page, wrong)
                yield shown() - last_input(page)
        _finish_round([ann, bo], peers)


def _reveals(ann, bo, peers):
    """Bo, on the slow phone, is last home and sees each reveal from its start."""
    for _ in range(REVEALS):
        party.start_round(ann, [ann, bo])
        _finish_round([ann], peers)
        bo.evaluate(REVEAL)
        party.solve(bo, 1)
        yield bo.evaluate("reveal")


def run(browser, report):
    with hosted(RealRelay()) as host, web.launch(browser.browser_type) as phone:
        ann = at_the_door(browser, host, "Ann", party.NO_DIRECT_PATH)
        code = party.start_room(ann)
        web.send(ann, type="terms", change={"rounds": 10})
        with scripted(10, code, host) as peers:
            joins, bo = [], None
            for _ in range(3):
                if bo:
                    web.send(bo, type="leave", sure=True)
                    party.gathered([ann], 11)
                    bo.context.close()
                bo = at_the_door(phone, host, "Bo", party.NO_DIRECT_PATH)
                party.gathered([ann], 11)
                joins.append(_join(bo, code))
                party.gathered([ann, bo], 12)
            report.figure("join", max(joins), f"Of {len(joins)}: median {median(joins):.0f}")
            report.times("row_arrives", list(_rows(ann, bo, peers)))
            with slowed(phone):
                reveals = list(_reveals(ann, bo, peers))
            waits = f"It begins {median(reveal['wait'] for reveal in reveals):.0f} ms after the last row"
            report.times("reveal", [task for reveal in reveals for task in reveal["tasks"]], waits)
