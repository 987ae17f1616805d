"""The solver: rows and their marks from a game played anywhere. The address holds them."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from codebreaker.pages.analysis.typed_rows.choosing import Reading, Why
from codebreaker.pages.analysis.typed_rows.reading import no_rows, read_pasted, read_position
from codebreaker.rules.board import MOST_ROWS, Board, Row, RuleError
from codebreaker.rules.position import Position, address_of
from codebreaker.shell.device import Device
from codebreaker.shell.dialogs import About, Subject
from codebreaker.shell.events import Confirmable, Event, OpenSheet, Tick, from_shell
from codebreaker.shell.mode import Mode
from codebreaker.shell.shapes import typed
from codebreaker.shell.store import Exported, Format, Holds, unchanged
from codebreaker.solver.codes import left_by
from codebreaker.solver.costs import Judge, Outlook
from codebreaker.solver.steps import Job
from codebreaker.table.deal import PositionDeal, turn_key
from codebreaker.table.marking import GiveMarks, Marking, TypeMarks, UntypeMarks
from codebreaker.table.moves import BoardChange, ChangeBoard, NewGame, Play
from codebreaker.teaching.explainer import Step, explaining

SLOT = "analyse"
WHICH_BOARD = OpenSheet("which_board")
LAST_KEY = "analysis"
LAST: Format[Position] = Format(
    lambda data: read_position(typed(data["position"], str)),
    lambda position: {"position": address_of(*position).partition("=")[2]},
    (unchanged,),
    keys=LAST_KEY,
    export=Exported(
        Holds.ANALYSIS,
        lambda ours, theirs: theirs if theirs.first(len(ours.rows)) == ours or not ours.rows else ours,
    ),
)


@dataclass(frozen=True)
class BackToPegs(Event, kind="back_to_pegs"):
    pass


@dataclass(frozen=True)
class Paste(Confirmable, kind="paste"):
    value: str = from_shell("")


@dataclass(frozen=True)
class ChoosePastedBoard(Event, kind="pasted_board"):
    change: BoardChange


@dataclass(frozen=True)
class UsePasted(Confirmable, kind="use_pasted"):
    """On the board that has been chosen for them."""


@dataclass(frozen=True)
class EditRow(Event, kind="edit_row"):
    row: int
    """From 1, or 0 to stop."""


@dataclass(frozen=True)
class RemoveRow(Event, kind="remove_row"):
    pass


@dataclass(frozen=True)
class TurnCodesPage(Event, kind="codes_page"):
    page: int


@dataclass(frozen=True)
class ShowSolverStep(Event, kind="solver_step"):
    step: int
    """From 1."""


@dataclass(frozen=True)
class ChangeRows(Event, kind="change_rows"):
    """Leave the answer's steps, for the keys."""


class Changed(NamedTuple):
    """News of the position."""

    position: Position
    pasted: Reading | None


def answer_to(position: Position) -> Row:
    """Return the one code that fits, if that is so and no row has already played it."""
    codes = left_by(*position)
    code = next(iter(codes)) if len(codes) == 1 else ()
    return () if any(guess == code for guess, _marks in position.rows) else code


