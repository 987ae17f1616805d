"""The list of ways to play alone, and the bests that they keep."""

from collections.abc import Iterator

import htpy as h

from codebreaker.pages.climb.climb import TOP, Score
from codebreaker.pages.ways.state import Bests
from codebreaker.shell import language
from codebreaker.shell.events import Event, GoTo, OpenSheet
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.ui import words
from codebreaker.ui.parts import way
from codebreaker.ui.screen import DialogView, Sheet

WAYS = OpenSheet("ways")


def described() -> dict[str, tuple[str, str, str]]:
    """By its address, each way's picture, its name, and a line that says what it is."""
    return {
        "#solo": ("logo", _("Solo"), _("One hidden code, on any board.")),
        "#climb": ("mountain", _("The Climb"), _("Twelve boards, and every row counts.")),
        "#dodger": ("fox", _("The Dodger"), _("A code that moves while it can. Five rows is perfect.")),
        "#guess": ("crystal-ball", _("Guess my code"), _("You think of it, and the computer breaks it.")),
        "#race=new": ("flag", _("Race the computer"), _("Beat the rivals to the same code.")),
    }


def score_text(score: Score) -> str:
    if score.cracked < TOP:
        return _("{cracked} of {codes}").format(cracked=score.cracked, codes=TOP)
    message = ngettext(
        "all {codes}, with {rows} row to spare", "all {codes}, with {rows} rows to spare", score.spare
    )
    return message.format(codes=TOP, rows=score.spare)


def _best_scores(bests: Bests) -> dict[str, str]:
    """By the way's address, for those that have one."""
    scores = {"#climb": score_text(bests.climb)} if bests.climb.cracked else {}
    if wins := bests.dodger:
        rows = wins.fewest_rows
        scores["#dodger"] = ngettext("{rows} row", "{rows} rows", rows).format(rows=rows)
    return scores


def your_best(score: str) -> str:
    return _("Your best: {score}.").format(score=score)


def each_best(bests: Bests) -> Iterator[tuple[str, str]]:
    """A name and a value for each line of the records."""
    yield from ((described()[address][1], score) for address, score in _best_scores(bests).items())
    if bests.dodger and bests.dodger.perfect:
        yield _("Perfect games against the Dodger"), language.number(len(bests.dodger.perfect))


def _other_ways(bests: Bests, here: str) -> h.Element:
    """All but the one at the address `here`."""
    scores = {address: your_best(score) for address, score in _best_scores(bests).items()}
    under_way = {}
    if climb := bests.climb_under_way:
        under_way["#climb"] = _("Carry on from code {number}.").format(number=climb.cracked + 1)

    def line(address: str, picture: str, name: str, about: str) -> h.Node:
        text = words.sentences(under_way.get(address, about), scores.get(address, ""))
        return way(picture, name, text, GoTo(address))

    return h.div("#ways.ways.card")[
        (line(address, *parts) for address, parts in described().items() if address != here)
    ]


def under_boards(bests: Bests, here: str) -> h.Node:
    """For a way to play whose name opens the board chooser."""
    return [h.h3[_("Other ways to play")], _other_ways(bests, here)]


def dialogs(bests: Bests, here: str) -> DialogView:
    def view(opened_by: Event) -> Sheet | None:
        return Sheet(_("Other ways to play"), _other_ways(bests, here)) if opened_by == WAYS else None

    return view
