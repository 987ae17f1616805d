"""What earlier releases promised. The samples were written by those releases, and are never edited."""

import json
from unittest.mock import patch

import pytest
from bs4 import BeautifulSoup

from codebreaker.app import App
from codebreaker.rules.saved_game import dump_row
from tests.support import tour
from tests.support.player import Player, name_of, puzzle
from tests.support.samples import sample
from tests.support.world import Phone, World

CONTROLS = (
    "Play row, Take back, New game, Give up, Copy result, Hide the code and hand over, "
    "Show how many codes still fit, Notes, Coach, Tell me one thing, Show a best row, Use this row, "
    "Show a step, Menu, Start a room, Join, Start round, Add a rival, Finish match, Play again, Remove Ann"
)


def test_the_controls_that_scripts_rely_on_keep_their_names():
    named = set()

    def note(app, html):
        named.update(map(name_of, BeautifulSoup(html, "html.parser").select("button")))
        return html

    draw = App._draw
    with patch.object(App, "_draw", lambda app: note(app, draw(app))):
        for scene in (tour.solo, tour.two_players, tour.puzzles, tour.match):
            scene()
        World().gather("Bo", "Ann")[0].look()
        Player("#room")
    assert named >= set(CONTROLS.split(", "))


def lines_in(file):
    return json.loads(file)["games"]


@pytest.mark.parametrize("release", [2, 3])
def test_all_that_a_release_stored_opens_as_it_did_there(release):
    saved = sample(f"storage-release-{release}.json")
    for address, rows in saved["rows"].items():
        player = Player(address, dict(saved["stored"]), wall=saved["wall"])
        assert (player.rows, player.set_aside) == (rows, []), address
    assert lines_in(Player(storage=dict(saved["stored"])).export()) == lines_in(saved["exported"])
    world = World()
    phone = Phone(world, saved["room"]["address"], dict(saved["stored"]))
    world.run(1)
    # Those releases called a rival by its level.
    totals = {name.replace("Regular", "Bolt"): total for name, total in saved["room"]["totals"].items()}
    assert (phone.totals, phone.set_aside) == (totals, [])


@pytest.mark.parametrize("release", [2, 3])
def test_the_file_that_a_release_exported_imports_whole(release):
    exported, player = sample(f"storage-release-{release}.json")["exported"], Player()
    player.import_file(exported)
    assert lines_in(player.export()) == lines_in(exported)


def test_each_pinned_puzzle_keeps_its_rows_and_its_code():
    def written(made):
        rows = (f"{dump_row(guess)}-{filled}{hollow}" for guess, (filled, hollow) in made.position.rows)
        return f"{','.join(rows)} {dump_row(made.code)}"

    pinned = sample("puzzles.json")
    assert {number: written(puzzle(int(number))) for number in pinned} == pinned