class Analysis(Mode):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.position = Position(Board())
        self.refusal: RuleError | None = None
        """Why the address could not be read."""
        self.editing = 0
        """The row that is being changed, from 1, or 0 for a new one."""
        self.unmarked: Row = ()
        """Pegs that are waiting for their marks."""
        self.marking = Marking()
        self.edited: Row = ()
        """The pegs from which the change to a row goes on."""
        self.pasted: Reading | None = None
        """Rows that are waiting for the player to choose their board."""
        self.read_from: Reading | None = None
        """The paste that gave the position, until that changes."""
        self.page = 0
        self.search: Job[Outlook] | None = None
        """For a best row, while several codes fit."""
        self._explaining: Job[tuple[Step, ...]] | None = None
        self.step_number = 0
        """The step on show, from 1, or 0 while the keys are."""

    @property
    def steps(self) -> tuple[Step, ...] | None:
        """Those to the answer, once they have been worked out."""
        return self._explaining.result if self._explaining else None

    @property
    def step(self) -> Step | None:
        return self.steps[self.step_number - 1] if self.steps and self.step_number else None

    @property
    def _job(self) -> Job[object] | None:
        return self.search or self._explaining

    @property
    def deal(self) -> PositionDeal:
        name = sha256(address_of(*self.position).encode()).hexdigest()[:8]
        return PositionDeal(SLOT, turn_key(SLOT, name, self.editing), self.position)

    @property
    def link(self) -> str:
        return self._browser.site + address_of(*self.position)

    @property
    def is_full(self) -> bool:
        return len(self.position.rows) == MOST_ROWS and not self.editing

    def _set(self, position: Position) -> None:
        self.position, self.refusal, self.read_from = position, None, None
        self.editing, self.unmarked, self.page = 0, (), 0
        is_open, is_answered = len(left_by(*position)) > 1, bool(answer_to(position))
        self.search = Job(Judge(position.board).outlook(position.rows)) if is_open else None
        self._explaining = Job(explaining(position)) if is_answered else None
        self.step_number = int(is_answered)

    def _change(self, position: Position, pasted: Reading | None = None) -> None:
        """Only what the player enters is kept, so a friend's link does not replace it."""
        self._set(position)
        self.read_from = pasted
        if not pasted:
            # The keys stay for someone who is typing rows, and may have more.
            self.step_number = 0
        if position != (self._store.read(LAST_KEY, LAST) or Position(Board())):
            self._store.write(LAST_KEY, LAST, position)
        self._navigation.correct(address_of(*position))
        self._outbox.announce(Changed(position, pasted))

    def show(self, argument: str) -> None:
        try:
            position = read_position(argument) if argument else self._store.read(LAST_KEY, LAST)
        except RuleError as refusal:
            self.refusal = refusal
            return
        if self.refusal or position != self.position or not self._job:
            self._set(position or Position(Board()))
        if not argument and position:
            self._navigation.correct(address_of(*position))

    def _mark(self, event: GiveMarks | TypeMarks) -> None:
        board, rows = self.position
        row = self.editing or len(rows) + 1
        if marks := self.marking.take(event, board, row):
            self._change(Position(board, (*rows[: row - 1], (self.unmarked, marks), *rows[row:])))

    def _start_again(self, event: Confirmable, board: Board) -> None:
        if not self.position.rows or self._dialogs.confirm(event, self.subjects()[0]):
            self._change(Position(board))

    def _use(self, event: Confirmable, reading: Reading) -> None:
        pasted, rows = reading.position, self.position.rows
        is_finished = len(left_by(*self.position)) == 1
        if (
            is_finished
            or pasted.rows[: len(rows)] == rows
            or self._dialogs.confirm(event, self.subjects()[0])
        ):
            self._dialogs.close_all()
            self._change(pasted, reading)
            self.pasted = None

    def _paste(self, event: Paste) -> None:
        reading = read_pasted(event.value, self.position.board)
        if not reading.rows.marked:
            raise no_rows()
        if reading.why is Why.LIKELIEST:
            self.pasted = reading
            self._dialogs.show(WHICH_BOARD)
        else:
            self._use(event, reading)

    def handle(self, event: Event) -> None:
        board, rows = self.position
        match event:
            case _ if self.refusal:
                pass
            case Play() if event.turn == self.deal.turn and not self.is_full:
                self.unmarked = self.edited = board.as_row(event.pegs)
                self.marking.clear()
            case GiveMarks() | TypeMarks() if self.unmarked:
                self._mark(event)
            case UntypeMarks() if self.marking.clear():
                pass
            case BackToPegs() | UntypeMarks():
                self.unmarked = ()
            case EditRow() if 0 <= event.row <= len(rows):
                self.editing, self.unmarked = event.row, ()
                self.edited = rows[event.row - 1][0] if event.row else ()
            case Paste():
                self._paste(event)
            case ChoosePastedBoard() if self.pasted:
                self.pasted = self.pasted.moved_to(event.change.applied_to(self.pasted.board))
            case UsePasted() if self.pasted:
                self._use(event, self.pasted)
            case RemoveRow() if self.editing:
                self._change(Position(board, rows[: self.editing - 1] + rows[self.editing :]))
            case TurnCodesPage():
                self.page = max(0, event.page)
            case NewGame():
                self._start_again(event, board)
            case ChangeBoard():
                other = event.change.applied_to(board)
                if other.pegs == board.pegs and all(max(guess) <= other.colours for guess, _ in rows):
                    self._change(Position(other, rows))
                else:
                    self._start_again(event, other)
                event.close_chooser(self._dialogs)
            case ShowSolverStep() if self._explaining:
                self.step_number = max(1, min(event.step, len(self.steps or ())))
            case ChangeRows():
                self.step_number = 0
            case Tick() if self._job and self._navigation.page == SLOT:
                self._job.advance()

    def update(self, on_screen: bool) -> None:
        if on_screen and self._job and not self._job.done:
            self._outbox.wake_in(0)

    def subjects(self) -> list[Subject]:
        return [Subject(About.POSITION, self.position)]
