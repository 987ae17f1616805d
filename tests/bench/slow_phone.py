"""What a player feels on a slow phone that has 10,000 games stored, with the count on."""

import json
from contextlib import contextmanager
from functools import partial
from random import Random

from codebreaker import Board, mark
from codebreaker.app import PAGES
from codebreaker.pages.climb.climb import BOARDS
from codebreaker.rules import days
from codebreaker.rules.board import CLASSIC
from codebreaker.rules.finished_games import Entry
from codebreaker.rules.game import Game
from codebreaker.rules.notation import dump_row
from codebreaker.solver import fitting
from tests.bench.watch import STOPWATCH, new_game, opened, slowed, timed
from tests.support import web
from tests.support.player import NOON, challenge, puzzle

GAMES, DAILIES, IN_A_CHUNK = 10_000, 300, 160
COUNT_ON = {"settings": json.dumps({"format": 1, "hint": True, "name": "", "sound": True})}
OPEN = """async ([address, name]) => {
  const began = performance.now();
  location.hash = address;
  return await shown(() => document.querySelector(`[data-page=${name}] #main`)?.textContent) - began;
}"""
# These pages lead elsewhere unless they are given something to show.
ADDRESSES = {"challenge": challenge(1), "game": "#game=d5", "duel": None, "practice": None}


def _archive():
    rng, board, lines = Random(3), Board(), []
    for number in range(1, GAMES + 1):
        daily = number <= DAILIES
        game = Game.new(board, days.code_for(number) if daily else board.draw(rng))
        while not game.over:
            game = game.play(game.code if len(game.guesses) > 2 and rng.random() < 0.4 else board.draw(rng))
        name = f"d{number}" if daily else f"s{rng.getrandbits(48):012x}"
        lines.append(f"{Entry.of(name, NOON - (GAMES - number) * 10**6, game)}\n")
    starts = range(0, GAMES, IN_A_CHUNK)
    return {f"archive.1.{n}": "".join(lines[at : at + IN_A_CHUNK]) for n, at in enumerate(starts)}


class Thumbs:
    """Pauses before each Enter for a different time, so that it falls anywhere in the engine's other work."""

    def __init__(self):
        self.rng, self.landings = Random(1), []

    def play(self, page, row, condition=None):
        page.keyboard.type(dump_row(row))
        page.wait_for_timeout(self.rng.uniform(0, 800))
        turn = page.locator("#draft").get_attribute("data-turn")
        marked = f"document.querySelector('#draft')?.dataset.turn !== '{turn}'"
        page.evaluate(f"() => {{ window.landing = shown(() => {marked}).then(() => longestTask(500)) }}")
        taken = timed(page, lambda: page.keyboard.press("Enter"), condition or marked)
        self.landings.append(page.evaluate("landing"))
        return taken

    def misses(self, page, board, code, count):
        rows = (row for row in iter(lambda: board.draw(self.rng), None) if dump_row(row) != code)
        return [self.play(page, next(rows)) for _ in range(count)]


def _classic_games(page, thumbs):
    """Rows fit the marks, but one game in three opens with two colours at random, which is slow to review."""
    rng, marks, accuracies = thumbs.rng, [], []
    for number in range(20):
        code, clues = tuple(map(int, new_game(page))), []
        while True:
            is_poor = number % 3 == 2 and len(clues) < 2
            colours = rng.sample(range(1, 7), 2)
            row = tuple(rng.choices(colours, k=4)) if is_poor else rng.choice(list(fitting(CLASSIC, clues)))
            if row == code:
                break
            marks.append(thumbs.play(page, row))
            clues.append((row, mark(code, row)))
        accuracies.append(thumbs.play(page, code, "document.querySelector('#result[data-cheer]')"))
    return marks, accuracies


def _largest_board(page, thumbs):
    page.evaluate("location.hash = '#solo=6x10r'")
    web.expect(page.locator("#draft .place")).to_have_count(6)
    for _ in range(3):
        yield from thumbs.misses(page, Board(6, 10), new_game(page), 7)


def _climb(page, thumbs):
    page.evaluate("location.hash = '#climb'")
    for board in BOARDS:
        web.expect(page.locator("[data-page=climb] #draft")).to_be_visible()
        code = web.saved(page, "climb")["games"][-1]["code"]
        yield from thumbs.misses(page, board, code, 3)
        web.play(page, code)
        web.send(page, type="next_code")


def _next_puzzles(page):
    """Seven of each level, with two seconds on each puzzle."""
    for first in (4001, 4002, 4003):
        page.evaluate(OPEN, [f"#puzzle={first}", "puzzle"])
        for _ in range(7):
            page.wait_for_timeout(2000)
            web.play(page, dump_row(puzzle(int(page.url.rpartition("=")[2])).code))
            onward = web.button(page, "Next puzzle")
            yield timed(page, onward.click, "document.querySelector('#draft')")


def _every_page(context, url, order):
    """Each for the first time in its visit."""
    page = opened(context, f"{url}#learn")
    for name in [name for name in PAGES if name != "learn"][::order]:
        if address := ADDRESSES.get(name, f"#{name}"):
            yield page.evaluate(OPEN, [address, name])
    page.close()


def _hard_puzzles(context, url):
    """The slowest to make, which are not made ahead when the player chooses them."""
    page = opened(context, f"{url}#learn")
    for number in range(60_003, 60_063, 6):
        for board in ("5x8r", "3x10u"):
            yield page.evaluate(OPEN, [f"#puzzle={board}-{number}", "puzzle"])
            page.evaluate(OPEN, ["#learn", "learn"])
    page.close()


def _export_and_import(context, url, report):
    """The records are exported, deleted, and imported again."""
    page = opened(context, f"{url}#records=data")
    exports, imports = [], []
    for _ in range(3):
        export = web.button(page, "Export")
        with page.expect_download() as download:
            exports.append(timed(page, export.click, "document.querySelector('[data-exported]')"))
        web.send(page, type="delete_data", sure=True)
        web.expect(page.locator("[data-exported]")).to_have_count(0)
        with page.expect_file_chooser() as chooser:
            web.button(page, "Import").click()
        choose = partial(chooser.value.set_files, download.value.path())
        imports.append(
            timed(page, choose, "document.querySelector('#import-news').textContent.includes('Added')")
        )
    report.times("export", exports)
    report.times("import", imports)


@contextmanager
def _returning(browser, url, saves):
    """A device that has been here before."""
    with web.profile(browser) as context:
        context.add_init_script(STOPWATCH)
        first = opened(context, url)
        web.snapshot_made(first)
        first.evaluate(
            "saves => { for (const key in saves) localStorage['codebreaker.' + key] = saves[key] }", saves
        )
        first.close()
        yield context


def run(browser, report):
    with (
        web.Host() as host,
        _returning(browser, host.url, _archive() | COUNT_ON) as context,
        slowed(context.browser),
    ):
        page, thumbs = opened(context, f"{host.url}#solo"), Thumbs()
        marks, accuracies = _classic_games(page, thumbs)
        report.times("marks", marks)
        report.times("marks_largest", list(_largest_board(page, thumbs)))
        report.times("marks_climb", list(_climb(page, thumbs)))
        report.times("landing", thumbs.landings)
        report.times("accuracy", accuracies)
        report.times("next_puzzle", list(_next_puzzles(page)))
        page.close()
        pages = [time for order in (1, -1) for time in _every_page(context, host.url, order)]
        report.times("any_page", [*pages, *_hard_puzzles(context, host.url)])
        _export_and_import(context, host.url, report)
