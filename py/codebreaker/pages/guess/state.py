"""The computer's rows and the player's marks. The player's code is asked for only if no code fits."""

from dataclasses import dataclass
from typing import NamedTuple

from codebreaker.pages.ways.state import Bests
from codebreaker.rules.board import CLASSIC, Board, Marks, Row, mark
from codebreaker.rules.notation import dump_board, dump_row, load_board, load_row
from codebreaker.rules.position import Position, check_marks
from codebreaker.shell.device import Device
from codebreaker.shell.dialogs import About, Subject
from codebreaker.shell.events import Confirmable, Event, Tick
from codebreaker.shell.mode import Mode
from codebreaker.shell.shapes import Json, items, typed, whole
from codebreaker.shell.store import Exported, Format, Holds
from codebreaker.solver.codes import left_by
from codebreaker.solver.good import good_search
from codebreaker.solver.search import knuth_search
from codebreaker.solver.space import is_wide
from codebreaker.solver.steps import Job
from codebreaker.table.deal import turn_key
from codebreaker.table.marking import GiveMarks, Marking, TypeMarks, UntypeMarks
from codebreaker.table.moves import ChangeBoard, NewGame, Play

KEY = "guess"


class Guessing(NamedTuple):
    position: Position = Position(CLASSIC)
    code: Row = ()
    """The player's, once they have had to tell it."""

    @property
    def codes_left(self) -> int:
        return len(left_by(*self.position))

    @property
    def is_cracked(self) -> bool:
        return self.position.is_solved and self.codes_left == 1

    @property
    def is_open(self) -> bool:
        """Whether the computer has another row to play."""
        return self.codes_left > 0 and not self.position.is_solved

    @property
    def slips(self) -> list[int]:
        """The rows, from 1, whose marks are not those that the player's code gives."""
        rows = enumerate(self.position.rows if self.code else (), 1)
        return [number for number, (guess, marks) in rows if mark(self.code, guess) != marks]

    def mended(self) -> "Guessing":
        """As it would have stood had the first slip not been made. The rows after that one followed from it."""
        before = self.slips[0] - 1
        guess = self.position.rows[before][0]
        return Guessing(self.position.first(before).after(guess, mark(self.code, guess)))

    def merged_with(self, other: "Guessing") -> "Guessing":
        rows = self.position.rows
        goes_on = other.position.first(len(rows)) == self.position and not self.code
        return other if goes_on or not rows else self

    @classmethod
    def load(cls, data: Json) -> "Guessing":
        board = load_board(data["board"])
        position = Position(board)
        for number, row in enumerate(typed(data["rows"], list), 1):
            guess, filled, hollow = items(row, 3, 3)
            marks = Marks(whole(filled), whole(hollow))
            check_marks(board, number, marks)
            if not cls(position).is_open:
                raise ValueError("a row comes after the end")
            position = position.after(board.as_row(load_row(guess)), marks)
        code = load_row(data["code"])
        if code and left_by(*position):
            raise ValueError("the code is told only if none fits")
        return cls(position, code and board.as_code(code))

    def dump(self) -> Json:
        board, rows = self.position
        written = [[dump_row(guess), *marks] for guess, marks in rows]
        return {"board": dump_board(board), "rows": written, "code": dump_row(self.code)}


FORMAT = Format(Guessing.load, Guessing.dump, keys=KEY, export=Exported(Holds.GAMES, Guessing.merged_with))


@dataclass(frozen=True)
class MendMarks(Event, kind="mend_marks"):
    pass


class Guessed(NamedTuple):
    """News of the computer's next row."""

    guessing: Guessing
    row: Row


class GuessMyCode(Mode):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.bests = Bests(device.store)
        self.marking = Marking()
        self._thinking_of: Guessing | None = None
        self._search: Job[Row] | None = None

    @property
    def guessing(self) -> Guessing:
        return self._store.read(KEY, FORMAT) or Guessing()

    @property
    def unmarked(self) -> Row:
        """The computer's row that waits for its marks. It is empty while the computer thinks."""
        return (self._search and self._search.result) or ()

    @property
    def turn(self) -> str:
        return turn_key(KEY, "code", len(self.guessing.position.rows))

    @property
    def offers_next_step(self) -> bool:
        return self.guessing.is_cracked

    def _keep(self, guessing: Guessing) -> None:
        self._store.write(KEY, FORMAT, guessing)

    def _start_again(self, event: Confirmable, board: Board) -> bool:
        """False while the player has yet to say yes."""
        has_work = self.guessing.is_open and self.guessing.position.rows
        if has_work and not self._dialogs.confirm(event, self.subjects()[0]):
            return False
        self._keep(Guessing(Position(board)))
        return True

    def _think(self, search: Job[Row]) -> None:
        search.advance()
        if search.result:
            self._outbox.announce(Guessed(self.guessing, search.result))

    def handle(self, event: Event) -> None:
        guessing = self.guessing
        position = guessing.position
        board, rows = position
        match event:
            case GiveMarks() | TypeMarks() if self.unmarked:
                if marks := self.marking.take(event, board, len(rows) + 1):
                    self._keep(Guessing(position.after(self.unmarked, marks)))
            case UntypeMarks() if not self.marking.clear() and rows:
                self._keep(Guessing(position if guessing.code else position.first(len(rows) - 1)))
            case Play() if event.turn == self.turn and not guessing.codes_left:
                self._keep(Guessing(position, board.as_code(event.pegs)))
            case MendMarks() if guessing.slips:
                self._keep(guessing.mended())
            case NewGame():
                if self._start_again(event, board):
                    self._dialogs.close_all()
            case ChangeBoard():
                if (other := event.change.applied_to(board)) != board:
                    self._start_again(event, other)
                event.close_chooser(self._dialogs)
            case Tick() if self._search and not self._search.done:
                self._think(self._search)

    def update(self, on_screen: bool) -> None:
        guessing = self.guessing if on_screen else None
        if guessing != self._thinking_of:
            self._thinking_of, self._search = guessing, None
            self.marking.clear()
            if guessing and guessing.is_open:
                search = good_search if is_wide(guessing.position.board) else knuth_search
                self._search = Job(search(*guessing.position))
                # On the smaller boards that is all that it takes, so the next marks can be typed at once.
                self._think(self._search)
        if self._search and not self._search.done:
            self._outbox.wake_in(0)

    def subjects(self) -> list[Subject]:
        return [Subject(About.POSITION, self.guessing)]
