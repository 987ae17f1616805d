"""The steps that a player is shown, read from their sentences and held to brute force."""

import re
from itertools import combinations

import htpy as h
import pytest
from bs4 import BeautifulSoup
from markupsafe import Markup

from codebreaker import Board
from codebreaker.pages.puzzles.making import Level
from codebreaker.pages.puzzles.names import LAST
from codebreaker.rules.board import BULLS_AND_COWS, CLASSIC, LITTLE, LOCKS, SUPER, Marks
from codebreaker.rules.position import Position
from codebreaker.solver.steps import finish
from codebreaker.teaching import explainer
from codebreaker.teaching.arguments import Supposition
from codebreaker.teaching.explainer import explain
from codebreaker.teaching.sentences.explanations import explained
from tests.support import oracle
from tests.support.player import puzzle
from tests.support.reader import FACTS, PENCIL_MARKS, Reader, sentences, text_of, universe
from tests.support.seeded_games import LARGER_BOARDS, SMALL_BOARDS, sent_by_a_friend, unsolved

THE_END = "Every place is now settled, so the code is known"


def position_of(text, board=None):
    rows = map(oracle.clue, text.split())
    return Position(board or Board(), tuple((guess, Marks(*marks)) for guess, marks in rows))


def check(position, steps):
    """Returns the codes that the steps leave."""
    of = universe(position.board)
    known = of.codes
    for step in steps:
        text = text_of(explained(step, position))
        assert not re.search(r"(?<![Rr]ow )\b\d", re.sub(r"\[.*?\]", "", text)), "Digits are for rows."
        conclusion, argument, *ending = text.splitlines()
        reader = Reader(position, known)
        before, known = known, known & reader.follow(argument, conclusion)
        assert tuple(sorted(reader.rows_read)) == step.rows
        closing = sentences(" ".join(ending))
        assert (THE_END in closing) == step.finds_the_code
        for sentence in closing[: len(closing) - step.finds_the_code]:
            assert known <= PENCIL_MARKS.meaning(sentence, of), sentence
        assert known == before.intersection(*map(of.where_true, step.facts)), text
        for place, colours in enumerate(step.possible):
            assert {code[place] for code in known} <= colours
        for kind, colour, place, _pegs in step.facts:
            assert kind != "is" or step.possible[place - 1] == {colour}
            assert kind != "is not" or colour not in step.possible[place - 1]
            assert kind != "absent" or not any(colour in colours for colours in step.possible)
    assert not any(step.finds_the_code for step in steps[:-1])
    return known


def check_puzzle(number, board=CLASSIC):
    made = puzzle(number, board)
    position = Position(board, made.position.rows)
    rows = range(1, len(made.position.rows) + 1)
    assert universe(board).fitting(position, rows) == {made.code}, number
    assert made.code not in dict(made.position.rows), number
    for fewer in combinations(rows, len(rows) - 1):
        assert len(universe(board).fitting(position, fewer)) > 1, number
    steps = explain(position, made.level)
    assert check(position, steps) == {made.code}, number
    assert steps[-1].finds_the_code
    several_rows = [len(step.rows) for step in steps if len(step.rows) > 1]
    if made.level is Level.EASY:
        assert not several_rows and not any(isinstance(step.argument, Supposition) for step in steps), number
    elif made.level is Level.MEDIUM:
        assert several_rows == [2], number
    else:
        assert several_rows, number
    return made.level is not Level.HARD or several_rows != [2]


@pytest.mark.parametrize("number", [*range(1, 31), LAST - 2, LAST - 1, LAST])
def test_a_puzzle_is_explained_truly_to_its_code_in_steps_of_its_level(number):
    assert check_puzzle(number)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(1, 2001, 250))
def test_so_are_the_first_two_thousand_though_a_rare_hard_one_falls_to_a_single_pair_of_rows(first):
    assert [check_puzzle(number) for number in range(first, first + 250)].count(False) <= 5


OTHER_BOARDS = {"Little": LITTLE, "Locks": LOCKS, "Super": SUPER}


@pytest.mark.parametrize(("board", "count"), [("Little", 30), ("Locks", 12), ("Super", 3)])
def test_other_boards_puzzles_have_one_answer_no_spare_row_and_true_steps(board, count):
    for number in range(1, count + 1):
        check_puzzle(number, OTHER_BOARDS[board])


@pytest.mark.slow
@pytest.mark.parametrize("first", range(1, 1001, 100))
@pytest.mark.parametrize("board", OTHER_BOARDS)
def test_so_have_the_first_thousand_on_each(board, first):
    assert [check_puzzle(number, OTHER_BOARDS[board]) for number in range(first, first + 100)].count(
        False
    ) <= 5


def check_games(board, seeds):
    for seed in seeds:
        position, _code = unsolved(board, seed)
        fitting = universe(board).fitting(position, range(1, len(position.rows) + 1))
        assert fitting <= check(position, explain(position)), seed


@pytest.mark.parametrize("board", SMALL_BOARDS, ids=str)
def test_the_steps_from_any_position_are_true(board):
    check_games(board, range(8))


