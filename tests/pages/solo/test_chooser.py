"""The chooser: the named boards, Custom, and the other ways to play."""

import pytest

from tests.support.player import Player, solo_save
from tests.support.samples import sample
from tests.support.ways import climb_code

WAYS = {
    "The Climb": "#climb",
    "The Dodger": "#dodger",
    "Guess my code": "#guess",
    "Race the computer": "#race",
}


def choosing(player=None):
    player = player or Player()
    player.click("open", sheet="board")
    return player


def test_a_named_board_is_one_tap_and_little_is_said_to_be_for_small_children():
    player = choosing()
    assert player.control("Little")["aria-description"] == "For small children"
    player.press("Super")
    assert (player.dialog, player.text(".rules")) == ("", "Super · 5 pegs, 8 colours")


@pytest.mark.parametrize("address", ["#solo", "#guess", "#analyse", "#challenge"])
def test_a_named_board_closes_the_chooser_wherever_it_is_chosen(address):
    player = choosing(Player(address))
    player.press("Super")
    assert player.dialog == "" and len(player.page.select("#draft .place, #unmarked .peg")) == 5


@pytest.mark.parametrize(("board", "is_open"), [((4, 6, True), False), ((4, 7, True), True)])
def test_custom_is_open_on_a_board_with_no_name(board, is_open):
    player = choosing(Player(storage=solo_save("1234", board=board)))
    assert player.page.select_one("#custom").has_attr("open") == is_open
    player.choose("Pegs", "5")
    assert player.dialog == "Board"


@pytest.mark.parametrize("name", WAYS)
def test_it_leads_to_each_other_way_and_the_opening_screen_names_none(name):
    assert name not in Player().text()
    player = choosing()
    player.press(player.label_starting(name))
    assert (player.hash, player.dialog, player.text("#tabs [aria-current]")) == (WAYS[name], "", "Solo")


def test_a_result_and_guess_my_code_lead_to_the_boards_and_the_other_ways_too():
    won = Player(storage=solo_save("1234"))
    won.play("1234")
    for player in map(choosing, (won, Player("#guess"))):
        assert player.control("Super")
        player.press(player.label_starting("The Dodger"))
        assert player.hash == "#dodger"


def test_the_climb_has_its_best_beside_it_and_says_that_it_is_under_way():
    player = Player("#climb")
    climb_code(player)
    player.go("#solo")
    assert choosing(player).label_starting("The Climb").endswith("Carry on from code 2. Your best: 1 of 12.")


def test_the_first_saves_of_these_ways_open_as_they_did():
    saved = sample("storage-ways-1.json")
    for address, rows in saved["rows"].items():
        player = Player(address, dict(saved["stored"]))
        assert (player.rows, player.set_aside) == (rows, []), address
    player.go("#records")
    assert player.text("#bests") == "The Climb 2 of 12 The Dodger 5 rows Perfect games against the Dodger 1"
