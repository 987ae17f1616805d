"""A technique's lesson: its words, above a board with pencil marks."""

import htpy as h

from codebreaker.pages.path.lessons import Lesson, Question
from codebreaker.pages.path.state import CHAPTERS_ADDRESS, Answer, GoOn, Path
from codebreaker.pages.puzzles.names import puzzle_address
from codebreaker.rules.board import PegMark
from codebreaker.rules.notation import dump_peg
from codebreaker.shell.events import GoTo
from codebreaker.shell.language import gettext as _
from codebreaker.table.screen import board, chooser
from codebreaker.table.screen.keypad import key_strip
from codebreaker.table.screen.notes import pencil_marks
from codebreaker.teaching.sentences.explanations import technique_name
from codebreaker.teaching.sentences.phrases import drawn, mark, ordinals
from codebreaker.teaching.techniques import Technique
from codebreaker.ui.legend import legend
from codebreaker.ui.parts import event, filled, in_sequence, link_to, on_keys
from codebreaker.ui.rows import played_rows
from codebreaker.ui.screen import Screen


def _script() -> dict[Technique, list[tuple[str, str]]]:
    """For each question, what to look at, and then why the answer is right."""
    # Translators: in the lessons, {filled} and {hollow} are drawn marks, and {p1} to {p6} are drawn pegs.
    return {
        Technique.NO_MARKS: [
            (
                _(
                    "Three pegs are hidden. If any peg of a row is in the code, the row earns a mark. This row earned none."
                ),
                _("A row with no marks rules out all its pegs. Always look for one first."),
            ),
            (
                _("The boxes at the top show what each place can still be. Row 2 has no marks either."),
                _("With {p1}, {p2} and {p3} gone, only {p4} is left."),
            ),
        ],
        Technique.ONLY_ONE_CAN: [
            (
                _(
                    "A {filled} mark means that a peg is in the right place. Row 2 has one, but {p1} and {p2} are ruled out."
                ),
                _("Only {p3} can earn that mark, so it stays where it is."),
            ),
            (
                _("A {hollow} mark means that a peg is in the code, but somewhere else. Row 3 has one."),
                _("Pass over the pegs that are ruled out, and the mark goes to what is left."),
            ),
            (
                _("Here is a new code. This row has two marks, and its {p4} can earn only one of them."),
                _("The row cannot do without a {p3}. The code may even have two."),
            ),
        ],
        Technique.OUT_OF_PLACE: [
            (
                _("This row has no {filled} mark, so not one of its pegs is in the right place."),
                _("In the same way, {p2} is not second and {p3} is not third."),
            ),
            (
                _("None of these rows has a {filled} mark. Read down their first places."),
                _("{p1}, {p2} and {p3} are all out of place there, which leaves {p4}."),
            ),
            (
                _("{p2} is ruled out, so {p1} earns both these {hollow} marks. It has to go somewhere."),
                _("{p1} is in the code, but is not first or second. One place is left for it."),
            ),
        ],
        Technique.ACCOUNTED_FOR: [
            (
                _("You know that {p3} is second. So it earns the only mark of row 3."),
                _("When the pegs that you know earn all of a row’s marks, its other pegs earn nothing."),
            ),
            (
                _("You know that {p3} is second. So it earns the only {filled} mark of row 3."),
                _("That mark is taken, so no other peg of the row is in its place."),
            ),
        ],
        Technique.THERE_OR_NOWHERE: [
            (
                _(
                    "Row 2 puts {p3} in the code. Row 3 has no {hollow} mark, so none of its pegs belongs somewhere else."
                ),
                _("In a row with no {hollow} mark, a peg is right where it stands, or nowhere."),
            ),
            (
                _("Row 1 shows that {p1} is not first. Row 2 has it first again, and has no {hollow} mark."),
                _(
                    "Anywhere else, {p1} would have earned a {hollow} mark. It is not there, so it is nowhere."
                ),
            ),
            (
                _(
                    "{p3} and {p4} are in the code, and {p3} is not first. So {p3} takes the only {hollow} mark of row 3."
                ),
                _("Once a row’s {hollow} marks are taken, its other pegs are there or nowhere too."),
            ),
        ],
        Technique.FILL_THE_CODE: [
            (
                _("The code has just one {p1}, just one {p2} and no {p3}. But it has three places to fill."),
                _("When the others cannot fill the code, a peg that no row has tried must be in it."),
            ),
            (
                _(
                    "Each mark stands for a peg of the code. Row 1 finds a {p1}, and row 2 finds two more pegs."
                ),
                _("That makes three. The code is full, and has no room for anything else."),
            ),
        ],
        Technique.SPOT_THE_DIFFERENCE: [
            (
                _("These rows differ in just one peg, and row 2 has a mark more."),
                _("Only the new peg can have earned the new mark."),
            ),
            (
                _(
                    "The order does not matter. Row 2 has the pegs of row 1, but with {p6} instead of {p5}, and it has a mark more."
                ),
                _("Had {p5} earned a mark, row 2 would have lost that one, and could not be ahead."),
            ),
            (
                _(
                    "It works for places too. These rows differ in one place, and row 2 has a {filled} mark more."
                ),
                _("Look for rows that are nearly alike, and ask what the change did to their marks."),
            ),
        ],
        Technique.SHARE_THE_MARKS: [
            (
                _(
                    "These rows have no peg in common, so each of their four marks stands for a different peg of the code."
                ),
                _("Between them, the two rows account for the whole code."),
            ),
            (
                _(
                    "These rows have four {filled} marks, but the code has only three places. So one peg must count in both."
                ),
                _("Add up the marks of two rows. If there are too many, the rows must share some."),
            ),
        ],
        Technique.SUPPOSE: [
            (
                _(
                    "When nothing else works, try an idea. Suppose {p1} were in the code. It would take the only mark of both rows."
                ),
                _("That is what would follow. Now see whether another row objects."),
            ),
            (
                _("With {p1} in the code, {p2} and {p4} would be out. Then row 3 could not earn two marks."),
                _("The idea led to a clash, so it was wrong. That is a proof, and no guess."),
            ),
        ],
    }


