"""A set of codes numbered afresh, so that its masks have only as many bits as it has codes."""

from functools import cache

from codebreaker.solver.codes import Codes
from codebreaker.solver.space import Masks, Space, space_of, spread
from codebreaker.solver.steps import Steps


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


def where(column: bytes, colour: int) -> int:
    """The mask of the entries of `column` that are `colour`."""
    digits = b"0" * colour + b"1" + b"0" * (255 - colour)
    return int(column.translate(digits)[::-1], 2)


def packed(codes: Codes) -> Steps[Masks]:
    """Masks over `codes` alone, which must not be empty."""
    space = space_of(codes.board)
    # Going through bytes keeps each loop over the rows inside the interpreter's own C.
    chosen = 255 * spread(codes.bits)
    at = []
    for column in _columns(space):
        kept = (column & chosen).to_bytes(space.size, "little").translate(None, delete=b"\0")
        at.append({colour: where(kept, colour) for colour in space.more_than})
        yield
    return Masks(at)
