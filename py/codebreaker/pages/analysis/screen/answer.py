"""The one code that fits, and the steps to it, on the screen and as text."""

from collections.abc import Iterator, Sequence

import htpy as h

from codebreaker.pages.analysis.state import Analysis, ShowSolverStep
from codebreaker.rules.board import Row
from codebreaker.rules.notation import dump_row
from codebreaker.rules.position import Position
from codebreaker.shell.language import gettext as _
from codebreaker.teaching.explainer import Step
from codebreaker.teaching.sentences.explanations import explained
from codebreaker.teaching.sentences.phrases import as_text
from codebreaker.ui import words
from codebreaker.ui.parts import filled, pegs, step_button


def heading(code: Row) -> h.Element:
    return h.h2("#answer")[filled(_("The code is {pegs}"), pegs=pegs(code))]


def code_text(code: str) -> str:
    return _("The code is {pegs}.").format(pegs=code)


def _shortfall(steps: Sequence[Step]) -> str:
    """Nothing if the steps reach the code."""
    if not steps:
        return _("There are no simple steps to this one, but no other code fits every row.")
    if steps[-1].finds_the_code:
        return ""
    return _("Simple steps go no further, but no other code fits every row.")


def as_lines(position: Position, code: Row, steps: Sequence[Step]) -> Iterator[str]:
    """The answer and the steps, as text."""
    yield code_text(dump_row(code))
    for number, step in enumerate(steps, 1):
        technique, conclusion, *reasons = map(as_text, explained(step, position))
        # Translators: one step of a solution, as text to send. {conclusion} and {reasons} are whole sentences.
        yield _("{number}. {conclusion} Why ({technique}): {reasons}").format(
            number=number, conclusion=conclusion, technique=technique, reasons=words.sentences(*reasons)
        )
    if shortfall := _shortfall(steps):
        yield shortfall


def step_card(mode: Analysis) -> h.Element:
    steps = mode.steps
    if steps is None:
        content: h.Node = h.p(".soft")[_("Working out the steps…")]
    else:
        shortfall = mode.step_number >= len(steps) and _shortfall(steps)
        content = [
            mode.step and explained(mode.step, mode.position),
            bool(shortfall) and h.p("#shortfall")[shortfall],
        ]
    label = _("How to work it out")
    return h.section("#step.card.stack", aria_label=label, role="status", tabindex="0", data_said=True)[
        content
    ]


def step_buttons(mode: Analysis) -> h.Node:
    """Both stay where they are, from the first step to the last."""
    number, steps = mode.step_number, len(mode.steps or ())

    def go(label: str, step: int) -> h.Element:
        return step_button(label, ShowSolverStep(step), can_go=1 <= step <= steps)

    progress = h.span(".soft")[_("Step {step} of {steps}").format(step=number, steps=steps)]
    turning = [go(_("Previous"), number - 1), progress, go(_("Next"), number + 1)]
    return steps > 1 and h.div("#solver-steps.tools")[turning]


def _copied(mode: Analysis, code: Row, steps: Sequence[Step]) -> str:
    """The rows come first, since the steps cite them by number. With the link, it can be pasted back."""
    rows = (words.row_text(number, *row) for number, row in enumerate(mode.position.rows, 1))
    parts = ("\n".join(map(words.chat_line, lines)) for lines in (rows, as_lines(mode.position, code, steps)))
    return "\n\n".join([*parts, mode.link])


def copy_button(mode: Analysis, code: Row) -> h.Element:
    text = mode.steps is not None and _copied(mode, code, mode.steps)
    copy = h.button(".button.primary", type="button", data_copy=text, disabled=not text)
    return copy[_("Copy the answer and steps")]
