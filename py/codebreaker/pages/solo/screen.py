"""The solo screen."""

import htpy as h

from codebreaker.pages.solo.state import Dealt, Solo
from codebreaker.pages.ways import screen as ways
from codebreaker.shell.events import Event
from codebreaker.shell.language import gettext as _
from codebreaker.table import screen as table
from codebreaker.table.moves import ChangeBoard, ChooseUnderPegs, NewGame
from codebreaker.table.screen import chooser
from codebreaker.ui.frame import TITLE
from codebreaker.ui.screen import Question, Screen, Sheet, says
from codebreaker.ui.words import in_letters


@says
def _say(news: Dealt) -> str:
    return _("New game: {board}.").format(board=news.board)


def screen(solo: Solo) -> Screen:
    if solo.is_checking_age:
        return Screen(None)
    deal = solo.deal
    game = deal.game

    def dialog(opened_by: Event) -> Sheet | Question | None:
        if isinstance(opened_by, NewGame | ChangeBoard):
            text = _("This one will count as a loss.")
            return Question(_("Start a new game?"), text, _("Start new game"), _("Keep playing"))
        if opened_by == chooser.BOARD:
            return chooser.board_sheet(game.board, ways.under_boards(solo.bests, "#solo"))
        return None

    def menu() -> h.Node:
        is_under_pegs = solo.table.moves.under_pegs("solo", game.board, game)
        return [
            not game.over and chooser.new_game_item(),
            table.under_pegs_switch(is_under_pegs, ChooseUnderPegs(not is_under_pegs)),
            not is_under_pegs and table.hard_switch(solo.table, deal),
        ]

    if game.over:
        again = table.onward_button(game, _("New game"), "again", NewGame())
        copied = table.Copied(TITLE, "#solo")
        return table.ended(solo.table, deal, copied, again, None, menu, [dialog], can_change_board=True)
    first_step = _("Guess the hidden code: tap {number} colours.").format(number=in_letters(game.board.pegs))
    guide = solo.is_first and not game.guesses and solo.table.panel != "notes" and table.status(first_step)
    return table.playing(solo.table, deal, guide, menu, [dialog], can_change_board=True)
