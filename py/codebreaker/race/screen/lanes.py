"""A lane for each player in a round. It holds the points that they can still win, and drains with each row."""

import htpy as h

from codebreaker.race.rounds import Outcome
from codebreaker.race.scoring import points_for
from codebreaker.race.screen.news import clock_text, ordinal, points_text
from codebreaker.race.screen.players import named
from codebreaker.race.screen.stage import counted, moved
from codebreaker.race.view import Lane, RoundView
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.ui.parts import icon, remembered, unseen

POINTS_A_PIP = 10
MOST_WITH_PIPS = 4
"""Above a board on a phone, any more lanes have room only for their points."""


def _state(lane: Lane) -> tuple[str, str]:
    """A lane's kind, for its colour, and its words."""
    if lane.is_solved:
        return (
            "first" if lane.bonus else "solved",
            f"{ordinal(lane.place)} · {clock_text((lane.home or 0) // 10)}",
        )
    if lane.outcome is not Outcome.PLAYING:
        reasons = {
            Outcome.TOO_LATE: _("too late"),
            Outcome.REMOVED: _("removed"),
            Outcome.GAVE_UP: _("gave up"),
            Outcome.LEFT: _("left"),
        }
        return "out", reasons.get(lane.outcome, _("out"))
    return ("away", _("away")) if lane.is_away else ("playing", _("row {row}").format(row=lane.rows + 1))


def feat(lane: Lane) -> str:
    message = _("Cracked it first, in {rows}!") if lane.bonus else _("Cracked it in {rows}")
    return message.format(rows=lane.rows)


def _pips(points: int) -> h.Element:
    worth = range(POINTS_A_PIP, points_for(1) + 1, POINTS_A_PIP)
    return h.span(".track", aria_hidden="true")[(h.i(data_spent=pip > points) for pip in worth)]


@remembered
def _lane(lane: Lane, limit: int, lines_up: int) -> h.Node:
    kind, state = _state(lane)
    spent = ngettext("{rows} of {limit} row spent", "{rows} of {limit} rows spent", limit)
    points: h.Node = [lane.points, lane.bonus > 0 and h.span(".bonus")[f" + {lane.bonus}"]]
    worth = points_text(lane.points + lane.bonus)
    return h.li(moved(lines_up), data_kind=kind)[
        named(lane.player, as_you=True),
        unseen(f": {spent.format(rows=lane.rows, limit=limit)}, "),
        lane.is_solved and unseen(_("Solved") + ", "),
        h.span(".feat", aria_hidden="true")[feat(lane)] if lane.is_solved else _pips(lane.points),
        h.span(".state")[state],
        h.b(".points", aria_hidden="true")[lane.is_solved and icon("solved"), h.span(dir="ltr")[points]],
        unseen(f", {worth}"),
    ]


def above_a_board(round_: RoundView) -> h.Element:
    """These are small and never move, so that they take nothing from the hunt."""
    drawn = (_lane(lane, round_.terms.row_limit, 0) for lane in round_.lanes)
    return h.ul("#lanes.compact", aria_label=_("Players"), data_many=len(round_.lanes) > MOST_WITH_PIPS)[
        drawn
    ]


def at_full_size(round_: RoundView) -> h.Element:
    """Each keeps its place in the list and slides to its place in the running, so that overtaking is seen."""
    order, limit = round_.running_order, round_.terms.row_limit
    drawn = (_lane(lane, limit, seat - order.index(lane)) for seat, lane in enumerate(round_.lanes))
    # A big screen has no control, so a keyboard could not otherwise scroll these in a small window.
    players = counted([lane.player for lane in order])
    return h.ul("#lanes.full", players, aria_label=_("Players"), tabindex="0")[drawn]
