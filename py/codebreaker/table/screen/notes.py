"""Notes: pencil marks on the covered code, and the keys that cross them out."""

import htpy as h

from codebreaker.rules.board import Board, Row
from codebreaker.rules.notation import dump_row
from codebreaker.rules.notes import Crosses
from codebreaker.shell.language import gettext as _
from codebreaker.table.deal import AnyDeal, Tool
from codebreaker.table.notes import ChoosePlace, CrossChosen, HoldChosen, MovePlace
from codebreaker.table.screen.keypad import key_strip
from codebreaker.table.state import Table, TogglePanel
from codebreaker.ui import words
from codebreaker.ui.parts import button, event, on_keys, peg, remembered, toggle

NOTES = TogglePanel("notes")


def place_name(place: int) -> str:
    return (
        *(_("First place"), _("Second place"), _("Third place")),
        *(_("Fourth place"), _("Fifth place"), _("Sixth place")),
    )[place]


def _cover(board: Board, place: int, left: Row, is_chosen: bool) -> h.Element:
    """Each colour keeps its own spot, so that places can be compared at a glance."""
    colours = range(1, board.colours + 1)
    face: h.Node = None
    label = _("{place}: any colour")
    if len(left) < board.colours:
        marks = (h.i(data_peg=colour in left and dump_row((colour,))) for colour in colours)
        face = peg(left[0]) if len(left) == 1 else h.span(".pencil")[marks]
        label = _("{place}: {colours}") if left else _("{place}: no colour left")
    return h.button(
        ".cover",
        event(ChoosePlace(place)),
        type="button",
        aria_label=label.format(place=place_name(place), colours=words.spaced(left)),
        aria_pressed=str(is_chosen).lower(),
    )[face]


@remembered
def pencil_marks(board: Board, crossed: Crosses, chosen: tuple[int, ...]) -> h.Node:
    def left(place: int) -> Row:
        return tuple(colour for colour in range(1, board.colours + 1) if (place, colour) not in crossed)

    covers = (_cover(board, place, left(place), place in chosen) for place in range(board.pegs))
    row = h.div(
        "#code-row.row", role="group", aria_label=_("Notes on the hidden code"), data_colours=board.colours
    )
    return row[h.span(".drawn", data_repeats=True)[covers]]


def pencilled_code(table: Table, deal: AnyDeal, also_crossed: Crosses = frozenset()) -> h.Node:
    """`also_crossed` is drawn with the player's own notes, and never saved among them."""
    board = deal.position.board
    chosen = table.pencil.places(board.pegs) if table.panel == "notes" else ()
    return pencil_marks(board, deal.notes.crossed | also_crossed, chosen)


@remembered
def notes_button(is_open: bool) -> h.Node:
    pressed = str(is_open).lower()
    opener = h.button(
        "#open-notes.button.small", event(NOTES), on_keys(n=NOTES), type="button", aria_pressed=pressed
    )
    return opener[_("Notes")]


def controls(table: Table, deal: AnyDeal) -> h.Node:
    """They stand in for the usual ones, in the same three lines."""
    board, pencil, notes = deal.position.board, table.pencil, deal.notes

    def key(colour: int) -> h.Element:
        digit = dump_row((colour,))
        is_out = all((place, colour) in notes.crossed for place in pencil.places(board.pegs))
        label = (
            _("Cross out {colour} everywhere")
            if pencil.is_everywhere
            else _("Cross out {colour} in place {place}")
        )
        return h.button(
            ".peg",
            event(CrossChosen(int(digit))),
            type="button",
            data_peg=digit,
            data_crossed=is_out,
            aria_label=label.format(colour=digit, place=pencil.place + 1),
            aria_pressed=str(is_out).lower(),
        )

    typing = on_keys(
        digit=CrossChosen(),
        ArrowLeft=MovePlace(-1),
        ArrowRight=MovePlace(1),
        h=HoldChosen(),
        Escape=NOTES,
        Enter=NOTES,
    )
    is_held = not pencil.is_everywhere and pencil.place in notes.held
    hold = toggle(
        _("Hold this peg"), is_held, HoldChosen(), "button idle" if pencil.is_everywhere else "button"
    )
    # A newcomer may have come here by tapping a cover, meaning to guess it.
    about = _("These are your notes. Tap Done to play a row.")
    return [
        not table.learning.learnt.first_game and h.p("#about-notes")[about],
        h.div("#tools", typing)[
            notes_button(True),
            toggle(
                place_name(pencil.place),
                not pencil.is_everywhere,
                ChoosePlace(pencil.place),
                "button small choice",
            ),
            toggle(_("Every place"), pencil.is_everywhere, ChoosePlace(None), "button small choice"),
        ],
        key_strip(board.colours, map(key, range(1, board.colours + 1))),
        h.div("#entry.buttons")[
            Tool.HOLDS in deal.allows and hold, button(_("Done"), NOTES, "button primary")
        ],
    ]
