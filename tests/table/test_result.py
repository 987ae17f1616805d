"""A result, its next step and its review. test_true_sentences.py holds their sentences to brute force."""

import pytest

from codebreaker.pages.path.chapters import puzzle_at
from codebreaker.pages.puzzles.making import puzzle_named, puzzle_of
from codebreaker.rules.notation import dump_row
from codebreaker.teaching.accuracy import Cheer, cheer_at
from tests.support.player import ARCHIVE, DAY, Player, daily_code, solo_save

ROWS = ["1234", "3456", "5612", "2345"]
KNUTHS = ["1122", "1344", "3526", "1462", "3632"]


def finished(code, rows, **options):
    player = Player(storage=solo_save(code, **options))
    player.play(*rows)
    player.settle()
    return player


def grades(player):
    return [grade["data-grade"] for grade in player.page.select("#rows [data-grade]")]


def next_step(player):
    link = player.page.select_one("#next-step a")
    return link and link["href"]


def test_a_win_has_praise_accuracy_a_sentence_graded_rows_and_four_buttons():
    player = finished("3632", KNUTHS)
    assert player.text(".headline hgroup") == "Sharp! Cracked in 5"
    assert player.text("#remark") == "Only one code fitted, and you found it."
    assert player.text("#row-2 .aside") == "44 left Good."
    chip, *buttons = [button.text for button in player.page.select("#main button, #controls button")]
    assert chip == "Classic · 4 pegs, 6 colours"
    assert buttons == ["Review", "Challenge a friend", "Copy result", "New game"]
    assert len(player.page.select(".primary")) == 1


@pytest.mark.parametrize(
    ("least", "cheer", "below"),
    [(98, Cheer.FLAWLESS, Cheer.SHARP), (93, Cheer.SHARP, Cheer.REASONED), (85, Cheer.REASONED, Cheer.PLAIN)],
)
def test_each_word_of_praise_begins_at_its_accuracy(least, cheer, below):
    assert (cheer_at(least), cheer_at(least - 1)) == (cheer, below)


def test_neither_the_first_row_nor_a_lucky_guess_is_praised():
    player = finished("1235", ["1123", "1235"])
    assert player.text("#result") == "Lucky! Cracked in 2"
    assert not player.page.select("#remark")


def test_a_child_is_cheered_and_not_graded():
    player = finished("312", ["114", "213", "312"], board=(3, 4, False), under_pegs=True)
    assert player.page.select_one("#result")["data-cheer"] == "child"
    assert not player.page.select("#accuracy, #remark, .aside") and not player.control("Review")


def test_a_loss_says_how_near_it_was():
    player = finished("3632", KNUTHS[:3])
    player.send("give_up", sure=True)
    assert player.text("#remark").startswith("You had narrowed 1,296 codes down to 7.")
    assert not player.page.select("[data-cheer], #accuracy")


def test_help_is_noted_outside_the_headline_and_a_coached_row_is_not_put_down_to_reasoning():
    player = finished("3632", KNUTHS, hinted=True, coached=True)
    assert "count and coach used" in player.text("#caption")
    assert "used" not in player.text("#result") and not player.text("#remark")


@pytest.mark.parametrize("board", [(4, 6, True), (5, 8, True)])
def test_rows_are_costed_unseen_between_moves_so_that_the_accuracy_comes_with_the_win(board):
    code, *rows = (row[: board[0]] for row in ("61517", "11223", "34456", "12345"))
    player = Player(storage=solo_save(code, board=board))
    for row in rows:
        player.play(row)
        drawn = player.html
        assert player.wake == 0
        player.settle()
        assert player.html == drawn
    player.play(code)
    assert "% accurate" in player.text("#accuracy") and len(grades(player)) == 4
    assert ("about" in player.text("#accuracy")) == (board[0] == 5)


def test_costing_stops_when_the_game_is_left():
    player = Player(storage=solo_save("12345", board=(5, 8, True)))
    player.play("11223", "45678", "12345")
    player.press("Review")
    assert (player.text("#summary"), player.wake) == ("Looking at each row…", 0)
    player.send("new_game")
    assert player.wake is None