def _worded(message: str) -> h.Node:
    pegs = {f"p{colour}": drawn((colour,)) for colour in range(1, 7)}
    return filled(message, filled=mark(PegMark.FILLED), hollow=mark(PegMark.HOLLOW), **pegs)


def _asked(question: Question) -> str:
    if question.supposed:
        return _("Which pegs would be ruled out? Tap them below.")
    # Translators: {places} is a word such as "first".
    message = {
        "absent": _("What does that rule out? Tap it below."),
        "at least": _("What does that put in the code? Tap it below."),
        "is": _("What goes in the {places} place? Tap it below."),
        "is not": _("What does that rule out of the {places} place? Tap it below."),
    }[question.kind]
    return message.format(places=ordinals([question.place or 1])[0])


def _reply(lesson: Lesson) -> h.Node:
    """To a tap that has not finished the question."""
    question = lesson.question
    if not lesson.slip:
        return bool(lesson.found) and _("Yes, and there is more.")
    if lesson.slip in question.known:
        message = _("True, but you knew about {colour} already. Find another.")
    else:
        message = _("The rows do not show that for {colour}. Try another.")
    return filled(message, colour=drawn((lesson.slip,)))


def _words(lesson: Lesson) -> h.Element:
    look, why = _script()[lesson.technique][lesson.index]
    if lesson.is_answered:
        task = h.p(".right")[in_sequence(h.b[_("That’s it!")], _worded(why))]
    else:
        task = h.p[in_sequence(h.b[_asked(lesson.question)], h.span(".reply")[_reply(lesson)])]
    return h.div("#teaching.card.stack", role="status", tabindex="0", data_said=True)[
        h.p[_worded(look)], task
    ]


def _keys(lesson: Lesson) -> h.Element:
    question = lesson.question
    rules_out, colours = question.kind in ("absent", "is not"), question.position.board.colours
    keys = (
        h.button(
            ".peg",
            event(Answer(colour)),
            type="button",
            data_peg=dump_peg(colour),
            data_crossed=rules_out and colour in lesson.found | question.known,
            aria_label=dump_peg(colour),
            aria_pressed=str(colour in lesson.found).lower(),
        )
        for colour in range(1, colours + 1)
    )
    return h.div("#lesson-keys", on_keys(digit=Answer()), tabindex="-1")[key_strip(colours, keys)]


def _buttons(mode: Path, lesson: Lesson) -> h.Element:
    if lesson.way_back:
        leave, last_label = link_to(_("Back"), lesson.way_back), _("Back to where you were")
    else:
        leave = link_to(_("Skip the lesson"), puzzle_address(mode.puzzle_after(lesson)))
        last_label = _("Try a puzzle") if lesson.ends_its_chapters_lessons else _("Next")
    onward = h.button(
        ".button.primary" if lesson.is_answered else ".button.primary.idle",
        event(GoOn()),
        type="button",
        aria_disabled=not lesson.is_answered and "true",
    )[last_label if lesson.is_over else _("Next")]
    return h.div("#entry.buttons", on_keys(Enter=GoOn()))[not lesson.is_over and leave, onward]


def screen(mode: Path, lesson: Lesson) -> Screen:
    question, name = lesson.question, technique_name(lesson.technique)
    position = question.position
    chosen = (question.place - 1,) if question.place else ()
    # Translators: which question of a lesson this is.
    progress = _("Lesson · {number} of {count}").format(number=lesson.index + 1, count=lesson.length)
    tray = board.tray(
        position.board,
        pencil_marks(position.board, question.crossed(lesson.found), chosen),
        played_rows(position, cited=range(question.read + 1, len(position.rows) + 1)),
    )
    return Screen(
        [
            chooser.caption(chooser.chip(h.b[name], GoTo(CHAPTERS_ADDRESS)), progress),
            tray,
            h.div("#key")[legend(position.board)],
        ],
        [_keys(lesson), _buttons(mode, lesson)],
        "play",
        side=_words(lesson),
        title=name,
    )
