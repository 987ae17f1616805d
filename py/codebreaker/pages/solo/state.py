"""One player against a random code."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from codebreaker.pages.ways.state import Bests
from codebreaker.rules import days, finished_games, saved_game
from codebreaker.rules.board import Board
from codebreaker.rules.finished_games import Entry
from codebreaker.rules.game import Game
from codebreaker.rules.notation import ANY_BOARD_KEY, load_board_key
from codebreaker.shell.address import first_word
from codebreaker.shell.device import Device
from codebreaker.shell.events import Confirmable, Event
from codebreaker.shell.shapes import Json, whole
from codebreaker.shell.store import Exported, Format, Holds, unchanged
from codebreaker.table.deal import USUAL, CountsFor, Deal, Tool
from codebreaker.table.moves import BoardChange, ChangeBoard, ChooseUnderPegs, NewGame
from codebreaker.table.state import TableMode

KEY = "solo"


@dataclass(frozen=True)
class Save:
    serial: int
    game: Game
    name: int
    """Random, so that a game has the same id in the records of every tab and device."""

    @property
    def record_id(self) -> str:
        return f"s{self.name:012x}"

    @classmethod
    def load(cls, data: Json) -> "Save":
        return cls(
            whole(data["serial"]), saved_game.load_game(data["game"]), whole(data["name"], 0, 2**48 - 1)
        )

    def dump(self) -> Json:
        return {"serial": self.serial, "name": self.name, "game": saved_game.dump_game(self.game)}

    def merged_with(self, other: "Save") -> "Save":
        if self.name == other.name:
            return replace(self, game=self.game.merged_with(other.game))
        return other if self.game.is_untouched else self


FORMAT = Format(
    Save.load,
    Save.dump,
    (unchanged,),
    keys=KEY,
    export=Exported(Holds.GAMES, Save.merged_with, lambda save: "" if save.game.over else save.record_id),
)


class Dealt(NamedTuple):
    """News of a new game."""

    board: Board


class Solo(TableMode):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.bests = Bests(device.store)
        self._first: Save | None = None
        self.is_checking_age = False
        """Whether the records have yet to say if the finished game is today's."""

    def _dealt(self, serial: int, board: Board) -> Save:
        game = Game.new(board, board.draw(self._rng))
        under_pegs = self.table.moves.under_pegs("solo", board)
        return Save(serial, replace(game, under_pegs=under_pegs), self._rng.getrandbits(48))

    @property
    def _save(self) -> Save:
        # The very first game is not saved until it has a row. Until then the opening screen in
        # index.html, which has the same turn key, is a true picture of it.
        if saved := self._store.read(KEY, FORMAT):
            self._first = None
            return saved
        self._first = self._first or self._dealt(0, Board())
        return self._first

    @property
    def game(self) -> Game:
        return self._save.game

    @property
    def deal(self) -> Deal:
        save, allows = self._save, USUAL | Tool.HARD_MODE
        return Deal(
            KEY, str(save.serial), save.game, self._keep, CountsFor.RECORDS, allows, record_id=save.record_id
        )

    @property
    def is_first(self) -> bool:
        return self._save.serial == 0

    @property
    def is_under_way(self) -> bool:
        saved = self._store.peek(KEY, FORMAT)
        return saved is not None and saved.game.under_way

    def clear_old_result(self) -> None:
        """When this page is next shown, deal a new game if the last ended on an earlier day."""
        saved = self._store.peek(KEY, FORMAT)
        self.is_checking_age = saved is not None and saved.game.over

    def _check_age(self, archive_text: str) -> None:
        self.is_checking_age = False
        save, now = self._save, self.now
        entry = finished_games.entries(archive_text).get(save.record_id)
        if entry and days.number_at(1000 * int(entry.time), now.zone) < days.number_at(now.wall, now.zone):
            self._store.write(KEY, FORMAT, self._dealt(save.serial + 1, save.game.board))

    def _keep(self, game: Game) -> None:
        if game.over:
            self._record(game)
        self._store.write(KEY, FORMAT, replace(self._save, game=game))

    def _record(self, game: Game) -> None:
        self._archive.add(str(Entry.of(self._save.record_id, self.now.wall, game)))

    def show(self, argument: str) -> None:
        """An address may name a board, as in `#solo=4x10u`. It is dropped, so that a reload does not ask again."""
        if self.is_checking_age:
            self._archive.open(self._save.record_id)
        if key := re.match(ANY_BOARD_KEY, first_word(argument) + "r"):
            self._navigation.correct("#solo")
            self.handle(ChangeBoard(BoardChange.to(load_board_key(key[0]))))

    def handle(self, event: Event) -> None:
        match event:
            case NewGame():
                if self._start(event, self.game.board):
                    self._dialogs.close_all()
            case ChangeBoard():
                if (board := event.change.applied_to(self.game.board)) != self.game.board:
                    self._start(event, board)
                event.close_chooser(self._dialogs)
            case ChooseUnderPegs(who="solo"):
                self.table.moves.choose_under_pegs(event, self.deal)
            case _:
                super().handle(event)

    def update(self, on_screen: bool) -> None:
        if on_screen and self.is_checking_age and self._archive.text is not None:
            self._check_age(self._archive.text)
        super().update(on_screen and not self.is_checking_age)

    def _start(self, event: Confirmable, board: Board) -> bool:
        """False while the player has yet to say yes."""
        if self.game.under_way:
            if not self._dialogs.confirm(event, self.deal.subject):
                return False
            self._record(self.game.give_up())
        self._store.write(KEY, FORMAT, self._dealt(self._save.serial + 1, board))
        self._outbox.announce(Dealt(board))
        return True
