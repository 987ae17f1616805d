"""The page of the numbered puzzles, and of those from a player's own games."""

from dataclasses import dataclass
from typing import NamedTuple

from codebreaker.pages.puzzles.from_games import OwnPuzzles, from_game
from codebreaker.pages.puzzles.making import Level, Puzzle, making, puzzle_named
from codebreaker.pages.puzzles.names import Numbered, board_typed, is_from_a_game, number_typed, numbered
from codebreaker.pages.puzzles.solving import Solving
from codebreaker.rules.board import CLASSIC
from codebreaker.shell.address import first_word
from codebreaker.shell.device import Device
from codebreaker.shell.events import Event, OpenSheet, Tick
from codebreaker.solver.steps import Job, finish

TODAY = "#puzzle=today"
ANOTHER = OpenSheet("levels")
FROM_YOUR_GAMES = OpenSheet("own_puzzles")
TICKS_AT_ONCE = 8
"""Most puzzles take no more, and so open with no empty screen before them."""


@dataclass(frozen=True)
class ShowLevels(Event, kind="puzzle_levels"):
    board: str
    """Its key."""


class GameIsMissing(NamedTuple):
    """The address names a game that is not in these records, or that gives no puzzle."""


def _make_some(which: Numbered) -> bool:
    """Go on with making a puzzle, and return whether it is made."""
    job = making(which)
    job.advance()
    while job.ticks < TICKS_AT_ONCE and not job.done:
        job.advance()
    return job.done


class Puzzles(Solving):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.own = OwnPuzzles(device.archive)
        self._next: Job[Puzzle] | None = None
        """The making of the next puzzle, while the player is on this one."""

    @property
    def offers_next_step(self) -> bool:
        return self.puzzle is not None and self.is_loaded and not self.collection.is_open(self.puzzle.name)

    def show(self, argument: str) -> None:
        self._want("")
        word = first_word(argument)
        if word == "today":
            self._wanted = self.collection.todays.name
        elif is_from_a_game(word):
            self._wanted = word
        elif argument:
            board, number = board_typed(argument)
            self._wanted = Numbered(board, number_typed(number or "1")).name

    def _from_game(self, name: str) -> Puzzle | None:
        game = self.collection.game_behind(name)
        return finish(from_game(game)) if game else None

    def _open(self, wanted: str) -> None:
        """It stays wanted while the records that it needs are on their way."""
        name = wanted or self.collection.in_hand(self.puzzle.name if self.puzzle else "")
        which = numbered(name)
        if not which and not self._archive.is_whole:
            self._archive.open_too("")
            return
        # Until Python starts, the puzzle in hand or the first of a visit may be on show, and taking an answer.
        may_wait = wanted and (self.puzzle or self._navigation.address_before)
        if which and may_wait and not _make_some(which):
            self._outbox.wake_in(0)
            return
        made = puzzle_named(which) if which else self._from_game(name)
        if not made:
            self._outbox.notify(GameIsMissing())
            in_hand = numbered(self.collection.in_hand(""))
            made = puzzle_named(in_hand or self.collection.next_unsolved(CLASSIC, Level.EASY))
        self._put_on_screen(made)
        if made.name != wanted:
            self._navigation.correct(f"#puzzle={made.name}")

    def handle(self, event: Event) -> None:
        if isinstance(event, ShowLevels):
            self._dialogs.show(event)
        elif isinstance(event, Tick) and self._next:
            self._next.advance()
        else:
            super().handle(event)

    def update(self, on_screen: bool) -> None:
        super().update(on_screen)
        self._next = None
        if not on_screen:
            return
        if self.puzzle and self.is_loaded and self._browser.visible and numbered(self.puzzle.name):
            self._next = making(self.collection.following(self.puzzle.name))
            if not self._next.done:
                self._outbox.wake_in(0)
        if self.puzzle and self.is_loaded and self._navigation.address.lower().startswith(TODAY):
            # After midnight the puzzle stays, and a reload must find it again.
            self._outbox.wake_in(self.now.until_midnight)
            if self.puzzle.name != self.collection.todays.name:
                self._navigation.correct(f"#puzzle={self.puzzle.name}")
        sheet = self._dialogs.opened_by
        if (sheet in (ANOTHER, FROM_YOUR_GAMES) or isinstance(sheet, ShowLevels)) and self.own.search_on():
            self._outbox.wake_in(0)
