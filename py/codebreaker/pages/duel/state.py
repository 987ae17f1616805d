"""Playing a duel: opening a friend's link, breaking their code, and setting one in reply."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from codebreaker.pages.duel import link
from codebreaker.pages.duel.duel import Arrival, Duel, Stage
from codebreaker.pages.duel.save import SAVED, SavedDuels, address_of
from codebreaker.pages.duel.turn import Turn
from codebreaker.rules import names
from codebreaker.rules.board import RuleError
from codebreaker.rules.game import Game
from codebreaker.rules.notation import board_key
from codebreaker.shell.address import first_word
from codebreaker.shell.device import Device
from codebreaker.shell.effects import ClearMessages
from codebreaker.shell.events import Confirmable, Event, from_shell
from codebreaker.table.deal import CountsFor, Deal, turn_key
from codebreaker.table.moves import ChangeBoard, Play
from codebreaker.table.state import TableMode

SLOT = "duel"
READY = "-ready"
"""Ends the address while one's own link is on show, so that a reload is not taken for opening that link."""


@dataclass(frozen=True)
class BreakTheirCode(Event, kind="duel_break"):
    pass


@dataclass(frozen=True)
class SetNextCode(Event, kind="duel_set"):
    pass


@dataclass(frozen=True)
class GiveName(Event, kind="duel_name"):
    value: str = from_shell("")


@dataclass(frozen=True)
class ChangeSides(Event, kind="duel_change_sides"):
    """The link that was taken for the player's own is the friend's."""


@dataclass(frozen=True)
class RemoveDuel(Confirmable, kind="duel_remove"):
    pass


@dataclass(frozen=True)
class RestoreDuel(Event, kind="duel_restore"):
    pass


@dataclass(frozen=True)
class TakeUpDuel(Confirmable, kind="duel_take_up"):
    """Keep a duel that is new to this device."""


class Reached(NamedTuple):
    """News that a game has ended, or that a link is ready."""

    duel: Duel


News = Reached | Arrival


class DuelDeal(Deal):
    @property
    def invitation(self) -> None:
        """A second kind of link beside the duel's own would be sent by mistake."""


def _address(duel: Duel) -> str:
    """The latest link, so that the address works in another browser, as when a chat app hands it on."""
    if duel.sent:
        return f"#duel={link.token_of(duel.sent)}{READY}"
    return f"#duel={link.token_of(duel.received)}" if duel.received else address_of(duel.id)


class Duelling(TableMode):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.duels = SavedDuels(device.store)
        self._id = ""
        self.refusal: RuleError | None = None
        """Why the link in the address cannot be read."""
        self.awaiting_room: Turn | None = None
        """An open link of a new duel, for which the oldest would have to go."""
        self.doubtful: Turn | None = None
        """An open link that seems to be the player's own, from another device."""
        self.name_refusal: RuleError | None = None

    @property
    def duel(self) -> Duel | None:
        return self.duels.read(self._id) if self._id else None

    @property
    def name(self) -> str:
        return self._preferences.settings.name

    @property
    def deal(self) -> Deal | None:
        duel = self.duel
        if not duel or duel.removed or duel.stage is not Stage.BREAKING:
            return None

        def keep(game: Game) -> None:
            later = replace(duel, game=game)
            self._write(later)
            if game.over and not duel.game.over:
                self._outbox.announce(Reached(later))

        return DuelDeal(SLOT, f"{duel.id}.{duel.number}", duel.game, keep, CountsFor.OPPONENT)

    @staticmethod
    def setting_turn(duel: Duel) -> str:
        return turn_key(SLOT, f"{duel.id}.{duel.number + 1}.{board_key(duel.next_board)}", "code")

    def _write(self, duel: Duel) -> None:
        self.duels.write(duel, self.now.wall)

    def show(self, argument: str) -> None:
        self._id, self.doubtful, self.name_refusal = "", None, None
        self.refusal, self.awaiting_room = None, None
        if argument.lower().startswith(SAVED):
            self._id = first_word(argument[len(SAVED) :])
            return
        try:
            turn = link.read(argument)
        except RuleError as refusal:
            self.refusal = refusal
        else:
            self._open(turn, is_reload=argument.endswith(READY))

    def _open(self, turn: Turn, is_reload: bool) -> None:
        known = self.duels.read(turn.duel_id)
        arrival = known.arrival(turn) if known else Arrival.LATER
        if arrival is Arrival.OWN_FROM_ELSEWHERE:
            self.doubtful = turn
            return
        self._id = turn.duel_id
        if not known:
            self._take_up(TakeUpDuel(), turn)
        elif arrival is Arrival.LATER:
            self._write(known.moved_on_to(turn))
        elif (
            not known.removed
            and arrival is not Arrival.IN_HAND
            and not (arrival is Arrival.OWN and is_reload)
        ):
            self._outbox.notify(arrival)

    def handle(self, event: Event) -> None:
        if isinstance(event, ChangeSides) and self.doubtful:
            self._change_sides(self.doubtful)
        elif isinstance(event, TakeUpDuel) and self.awaiting_room and not self.duel:
            self._take_up(event, self.awaiting_room)
        elif (duel := self.duel) and not duel.removed:
            self._handle_in(duel, event)
        elif duel and isinstance(event, RestoreDuel):
            self._write(replace(duel, removed=False))

    def _take_up(self, event: TakeUpDuel, turn: Turn) -> None:
        self.awaiting_room = None if self.duels.make_room(event, self._dialogs) else turn
        if not self.awaiting_room:
            self._write(Duel.at(turn))

    def _change_sides(self, turn: Turn) -> None:
        known = self.duels.read(turn.duel_id)
        # Another tab may have moved on since the question was put.
        if not known or known.arrival(turn) is Arrival.OWN_FROM_ELSEWHERE:
            self._write(Duel.at(turn))
        self._id, self.doubtful = turn.duel_id, None

    def _handle_in(self, duel: Duel, event: Event) -> None:
        match event:
            case BreakTheirCode() if duel.stage is Stage.WATCHING:
                self._write(replace(duel, stage=Stage.BREAKING))
            case SetNextCode() if duel.stage is Stage.BREAKING and duel.can_reply:
                self._write(replace(duel, stage=Stage.SETTING))
            case ChangeBoard() if duel.can_change_board:
                self._write(replace(duel, next_board=event.change.applied_to(duel.next_board)))
                event.close_chooser(self._dialogs)
            case GiveName():
                self._rename(event.value)
            case Play() if duel.stage is Stage.SETTING and event.turn == self.setting_turn(duel):
                self._reply(duel, event.pegs)
            case RemoveDuel():
                if self._dialogs.confirm(event):
                    self._write(replace(duel, removed=True))
                    self._navigation.go_to("#room")
            case _:
                super().handle(event)

    def _rename(self, typed: str) -> None:
        try:
            name, self.name_refusal = names.clean(typed), None
        except RuleError as refusal:
            self.name_refusal = refusal
            raise
        self._preferences.choose(replace(self._preferences.settings, name=name))

    def _reply(self, duel: Duel, pegs: tuple[int, ...]) -> None:
        if self.name_refusal:
            raise self.name_refusal
        replied = duel.replied(pegs, self.name)
        self._write(replied)
        self._outbox.add(ClearMessages())
        self._outbox.announce(Reached(replied))

    def update(self, on_screen: bool) -> None:
        if on_screen and (duel := self.duel) and self._navigation.address != _address(duel):
            self._navigation.correct(_address(duel))
        super().update(on_screen)
