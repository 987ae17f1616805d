"""Two players on one device: each sets a code for the other, and the pair of games is scored."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from operator import le
from typing import Literal, NamedTuple

from codebreaker.rules import names, saved_game
from codebreaker.rules.board import Board, RuleError
from codebreaker.rules.game import Game
from codebreaker.rules.notation import dump_board, load_board
from codebreaker.rules.pairs import Pair, Tally, rows_taken
from codebreaker.shell.device import Device
from codebreaker.shell.dialogs import About, Subject
from codebreaker.shell.effects import ClearMessages
from codebreaker.shell.events import Confirmable, Event, OpenSheet, from_shell
from codebreaker.shell.settings import Breaker
from codebreaker.shell.shapes import Json, items, typed, whole
from codebreaker.shell.store import Exported, Format, Holds, unchanged
from codebreaker.table.deal import CountsFor, Deal, turn_key
from codebreaker.table.moves import ChangeBoard, ChooseUnderPegs, NewGame, Play
from codebreaker.table.state import TableMode

KEY = "two"
NAMES = OpenSheet("players")
PLAYERS: tuple[Breaker, ...] = ("first", "second")


@dataclass(frozen=True)
class Swap(Event, kind="swap"):
    pass


@dataclass(frozen=True)
class NamePlayer(Event, kind="name"):
    player: Literal[0, 1]
    value: str = from_shell("")


@dataclass(frozen=True)
class NamesDone(Event, kind="names_done"):
    pass


@dataclass(frozen=True)
class ResetTally(Confirmable, kind="reset_tally"):
    pass


@dataclass(frozen=True)
class Sitting:
    """The pair of games in hand, and what outlasts it."""

    serial: int = 0
    board: Board = field(default_factory=Board)
    setter: int = 0
    games: tuple[Game, ...] = ()
    """The games whose codes have been set. While the setter is choosing, theirs is missing."""
    names: tuple[str, ...] = ("", "")
    tally: Tally = field(default_factory=Tally)
    """As the first player counts it."""

    @property
    def game(self) -> Game | None:
        return self.games[self.setter] if len(self.games) > self.setter else None

    @property
    def breaker(self) -> Breaker:
        return PLAYERS[1 - self.setter]

    @property
    def complete(self) -> bool:
        return len(self.games) == 2 and self.games[1].over

    @property
    def scores(self) -> Pair:
        """Of a complete pair, as the first player sees it. They set its first code, and break its second."""
        return Pair(rows_taken(self.games[1]), rows_taken(self.games[0]))

    def with_game(self, game: Game) -> "Sitting":
        pair = replace(self, games=(*self.games[: self.setter], game))
        if self.complete or not pair.complete:
            return pair
        return replace(pair, tally=self.tally.after(pair.scores))

    def merged_with(self, other: "Sitting") -> "Sitting":
        """The games, the names and the tally each stay, unless they are untouched or `other` carries them on."""
        names = self.names if any(self.names) else other.names
        is_ahead = names == other.names and all(map(le, self.tally, other.tally))
        if self.games and other.games and self.games[0].is_same_deal(other.games[0]):
            in_both = tuple(map(Game.merged_with, self.games, other.games))
            longer = max(self, other, key=lambda pair: (pair.setter, len(pair.games)))
            in_hand = replace(longer, games=in_both + longer.games[len(in_both) :])
        elif self.games:
            in_hand = other if self.complete and is_ahead and other.serial > self.serial else self
        else:
            in_hand = other if not any(self.tally) or (is_ahead and other.serial >= self.serial) else self
        return replace(in_hand, names=names, tally=other.tally if is_ahead else self.tally)

    @classmethod
    def load(cls, data: Json) -> "Sitting":
        setter = whole(data["setter"], 0, 1)
        pair = cls(
            serial=whole(data["serial"]),
            board=load_board(data["board"]),
            setter=setter,
            games=tuple(map(saved_game.load_game, items(data["games"], setter + 1, setter))),
            names=tuple(names.clean(typed(name, str)) for name in items(data["names"], 2, 2)),
            tally=Tally(*map(whole, items(data["tally"], 3, 3))),
        )
        if any(game.board != pair.board for game in pair.games) or (setter and not pair.games[0].over):
            raise ValueError("the games are not a pair")
        return pair

    def dump(self) -> Json:
        return {
            "serial": self.serial,
            "board": dump_board(self.board),
            "setter": self.setter,
            "games": [saved_game.dump_game(game) for game in self.games],
            "names": self.names,
            "tally": self.tally,
        }


FORMAT = Format(
    Sitting.load,
    Sitting.dump,
    (unchanged,),
    keys=KEY,
    export=Exported(Holds.TWO_PLAYERS, Sitting.merged_with),
)


class Moment(Enum):
    SETTING = auto()
    HANDED_OVER = auto()
    GAME_OVER = auto()
    TALLY_RESET = auto()


class News(NamedTuple):
    moment: Moment
    pair: Sitting


class TwoPlayer(TableMode):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.name_refusals: dict[int, RuleError] = {}
        """For each player, why what is in their name box has not been kept."""

    @property
    def pair(self) -> Sitting:
        return self._store.read(KEY, FORMAT) or Sitting()

    @property
    def _deal_name(self) -> str:
        return f"{self.pair.serial}.{self.pair.setter}"

    @property
    def deal(self) -> Deal | None:
        if not (game := self.pair.game):
            return None
        return Deal(
            KEY, self._deal_name, game, self._keep, CountsFor.OPPONENT, for_newcomer=not any(self.pair.tally)
        )

    @property
    def offers_next_step(self) -> bool:
        """Half way through a pair, the next step is to swap over."""
        return self.pair.complete

    def has_under_pegs(self, who: Breaker) -> bool:
        pair = self.pair
        return self.table.moves.under_pegs(who, pair.board, pair.game if who == pair.breaker else None)

    @property
    def setting_turn(self) -> str:
        return turn_key(KEY, self._deal_name, "code")

    @property
    def _this_pair(self) -> Subject:
        return Subject(About.PAIR, (self.pair.serial, self.pair.setter, self.pair.games))

    @property
    def _this_tally(self) -> Subject:
        return Subject(About.TALLY, self.pair.tally)

    def _write(self, pair: Sitting, moment: Moment | None = None) -> None:
        self._store.write(KEY, FORMAT, pair)
        if moment:
            self._outbox.announce(News(moment, pair))

    def _keep(self, game: Game) -> None:
        self._write(self.pair.with_game(game), Moment.GAME_OVER if game.over else None)

    def handle(self, event: Event) -> None:
        pair = self.pair
        match event:
            case Play() if not pair.game and event.turn == self.setting_turn:
                game = Game.new(pair.board, event.pegs)
                self._keep(replace(game, under_pegs=self.has_under_pegs(pair.breaker)))
                self._outbox.add(ClearMessages())
                self._outbox.announce(News(Moment.HANDED_OVER, pair))
            case Swap() if pair.setter == 0 and pair.game and pair.game.over:
                self._write(replace(pair, setter=1), Moment.SETTING)
            case NewGame():
                if self._start(event, pair.board):
                    self._dialogs.close_all()
            case ChangeBoard():
                if (board := event.change.applied_to(pair.board)) != pair.board:
                    self._start(event, board)
            case ChooseUnderPegs() if event.who in PLAYERS:
                self.table.moves.choose_under_pegs(event, self.deal if event.who == pair.breaker else None)
            case NamePlayer():
                self._name(event.player, event.value)
            case NamesDone():
                for refusal in self.name_refusals.values():
                    raise refusal
                self._dialogs.close_all()
            case ResetTally():
                if self._dialogs.confirm(event, self._this_tally):
                    self._write(replace(pair, tally=Tally()), Moment.TALLY_RESET)
            case _:
                super().handle(event)

    def _start(self, event: Confirmable, board: Board) -> bool:
        """False while the players have yet to say yes."""
        pair = self.pair
        if pair.games and not pair.complete and not self._dialogs.confirm(event, self._this_pair):
            return False
        self._write(replace(pair, serial=pair.serial + 1, board=board, setter=0, games=()), Moment.SETTING)
        return True

    def _name(self, player: int, typed_name: str) -> None:
        chosen = list(self.pair.names)
        try:
            chosen[player] = names.clean(typed_name)
        except RuleError as refusal:
            self.name_refusals[player] = refusal
            raise
        self.name_refusals.pop(player, None)
        self._write(replace(self.pair, names=tuple(chosen)))

    def update(self, on_screen: bool) -> None:
        if not self._dialogs.current:
            self.name_refusals.clear()
        super().update(on_screen)

    def subjects(self) -> list[Subject]:
        return [self._this_pair, self._this_tally, *super().subjects()]
