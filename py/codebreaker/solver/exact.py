"""The exhaustive search for perfect play, by branch and bound.

A set of codes is an integer with a bit for each code of the position that the search began from. A set's
*total* is the least number of further rows, summed over its codes.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial, reduce
from operator import or_

from codebreaker.rules import Row
from codebreaker.solver.codes import Codes
from codebreaker.solver.space import Masks, Space, members, space_of
from codebreaker.solver.steps import Steps

FEW = 64
"""Up to this many codes, it pays to count the parts that every guess makes, all at once."""
WORK_A_STEP = 60
"""In splits of a set by one guess."""

Option = tuple[int, bool, int, tuple[int, ...]]
"""The least that a guess could total, whether it cannot win, its number, and its parts of three codes or more."""


def _by_marks(masks: Masks, row: Row) -> list[int]:
    """The members of `masks` that give `row` each set of marks, but for the winning one."""
    filled, shared = masks.by_filled(row, masks.everything), masks.by_shared(row, masks.everything)
    parts = [sharing & placed for total, sharing in enumerate(shared) for placed in filled[: total + 1]]
    # The last is the win, and before it is the impossible "all but one in place, and that one hollow".
    return parts[:-2]


@lru_cache(maxsize=1296)
def _answers_on_small_board(space: Space, number: int) -> int:
    return _answers(space, number)


def _answers(space: Space, number: int) -> int:
    """For each set of marks, the guesses that earn it against one code. They lie side by side in one integer."""
    width = (space.size + 7) // 8
    return int.from_bytes(b"".join(part.to_bytes(width) for part in _by_marks(space, space.row(number))))


def _floor_of(size: int, parts: int, can_win: bool) -> int:
    """Every code takes this row. A part of m codes then takes at least 2m - 1 more, and the winning part none."""
    return 3 * size - parts - can_win


class Search:
    """It remembers every total that it proves, so later questions about the same game cost little."""

    def __init__(self, codes: Codes, masks: Masks, only_fitting: bool = False) -> None:
        self.space, self.masks, self._only_fitting = space_of(codes.board), masks, only_fitting
        self._numbers = list(members(codes.bits))
        """Each code's number among the board's rows."""
        self._branches = (self.space.pegs + 1) * (self.space.pegs + 2) // 2 - 2
        self._least = [self._least_for(size) for size in range(len(self._numbers) + 1)]
        self._parts: dict[int, list[int]] = {}
        self._exact: dict[int, int] = {}
        self._at_least: dict[int, int] = {}
        self._work = 0
        # Neither refers to the search, so its megabytes are freed as soon as it is dropped.
        self._answers: Callable[[int], int] = (
            partial(_answers_on_small_board, self.space)
            if self.space.size <= 1296
            else lru_cache(maxsize=FEW)(partial(_answers, self.space))
        )

    def mark_ahead(self) -> Steps[None]:
        """Mark a few codes against every guess. The search would do so in one step, a long one on a large board."""
        if len(self._numbers) <= FEW:
            for number in self._numbers:
                self._answers(number)
                yield

    def _least_for(self, size: int) -> int:
        """One code can take 1 row, one in each part can take 2, one in each of their parts 3, and so on."""
        total, rows, room = 0, 1, 1
        while size > 0:
            total += rows * min(size, room)
            size, rows, room = size - room, rows + 1, room * self._branches
        return total

    def parts(self, codes: int, guess: int) -> list[int]:
        """Without the winning part."""
        if (by_marks := self._parts.get(guess)) is None:
            by_marks = self._parts[guess] = [
                part for part in _by_marks(self.masks, self.space.row(guess)) if part
            ]
            self._work += 4
        return [part for mask in by_marks if (part := codes & mask)]

    def _members(self, codes: int) -> list[int]:
        found, numbers = [], self._numbers
        while codes:
            highest = codes.bit_length() - 1
            found.append(numbers[highest])
            codes ^= 1 << highest
        return found

    def _guesses_by_parts(self, numbers: list[int], fitting: int, guesses: int) -> Iterator[tuple[int, int]]:
        """Each number of parts, the winning one included, with the guesses that make so many. The most come first."""
        space = self.space
        self._work += len(numbers) * (1 + space.size // 1000) // 8 + 4
        earned, width = reduce(or_, map(self._answers, numbers)), (space.size + 7) // 8 * 8
        # A binary counter for every guess at once: each of these integers holds one digit of them all.
        ones, twos, fours, eights, sixteens = fitting & guesses, 0, 0, 0, 0
        while earned:
            carry, earned = earned & guesses, earned >> width
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            fours, carry = fours ^ carry, fours & carry
            eights, sixteens = eights ^ carry, sixteens | eights & carry
        while guesses:
            most, count = guesses, 0
            for value, digit in (16, sixteens), (8, eights), (4, fours), (2, twos), (1, ones):
                if most & digit:
                    most, count = most & digit, count + value
            yield count, most
            guesses ^= most

    def _floor(self, codes: int) -> int:
        """A quick lower bound, from the most parts that any guess makes. For a small set it is often exact."""
        size = codes.bit_count()
        if size > FEW:
            return self._least[size]
        numbers = self._members(codes)
        fitting = sum(1 << number for number in numbers)
        guesses = fitting if self._only_fitting else self.space.everything
        parts, most = next(self._guesses_by_parts(numbers, fitting, guesses))
        floor = _floor_of(size, parts, can_win=bool(most & fitting))
        if size - parts <= 1:
            # No part holds over two codes, and any two take three rows.
            self._exact[codes] = floor
        return max(floor, self._least[size])

    def _known_floor(self, codes: int) -> int:
        floor = self._exact.get(codes) or self._at_least.get(codes)
        if not floor:
            floor = self._at_least[codes] = self._floor(codes)
        return floor

    def _worth_trying(self, codes: int, fitting: int) -> int:
        if self._only_fitting:
            return fitting
        space, guesses = self.space, self.space.everything
        ruled_out = [colour for colour, holding in self.masks.more_than.items() if not holding[0] & codes]
        for colour in ruled_out[1:]:
            guesses &= ~space.more_than[colour][0]
        return guesses

    def _options(self, codes: int, guesses: int, cap: int, seen: set[object]) -> Steps[list[Option]]:
        """Those of `guesses` whose parts' sizes allow a total under `cap`, the most promising first."""
        size, least, options = codes.bit_count(), self._least, []
        for guess in members(guesses):
            self._work += 1
            if self._work > WORK_A_STEP:
                self._work = 0
                yield
            parts = self.parts(codes, guess)
            floor = size + sum([least[part.bit_count()] for part in parts])
            if floor < cap and parts != [codes] and (split := frozenset(parts)) not in seen:
                seen.add(split)
                large = tuple(sorted([part for part in parts if part.bit_count() > 2], key=int.bit_count))
                options.append((floor, sum(parts) == codes, guess, large))
        return sorted(options)

    def best(self, codes: int, cap: int, guesses: int = -1) -> Steps[tuple[int, int]]:
        """The total and a guess that reaches it, or `cap` and -1 if none does better than that."""
        size, numbers = codes.bit_count(), self._members(codes)
        fitting = sum(1 << number for number in numbers)
        guesses &= self._worth_trying(codes, fitting)
        batches = [(0, guesses)]
        if size <= FEW:
            batches = sorted(
                (_floor_of(size, parts, can_win), making & (fitting if can_win else ~fitting))
                for parts, making in self._guesses_by_parts(numbers, fitting, guesses)
                for can_win in (True, False)
            )
        chosen, seen = -1, set[object]()
        for batch_floor, batch in batches:
            if batch_floor >= cap:
                break
            for floor, _, guess, parts in (yield from self._options(codes, batch, cap, seen)):
                if floor >= cap:
                    break
                total = yield from self._total_with(parts, floor, cap)
                if total < cap:
                    cap, chosen = total, guess
        return cap, chosen

    def _total_with(self, parts: tuple[int, ...], total: int, cap: int) -> Steps[int]:
        """Raise an option's floor to its true total, a part at a time, or stop once that reaches `cap`."""
        floors = []
        for part in reversed(parts):
            floors.append(self._known_floor(part))
            total += floors[-1] - self._least[part.bit_count()]
            if self._work > WORK_A_STEP:
                self._work = 0
                yield
            if total >= cap:
                return total
        for part, floor in zip(parts, reversed(floors), strict=True):
            total -= floor
            total += self._exact.get(part) or (yield from self.total(part, cap - total))
            if total >= cap:
                break
        return total

    def total(self, codes: int, cap: int = 10**9) -> Steps[int]:
        """Exact if it is under `cap`. Otherwise it is some lower bound, no less than `cap`."""
        if codes.bit_count() <= 2:
            return self._least[codes.bit_count()]
        floor = self._known_floor(codes)
        if codes in self._exact or floor >= cap:
            return floor
        total, guess = yield from self.best(codes, cap)
        (self._exact if guess >= 0 else self._at_least)[codes] = total
        return total
