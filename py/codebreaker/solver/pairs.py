"""Every guess scored at once, with one byte for each guess. It is the quickest way for a handful of codes.

Two codes are in one part if they give a guess the same marks, so comparing every pair of codes scores it.
"""

from functools import cache, reduce
from operator import add, or_

from codebreaker.solver.codes import Clues
from codebreaker.solver.space import Space, spread

MOST_CODES = 23
"""They make 253 pairs, and a byte counts no further than 255."""

MOST_GUESSES = 1296
"""The table grows to 1.8 MB on 4×6, and would grow to 18 MB on 4×8."""

Bytes = int
"""A number for each guess: byte n belongs to the nth row. One addition adds them all."""


class Pairs:
    """A table of the marks that a board's codes give its guesses. It holds nothing about any position."""

    def __init__(self, space: Space) -> None:
        self._space = space
        ones = spread(space.everything)
        self._repeating = ones ^ spread(space.codes(repeats=False))
        self._all_marked = [marks * ones for marks in range((space.pegs + 1) ** 2)]
        self._tops = 128 * ones
        self._lifts = [(127 - limit) * ones for limit in range(MOST_CODES)]

        spread_once = cache(spread)

        @cache
        def marks(code: int) -> Bytes:
            """Numbered `(pegs + 1) * filled + shared`."""
            row = space.row(code)
            filled = sum(map(spread_once, space.placing(row)))
            return (space.pegs + 1) * filled + sum(map(spread_once, space.sharing(row)))

        self._marks = marks

    def few_fitting(self, repeats: bool, clues: Clues) -> list[int]:
        """The numbers of the codes that fit, or none if they are over `MOST_CODES`."""
        space, wrong = self._space, 0 if repeats else self._repeating
        for guess, (filled, hollow) in clues:
            # A code and a guess give each other the same marks.
            marks = (space.pegs + 1) * filled + filled + hollow
            wrong |= self._marks(space.index(guess)) ^ self._all_marked[marks]
        is_wrong = wrong.to_bytes(space.size, "little")
        if is_wrong.count(0) > MOST_CODES:
            return []
        codes, code = [], is_wrong.find(0)
        while code >= 0:
            codes.append(code)
            code = is_wrong.find(0, code + 1)
        return codes

    def _alike(self, codes: list[int]) -> list[Bytes]:
        """For each code but the first, 128 times the number of earlier ones that are in its part."""
        tops = self._tops
        first, *others = map(self._marks, codes)
        alike = []
        for number, marks in enumerate(others):
            # A byte keeps its top bit only if nothing is taken from it.
            same = (tops - (marks ^ first)) & tops
            for earlier in others[:number]:
                same += (tops - (marks ^ earlier)) & tops
            alike.append(same)
        return alike

    def least_largest(self, codes: list[int]) -> int:
        """The guess whose largest part is smallest. Rows go in and come out by number."""
        alike = self._alike(codes)
        # An OR of the counts has the highest bit of their maximum, which is all that a limit of 0 or 1 asks.
        either = [reduce(or_, alike) >> 7]
        for limit in range(len(codes)):
            too_many = self._over(limit, either if limit < 2 else [same >> 7 for same in alike])
            if too_many != self._tops:
                break
        return self._lowest(too_many, codes)

    def _over(self, limit: int, counts: list[Bytes]) -> Bytes:
        """The top bit for each guess that has a count over `limit`."""
        lift = self._lifts[limit]
        return reduce(or_, [count + lift for count in counts]) & self._tops

    def least_squares(self, codes: list[int]) -> int:
        """The guess with the least sum of squares: 2 for each pair in one part, and 1 for each losing code."""
        return self._lowest(reduce(add, self._alike(codes)) >> 7, codes)

    def _lowest(self, scores: Bytes, codes: list[int]) -> int:
        """The guess with the lowest score. A tie goes to one of `codes`, then to the lowest row."""
        score_of = scores.to_bytes(self._space.size, "little")
        least = 0
        while least not in score_of:
            least += 1
        for code in codes:
            if score_of[code] == least:
                return code
        return score_of.index(least)


@cache
def pairs_of(space: Space) -> Pairs:
    return Pairs(space)
