"""Playing a row, giving up and starting again, with the switches that bear on them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from codebreaker.rules.board import LITTLE, Board, RuleError
from codebreaker.rules.game import Game
from codebreaker.shell.device import Device
from codebreaker.shell.dialogs import Dialogs
from codebreaker.shell.events import Confirmable, Event
from codebreaker.shell.settings import Breaker
from codebreaker.table.deal import AnyDeal, Deal, Phase, Tool


@dataclass(frozen=True)
class Play(Event, kind="play"):
    turn: str
    pegs: tuple[int, ...]


@dataclass(frozen=True)
class RowChanged(Event, kind="row_changed"):
    """The unfinished row is no longer the one that a view asked the shell to watch."""


@dataclass(frozen=True)
class GiveUp(Confirmable, kind="give_up"):
    pass


@dataclass(frozen=True)
class ToggleHardMode(Event, kind="hard"):
    pass


@dataclass(frozen=True)
class ChooseUnderPegs(Event, kind="under_pegs"):
    on: bool
    who: Breaker = "solo"


class Moved(NamedTuple):
    """News that a row has been played, or the game given up."""

    game: Game
    shows_count: bool
    in_race: bool


class Moves:
    def __init__(self, device: Device) -> None:
        self._outbox, self._dialogs, self._preferences = device.outbox, device.dialogs, device.preferences

    def shows_count(self, deal: AnyDeal) -> bool:
        return Tool.COUNT in deal.allows and self._preferences.settings.hint

    def is_hard(self, deal: Deal) -> bool:
        """Whether the next row is under hard mode. The switch decides until a row has been played."""
        if deal.game.under_pegs and not deal.game.over:
            return False
        if Tool.HARD_MODE in deal.allows and not deal.game.under_way:
            return self._preferences.settings.hard
        return deal.game.hard

    def under_pegs(self, who: Breaker, board: Board, theirs: Game | None = None) -> bool:
        """How their switch stands: as in their game while that is open, and otherwise as for their next."""
        if theirs and not theirs.over:
            return theirs.under_pegs
        chosen = self._preferences.under_pegs(who)
        return board == LITTLE if chosen is None else chosen

    def choose_under_pegs(self, event: ChooseUnderPegs, theirs: Deal | None) -> None:
        if theirs and theirs.game.under_way:
            raise RuleError("The marks are fixed once a row is played. Change them in the next game.")
        self._preferences.choose_under_pegs(event.who, event.on)
        if theirs and not theirs.game.over:
            theirs.keep(replace(theirs.game, under_pegs=event.on))

    def handle(self, event: Event, deal: Deal) -> None:
        playing = deal.phase is Phase.PLAYING
        match event:
            case Play() if playing and event.turn == deal.turn:
                self._move(deal, replace(deal.game, hard=self.is_hard(deal)).play(event.pegs))
            case GiveUp() if playing and Tool.GIVING_UP in deal.allows:
                if self._dialogs.confirm(event, deal.subject):
                    self._dialogs.close_all()
                    self._move(deal, replace(deal.game, hard=self.is_hard(deal)).give_up())
            case ToggleHardMode() if Tool.HARD_MODE in deal.allows:
                if deal.game.under_way:
                    raise RuleError("Hard mode is fixed once a row is played. Change it in your next game.")
                settings = self._preferences.settings
                self._preferences.choose(replace(settings, hard=not settings.hard))

    def _move(self, deal: Deal, game: Game) -> None:
        self._outbox.announce(Moved(game, self.shows_count(deal), deal.race_phase is not None))
        deal.keep(game)

    def note_hint(self, deal: Deal) -> None:
        """A count that has been on show is help, even if the switch is then turned off."""
        game = deal.game
        if deal.phase is Phase.PLAYING and self.shows_count(deal) and game.guesses and not game.hinted:
            deal.keep(replace(game, hinted=True))


@dataclass(frozen=True)
class BoardChange:
    """None leaves a setting as it is."""

    pegs: int | None = None
    colours: int | None = None
    repeats: bool | None = None

    @staticmethod
    def to(board: Board) -> "BoardChange":
        return BoardChange(board.pegs, board.colours, board.repeats)

    @property
    def is_whole(self) -> bool:
        """Whether it names a board, which leaves nothing more to choose."""
        return None not in (self.pegs, self.colours, self.repeats)

    def applied_to(self, board: Board) -> Board:
        return Board(
            board.pegs if self.pegs is None else self.pegs,
            board.colours if self.colours is None else self.colours,
            board.repeats if self.repeats is None else self.repeats,
        )


@dataclass(frozen=True)
class ChangeBoard(Confirmable, kind="board"):
    change: BoardChange

    def close_chooser(self, dialogs: Dialogs) -> None:
        """Call once this has been handled. The chooser stays for Custom, and under a question."""
        if self.change.is_whole and dialogs.opened_by != self:
            dialogs.close_all()


@dataclass(frozen=True)
class NewGame(Confirmable, kind="new_game"):
    pass
