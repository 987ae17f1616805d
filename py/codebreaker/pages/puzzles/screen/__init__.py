"""A puzzle, and its explanation."""

from dataclasses import replace

import htpy as h

from codebreaker.pages.puzzles.making import Puzzle
from codebreaker.pages.puzzles.names import place_on_path
from codebreaker.pages.puzzles.screen import clues, sheets, solved, titles
from codebreaker.pages.puzzles.solving import BackToResult, ShowStep, Solved, Solving, WrongAnswer
from codebreaker.pages.puzzles.state import ANOTHER, GameIsMissing, Puzzles
from codebreaker.rules.board import LITTLE, LOCKS, Board
from codebreaker.rules.notes import Crosses
from codebreaker.shell.events import Event
from codebreaker.shell.language import gettext as _
from codebreaker.table import screen as table
from codebreaker.table.screen import board, chooser
from codebreaker.table.screen.notes import pencilled_code
from codebreaker.teaching.sentences.conflicts import not_the_code
from codebreaker.teaching.sentences.explanations import explained
from codebreaker.teaching.sentences.phrases import as_text
from codebreaker.ui.legend import key, legend
from codebreaker.ui.parts import about_row, button, in_sequence, step_button
from codebreaker.ui.screen import Screen, says


@says
def _say(news: WrongAnswer | Solved | GameIsMissing) -> str:
    if isinstance(news, Solved):
        return _("The puzzle is solved.")
    if isinstance(news, GameIsMissing):
        return _("No game on this device gives that puzzle, so here is another.")
    return as_text(not_the_code(news.why))


def ruled_out(its_board: Board, possible: tuple[frozenset[int], ...]) -> Crosses:
    colours = range(1, its_board.colours + 1)
    return frozenset(
        (place, colour) for place, left in enumerate(possible) for colour in colours if colour not in left
    )


def _said(mode: Solving, puzzle: Puzzle, number: int) -> h.Node:
    its_board = puzzle.position.board
    if mode.wrong:
        return h.p("#wrong.card", about_row(mode.wrong.row), tabindex="0", data_said=True)[
            not_the_code(mode.wrong.why)
        ]
    if not number:
        # Its first peg makes it the one in hand.
        untouched = {} if mode.is_in_hand(puzzle) else about_row((0,) * its_board.pegs)
        # The board changes from one puzzle of the Path to the next.
        needs_rules = not its_board.repeats or bool(place_on_path(puzzle.name))
        rules = needs_rules and h.span(".on-screen")[clues.about_the_code(its_board)]
        # A game on Little has a mark under each peg, but its puzzles have not.
        marks = its_board == LITTLE and _("Marks never say which peg earned them.")
        return h.p("#task", untouched)[
            in_sequence(rules, marks, _("Only one code fits these rows. Find it."))
        ]
    step = h.section(
        "#step.card.stack", aria_label=_("Explanation"), role="status", tabindex="0", data_said=True
    )
    return step[explained(puzzle.steps[number - 1], puzzle.position)]


def _step_buttons(number: int, steps: int) -> h.Node:
    def go(label: str, step: int) -> h.Element:
        can_go = 1 <= step <= steps
        return step_button(label, ShowStep(step if can_go else number), can_go)

    return [go(_("Step before"), number - 1), go(_("Show a step"), number + 1)]


def unsolved(mode: Solving, puzzle: Puzzle, title: h.Node, others: Event) -> Screen:
    """A tap on the title sends `others`, which leads to other puzzles."""
    its_board = puzzle.position.board
    deal, number, run = mode.deal(puzzle), mode.step_on_show(puzzle), mode.collection.runs.now
    steps = puzzle.steps if number else ()
    cited = (mode.wrong.why.row,) if mode.wrong else steps[number - 1].rows if number else ()
    if number:
        progress = _("Step {step} of {steps}").format(step=number, steps=len(steps))
    else:
        progress = titles.run(run) if run else ""
    way_back = puzzle.name in mode.collection.solved and button(
        _("Back to your result"), BackToResult(), "button quiet small"
    )
    crossed = ruled_out(its_board, steps[number - 1].possible if number else ())
    code_row = pencilled_code(mode.table, deal, crossed)
    return Screen(
        [
            chooser.caption(chooser.chip(chooser.with_rule(title, its_board), others), progress),
            board.open_board(deal, code_row, clues.marks_in_words(deal.position), cited),
            # A lock's rows say what their marks mean.
            its_board != LOCKS and key(mode.table.learning.learnt, board=its_board),
        ],
        table.controls(mode.table, deal, _step_buttons(number, len(steps) or 1)),
        "play",
        menu=h.button(".item", type="button", data_print=True)[_("Print this puzzle")],
        side=[
            h.p(".on-paper")[clues.about_the_code(its_board)],
            _said(mode, puzzle, number),
            way_back,
            h.div(".on-paper")[legend(its_board, on_paper=True)],
        ],
    )


def screen(mode: Puzzles) -> Screen:
    if not ((puzzle := mode.puzzle) and mode.is_loaded):
        return Screen(h.p(".waiting")[_("Opening the puzzle…")])
    title = titles.title(mode.collection, puzzle.name)
    is_open = mode.collection.is_open(puzzle.name)
    shown = unsolved(mode, puzzle, title, ANOTHER) if is_open else solved.screen(mode, puzzle, title)
    return replace(shown, title=as_text(title), dialogs=(sheets.dialogs(mode, puzzle),))
