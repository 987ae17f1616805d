"""Where a duel stands, in words and in the list of duels."""

from collections.abc import Sequence

import htpy as h

from codebreaker.pages.duel.duel import Duel, Stage
from codebreaker.pages.duel.save import MOST_DUELS, SavedDuels, address_of
from codebreaker.pages.duel.turn import Turn
from codebreaker.pages.menu.screen import moment
from codebreaker.rules import names
from codebreaker.rules.pairs import FAILED, Pair, at_best, rows_taken
from codebreaker.shell.browser import Now
from codebreaker.shell.events import Event, OpenSheet
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.ui.parts import button, filled, last_page, link_to, pager, verbatim
from codebreaker.ui.screen import DialogView, Question, Sheet
from codebreaker.ui.words import sentences


def friend(duel: Duel) -> str:
    if names.appearance(duel.friend) == names.appearance(_("You")):
        return _("“{name}”").format(name=names.isolate(duel.friend))
    # Translators: this stands for a missing name, alone or as the subject of a sentence.
    return names.isolate(duel.friend) or _("Your friend")


def shown(message: str, duel: Duel) -> h.Node:
    """A message whose one placeholder is the friend's `name`."""
    return filled(message, name=verbatim(friend(duel)) if duel.friend else friend(duel))


def spoken(message: str, duel: Duel) -> str:
    """The same as plain text."""
    return message.format(name=friend(duel))


def tally(duel: Duel) -> h.Element:
    won, lost, drawn = duel.tally
    draws = ngettext("{pairs} drawn", "{pairs} drawn", drawn).format(pairs=drawn)
    return h.span(".duel-tally")[
        _("You"),
        h.b[f" {won} – {lost} "],
        h.span[shown("{name}", duel)],
        bool(drawn) and h.span(".soft")[f" · {draws}"],
    ]


def how_they_did(turn: Turn) -> str:
    played = turn.played
    if not played.won:
        return _("{name} gave up") if played.gave_up else _("{name} ran out of rows")
    rows = len(played.guesses)
    message = ngettext("{name} cracked it in {rows} row", "{name} cracked it in {rows} rows", rows)
    return message.format(name="{name}", rows=rows)


def verdict(pair: Pair) -> str:
    """Who took a pair."""
    if pair.is_draw:
        return _("This pair is a draw.")
    return _("You win this pair.") if pair.is_won else _("{name} wins this pair.")


def scores(pair: Pair) -> str:
    if FAILED not in pair:
        return _("Your rows: {mine}. Theirs: {theirs}.").format(mine=pair.mine, theirs=pair.theirs)
    if pair.is_draw:
        return _("Both codes held.")
    return _("Your code held.") if pair.is_won else _("Their code held.")


def my_goal(duel: Duel) -> str:
    """A message that may have a place for the name."""
    if not duel.to_beat:
        return _("You go first in this pair. Fewer rows wins.")
    if duel.to_beat == FAILED:
        return _("Any solve wins you this pair.")
    best = at_best(duel.game.guesses, duel.to_beat)
    if best.is_draw:
        return _("Crack it with this row to draw this pair.")
    if not best.is_won:
        return sentences(verdict(best), _("You can still crack the code."))
    rows = duel.to_beat - 1
    message = ngettext(
        "Crack it in {rows} row to win this pair.", "Crack it in {rows} rows or fewer to win this pair.", rows
    )
    return message.format(rows=rows)


def after_my_game(duel: Duel) -> str:
    """Who took the pair, or else what the friend must do to take it."""
    if duel.finished_pair:
        return verdict(duel.finished_pair)
    if not duel.number:
        return _("You each break one code. Fewer rows wins.")
    rows = rows_taken(duel.game)
    if rows == FAILED:
        return _("{name} wins this pair with any solve.")
    message = ngettext("{name} has your {rows} row to beat.", "{name} has your {rows} rows to beat.", rows)
    return message.format(name="{name}", rows=rows)


def making_room(duels: SavedDuels, asked_by: type[Event]) -> DialogView:
    """The question before a new duel pushes the oldest out."""

    def view(opened_by: Event) -> Question | None:
        if not (isinstance(opened_by, asked_by) and duels.next_to_go()):
            return None
        text = _("A device keeps {most:,} duels. The one that has lain longest will go, with its tally.")
        return Question(_("Drop your oldest duel?"), text.format(most=MOST_DUELS), _("Drop it"), _("Keep it"))

    return view


IN_VIEW = 3
ON_A_PAGE = 7
ALL_DUELS = OpenSheet("duels")


def _line(duel: Duel, now: Now) -> h.Element:
    """Its date tells it from another with a friend of the same name, or of none."""
    is_mine = duel.stage is not Stage.WAITING
    when = h.small(".soft")[moment(min(duel.moved_at, now.wall), now.zone)]
    whose = h.span(".whose-turn", data_mine=is_mine)[_("Your turn") if is_mine else _("Their turn")]
    return h.li(".menu")[link_to([h.span[tally(duel), " ", when], " ", whose], address_of(duel.id), "item")]


def duel_list(duels: Sequence[Duel], now: Now) -> h.Node:
    """Only the first few, so that starting a room stays within reach."""
    return (
        bool(duels)
        and h.section("#duels.card")[
            h.h2("#duels-title")[_("Duels")],
            h.ul(aria_label=_("Duels"))[(_line(duel, now) for duel in duels[:IN_VIEW])],
            len(duels) > IN_VIEW and button(_("More duels"), ALL_DUELS, "button quiet small"),
        ]
    )


def all_duels(duels: Sequence[Duel], now: Now, page: int) -> Sheet:
    last = last_page(len(duels), ON_A_PAGE)
    page = max(0, min(page, last))
    lines = (_line(duel, now) for duel in duels[page * ON_A_PAGE : (page + 1) * ON_A_PAGE])
    turning = pager(lambda other: OpenSheet(ALL_DUELS.sheet, other), page, last)
    return Sheet(_("Duels"), [h.ul("#all-duels", aria_label=_("Duels"))[lines], turning])
