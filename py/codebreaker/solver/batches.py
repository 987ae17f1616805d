"""The floor of every mix at once, and the guesses of some mixes as masks of their own.

With few codes, the floors rule out most guesses. Masks over the rest are short, and so quick to work with.
"""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, filterfalse, permutations
from operator import itemgetter

from codebreaker.rules import Row
from codebreaker.solver.floors import parts_of_bands
from codebreaker.solver.measures import LARGEST, Measure
from codebreaker.solver.packed import by_colour
from codebreaker.solver.sliced import ByMix, by_shared
from codebreaker.solver.space import Masks, Space

Hope = tuple[int, bool, Row]
"""The best rank that a mix's guesses could have: its floor, whether it holds no code, and its lowest row."""


@cache
def every_mix(space: Space) -> list[Row]:
    return list(combinations_with_replacement(space.more_than, space.pegs))


@cache
def _wide_masks(space: Space) -> Masks:
    """Masks over `every_mix` with two bytes for each, so that a sum of masks is a count for each mix."""

    def mask(column: bytes, colour: int) -> int:
        return int.from_bytes(column.translate(bytes(colour) + b"\1" + bytes(255 - colour)), sys.byteorder)

    columns = [array("H", pegs).tobytes() for pegs in zip(*every_mix(space), strict=True)]
    return Masks([{colour: mask(column, colour) for colour in space.more_than} for column in columns])


def _band_sizes(space: Space, codes: ByMix) -> list[Sequence[int]]:
    """For each total of marks, how many codes each mix has to divide."""
    bands = [0] * (space.pegs + 1)
    for mix, alike in codes.items():
        sharing = by_shared(_wide_masks(space), mix)
        bands = [band + len(alike) * those for band, those in zip(bands, sharing, strict=False)]
        bands[-1] -= sharing[space.pegs]  # One of them may win.
    return [array("H", band.to_bytes(2 * len(every_mix(space)), sys.byteorder)) for band in bands]


def hopes(space: Space, codes: ByMix, measure: Measure) -> Iterator[Hope]:
    """One for each mix of the space, the best first."""
    floors_by_band = []
    for sizes, parts in zip(_band_sizes(space, codes), parts_of_bands(space.pegs), strict=True):
        floor_of = {size: measure.floor(size, parts) for size in set(sizes)}
        floors_by_band.append(itemgetter(*sizes)(floor_of))
    floors = list(map(max if measure is LARGEST else sum, zip(*floors_by_band, strict=True)))
    mixes = every_mix(space)
    holding = {bisect_left(mixes, mix) for mix in codes}
    holding_first = [*sorted(holding), *filterfalse(holding.__contains__, range(len(mixes)))]
    for number in sorted(holding_first, key=floors.__getitem__):
        yield floors[number], number not in holding, mixes[number]


@cache
def _orders(pattern: Row) -> bytes:
    return b"".join(map(bytes, set(permutations(pattern))))


def guesses_of(space: Space, mixes: Iterable[Row]) -> Masks:
    """Every guess of `mixes`, in no set order."""
    # Mixes that repeat their colours alike, as 11234 and 22567 do, can be put in order in the same ways.
    pegs = b"".join(_orders(tuple(map(mix.index, mix))).translate(bytes(mix).ljust(256)) for mix in mixes)
    return Masks([by_colour(pegs[place :: space.pegs], space.colours) for place in range(space.pegs)])
