"""Scoring a pair of games, in which two players each break the other's code."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.rules.board import Row
from codebreaker.rules.game import Game

FAILED = 15
"""In place of a number of rows. It is more than any game has, and links hold it."""


def rows_taken(game: Game) -> int:
    """A finished game's score. The lower wins, and any solve beats FAILED."""
    return len(game.guesses) if game.won else FAILED


class Pair(NamedTuple):
    """Each player's `rows_taken`."""

    mine: int
    theirs: int

    @property
    def is_won(self) -> bool:
        return self.mine < self.theirs

    @property
    def is_draw(self) -> bool:
        return self.mine == self.theirs


def at_best(played: Sequence[Row], theirs: int) -> Pair:
    """How the pair would end if the next row of its second game were the code."""
    return Pair(len(played) + 1, theirs)


class Tally(NamedTuple):
    """Finished pairs, as one of the two players counts them."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    def after(self, pair: Pair) -> "Tally":
        if pair.is_draw:
            return self._replace(drawn=self.drawn + 1)
        return self._replace(won=self.won + 1) if pair.is_won else self._replace(lost=self.lost + 1)

    def for_friend(self) -> "Tally":
        return Tally(self.lost, self.won, self.drawn)
