"""Facts about the code, and what would follow from a supposition, in as few sentences as will hold them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from markupsafe import Markup

from codebreaker.rules.board import Board
from codebreaker.shell.language import gettext as _
from codebreaker.shell.language import ngettext
from codebreaker.solver.deductions import Fact
from codebreaker.teaching.knowledge import NO_REPEATS
from codebreaker.teaching.sentences.phrases import all_of, counted, each_drawn, one_of, ordinals
from codebreaker.ui.parts import filled


class _Kind(Enum):
    PRESENT = auto()
    ABSENT = auto()
    PLACED = auto()
    NOT_PLACED = auto()
    ONLY_PLACED = auto()
    AT_LEAST = auto()
    EXACTLY = auto()
    AT_MOST = auto()
    AT_MOST_EACH = auto()


class _Statement(NamedTuple):
    """What one sentence says."""

    kind: _Kind
    colours: Sequence[int]
    places: Collection[int] = ()
    pegs: int = 1


def _as_fact(statement: _Statement) -> str:
    colours, places, pegs = len(statement.colours), len(statement.places), statement.pegs
    # Translators: in every fact, {colours} is one drawn peg or a list of them, {places} is "first" or a list such
    # as "first or third", and {number} is a word such as "two".
    return {
        _Kind.PRESENT: ngettext("{colours} is in the code.", "{colours} are in the code.", colours),
        _Kind.ABSENT: ngettext("{colours} is not in the code.", "{colours} are not in the code.", colours),
        _Kind.PLACED: ngettext(
            "{colours} is in the {places} place.", "{colours} is in the {places} places.", places
        ),
        _Kind.NOT_PLACED: ngettext(
            "{colours} is not in the {places} place.", "{colours} are not in the {places} place.", colours
        ),
        _Kind.ONLY_PLACED: ngettext(
            "{colours} can only be in the {places} place, if anywhere.",
            "{colours} can only be in the {places} place, if anywhere.",
            colours,
        ),
        _Kind.AT_LEAST: ngettext(
            "The code has at least {number} {colours} peg.",
            "The code has at least {number} {colours} pegs.",
            pegs,
        ),
        _Kind.EXACTLY: ngettext(
            "The code has exactly {number} {colours} peg.",
            "The code has exactly {number} {colours} pegs.",
            pegs,
        ),
        _Kind.AT_MOST: ngettext(
            "The code has at most {number} {colours} peg.",
            "The code has at most {number} {colours} pegs.",
            pegs,
        ),
        _Kind.AT_MOST_EACH: ngettext(
            "The code has at most {number} peg each of {colours}.",
            "The code has at most {number} pegs each of {colours}.",
            pegs,
        ),
    }[statement.kind]


def _as_supposed(statement: _Statement) -> str:
    colours, places, pegs = len(statement.colours), len(statement.places), statement.pegs
    # Translators: these follow "Suppose…", and are not really so. They must not read like the facts above.
    return {
        _Kind.PRESENT: ngettext(
            "{colours} would be in the code.", "{colours} would be in the code.", colours
        ),
        _Kind.ABSENT: ngettext(
            "{colours} would not be in the code.", "{colours} would not be in the code.", colours
        ),
        _Kind.PLACED: ngettext(
            "{colours} would be in the {places} place.", "{colours} would be in the {places} places.", places
        ),
        _Kind.NOT_PLACED: ngettext(
            "{colours} would not be in the {places} place.",
            "{colours} would not be in the {places} place.",
            colours,
        ),
        _Kind.ONLY_PLACED: ngettext(
            "{colours} would fit only in the {places} place.",
            "{colours} would fit only in the {places} place.",
            colours,
        ),
        _Kind.AT_LEAST: ngettext(
            "The code would have at least {number} {colours} peg.",
            "The code would have at least {number} {colours} pegs.",
            pegs,
        ),
        _Kind.EXACTLY: ngettext(
            "The code would have exactly {number} {colours} peg.",
            "The code would have exactly {number} {colours} pegs.",
            pegs,
        ),
        _Kind.AT_MOST: ngettext(
            "The code would have at most {number} {colours} peg.",
            "The code would have at most {number} {colours} pegs.",
            pegs,
        ),
        _Kind.AT_MOST_EACH: ngettext(
            "The code would have at most {number} peg each of {colours}.",
            "The code would have at most {number} pegs each of {colours}.",
            pegs,
        ),
    }[statement.kind]


def _places(facts: list[Fact], kind: str) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for fact in sorted(facts, key=lambda fact: fact.place):
        if fact.kind == kind:
            places.setdefault(fact.colour, []).append(fact.place)
    return places


def _misplaced(board: Board, colours: list[int], places: frozenset[int]) -> _Statement:
    others = frozenset(range(1, board.pegs + 1)) - places
    if not others:
        return _Statement(_Kind.ABSENT, colours)
    if len(others) < len(places):
        return _Statement(_Kind.ONLY_PLACED, colours, others)
    return _Statement(_Kind.NOT_PLACED, colours, places)


def _statements(board: Board, facts: list[Fact]) -> Iterator[_Statement]:
    placed = _places(facts, "is")
    # The facts are in order, so the strongest bound of each colour is the one that stays.
    least = {fact.colour: fact.pegs for fact in facts if fact.kind == "at least"}
    most = {fact.colour: fact.pegs for fact in facts[::-1] if fact.kind == "at most"}
    absent = [fact.colour for fact in facts if fact.kind == "absent"]
    least = {colour: pegs for colour, pegs in least.items() if pegs > len(placed.get(colour, ()))}
    exact = [colour for colour, pegs in least.items() if most.get(colour) == pegs]

    yield from (_Statement(_Kind.PLACED, [colour], places) for colour, places in placed.items())
    if present := [colour for colour, pegs in least.items() if pegs == 1 and colour not in exact]:
        yield _Statement(_Kind.PRESENT, present)
    for colour, pegs in least.items():
        if colour in exact:
            yield _Statement(_Kind.EXACTLY, [colour], pegs=pegs)
        elif pegs > 1:
            yield _Statement(_Kind.AT_LEAST, [colour], pegs=pegs)
    if absent:
        yield _Statement(_Kind.ABSENT, absent)
    limited = {colour: pegs for colour, pegs in sorted(most.items()) if colour not in exact + absent}
    for pegs in sorted(set(limited.values())):
        colours = [colour for colour in limited if limited[colour] == pegs]
        yield _Statement(_Kind.AT_MOST_EACH if len(colours) > 1 else _Kind.AT_MOST, colours, pegs=pegs)
    alike: dict[frozenset[int], list[int]] = {}
    for colour, places in _places(facts, "is not").items():
        taken = {place for other in placed.keys() - {colour} for place in placed[other]}
        if len(taken.union(places)) == board.pegs - 1:
            # One place is left, which is clearer said than worked out.
            places = [*places, *taken]
        if colour not in absent:
            alike.setdefault(frozenset(places), []).append(colour)
    yield from (_misplaced(board, sorted(colours), places) for places, colours in alike.items())


def stated(board: Board, facts: Iterable[Fact], supposed: bool = False) -> Iterator[Markup]:
    """Yield sentences for `facts`, which say "would" if they are only `supposed`.

    What holds for several colours is said once, and what another of the facts implies is left out.
    """
    facts = set(facts)
    if NO_REPEATS in facts:
        yield filled(_("The code has no repeats."))
    for statement in _statements(board, sorted(facts - {NO_REPEATS})):
        message = _as_supposed(statement) if supposed else _as_fact(statement)
        listed = all_of if statement.kind is _Kind.PLACED else one_of
        colours, places = all_of(each_drawn(statement.colours)), listed(ordinals(statement.places))
        yield counted(message, statement.pegs, colours=colours, places=places)
