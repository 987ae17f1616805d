"""What surrounds every screen: the heading, the tabs, warnings and the dialog."""

from dataclasses import dataclass, replace

import htpy as h

from codebreaker.rules.board import BULLS_AND_COWS, Board
from codebreaker.shell import events
from codebreaker.shell.dialogs import Dialog
from codebreaker.shell.events import (
    MENU,
    CloseDialog,
    Confirmable,
    DeleteData,
    DismissWarning,
    Event,
    ShowLetters,
    ShowQrCode,
)
from codebreaker.shell.language import gettext as _
from codebreaker.shell.shapes import compact
from codebreaker.ui.parts import button, event, icon, link_to, qr_code, reload_button, remembered, switch
from codebreaker.ui.screen import DialogView, Question, Screen, Sheet, dead_end

TITLE = "Codebreaker"


@dataclass(frozen=True)
class Surroundings:
    """What is true of the whole app, whichever page is on screen."""

    page: str
    dialog: Dialog | None
    menu: DialogView
    sound: bool
    banners: list[h.Node]
    storage_trouble: str
    set_aside: bool
    offer_import: bool
    letters: bool | None = None
    daily_waits: bool = False
    """Whether the Daily tab has its dot."""


def not_understood(cause: str) -> str:
    return _("The game did not understand that, and nothing has changed: {cause}.").format(cause=cause)


def data_deleted() -> str:
    return _("Your data has been deleted.")


def outdated() -> Screen:
    text = _(
        "A newer version of the game has saved something here. It is untouched. Reload to go on with it."
    )
    return dead_end(_("This page is out of date"), text, reload_button("button primary"))


@remembered
def menu_button() -> h.Node:
    return h.button(".round", event(MENU), type="button", aria_label=_("Menu"))[icon("more")]


@remembered
def help_and_menu() -> h.Node:
    return [
        h.button(".round", type="button", data_open="help", aria_label=_("How to play"))["?"],
        menu_button(),
    ]


def brand() -> h.Element:
    return h.h1(translate="no")[icon("logo"), h.span("#wordmark")[TITLE]]


def _page_name(page: str) -> str:
    return {
        "solo": _("Solo"),
        "daily": _("Daily"),
        "puzzle": _("Puzzles"),
        "room": _("Friends"),
        "two": _("Two players"),
        "climb": _("The Climb"),
        "dodger": _("The Dodger"),
        "guess": _("Guess my code"),
        "race": _("Race the computer"),
        "challenge": _("Challenge"),
        "duel": _("Duel"),
        "practice": _("Practice"),
        "path": _("The Path"),
        "worksheet": _("Worksheet"),
        "analyse": _("Solver"),
        "learn": _("Lesson"),
        "records": _("Records"),
        "game": _("A past game"),
    }.get(page, "")


@remembered
def masthead(page: str, daily_waits: bool = False) -> h.Node:
    tabs = {name: _page_name(name) for name in ("solo", "daily", "puzzle", "room")}
    under = dict.fromkeys(("two", "challenge", "duel"), "room")
    under |= dict.fromkeys(("climb", "dodger", "guess", "race"), "solo")
    under |= dict.fromkeys(("path", "worksheet", "analyse"), "puzzle")
    current = under.get(page, page)
    links = (
        h.a(
            href="#path=resume" if name == "puzzle" else f"#{name}",
            aria_current="page" if name == current else None,
            aria_description=daily_waits and name == "daily" and _("Today’s code is waiting"),
        )[tabs[name]]
        for name in tabs
    )
    return h.header("#top")[brand(), h.nav("#tabs", aria_label=_("Ways to play"))[links], help_and_menu()]


def _storage_trouble(trouble: str) -> h.Node:
    if trouble == "full":
        text = _(
            "Storage is full, so new games may be missing from your records. Export them, then clear old games."
        )
        return [h.span[text], link_to(_("Make room"), "#records=data", "button small")]
    return _(
        "This browser is blocking storage. You can play, but a reload will lose the game. Allow site data to keep it."
    )


