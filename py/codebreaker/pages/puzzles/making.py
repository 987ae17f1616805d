"""Makes the numbered puzzles. Each comes from its name alone, and must be the same in every release."""

from collections.abc import Iterator
from datetime import timedelta
from enum import IntEnum
from functools import lru_cache, reduce
from hashlib import sha256
from itertools import chain, count, repeat
from operator import and_
from typing import NamedTuple

from codebreaker.pages.puzzles.names import LAST, Numbered
from codebreaker.pages.puzzles.selection import rows_read_by_steps
from codebreaker.rules.board import CLASSIC, LITTLE, LOCKS, SUPER, Board, Row, mark
from codebreaker.rules.days import FIRST_DAY
from codebreaker.rules.position import Position
from codebreaker.solver.codes import Codes
from codebreaker.solver.space import Space, space_of
from codebreaker.solver.steps import STEPS_A_TICK, Job, Pausable
from codebreaker.teaching.explainer import Step, explain
from codebreaker.teaching.techniques import Technique


class Level(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


class Recipe(NamedTuple):
    """What suits one board."""

    rows: range
    levels: tuple[Level, ...]
    most_steps: int
    drawn: int
    """How many rows are drawn, before the spare ones are dropped."""
    drawn_from: Board
    """Rows are codes of this board. A lock's rows have three different digits, but Little's may repeat."""
    lone_hollows: int = 0
    """The rows with just one hollow mark that a hard puzzle must have. A lock with fewer can seldom be explained."""


RECIPES = {
    LITTLE: Recipe(range(2, 4), (Level.EASY,), 8, 4, Board(3, 4)),
    CLASSIC: Recipe(range(3, 6), tuple(Level), 14, 7, CLASSIC),
    SUPER: Recipe(range(4, 7), tuple(Level), 24, 9, SUPER),
    LOCKS: Recipe(range(3, 6), tuple(Level), 18, 8, LOCKS, lone_hollows=2),
}


class Puzzle(NamedTuple):
    name: str
    position: Position
    code: Row
    level: Level | None = None
    """Only a numbered puzzle has one."""
    up_to: Technique = Technique.SUPPOSE
    """The last technique that its steps may use."""

    @property
    def steps(self) -> tuple[Step, ...]:
        """They are worked out only when one is first wanted."""
        return explain(self.position, self.level, self.up_to)


def of_level(board: Board, level: Level, start: int = 1) -> Iterator[Numbered]:
    """Each of a level's puzzles, from the number `start` to the last, and then round from the first."""
    levels = RECIPES[board].levels
    numbers = range(levels.index(level) + 1, LAST + 1, len(levels))
    before = range(numbers.start, start, numbers.step)
    return (Numbered(board, number) for number in chain(numbers[len(before) :], before))


def level_of(number: int, board: Board = CLASSIC) -> Level:
    """They take turns, so that the next of a level is found without making any."""
    levels = RECIPES[board].levels
    return levels[(number - 1) % len(levels)]


def _level_needed(rows_read: list[int]) -> Level:
    """Medium has one step of two rows. Hard has more, or one of three."""
    beyond_one_row = sum(rows - 1 for rows in rows_read if rows)
    return Level(min(beyond_one_row, Level.HARD))


def _random_rows(board: Board, number: int, attempt: int) -> Iterator[Row]:
    """The code, and then the rows to mark against it."""
    name = Numbered(board, number).name
    digest = int.from_bytes(sha256(f"codebreaker puzzle {name} {attempt}".encode()).digest())
    for source in (board, *[RECIPES[board].drawn_from] * RECIPES[board].drawn):
        digest, index = divmod(digest, source.size)
        yield source.code_at(index)


def _clues_for(board: Board, code: Row, guesses: Iterator[Row]) -> dict[Row, int]:
    """Rows that leave only `code` and of which none is spare, each with the codes that fit it. Or none."""
    space, every_code = space_of(board), Codes.of(board).bits
    only, left, fits = 1 << space.index(code), every_code, {}
    for guess in guesses:
        if guess != code and left != only:
            fits[guess] = space.giving(guess, mark(code, guess), every_code)
            left &= fits[guess]
    for guess in list(fits):
        if reduce(and_, (codes for other, codes in fits.items() if other != guess), every_code) == only:
            del fits[guess]
    return fits if left == only else {}


def _outline(space: Space, codes: int) -> int:
    """Every code that agrees with all that these prove about any one colour or place."""
    allowed = space.everything
    for place in space.at:
        allowed &= sum(mask for mask in place.values() if mask & codes)
    for counts in space.more_than.values():
        for mask in counts:
            if not (some := mask & codes):
                allowed &= ~mask
                break
            if some == codes:
                allowed &= mask
    return allowed


def _yields_to_single_rows(space: Space, fits: list[int]) -> bool:
    known, before = space.everything, 0
    while known != before:
        before = known
        for codes in fits:
            known = _outline(space, known & codes)
    return known.bit_count() == 1


def _drawing(board: Board, number: int) -> Pausable[Puzzle]:
    """The first random draw that is of this number's level, and can be explained in a few plain steps."""
    level, recipe, space = level_of(number, board), RECIPES[board], space_of(board)
    for attempt in count():
        yield
        guesses = _random_rows(board, number, attempt)
        code = next(guesses)
        fits = _clues_for(board, code, guesses)
        if len(fits) not in recipe.rows:
            continue
        if _yields_to_single_rows(space, list(fits.values())) != (level is Level.EASY):
            continue
        clues = tuple((guess, mark(code, guess)) for guess in fits)
        if level is Level.HARD and sum(marks == (0, 1) for _guess, marks in clues) < recipe.lone_hollows:
            continue
        steps = rows_read_by_steps(board, clues, may_suppose=level is not Level.EASY)
        if steps and len(steps) <= recipe.most_steps and _level_needed(steps) is level:
            return Puzzle(Numbered(board, number).name, Position(board, clues), code, level)
        # Looking for steps is by far the slowest part, so each try has a tick to itself.
        yield from repeat(None, STEPS_A_TICK)
    raise AssertionError("count() never ends")


@lru_cache(maxsize=8)
def making(which: Numbered) -> Job[Puzzle]:
    """Return the work of making a puzzle. It is kept, so that it can be done ahead of need."""
    return Job(_drawing(*which))


def puzzle_named(which: Numbered) -> Puzzle:
    job = making(which)
    while not job.result:
        job.advance()
    return job.result


FIRST_NUMBER = 900_001
DAYS = 33_333
"""As many as there are numbers for."""
FROM_MONDAY = (Level.EASY,) * 2 + (Level.MEDIUM,) * 3 + (Level.HARD,) * 2


def puzzle_of(day: int) -> Numbered:
    """`day` is the daily's number."""
    since_first = (max(day, 1) - 1) % DAYS
    level = FROM_MONDAY[(FIRST_DAY + timedelta(since_first)).weekday()]
    return Numbered(CLASSIC, FIRST_NUMBER + len(Level) * since_first + level)


def day_of(puzzle: Numbered, today: int) -> int:
    """The day that had this puzzle, or 0. A friend further east may already have tomorrow's."""
    day = (puzzle.number - FIRST_NUMBER) // len(Level) + 1
    return day if 1 <= day <= today + 1 and puzzle_of(day) == puzzle else 0
