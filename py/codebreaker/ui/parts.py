"""Small pieces that every screen uses."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

import htpy as h
from markupsafe import Markup, escape

from codebreaker.rules.board import Row, RuleError
from codebreaker.rules.notation import dump_row, dump_unfinished
from codebreaker.shell import events, language
from codebreaker.shell.events import Event, GoTo
from codebreaker.shell.language import gettext as _
from codebreaker.shell.shapes import compact
from codebreaker.ui.words import spaced

P = ParamSpec("P")
T = TypeVar("T")


def remembered(view: Callable[P, h.Node]) -> Callable[P, Markup]:
    """Keep a view's HTML for its arguments and the language. Most of a screen is the same from event to event."""

    @lru_cache(maxsize=128)
    def render(_language: object, *args: Any, **kwargs: Any) -> Markup:
        return Markup(h.fragment[view(*args, **kwargs)])

    @wraps(view)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return render(language.current(), *args, **kwargs)  # type: ignore[arg-type]

    return recall


def filled(message: str, **parts: object) -> Markup:
    """A whole message whose placeholders take elements as well as text."""
    return escape(message).format(**parts)


def in_sequence(*sentences: h.Node) -> h.Node:
    """Those that there are, with the language's gap between them."""
    return [part for one in sentences if one for part in (language.conventions().sentence_gap, one)][1:]


def verbatim(text: str) -> h.Element:
    """A name or a code, which a browser's translator must leave alone."""
    return h.bdi(translate="no")[text]


def event(sent: Event, attribute: str = "data-event") -> dict[str, str]:
    """Tells the shell what to send when a control is pressed, or with `data-paste`, when text is pasted."""
    return {attribute: compact(events.encode(sent))}


def on_keys(**sent: Event) -> dict[str, str]:
    """What to send for each key while the element is on screen. `digit` stands for any digit."""
    return {"data-keys": compact({key: events.encode(one) for key, one in sent.items()})}


def about_row(pegs: Row) -> dict[str, str]:
    """The shell sends `RowChanged` once the unfinished row is any other. 0 stands for an empty place."""
    return {"data-about-row": dump_unfinished(pegs)}


def button(label: h.Node, sends: Event, look: str = "button") -> h.Element:
    return h.button(event(sends), class_=look, type="button")[label]


def step_button(label: str, sends: Event, can_go: bool, look: str = "button small") -> h.Element:
    """It acts on every tap, however quick, and stays when it can go no further, so that focus is not lost."""
    return h.button(
        event(sends), class_=look, type="button", data_repeats=True, aria_disabled=not can_go and "true"
    )[label]


def toggle(label: h.Node, is_on: bool, sends: Event, look: str = "button") -> h.Element:
    return h.button(event(sends), class_=look, type="button", aria_pressed=str(is_on).lower())[label]


def round_button(label: str, picture: str, sends: Event) -> h.Element:
    return h.button(".round", event(sends), type="button", aria_label=label, title=label)[icon(picture)]


def link_to(label: h.Node, fragment: str, look: str = "button") -> h.Element:
    """Unlike a plain link, this works when the address is already `fragment`."""
    return button(label, GoTo(fragment), look)


def way(picture: str, title: str, about: str, leads_to: Event | str) -> h.Element:
    """Somewhere to go next: a link, if it is given an address. One or several stand in a `.ways.card`."""
    if isinstance(leads_to, str):
        control = h.a(".way", href=leads_to)
    else:
        control = h.button(".way", event(leads_to), type="button")
    return control[
        h.span(".tile")[icon(picture)], h.span[h.b[title], " ", h.small(".soft")[about]], icon("onward")
    ]


def reload_button(look: str) -> h.Element:
    return h.button(class_=look, type="button", data_reload=True)[_("Reload")]


def bar(*parts: tuple[str, float]) -> h.Element:
    """Bars from a common start, each a class and a fraction of the width. The page's policy forbids styles."""
    return h.svg(".bar", aria_hidden="true")[
        (h.rect(class_=look, width=f"{100 * size:.1f}%", height="100%", rx="3") for look, size in parts)
    ]


