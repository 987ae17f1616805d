"""What puzzles, their boards and their results are called."""

import htpy as h

from codebreaker.pages.puzzles.collection import Collection
from codebreaker.pages.puzzles.making import RECIPES, Level, level_of
from codebreaker.pages.puzzles.names import Numbered, numbered
from codebreaker.pages.puzzles.solves import Solve
from codebreaker.rules import days
from codebreaker.rules.board import CLASSIC, LITTLE, LOCKS, SUPER, Board
from codebreaker.rules.streaks import Streaks
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext


def board_name(board: Board) -> str:
    # Translators: Locks are puzzles about a combination lock with three digits.
    return {LITTLE: _("Little"), CLASSIC: _("Classic"), SUPER: _("Super"), LOCKS: _("Locks")}[board]


def level_name(level: Level) -> str:
    return (_("Easy"), _("Medium"), _("Hard"))[level]


def by_number(which: Numbered) -> str:
    return (_("Lock {number}") if which.board == LOCKS else _("Puzzle {number}")).format(number=which.number)


def kind_of(which: Numbered) -> list[str]:
    """Its board and its level, where those are not plain already."""
    board = [] if which.board in (CLASSIC, LOCKS) else [board_name(which.board)]
    has_levels = len(RECIPES[which.board].levels) > 1
    return [*board, level_name(level_of(which.number, which.board))] if has_levels else board


def dated(day: int) -> str:
    return _("Puzzle of {date}").format(date=days.date_text(day))


def _from_a_game(collection: Collection, name: str) -> h.Node:
    if not (game := collection.game_behind(name)):
        return h.b[_("From your game")]
    if game.day:
        which = _("From your daily")
    else:
        # Translators: {number} counts that day's games.
        which = _("From your game {number}").format(number=collection.number_in_its_day(game))
    return [h.b[which], f" · {days.date_text(collection.day_played(game))}"]


def title(collection: Collection, name: str) -> h.Node:
    if not (which := numbered(name)):
        return _from_a_game(collection, name)
    if which == collection.todays:
        main = _("Today’s puzzle")
    else:
        main = dated(day) if (day := collection.day_of(name)) else by_number(which)
    return [h.b[main], [f" · {part}" for part in kind_of(which)]]


def _duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def outcome(solve: Solve) -> str:
    # Translators: {time} is minutes and seconds, as in 2:05.
    return (
        _("Solved") if solve.seconds is None else _("Solved in {time}").format(time=_duration(solve.seconds))
    )


def remarks(solve: Solve) -> list[str]:
    if solve.is_clean:
        # Translators: a puzzle is solved cleanly if no step was shown and no answer was wrong.
        return [_("clean")]
    if not solve.is_timed:
        return [_("steps shown")] if solve.steps_shown else []
    steps = ngettext("{count} step shown", "{count} steps shown", solve.steps_shown)
    wrong = ngettext("{count} wrong answer", "{count} wrong answers", solve.wrong_answers)
    counted = ((steps, solve.steps_shown), (wrong, solve.wrong_answers))
    return [message.format(count=count) for message, count in counted if count]


def run(solves: int) -> str:
    # Translators: puzzles solved one after another with no step shown and no wrong answer. It must be short.
    return ngettext("{count:,} clean solve", "{count:,} clean in a row", solves).format(count=solves)


def tally(solved: int, runs: Streaks) -> list[str]:
    count = ngettext("You have solved {count:,} puzzle.", "You have solved {count:,} puzzles.", solved)
    clean = _("Clean solves in a row: {now:,}. Best: {best:,}.").format(now=runs.now, best=runs.best)
    return [count.format(count=solved), *([clean] if runs.best > 1 else [])]
