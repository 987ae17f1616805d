"""The numbered puzzles, held to brute force and to their pinned rows."""

from functools import cache
from hashlib import sha256
from itertools import combinations
from random import Random

import pytest

from codebreaker import Board
from codebreaker.pages.puzzles.names import LAST
from codebreaker.rules.board import Marks
from codebreaker.rules.notation import BOARDS
from codebreaker.rules.position import possible_marks
from codebreaker.solver.codes import left_by
from codebreaker.solver.deductions import suspects
from tests.support import oracle
from tests.support.player import puzzle

CODES = frozenset(oracle.all_rows(Board()))


@cache
def where(place, colour):
    return frozenset(code for code in CODES if code[place - 1] == colour)


@cache
def having(colour, least, most):
    return frozenset(code for code in CODES if least <= code.count(colour) <= most)


@cache
def earning(guess, marks):
    return frozenset(code for code in CODES if oracle.marks(code, guess) == marks)


def every(sets):
    return CODES.intersection(*sets)


def check(number):
    made = puzzle(number)
    fits = {row: earning(guess, tuple(marks)) for row, (guess, marks) in enumerate(made.position.rows, 1)}

    def left_by_rows(rows):
        return every(fits[row] for row in rows)

    assert 3 <= len(fits) <= 5
    assert left_by_rows(fits) == {made.code}
    assert made.code not in dict(made.position.rows)
    assert all(len(left_by_rows(fewer)) > 1 for fewer in combinations(fits, len(fits) - 1))

    assert (len(left_one_row_at_a_time(fits.values())) == 1) == (made.level.name == "EASY")


EVERY_FACT = [
    *(CODES - where(place, colour) for place in range(1, 5) for colour in range(1, 7)),
    *(having(colour, pegs, 4) for colour in range(1, 7) for pegs in range(1, 5)),
    *(having(colour, 0, pegs) for colour in range(1, 7) for pegs in range(4)),
]


def left_one_row_at_a_time(fits):
    """The codes that remain for someone who draws every fact from each row in turn, until there is no new one."""
    known, before = CODES, None
    while known != before:
        before = known
        for codes in fits:
            left = known & codes
            known = every(fact for fact in EVERY_FACT if left <= fact)
    return known


def digest(numbers):
    lines = (
        f"{made.code} {[(guess, tuple(marks)) for guess, marks in made.position.rows]}"
        for made in map(puzzle, numbers)
    )
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


@pytest.mark.parametrize("number", [*range(1, 22), LAST - 2, LAST - 1, LAST])
def test_a_puzzle_has_one_answer_no_spare_row_and_is_easy_only_if_one_row_at_a_time_solves_it(number):
    check(number)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(1, 1001, 100))
def test_so_has_each_of_the_first_thousand(first):
    for number in range(first, first + 100):
        check(number)


@pytest.mark.parametrize(
    ("number", "level", "code", "rows"),
    [
        (1, "EASY", "2153", "1652-12 1532-04 4533-11"),
        (2, "MEDIUM", "1441", "5211-11 6135-01 1234-11 1156-11"),
        (3, "HARD", "3354", "5321-11 3261-10 6643-02"),
        (17, "MEDIUM", "1333", "2115-01 3212-02 4162-01"),
    ],
)
def test_a_puzzle_is_the_same_in_every_release(number, level, code, rows):
    made = puzzle(number)
    assert (made.level.name, made.code) == (level, oracle.row(code))
    assert list(made.position.rows) == list(map(oracle.clue, rows.split()))


def test_so_are_puzzles_from_the_whole_range():
    assert digest(range(5, LAST, 100_000)) == "9020b74be138e32e"


@pytest.mark.slow
def test_so_are_the_first_thousand():
    assert digest(range(1, 1001)) == "1d9034a08e9ba01c"


# Marks that were entered wrongly


@pytest.mark.parametrize("pegs", [4, 5])
def test_the_marks_on_offer_are_those_that_some_row_can_earn(pegs):
    guess = tuple(range(1, pegs + 1))
    assert set(possible_marks(pegs)) == set(oracle.split(oracle.all_rows(Board(pegs, 6)), guess))


FIRST_BOARDS = BOARDS[:8]


def falsified_game(seed):
    """A board, its rows with one mark changed, which row that is, and its true marks."""
    rng, board = Random(seed), FIRST_BOARDS[seed % 8]
    code = board.draw(rng)
    guesses = [
        tuple(rng.choices(range(1, board.colours + 1), k=board.pegs)) for _ in range(rng.randint(3, 12))
    ]
    clues = [(guess, Marks(*oracle.marks(code, guess))) for guess in guesses]
    index = rng.randrange(len(clues))
    guess, true = clues[index]
    clues[index] = guess, rng.choice([marks for marks in possible_marks(board.pegs) if marks != true])
    return board, tuple(clues), index + 1, true


def test_a_falsified_row_is_named_with_its_true_marks_whenever_no_code_fits():
    noticed = []
    for seed in range(500):
        board, clues, row, true = falsified_game(seed)
        if not left_by(board, clues):
            assert true in dict(suspects(board, clues)).get(row, ()), seed
            noticed.append(board)
    assert len(noticed) > 350
    assert set(noticed) == set(FIRST_BOARDS)


def test_just_the_rows_and_marks_that_would_let_a_code_fit_are_named():
    games = [falsified_game(seed)[:2] for seed in range(48) if FIRST_BOARDS[seed % 8].size <= 1296]
    impossible = [(board, clues) for board, clues in games if not oracle.fitting(board, clues)]
    assert len(impossible) > 5
    for board, clues in impossible:
        mends = {
            row: set(oracle.split(oracle.fitting(board, clues[: row - 1] + clues[row:]), guess))
            for row, (guess, _) in enumerate(clues, 1)
        }
        named = {row: set(marks) for row, marks in suspects(board, clues)}
        assert named == {row: marks for row, marks in mends.items() if marks}
