"""The screens of a duel: the friend's rows, one's own game, setting a code, and the link to send."""

from dataclasses import replace

import htpy as h

from codebreaker.pages.duel.duel import Arrival, Duel, Stage
from codebreaker.pages.duel.link import LinkTooNew, token_of
from codebreaker.pages.duel.save import SavedDuels, address_of
from codebreaker.pages.duel.screen import standing
from codebreaker.pages.duel.screen.standing import shown
from codebreaker.pages.duel.state import (
    BreakTheirCode,
    ChangeSides,
    Duelling,
    GiveName,
    News,
    RemoveDuel,
    RestoreDuel,
    SetNextCode,
    TakeUpDuel,
)
from codebreaker.pages.duel.turn import Turn
from codebreaker.rules.board import BULLS_AND_COWS, RuleError
from codebreaker.rules.game import Game
from codebreaker.rules.pairs import Pair
from codebreaker.shell.events import Event, OpenSheet
from codebreaker.shell.language import gettext as _
from codebreaker.table import screen as table
from codebreaker.table.deal import Deal
from codebreaker.table.screen import chooser, invitation
from codebreaker.table.screen.board import code_setter, tray
from codebreaker.table.screen.keypad import keys
from codebreaker.ui import words
from codebreaker.ui.parts import button, in_sequence, link_to, peg, reload_button, text_box
from codebreaker.ui.rows import others_rows, small_rows
from codebreaker.ui.screen import Question, Screen, Sheet, dead_end, says

LAST_GAMES = OpenSheet("duel_games")


@says
def _say(news: News) -> str:
    if news is Arrival.OWN:
        return _("That is your own link. Here is the duel as it stands.")
    if news is Arrival.SECOND_REPLY:
        return _("You have opened another link for this turn already, and that one stands.")
    if isinstance(news, Arrival):
        return _("That link has been played already. Here is the duel as it stands.")
    if news.duel.sent:
        return _("Your link is ready.")
    return standing.spoken(standing.after_my_game(news.duel), news.duel)


def _tally(duel: Duel) -> h.Element:
    return h.p("#tally.scoreboard", role="group", aria_label=_("Tally"))[standing.tally(duel)]


def _outcome(duel: Duel, message: str, pair: Pair | None) -> h.Node:
    return in_sequence(h.span(".verdict")[shown(message, duel)], pair and standing.scores(pair))


def _pair(duel: Duel) -> str:
    return _("Pair {number}").format(number=duel.pair_number)


def _their_rows(duel: Duel) -> str:
    """A message with a place for the name."""
    return _("Rows of {name}") if duel.friend else _("Your friend’s rows")


def _their_board(game: Game, label: str) -> h.Element:
    code = h.span(
        "#own-code.drawn", role="img", aria_label=_("Your code: {pegs}").format(pegs=words.spaced(game.code))
    )[map(peg, game.code)]
    is_lettered = game.board == BULLS_AND_COWS
    return tray(
        game.board,
        h.div("#code-row.row")[code, h.b(".beside", aria_hidden="true")[_("Your code")]],
        bool(game.rows)
        and h.ol("#their-rows", aria_label=label, tabindex="0", data_lettered=is_lettered)[
            others_rows(game.position)
        ],
    )


def _watching(duel: Duel, turn: Turn) -> Screen:
    played, pair = turn.played, turn.finished_pair
    if pair:
        meaning = _outcome(duel, standing.verdict(pair), pair)
    elif turn.number == 1:
        meaning = _(
            "That was your challenge. Now a duel begins: you each break one code, and fewer rows wins."
        )
    else:
        meaning = shown(standing.my_goal(duel), duel)
    lead = table.result(
        shown(standing.how_they_did(turn), duel),
        False,
        played.helped and h.p(".soft")[words.help_used(played)],
        h.p("#standing")[meaning],
        _tally(duel),
    )
    return Screen(
        [
            chooser.caption(chooser.rules(played.board)),
            _their_board(played, standing.spoken(_their_rows(duel), duel)),
        ],
        button(_("Play their code"), BreakTheirCode(), "button primary"),
        lead=lead,
    )


def _breaking(duelling: Duelling, duel: Duel, deal: Deal) -> Screen:
    if not deal.game.over:
        status = table.status([standing.tally(duel), " ", shown(standing.my_goal(duel), duel)])
        return table.playing(duelling.table, deal, status)
    if duel.can_reply:
        onward = button(_("Send one back"), SetNextCode(), "button primary")
    else:
        onward = link_to(_("Set another code"), "#challenge", "button primary")
    said = _outcome(duel, standing.after_my_game(duel), duel.finished_pair)
    copied = table.Copied(_("Codebreaker duel"), "#challenge")
    return table.ended(duelling.table, deal, copied, onward, [h.p("#standing")[said], _tally(duel)])