def _warnings(around: Surroundings) -> h.Node:
    warnings: list[h.Node] = [banner for banner in around.banners if banner]
    if around.offer_import and around.page == "solo":
        text = _("Played in Safari before? This Home Screen copy starts empty.")
        warnings.append([h.span[text], link_to(_("Import your records"), "#records=data", "button small")])
    if around.storage_trouble:
        warnings.append(_storage_trouble(around.storage_trouble))
    if around.set_aside:
        text = _(
            "Something saved here could not be read. It has been set aside, untouched, and you start afresh."
        )
        warnings.append([h.span[text], button(_("OK"), DismissWarning(), "button small")])
    return h.div("#warnings", role="status")[(h.p(".warning")[warning] for warning in warnings)]


def _deleting(opened_by: Event) -> Question | None:
    if not isinstance(opened_by, DeleteData):
        return None
    text = _(
        "Your records, streaks, best scores, puzzles, duels, challenges, tallies, games in progress, room seats and settings will go from this device for good."
    )
    return Question(_("Delete all your data?"), text, _("Delete everything"), _("Keep it"))


def _asking(question: Question, asked: Confirmable, number: int) -> Sheet:
    answer = events.encode(replace(asked, sure=True)) | {"question": number}
    no = h.button(".button", event(CloseDialog()), type="button", autofocus=True)[question.no]
    yes = h.button(".button.primary", type="button", data_event=compact(answer))[question.yes]
    return Sheet(question.title, [h.p[question.text], h.div(".buttons")[no, yes]])


def _chooser_foot(board: Board, letters: bool | None) -> h.Node:
    """`letters` is None until the player has chosen."""
    is_on = board == BULLS_AND_COWS if letters is None else letters
    return [
        switch(_("Marks as letters: 1A 2B"), is_on, ShowLetters(not is_on)),
        button(_("Done"), CloseDialog(), "button primary"),
    ]


def _qr_sheet(opened_by: Event) -> Sheet | None:
    """It hides the page behind it, where a class could otherwise read the code."""
    if not isinstance(opened_by, ShowQrCode):
        return None
    return Sheet(_("Scan to play"), h.div("#to-scan")[qr_code(opened_by.link, _("QR code of the link"))])


def _sheet_for(dialog: Dialog, screen: Screen, around: Surroundings) -> Sheet | None:
    for view in (around.menu, _deleting, _qr_sheet, *screen.dialogs):
        found = view(dialog.event)
        if isinstance(found, Question) and isinstance(dialog.event, Confirmable):
            return _asking(found, dialog.event, dialog.number)
        if isinstance(found, Sheet) and found.chosen_board:
            return Sheet(found.title, [found.content, _chooser_foot(found.chosen_board, around.letters)])
        if isinstance(found, Sheet):
            return found
    return None


def sheet_body(dialog_id: str, title: str, content: h.Node) -> h.Element:
    return h.div(".sheet.stack")[
        h.div(".sheet-top.tools")[
            h.h2(id=f"{dialog_id}-title", tabindex="-1")[title],
            h.button(".round", type="button", data_close=True, aria_label=_("Close"))[icon("close")],
        ],
        content,
    ]


def columns(stage: h.Node, side: h.Node = None, lead: h.Node = None) -> h.Element:
    return h.main("#main")[h.div("#lead")[lead], h.div("#stage")[stage], h.div("#side")[side]]


def frame(screen: Screen, around: Surroundings) -> h.Element:
    sheet = _sheet_for(around.dialog, screen, around) if around.dialog else None
    app = h.div(
        "#app",
        tabindex="-1",
        data_layout=screen.layout,
        data_page=around.page,
        data_title=screen.title or _page_name(around.page),
        data_in_room=screen.in_room,
        data_sound=around.sound,
        data_letters=None if around.letters is None else str(around.letters).lower(),
    )
    return app[
        screen.top or masthead(around.page, around.daily_waits),
        _warnings(around),
        columns(screen.main, screen.side, screen.lead),
        h.section("#controls", aria_label=_("Controls"))[screen.controls],
        h.dialog("#sheet", aria_labelledby="sheet-title", data_showing=sheet and sheet.title)[
            sheet and sheet_body("sheet", sheet.title, sheet.content)
        ],
    ]