def fold(title: h.Node, content: h.Node, box_id: str, look: str | None = None) -> h.Element:
    """The browser keeps whether it is open."""
    return h.details(id=box_id, class_=look)[h.summary[h.span[title], icon("down")], h.div(".stack")[content]]


def link_buttons(link: str, look: str = "button") -> h.Node:
    return [
        h.button(class_=look, type="button", data_share=link)[_("Share link")],
        h.button(class_=f"{look} unless-share", type="button", data_copy=link)[_("Copy link")],
    ]


def last_page(items: int, size: int) -> int:
    return max(0, (items - 1) // size)


def pager(
    turn_to: Callable[[int], Event], page: int, last: int, labels: tuple[str, str] | None = None
) -> h.Node:
    if last == 0:
        return None
    back, on = labels or (_("Newer"), _("Older"))

    def turn(label: str, other: int) -> h.Element:
        return step_button(label, turn_to(other), other != page, "button quiet small")

    return h.div(".tools.pager")[
        turn(back, max(0, page - 1)),
        h.span(".soft", role="status")[_("Page {page:,} of {pages:,}").format(page=page + 1, pages=last + 1)],
        turn(on, min(last, page + 1)),
    ]


def unseen(text: str) -> h.Element:
    """Words for screen readers alone."""
    return h.span(".unseen")[text]


_ICONS = {
    "logo": '<rect width="24" height="24" rx="6" fill="#2b344c"/>'
    '<circle cx="7.6" cy="7.6" r="3.6" fill="#d12b3f"/><circle cx="16.4" cy="7.6" r="3.6" fill="#f7c948"/>'
    '<circle cx="7.6" cy="16.4" r="3.6" fill="#1c64d9"/><circle cx="16.4" cy="16.4" r="3.6" fill="#19803f"/>',
    "more": '<circle cx="5" cy="12" r="2"/><circle cx="12" cy="12" r="2"/><circle cx="19" cy="12" r="2"/>',
    "down": '<path d="M6 9h12l-6 8z"/>',
    "close": '<path class="line" d="M6 6l12 12M18 6L6 18"/>',
    "solved": '<path class="line" d="M5 13l5 5 9-11"/>',
    "edit": '<path class="line" d="M4 20l1-5L16 4l4 4L9 19z"/>',
    "again": '<path class="line" d="M4 4v6h6M4.5 10a8 8 0 1 1 .6 5.5"/>',
    "globe": '<g class="line"><circle cx="12" cy="12" r="9"/><path d="M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18"/></g>',
    "computer": '<path class="line" d="M4 5h16v11H4zM8 20h8M12 16v4"/>',
    "under-pegs": '<circle cx="6" cy="8" r="5.5"/><circle cx="18" cy="8" r="5.5"/><circle cx="6" cy="19" r="2.8"/>'
    '<path class="line" d="M16 19h4"/>',
    "take-back": '<path class="line" d="M9 5h13v14H9l-7-7zM12.5 9.5l5 5M17.5 9.5l-5 5"/>',
    "play": '<path d="M7 3l14 9-14 9z"/>',
    "swap": '<path class="line" d="M4 8h16l-4-4M20 16H4l4 4"/>',
    "cup": '<path d="M6 2h12v7a6 6 0 0 1-4.5 5.8V19H17v3H7v-3h3.5v-4.2A6 6 0 0 1 6 9z"/>'
    '<path class="line" d="M6 5H2.5c0 4 1.5 6 4.5 6.5M18 5h3.5c0 4-1.5 6-4.5 6.5"/>',
    "flame": '<path d="M12 1c1 5 8 7 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5 .5 2 1 2.5 2 3C9 7 9.5 4 12 1z"/>',
    "puzzle": '<path d="M3 7h5a3 3 0 1 1 4 0h5v5a3 3 0 1 1 0 4v5h-5a3 3 0 1 0-4 0H3z"/>',
    "calendar": '<path class="line" d="M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"/>',
    "mountain": '<path d="M1 22L10 8l4.5 7 2.5-3.5L23 22z"/><path d="M9.3 1h1l5.2 2.3-4.8 2.1V9H9.3z"/>',
    "fox": '<path fill-rule="evenodd" d="M2.5 2L9 6.5h6L21.5 2l.5 11-10 9-10-9zM6 11.5l3.8 1.2v2.3zM18 11.5l-3.8 1.2v2.3z'
    'M10.3 17.5h3.4L12 19.5z"/>',
    "crystal-ball": '<circle class="line" cx="12" cy="10" r="8"/><path d="M6.5 19h11l2 4h-15zM12 5l1.3 3.7L17 10l-3.7 1.3'
    'L12 15l-1.3-3.7L7 10l3.7-1.3z"/>',
    "flag": '<path d="M4 2h2v20H4zM6 3h15l-4 5 4 5H6z"/>',
    "onward": '<path class="line" d="M9 6l6 6-6 6"/>',
    "share": '<path class="line" d="M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"/>',
}


def icon(name: str) -> Markup:
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{_ICONS[name]}</svg>')


def pictured(picture: str, label: str) -> h.Node:
    """A button's label, for a child who cannot read it."""
    return [h.span(".picture")[icon(picture)], label]


@remembered
def peg(colour: int | str) -> h.Node:
    """CSS draws the peg and its number from the attribute."""
    return h.span(".peg", data_peg=colour if isinstance(colour, str) else dump_row((colour,)))


def pegs(row: Row, label: str = "{pegs}") -> h.Element:
    """`label` is a message with a place for the pegs."""
    return h.span(".pegs", role="img", aria_label=label.format(pegs=spaced(row)), translate="no")[
        map(peg, row)
    ]


def switch(label: h.Node, on: bool, sends: Event) -> h.Element:
    state = "true" if on else "false"
    return h.button(".switch", event(sends), type="button", role="switch", aria_checked=state)[label]


def on_or_off() -> list[tuple[bool, str]]:
    return [(True, _("On")), (False, _("Off"))]


def segments(options: Iterable[tuple[T, str]], now: T | None, choose: Callable[[T], Event]) -> h.Element:
    return h.div(".segments")[
        (toggle(text, value == now, choose(value), "segment") for value, text in options)
    ]


def choice(label: str, options: Iterable[tuple[T, str]], now: T, choose: Callable[[T], Event]) -> h.Node:
    """One setting as a row of buttons, which has a line to itself if it is long."""
    options = list(options)
    return h.div(".setting.tools" if len(options) < 6 else ".setting.stack", role="group", aria_label=label)[
        h.span(aria_hidden="true")[label], segments(options, now, choose)
    ]


def text_box(
    box_id: str, label: str, value: str, placeholder: str, sends: Event, refusal: RuleError | None
) -> h.Node:
    """A name box. The shell sends what it holds whenever the typing pauses."""
    box = h.input(
        event(sends),
        id=box_id,
        type="text",
        value=value,
        placeholder=placeholder,
        dir="auto",
        translate="no",
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="done",
        aria_invalid="true" if refusal else None,
        aria_describedby=f"{box_id}-refusal" if refusal else None,
    )
    return [
        h.label(".field", id=f"{box_id}-field")[h.span[label], box],
        h.p(".refusal", id=f"{box_id}-refusal")[str(refusal)] if refusal else None,
    ]


def copy_buttons(label: str, text: str, share_label: str) -> h.Node:
    """The text is in the page before the tap, as Safari refuses to copy after a trip to the worker."""
    return [
        h.button(".button", type="button", data_copy=text)[label],
        h.button(".button.square", type="button", data_share=text, aria_label=share_label)[icon("share")],
    ]


def qr_code(text: str, label: str) -> h.Element:
    """A square as wide as its container, unless the screen's CSS gives `.qr` a width."""
    return h.div(".qr", data_qr=text, role="img", aria_label=label)