@pytest.mark.slow
@pytest.mark.parametrize("board", SMALL_BOARDS + LARGER_BOARDS, ids=str)
def test_so_they_are_over_hundreds_of_games(board):
    check_games(board, range(8, 258 if board in SMALL_BOARDS else 58))


@pytest.mark.slow
def test_nine_in_ten_locks_and_four_digit_puzzles_from_elsewhere_are_explained_truly_to_the_end():
    positions = [sent_by_a_friend(board, seed) for board in (LOCKS, BULLS_AND_COWS) for seed in range(100)]
    assert sum(len(check(position, explain(position))) == 1 for position in positions) >= 180


def test_when_its_work_runs_out_the_explainer_gives_the_true_steps_that_it_has(monkeypatch):
    made = puzzle(2, LOCKS)
    monkeypatch.setattr(explainer, "MOST_PAUSES", 10)
    steps = finish(explainer.explaining(made.position))
    assert steps and not steps[-1].finds_the_code and made.code in check(made.position, steps)


@pytest.mark.parametrize(
    ("rows", "repeats", "said"),
    [
        ("1234-02 5566-00", True, "[5] and [6] are not in the code.\nRow 2 has no marks."),
        ("1234-11 1235-12", True, "Row 2 has the pegs of row 1, but with [5] instead of [4]."),
        ("1234-11 1235-11", True, "Row 1 differs from row 2 only in the fourth place."),
        (
            "1111-10 2222-10 3333-10 4455-00",
            True,
            "Without [6], there would be too few pegs to fill the code.",
        ),
        ("1122-00", False, "[3], [4], [5] and [6] are in the code."),
        ("1122-11 3344-11", True, "No peg of the code can count in both rows."),
    ],
)
def test_the_everyday_arguments_are_made_directly(rows, repeats, said):
    position = position_of(rows, Board(4, 6, repeats))
    text = "\n".join(text_of(explained(step, position)) for step in explain(position))
    before_supposing = text.partition("Suppose")[0]
    assert said in before_supposing


def step_of_lock_2(number):
    made = puzzle(2, LOCKS)
    position = Position(LOCKS, made.position.rows)
    return explained(explain(position, made.level)[number - 1], position)


def test_what_follows_from_a_supposition_says_would_and_is_set_apart():
    step = BeautifulSoup(str(h.div[step_of_lock_2(5)]), "html.parser")
    [supposed] = step.select(".supposed")
    assert supposed.text.startswith("Suppose") and "3 would not be in the code." in supposed.text
    assert "3 is not in the code" not in step.text and not supposed.select("i, b:not(.letters b)")


@pytest.mark.parametrize(("board", "count"), [(CLASSIC, 60), (LITTLE, 20), (LOCKS, 40)], ids=str)
def test_all_that_is_drawn_as_a_fact_is_true_of_the_answer_in_words_that_suit_any_screen(board, count):
    suppositions = 0
    for number in range(1, count + 1):
        made = puzzle(number, board)
        position = Position(board, made.position.rows)
        for step in explain(position, made.level):
            page = BeautifulSoup(str(h.div[explained(step, position)]), "html.parser")
            assert not re.search("(?i)filled|hollow|colour", page.text)
            for supposed in page.select(".supposed"):
                suppositions += 1
                supposed.decompose()
            for sentence in sentences(text_of(Markup(page)).replace("\n", " ")):
                for meanings in FACTS, PENCIL_MARKS:
                    codes = meanings.meaning(sentence, universe(board))
                    assert codes is None or made.code in codes, (number, sentence)
    assert suppositions or board == LITTLE


def test_a_row_with_no_marks_comes_first():
    assert explain(position_of("1234-02 2156-11 5555-00"))[0].rows == (3,)


@pytest.mark.parametrize("rows", ["", "1111-00 1111-10"])
def test_there_are_no_steps_without_rows_or_when_no_code_fits(rows):
    assert explain(position_of(rows)) == ()


@pytest.mark.parametrize(
    ("argument", "conclusion", "fault"),
    [
        ("Row 1 has no right-place mark.", "[1] is not in the first place.", "Row 1 has no right-place"),
        (
            "Row 1 has one right-place mark, and only [5] can earn it.",
            "[5] is in the third place.",
            "can earn it",
        ),
        ("Row 2 has no right-place mark.", "[1] is in the second place.", "in the second place"),
        (
            "[4] is not in the code. Row 2 has no right-place mark.",
            "[1] is not in the first place.",
            "not in the code",
        ),
        (
            "Suppose [6] were in the code. Then row 1 would earn too many marks.",
            "[6] is not in the code.",
            "Then",
        ),
        ("Suppose [6] were in the code.", "[6] is not in the code.", "not in the code"),
        (
            "Suppose [6] were in the code. [6] is in the code. Then row 1 would earn too many marks.",
            "[6] is not in the code.",
            "It reads as a fact",
        ),
        ("Trust me.", "[2] is in the first place.", "Trust me"),
    ],
)
def test_the_reader_of_these_tests_refuses_what_is_false_or_does_not_follow(argument, conclusion, fault):
    with pytest.raises(AssertionError, match=fault):
        Reader(position_of("1652-12 1532-04 4533-11"), universe(Board()).codes).follow(argument, conclusion)