def test_the_next_step_is_todays_code_then_todays_puzzle_then_the_path_then_a_way_not_yet_tried():
    player = finished("3632", KNUTHS)
    player.go("#daily")
    player.play(daily_code(359))
    player.wait_until(player.wall + DAY)
    player.go("#solo")
    assert player.text("#next-step") == "Today’s code is waiting Keep your streak of 1 day"
    steps = []
    for rows in ([daily_code(360)], [dump_row(puzzle_named(puzzle_of(360)).code)], [puzzle_at(1).code]):
        steps.append(next_step(player))
        player.go(steps[-1].replace("#path", "#path=1"))
        player.settle()
        player.play(*rows)
        player.go("#solo")
    for kind in ("tick", "tick", "marks", "start_round"):
        steps.append(next_step(player))
        player.go(steps[-1])
        player.send(kind, filled=0, hollow=0)
        player.go("#solo")
    ways = ["#climb", "#dodger", "#guess", "#race", "#two"]
    assert [*steps, next_step(player)] == ["#daily", "#puzzle=today", "#path", *ways]


def test_half_way_through_a_pair_there_is_no_next_step_but_to_swap():
    player = Player("#two")
    player.play("1234", "1234")
    assert next_step(player) is None
    player.click("swap")
    player.play("1234", "1234")
    assert next_step(player) == "#daily"


def test_the_review_opens_at_the_costliest_row_and_any_other_is_a_tap_away():
    player = finished("6151", [*ROWS, "6151"])
    player.review()
    assert player.prose("#review-3 .tip") and player.control("Retry from row 3")
    assert player.text("#summary").endswith("Your choices added 0.8, and luck saved you 0.1.")
    player.review(1)
    assert "It cut 1,296 codes to 152." in player.text("#review-1") and not player.page.select(".tip")
    player.press("Open in the solver")
    assert player.hash.startswith("#analyse=4x6r:1234-01,") and not player.dialog


def test_luck_is_never_called_skill():
    for code in ("1112", "2345"):
        player = finished(code, ["1111", code])
        player.review(1)
        assert player.text(".grade") == "Worth a second look. On average, it adds 0.5 rows to the game."


def test_estimates_say_about_and_exact_figures_do_not():
    player = finished("1238", ["1111", "1234", "1235", "1236", "1237", "1111", "1238"], board=(4, 8, True))
    player.review(1)
    assert player.text("#summary").count("about ") == 3 and "about" in player.text(".grade")
    player.review(6)
    assert player.text(".grade").endswith("adds 1.0 rows to the game.")


def test_a_retry_is_practice_that_leaves_the_game_and_the_records_alone():
    player = finished("6151", [*ROWS, "6151"])
    before = {key: player.storage[key] for key in ("solo", ARCHIVE)}
    player.retry(3)
    player.reload()
    assert (player.hash, len(player.rows)) == ("#practice", 2)
    player.play("6151")
    assert player.result.startswith("Codebreaker practice")
    player.retry(1)
    player.click("end_practice")
    assert (player.hash, len(player.rows)) == ("#solo", 5)
    assert before.items() <= player.storage.items()


def test_knuths_way_is_his_published_game():
    player = finished("3632", ["3632"])
    player.review()
    player.press("Knuth’s way")
    player.settle()
    assert "splits 1,296 codes" in player.text("#about-row") and "code in 5." in player.text("#knuth")
    assert sum(int(part.text) for part in player.page.select(".parts li > :last-child")) == 1296
    assert [
        row.text[7:14].replace(" ", "") for row in player.page.select("#reviewed .played .unseen")
    ] == KNUTHS


def test_a_game_given_up_at_once_has_only_knuths_way_to_review():
    player = finished("3632", [])
    player.send("give_up", sure=True)
    player.review()
    player.settle()
    assert "code in 5." in player.text("#knuth") and not player.control("Your rows")
