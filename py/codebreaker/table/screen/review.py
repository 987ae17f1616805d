"""The review of a finished game: each row with its tip, where the rows went, and Knuth's way with the code."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

import htpy as h

from codebreaker.rules.board import BULLS_AND_COWS, Row
from codebreaker.rules.position import Position, address_of
from codebreaker.shell import language
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.solver.codes import left_by
from codebreaker.solver.costs import Account, RowCost
from codebreaker.table.deal import CountsFor, Deal
from codebreaker.table.retry import RetryFrom
from codebreaker.table.review import ShowReview
from codebreaker.table.screen import knuth
from codebreaker.table.state import Table
from codebreaker.teaching.sentences.tips import tip_text
from codebreaker.teaching.verdict import advice_on, is_costly
from codebreaker.ui.parts import button, event, filled, icon, link_to, pegs, remembered, segments, unseen
from codebreaker.ui.rows import marked_row
from codebreaker.ui.screen import Sheet
from codebreaker.ui.words import decimal, sentences

NOTABLE_LUCK = 0.5
MOST_CODES_SHOWN = 6


def figure(rows: float, exact: bool) -> str:
    return decimal(rows) if exact else _("about {figure}").format(figure=decimal(rows))


# Beside the rows


@remembered
def _aside(codes: int, is_doubtful: bool | None) -> h.Node:
    """`codes` is 0 for the row that won. The grade has its room before it is known, so that nothing moves."""
    left = filled(ngettext("{codes} left", "{codes} left", codes), codes=language.number(codes))
    if is_doubtful:
        grade = h.b(data_grade="costly")[h.span(aria_hidden="true")["?"], unseen(_("Worth a second look."))]
    elif is_doubtful is None:
        grade = h.b
    else:
        grade = h.b(data_grade="good")[icon("solved"), unseen(_("Good."))]
    return h.span(".aside.graded")[h.span[bool(codes) and left], " ", grade]


def graded(position: Position, doubts: Sequence[bool] = ()) -> list[h.Node]:
    """For each row, the codes that it left, and a tick or a question mark if `doubts` has one for it."""
    so_far = (position.first(rows) for rows in range(1, len(position.rows) + 1))
    return [
        _aside(0 if after.is_solved else len(left_by(*after)), is_doubtful)
        for after, is_doubtful in zip_longest(so_far, doubts)
    ]


def asides(position: Position, costs: Sequence[RowCost]) -> list[h.Node]:
    return graded(position, [is_costly(cost) for cost in costs])


# Where the rows went


def _choices_and_luck(account: Account, with_luck: bool) -> str:
    if not with_luck or not account.luck:
        return _("Your choices added {choices}.") if account.choices else _("Your choices added nothing.")
    if account.luck > 0 and account.choices:
        return _("Your choices added {choices}, and bad luck added {luck}.")
    if account.luck > 0:
        return _("Your choices added nothing, but bad luck added {luck}.")
    if account.choices:
        return _("Your choices added {choices}, and luck saved you {luck}.")
    return _("Your choices added nothing, and luck saved you {luck}.")


def _totals(costs: Sequence[RowCost], deal: Deal, with_luck: bool) -> h.Node:
    account, adds_up = Account.of(costs), deal.game.won and with_luck
    if deal.game.hard:
        par = _("Perfect play in hard mode averages {par} rows.")
    else:
        par = _("Perfect play averages {par} rows.")
    tenths = {"par": account.par, "choices": account.choices, "luck": abs(account.luck)}
    figures = {name: figure(value / 10, account.exact) for name, value in tenths.items()}
    return h.p("#summary")[sentences(par, _choices_and_luck(account, adds_up)).format_map(figures)]


# One row


def _grade(row: RowCost) -> str:
    if row.won:
        return _("Cracked it!")
    if row.was_risky:
        word = _("A risky row.") if row.wins else _("This row could not win.")
    elif is_costly(row):
        word = _("Worth a second look.")
    else:
        word = _("A perfect choice.") if row.is_perfect else _("A good choice.")
    cost = _("On average, it adds {rows} rows to the game.").format(
        rows=figure(row.tenths / 10, row.outlook.exact)
    )
    return sentences(word, cost if row.tenths else "")


def _what_happened(before: int, after: int, won: bool) -> str:
    if before == 1:
        return _("It was the only code left.") if won else ""
    if after == before:
        return _("It ruled out no code.")
    if won:
        message = ngettext(
            "It was one of {codes:,} code left.", "It was one of {codes:,} codes left.", before
        )
    else:
        message = ngettext(
            "It cut {codes:,} code to {left:,}.", "It cut {codes:,} codes to {left:,}.", before
        )
    return message.format(codes=before, left=after)


def _luck(row: RowCost) -> str:
    if abs(row.luck) < NOTABLE_LUCK:
        return ""
    message = _("Bad luck added {rows} rows.") if row.luck > 0 else _("Luck saved you {rows} rows.")
    return message.format(rows=figure(abs(row.luck), row.outlook.exact))


def better_row(row: Row, is_much_better: bool) -> h.Element:
    label = _("Better:") if is_much_better else _("A shade better:")
    return h.div(".better")[h.b(aria_hidden="true")[label], pegs(row, _("A better row: {pegs}"))]


def _better(position: Position, row: RowCost) -> h.Node:
    """A tip is only for a row with a question mark."""
    return [
        is_costly(row) and h.p(".tip")[tip_text(advice_on(position, row, len(position.rows)))],
        better_row(row.outlook.row, is_costly(row)),
    ]


@remembered
def _about_row(position: Position, row: RowCost | None, with_luck: bool) -> h.Node:
    """About the last row of `position`."""
    number = len(position.rows)
    before, after = left_by(*position.first(number - 1)), left_by(*position)
    happened = _what_happened(len(before), len(after), position.is_solved)
    codes = (
        1 < len(before) <= MOST_CODES_SHOWN
        and h.div(".codes-left")[
            h.p[_("Before this row, the code could have been:")], h.ul[(h.li[pegs(code)] for code in before)]
        ]
    )
    return [
        row and h.p(".grade")[_grade(row)],
        h.p(".remarks")[sentences(happened, _luck(row) if row and with_luck else "")],
        row and row.matters and _better(position, row),
        codes,
        button(_("Retry from row {row}").format(row=number), RetryFrom(number), "button small"),
    ]


# The sheet


def rows_to_open(
    position: Position, beside: Sequence[h.Node], shown: ShowReview, about: Callable[[Position], h.Node]
) -> h.Element:
    """Each row is a button, and what there is to say of the one that is `shown` stands under it."""

    def line(number: int, aside: h.Node) -> h.Element:
        is_open = number == shown.row
        opener = h.button(
            ".played", event(replace(shown, row=number)), type="button", aria_expanded=str(is_open).lower()
        )
        return h.li(id=f"review-{number}")[
            h.div(".row")[opener[marked_row(number, *position.rows[number - 1])], aside],
            is_open and h.div("#about-row.stack", dir="auto", data_said=True)[about(position.first(number))],
        ]

    lines = (line(number, aside) for number, aside in enumerate(beside, 1))
    tray = h.div(".tray.small", data_pegs=position.board.pegs, data_lettered=position.board == BULLS_AND_COWS)
    return tray[h.ol("#reviewed")[lines]]


def _weight(row: RowCost) -> tuple[bool, float]:
    return is_costly(row), round(row.cost, 6)


def _own_rows(table: Table, deal: Deal, row: int) -> h.Node:
    game, costs, is_done = deal.game, table.review.costs, table.review.done
    # In practice the player has seen the code.
    with_luck = deal.counts_for is not CountsFor.NOTHING
    costliest = max(range(1, len(costs) + 1), key=lambda n: _weight(costs[n - 1]), default=0)

    def about(position: Position) -> h.Node:
        number = len(position.rows)
        return _about_row(position, costs[number - 1] if number <= len(costs) else None, with_luck)

    so_far = h.progress(max=len(game.rows), value=len(costs), aria_hidden="true")
    unsolved = game.rows[: len(game.rows) - game.won]
    return [
        h.p(".soft")[_("Tap any row to see how it did.")],
        rows_to_open(
            game.position,
            asides(game.position, costs),
            ShowReview(row or (costliest if is_done else 0)),
            about,
        ),
        _totals(costs, deal, with_luck)
        if is_done
        else h.p("#summary.soft")[_("Looking at each row…"), so_far],
        link_to(_("Open in the solver"), address_of(game.board, unsolved), "button quiet"),
    ]


def _knuths_rows(position: Position, row: int) -> h.Node:
    return [
        knuth.rule(position),
        bool(position.rows)
        and rows_to_open(position, graded(position), ShowReview(row or 1, knuth=True), knuth.about_row),
    ]


def sheet(table: Table, deal: Deal, shown: ShowReview) -> Sheet:
    game = deal.game
    whose = [(False, _("Your rows")), (True, _("Knuth’s way"))]
    if shown.knuth or not game.rows:
        his = Position(game.board, table.knuth.rows)
        content, is_done = _knuths_rows(his, shown.row), his.is_solved
    else:
        content, is_done = _own_rows(table, deal, shown.row), table.review.done
    choice = bool(game.rows) and segments(whose, shown.knuth, lambda is_his: ShowReview(knuth=is_his))
    return Sheet(_("Review"), h.div("#review.stack", aria_busy=str(not is_done).lower())[choice, content])