def _setting(duelling: Duelling, duel: Duel) -> Screen:
    board = duel.next_board
    title = shown(_("Set a code for {name}"), duel) if duel.friend else _("Set a code for a friend")
    goal = _("This code begins the next pair.") if duel.finished_pair else standing.after_my_game(duel)
    main = [
        chooser.caption(chooser.rules(board, can_change=duel.can_change_board), _pair(duel)),
        code_setter(duelling.setting_turn(duel), board, title, shown(goal, duel)),
        text_box(
            "duel-name",
            _("Your name"),
            duelling.name,
            _("Name (optional)"),
            GiveName(),
            duelling.name_refusal,
        ),
    ]
    return Screen(main, keys(board.colours, _("Make the link")), "play")


def _waiting(duel: Duel, sent: Turn, site: str) -> Screen:
    card = h.div("#duel-link.card.stack")[
        h.h2(tabindex="-1", data_focus=True)[_("Your link is ready")],
        _tally(duel),
        h.p[
            _(
                "Send it to your friend. It shows them your rows, and then they play your code. Open their reply to carry on."
            )
        ],
        invitation.ways_to_send(f"{site}#duel={token_of(sent)}"),
    ]
    return Screen(card, link_to(_("All your duels"), "#room"))


def _last_games(duel: Duel) -> Sheet:
    """Only rows that the player has seen. The code in play is in none of them."""
    games = [(_their_rows(duel), duel.received.played)] if duel.received else []
    if duel.game.over:
        games.append((_("Your rows"), duel.game))
    return Sheet(
        _("The latest rows"),
        [
            [
                h.div[h.h3[shown(label, duel)], h.p(".soft")[words.outcome(game)]],
                bool(game.rows) and small_rows(game.position, standing.spoken(label, duel)),
            ]
            for label, game in games
        ],
    )


def _dialog(duel: Duel, opened_by: Event) -> Sheet | Question | None:
    if isinstance(opened_by, RemoveDuel):
        text = _("It leaves your list. A new link from your friend brings it back, with its tally.")
        return Question(_("Remove this duel?"), text, _("Remove it"), _("Keep it"))
    if opened_by == chooser.BOARD and duel.can_change_board:
        return chooser.board_sheet(duel.next_board)
    return _last_games(duel) if opened_by == LAST_GAMES else None


def _doubt(turn: Turn) -> Screen:
    text = _(
        "It seems that you made it on another device, so nothing has changed here. "
        "Open your friend’s reply to it, and the duel will carry on."
    )
    return dead_end(
        _("This looks like your own link"),
        text,
        link_to(_("Go to the duel"), address_of(turn.duel_id), "button primary"),
        button(_("No, my friend sent it"), ChangeSides(), "button quiet"),
    )


def _refused(refusal: RuleError | None) -> Screen:
    if isinstance(refusal, LinkTooNew):
        way_on = reload_button("button primary")
    else:
        way_on = link_to(_("Go to Friends"), "#room", "button primary")
    missing = _(
        "This duel is not on this device. Open your friend’s latest link, or ask them to tap Copy link and send you that."
    )
    return dead_end(_("This duel cannot be opened"), str(refusal or missing), way_on)


def _removed() -> Screen:
    return dead_end(
        _("You removed this duel"),
        _("It can come back just as you left it."),
        link_to(_("Go to Friends"), "#room", "button primary"),
        button(_("Bring it back"), RestoreDuel(), "button quiet"),
    )


def _no_room(duels: SavedDuels) -> Screen:
    stopped = dead_end(
        _("No room for another duel"),
        _("The oldest can make way for this one, or you can remove another under Friends."),
        button(_("Make room"), TakeUpDuel(), "button primary"),
        link_to(_("Go to Friends"), "#room", "button quiet"),
    )
    return replace(stopped, dialogs=(standing.making_room(duels, TakeUpDuel),))


def _stage(duelling: Duelling, duel: Duel) -> Screen:
    if duel.sent:
        return _waiting(duel, duel.sent, duelling.table.site)
    if deal := duelling.deal:
        return _breaking(duelling, duel, deal)
    if duel.received and duel.stage is Stage.WATCHING:
        return _watching(duel, duel.received)
    return _setting(duelling, duel)


def screen(duelling: Duelling) -> Screen:
    if duelling.doubtful:
        return _doubt(duelling.doubtful)
    if not (duel := duelling.duel):
        return _no_room(duelling.duels) if duelling.awaiting_room else _refused(duelling.refusal)
    if duel.removed:
        return _removed()
    stage = _stage(duelling, duel)
    return replace(
        stage,
        menu=lambda: [
            stage.menu,
            button(_("See the latest rows"), LAST_GAMES, "item"),
            button(_("Remove this duel"), RemoveDuel(), "item"),
        ],
        dialogs=(lambda opened_by: _dialog(duel, opened_by), *stage.dialogs),
    )
