"""The terms of the next round, and the host's ways to change them."""

from dataclasses import replace
from typing import Literal

import htpy as h

from codebreaker.race.hosting import AddRival, ChangeRival, ChangeTerms, ChoosePreset, TermsChange
from codebreaker.race.rounds import MATCH_LENGTHS, MINUTES, PRESETS, Level, Rival, Terms
from codebreaker.race.scoring import CUT_SECONDS
from codebreaker.race.screen.players import in_words, level_name, named
from codebreaker.race.state import TERMS, ChooseUnderPegs
from codebreaker.race.view import RaceView, rival_player
from codebreaker.shell.events import CloseDialog
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.table import screen as table
from codebreaker.table.screen.chooser import board_choices, board_title
from codebreaker.ui.parts import button, choice, on_or_off, remembered, round_button, segments
from codebreaker.ui.screen import Sheet


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def terms_text(terms: Terms) -> str:
    minutes = ngettext("{minutes} minute", "{minutes} minutes", terms.minutes).format(minutes=terms.minutes)
    parts = [board_title(terms.board), _unbroken(minutes)]
    if terms.hint:
        parts.append(_("count allowed"))
    if terms.under_pegs:
        parts.append(_("marks under the pegs allowed"))
    if not terms.cut:
        parts.append(_("full time for everyone"))
    if terms.rounds:
        rounds = ngettext("{rounds} round", "{rounds} rounds", terms.rounds).format(rounds=terms.rounds)
        parts.append(_unbroken(rounds))
    return " · ".join(parts)


def own_help(view: RaceView) -> h.Node:
    """Each player's own switch, between rounds."""
    if not view.lineup.terms.under_pegs or view.is_watching:
        return None
    label: h.Node = [
        h.b[_("Marks under the pegs")],
        " ",
        h.small[_("A help for children. Everyone sees who has it.")],
    ]
    chosen = table.under_pegs_switch(
        view.under_pegs, ChooseUnderPegs(not view.under_pegs), None if view.is_alone else label
    )
    return h.div("#own-help.card")[chosen]


def _presets(terms: Terms) -> h.Element:
    presets: list[tuple[Literal["classic", "family", "expert"], str]] = [
        ("classic", _("Classic")),
        ("family", _("Family")),
        ("expert", _("Expert")),
    ]
    chosen = next((name for name, _label in presets if PRESETS[name] == replace(terms, rivals=())), None)
    return h.div(role="group", aria_label=_("Kind of match"))[segments(presets, chosen, ChoosePreset)]


@remembered
def terms_card(terms: Terms, editable: bool) -> h.Node:
    buttons = [
        button(_("Change the settings"), TERMS, "button small"),
        button(_("Add a rival"), AddRival(), "button small"),
    ]
    return h.div("#terms.card.stack")[
        editable and _presets(terms), h.p[terms_text(terms)], editable and h.div(".buttons")[buttons]
    ]


def _rival_line(which: Rival) -> h.Element:
    who = rival_player(which)
    levels = [(level, level_name(level)) for level in Level]
    label = _("Remove {name}").format(name=in_words(who))
    return h.div(".rival.tools", id=f"rival-{which.seat}", role="group", aria_label=in_words(who))[
        named(who),
        segments(levels, which.level, lambda level: ChangeRival(which.seat, level.value)),
        round_button(label, "close", ChangeRival(which.seat, None)),
    ]


def terms_sheet(terms: Terms) -> Sheet:
    minutes = [(number, str(number)) for number in MINUTES]
    lengths = [(number, str(number) if number else _("Any")) for number in MATCH_LENGTHS]
    cuts = [(True, _("{seconds} s").format(seconds=CUT_SECONDS)), (False, _("Full time"))]
    settings = [
        h.h3[_("Kind of match")],
        _presets(terms),
        h.h3[_("Board")],
        board_choices(
            terms.board, lambda change: ChangeTerms(TermsChange(change.pegs, change.colours, change.repeats))
        ),
        choice(_("Minutes"), minutes, terms.minutes, lambda number: ChangeTerms(TermsChange(minutes=number))),
        choice(_("Count"), on_or_off(), terms.hint, lambda on: ChangeTerms(TermsChange(hint=on))),
        choice(
            _("Marks under the pegs"),
            on_or_off(),
            terms.under_pegs,
            lambda on: ChangeTerms(TermsChange(under_pegs=on)),
        ),
        choice(_("After a solve"), cuts, terms.cut, lambda on: ChangeTerms(TermsChange(cut=on))),
        choice(_("Rounds"), lengths, terms.rounds, lambda number: ChangeTerms(TermsChange(rounds=number))),
    ]
    rivals = [_rival_line(which) for which in terms.rivals]
    buttons = [button(_("Add a rival"), AddRival()), button(_("Done"), CloseDialog(), "button primary")]
    return Sheet(_("Settings"), [h.div(".stack")[settings, rivals], h.div(".buttons")[buttons]])
