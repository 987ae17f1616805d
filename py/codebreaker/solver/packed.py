"""A set of codes numbered afresh, so that its masks have only as many bits as it has codes."""

from functools import cache

from codebreaker.solver.codes import Codes
from codebreaker.solver.space import Masks, Space, space_of, spread
from codebreaker.solver.steps import Steps

DIGIT_TABLES = [bytes(b"01"[(colour - 1) >> place & 1] for colour in range(256)) for place in range(3)]
"""Each turns a colour into one binary digit of its number from 0. Three are enough for eight colours."""


@cache
def _columns(space: Space) -> list[int]:
    """For each place, the colour that every row of the space has there, with a byte for each row."""
    colours = range(1, space.colours + 1)
    return [
        int.from_bytes(
            b"".join(bytes([c]) * space.colours ** (space.pegs - 1 - place) for c in colours)
            * space.colours**place,
            "little",
        )
        for place in range(space.pegs)
    ]


def by_colour(column: bytes, colours: int) -> dict[int, int]:
    """For each colour, the mask of the entries of `column` that have it.

    Reading a mask from bytes is slow, so one is read for each binary digit of a colour, and they are combined.
    """
    backwards, masks = column[::-1], [(1 << len(column)) - 1]
    for table in DIGIT_TABLES:
        digit = int(backwards.translate(table), 2)
        masks = [mask & ~digit for mask in masks] + [mask & digit for mask in masks]
    return dict(enumerate(masks[:colours], 1))


def packed(codes: Codes) -> Steps[Masks]:
    """Masks over `codes` alone, which must not be empty."""
    space = space_of(codes.board)
    # Going through bytes keeps each loop over the rows inside the interpreter's own C.
    chosen = 255 * spread(codes.bits)
    at = []
    for column in _columns(space):
        kept = (column & chosen).to_bytes(space.size, "little").translate(None, delete=b"\0")
        at.append(by_colour(kept, space.colours))
        yield
    return Masks(at)
