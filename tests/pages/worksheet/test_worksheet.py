import pytest

from codebreaker.rules.board import LOCKS
from codebreaker.rules.notation import dump_row
from tests.support.player import Player, puzzle


def opened(address):
    player = Player(address)
    said = player.said()
    player.settle()
    return player, said


def names(player):
    return [one.puzzle.name for one in player.app.mode.made]


def test_a_sheet_has_six_puzzles_of_one_level_and_their_answers_apart():
    player, said = opened("#worksheet=3x10u-2")
    numbers = range(2, 20, 3)
    assert [title.text for title in player.page.select("#questions h4")] == [
        f"Puzzle {n}" for n in range(1, 7)
    ]
    assert (names(player), said) == ([f"3x10u-{number}" for number in numbers], [])
    answers = [f"Puzzle {n}[{dump_row(puzzle(number, LOCKS).code)}]" for n, number in enumerate(numbers, 1)]
    assert player.prose("#answers ul").replace("10", "0") == " ".join(answers)
    assert "https://example.org/game/#puzzle=3x10u-2" in str(player.page.select_one("#questions figure"))
    assert (player.page.select("#worked"), player.storage) == ([], {})


def test_each_choice_is_in_the_address_which_gives_the_same_sheet_again():
    player, _ = opened("#worksheet")
    for label, address in (
        ("Medium", "2"),
        ("Six others", "20"),
        ("Add the steps", "20-steps"),
        ("Locks", "3x10u-2-steps"),
        ("Easy to hard", "3x10u-1-rising-steps"),
        ("Little", "3x4u-1-steps"),
        ("By technique", "only-one-can-1-steps"),
        ("Six others", "only-one-can-2-steps"),
        ("Suppose…", "suppose-2-steps"),
        ("By level", "1-steps"),
    ):
        player.press(label)
        player.settle()
        assert player.hash == f"#worksheet={address}"
        assert opened(player.hash)[0].prose("#pages") == player.prose("#pages")
    assert len(player.page.select("#worked ol.steps")) == 6


def test_the_last_sheet_goes_round_to_the_first_puzzles():
    assert names(opened("#worksheet=999997")[0])[:2] == ["999997", "1"]


@pytest.mark.parametrize("address", ["0", "1000000", "6x10r-1", "x"])
def test_a_bad_address_says_what_is_allowed(address):
    player, [said] = opened(f"#worksheet={address}")
    assert "999,999" in said and "3x10u" in said
    assert (player.hash, len(names(player))) == ("#worksheet=1", 6)


@pytest.mark.parametrize("address", ["3x4u-7", "3x4u-1", "3x4u-999998", "1-rising", "3x10u-999998-rising"])
def test_the_six_answers_differ_and_the_next_sheet_begins_after_them(address):
    player = Player(f"#worksheet={address}")
    player.settle()
    assert len({answer["aria-label"] for answer in player.page.select("#answers .pegs")}) == 6
    on_first = set(names(player))
    player.press("Six others")
    player.settle()
    assert not on_first & set(names(player))


def test_a_rising_sheet_has_two_puzzles_of_each_level():
    player, _ = opened("#worksheet=1-rising")
    assert names(player) == ["1", "4", "2", "5", "3", "6"]
    assert player.text("#questions h3") == "Codebreaker · Classic · Easy to hard"


def test_a_sheet_for_a_technique_uses_it_in_every_puzzle_and_its_qr_code_opens_the_lesson():
    player, _ = opened("#worksheet=fill-the-code-steps")
    assert player.hash == "#worksheet=fill-the-code-1-steps"
    assert ["Fill the code" in steps.text for steps in player.page.select("#worked ol.steps")] == [True] * 6
    assert player.page.select_one("#questions .qr")["data-qr"].endswith("#path=fill-the-code")


@pytest.mark.parametrize("number", ["0", "4", "x"])
def test_a_sheet_that_a_technique_does_not_have_says_how_many_there_are(number):
    assert opened(f"#worksheet=suppose-{number}")[1] == ["Each technique has 3 worksheets, numbered from 1."]
