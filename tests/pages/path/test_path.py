import pytest

from codebreaker.pages.path.chapters import puzzle_at
from tests.support.player import MINUTE, Player, puzzle, solo_save


def solve(player, *places):
    for place in places:
        player.wall += MINUTE
        player.go(f"#path={place}")
        player.play(puzzle_at(place).code)


def answer(player):
    for colour in player.app.mode.lesson.question.answers:
        player.click("lesson_answer", digit=colour)


def go_on(player):
    player.press(player.text("#controls .primary"))


def tap_the_tab(player):
    player.go(next(tab["href"] for tab in player.page.select("#tabs a") if tab.text == "Puzzles"))


def cheer(player):
    return player.page.select_one("#result")["data-cheer"]


def test_the_main_button_leads_through_every_lesson_and_puzzle_with_nothing_asked_before_it_is_taught():
    player, taught, events, places = Player("#path"), set(), [], []
    go_on(player)
    while player.hash.startswith("#path"):
        if player.app.mode.lesson:
            taught.add(player.text("#caption b"))
            answer(player)
        else:
            places.append(player.hash)
            player.wall += MINUTE
            player.play(player.app.mode.puzzle.code)
            assert {tag.text for tag in player.page.select(".technique")} <= taught
            events += [(player.text("#result h2"), cheer(player))] * (cheer(player) != "reasoned")
        go_on(player)
    assert places == [f"#path={place}" for place in range(1, 49)]
    chapters = [(f"Chapter {number} complete!", "sharp") for number in range(1, 8)]
    assert events == [*chapters, ("You have finished the Path!", "flawless")]
    assert (len(taught), player.hash) == (9, "#puzzle=today")


def test_a_lesson_waits_for_the_deduction_and_pencils_it_in():
    player = Player("#path=no-marks")
    player.key("4")
    assert "The rows do not show that for [4]." in player.prose("#teaching")
    player.key("1")
    player.key("9")
    player.press("Next")
    assert (player.notes, player.text("#caption p")) == (["2 3 4"] * 3, "Lesson · 1 of 2")
    player.key("2")
    assert "That’s it!" in player.text("#teaching")
    player.key("Enter")
    player.key("1")
    assert player.text("#caption p") == "Lesson · 2 of 2"


def test_a_lesson_that_was_finished_is_not_taught_again():
    player = Player("#path=suppose")
    answer(player)
    player.press("Next")
    answer(player)
    player.go("#path")
    player.reload()
    player.press("Carry on: Suppose…")
    assert player.hash == "#path=43"


@pytest.mark.parametrize("address", ["#puzzle=3", "#path=20"])
def test_a_steps_technique_leads_to_its_lesson_and_back_to_that_step(address):
    player = Player(address)
    player.press("Show a step")
    step, name = player.text("#step"), player.text("#step .technique")
    player.press(name)
    assert player.text("#caption b") == name
    while player.hash != address:
        answer(player)
        go_on(player)
    assert player.text("#step") == step


def test_the_coachs_technique_leads_to_its_lesson_and_back_to_the_game():
    player = Player("#solo", solo_save("3456", ["1122"]))
    player.press("Coach")
    player.press("Tell me one thing")
    player.settle()
    player.press("No marks")
    assert player.hash == "#path=no-marks"
    player.press("Back")
    assert (player.hash, player.cited) == ("#solo", [1])


def test_a_solve_is_ticked_a_clean_one_is_starred_and_both_are_exported():
    player = Player("#path=2")
    player.press("Show a step")
    solve(player, 2)
    assert cheer(player) == "plain"
    solve(player, 1)
    player.go("#path=30")
    player.press("Show a step")
    other = Player()
    other.import_file(player.export())
    assert "The Path 2 of 48 solved · 1 star" in other.text("#bests")
    other.go("#path")
    states = [pip["data-state"] for pip in other.page.select(".pips i")]
    assert states == ["starred", "ticked", *["unsolved"] * 46]
    assert other.text("#path-top p") == "2 of 48 solved · 1 star"
    go_on(other)
    assert (other.hash, other.text("#caption p")[:6]) == ("#path=30", "Step 1")


def test_any_chapter_can_be_opened_and_is_complete_in_whatever_order_it_is_solved():
    player = Player("#path")
    player.click("open", sheet="chapter", page=4)
    player.press("24")
    solve(player, 24)
    go_on(player)
    assert player.hash == "#path=19"
    solve(player, 23, 22, 21, 19, 20)
    assert player.text("#result h2") == "Chapter 4 complete!"
    player.from_menu("puzzle_again")
    solve(player, 20)
    assert "your record stays as it was" in player.text("#result") and cheer(player) == "reasoned"


def test_after_the_last_chapter_the_path_goes_on_to_one_that_was_passed_over():
    player = Player()
    solve(player, *range(43, 49))
    go_on(player)
    assert player.hash == "#path=no-marks"
    player.press("Skip the lesson")
    assert player.hash == "#path=1"


def test_the_tab_opens_the_path_at_first_and_then_whatever_is_in_hand():
    player = Player()
    for begun, opened in (("", "#path"), ("#puzzle=17", "#puzzle=17"), ("#path=5", "#path=5")):
        if begun:
            player.go(begun)
            player.press("Show a step")
        player.go("#solo")
        player.reload()
        tap_the_tab(player)
        assert player.hash == opened
    solve(player, 5)
    tap_the_tab(player)
    assert player.hash == "#path"
    player.go("#puzzle")
    assert (player.hash, player.app.mode.puzzle) == ("#puzzle=17", puzzle(17))


@pytest.mark.parametrize(
    ("label", "address"),
    [("Any puzzle", "#puzzle=1"), ("Locks", "#puzzle=3x10u-1"), ("Worksheets", "#worksheet=1")],
)
def test_other_puzzles_are_one_tap_away(label, address):
    player = Player("#path")
    player.press(label)
    assert player.hash == address


@pytest.mark.parametrize("place", ["0", "49", "-1", "1,001", "x", "9" * 500])
def test_a_place_that_does_not_exist_says_how_many_there_are(place):
    player = Player(f"#path={place}")
    assert player.said() == ["The Path has 48 puzzles, numbered from 1. Here they are."]
    assert (player.hash, len(player.page.select("#chapters li"))) == ("#path", 8)
