"""The screens for two players on one device: setting a code, breaking it, and the result."""

from typing import assert_never

import htpy as h

from codebreaker.pages.two_players.state import (
    NAMES,
    PLAYERS,
    Moment,
    NamePlayer,
    NamesDone,
    News,
    ResetTally,
    Sitting,
    Swap,
    TwoPlayer,
)
from codebreaker.rules import names
from codebreaker.rules.pairs import at_best
from codebreaker.shell.events import Event
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.table import screen as table
from codebreaker.table.moves import ChangeBoard, ChooseUnderPegs, NewGame
from codebreaker.table.screen import chooser
from codebreaker.table.screen.board import code_setter
from codebreaker.table.screen.keypad import keys
from codebreaker.ui.parts import button, filled, in_sequence, text_box, verbatim
from codebreaker.ui.screen import DialogView, Question, Screen, Sheet, says
from codebreaker.ui.words import sentences


def _unnamed(player: int) -> str:
    return _("Player {number}").format(number=player + 1)


def _spoken_names(pair: Sitting) -> dict[str, str]:
    """What the placeholders of this page's messages stand for."""
    first, second = (names.isolate(name) or _unnamed(player) for player, name in enumerate(pair.names))
    setter, breaker = (second, first) if pair.setter else (first, second)
    return {"first": first, "second": second, "setter": setter, "breaker": breaker}


def _shown(message: str, pair: Sitting) -> h.Node:
    return filled(message, **{role: verbatim(name) for role, name in _spoken_names(pair).items()})


def _standing(pair: Sitting) -> str:
    """A message for where the pair stands once its first game is over."""
    if pair.complete and pair.scores.is_draw:
        return _("This pair is a draw.")
    if pair.complete:
        return _("{first} wins this pair.") if pair.scores.is_won else _("{second} wins this pair.")
    if not pair.games[0].won:
        return _("Any solve wins it for {first}.")
    rows = len(pair.games[0].guesses)
    best = at_best(pair.games[1].guesses if len(pair.games) > 1 else (), rows)
    if best.is_won:
        message = ngettext(
            "{second} took {rows} row. Fewer wins.", "{second} took {rows} rows. Fewer wins.", rows
        )
    elif best.is_draw:
        message = ngettext(
            "{second} took {rows} row. Match that for a draw.",
            "{second} took {rows} rows. Match that for a draw.",
            rows,
        )
    else:
        return sentences(_("{second} wins this pair."), _("You can still crack the code."))
    return message.format(second="{second}", rows=rows)


@says
def _say(news: News) -> str:
    match news.moment:
        case Moment.SETTING:
            message = _("{setter} sets the code. {breaker}, look away.")
        case Moment.HANDED_OVER:
            message = _("The code is hidden. Over to {breaker}.")
        case Moment.GAME_OVER:
            message = _standing(news.pair)
        case Moment.TALLY_RESET:
            message = _("The tally is back to 0.")
        case unknown:
            assert_never(unknown)
    return message.format_map(_spoken_names(news.pair))


def _score(pair: Sitting) -> h.Element:
    tally, spoken = pair.tally, _spoken_names(pair)
    drawn = ngettext("{pairs} drawn", "{pairs} drawn", tally.drawn).format(pairs=tally.drawn)
    return h.p[
        verbatim(spoken["first"]),
        h.b(".score")[f" {tally.won} – {tally.lost} "],
        verbatim(spoken["second"]),
        bool(tally.drawn) and h.span(".soft")[f" · {drawn}"],
    ]


def _tally(pair: Sitting, can_change: bool = True) -> h.Element:
    opener = can_change and button(_("Names and tally"), NAMES, "button quiet small")
    return h.div("#tally.tools", role="group", aria_label=_("Tally"))[_score(pair), opener]


def _under_pegs_switches(two: TwoPlayer) -> list[h.Element]:
    switches = []
    for who in PLAYERS:
        is_on, name = two.has_under_pegs(who), verbatim(_spoken_names(two.pair)[who])
        label = filled(_("Marks under the pegs for {name}"), name=name)
        switches.append(table.under_pegs_switch(is_on, ChooseUnderPegs(not is_on, who), label))
    return switches


def _names_sheet(two: TwoPlayer) -> Sheet:
    boxes = [
        text_box(
            f"player-{n}",
            _unnamed(n),
            two.pair.names[n],
            _("Name (optional)"),
            sends,
            two.name_refusals.get(n),
        )
        for n, sends in enumerate((NamePlayer(0), NamePlayer(1)))
    ]
    buttons = h.div(".buttons")[
        any(two.pair.tally) and button(_("Reset tally"), ResetTally()),
        button(_("Done"), NamesDone(), "button primary"),
    ]
    return Sheet(_("Names and tally"), [_score(two.pair), boxes, _under_pegs_switches(two), buttons])


def _dialogs(two: TwoPlayer) -> DialogView:
    def view(opened_by: Event) -> Sheet | Question | None:
        if isinstance(opened_by, NewGame | ChangeBoard):
            text = _("This pair of games will go, and will not count in the tally.")
            return Question(_("Start a new game?"), text, _("Start new game"), _("Keep playing"))
        if isinstance(opened_by, ResetTally):
            return Question(_("Reset the tally?"), _("Both players go back to 0."), _("Reset"), _("Keep it"))
        if opened_by == NAMES:
            return _names_sheet(two)
        if opened_by == chooser.BOARD:
            return chooser.board_sheet(two.pair.board, _under_pegs_switches(two))
        return None

    return view


def _setting(two: TwoPlayer) -> h.Node:
    pair = two.pair
    goal = _standing(pair) if pair.setter else _("You each break one code. Fewer rows wins.")
    text = in_sequence(_shown(_("{breaker}, look away."), pair), _shown(goal, pair))
    return [
        chooser.caption(chooser.rules(pair.board, can_change=True)),
        code_setter(two.setting_turn, pair.board, _shown(_("{setter}, set a code"), pair), text),
        _tally(pair),
    ]


def screen(two: TwoPlayer) -> Screen:
    pair, deal, dialogs = two.pair, two.deal, _dialogs(two)
    menu = [
        bool(pair.games) and not pair.complete and chooser.new_game_item(),
        button(_("Names and tally"), NAMES, "item"),
    ]
    if not deal:
        is_child = two.has_under_pegs(PLAYERS[pair.setter])
        hand_over = keys(pair.board.colours, _("Hide the code and hand over"), with_pictures=is_child)
        return Screen(_setting(two), hand_over, "play", menu, (dialogs,))
    if not deal.game.over:
        goal = bool(pair.setter) and _shown(_standing(pair), pair)
        status = table.status(in_sequence(h.b[_shown(_("{breaker} to break the code."), pair)], goal))
        return table.playing(two.table, deal, status, menu, [dialogs], can_change_board=True)
    if pair.complete:
        onward = table.onward_button(deal.game, _("New game"), "again", NewGame())
    else:
        onward = table.onward_button(deal.game, _("Swap over"), "swap", Swap())
    more = [h.p(".verdict")[_shown(_standing(pair), pair)], _tally(pair, can_change=False)]
    copied = table.Copied(_("Codebreaker for two"), "#two")
    return table.ended(two.table, deal, copied, onward, more, menu, [dialogs], can_change_board=True)
