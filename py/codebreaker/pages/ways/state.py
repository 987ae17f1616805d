"""The player's bests in the ways to play that keep one."""

from codebreaker.pages.climb import save as climb_save
from codebreaker.pages.climb.climb import Climb, Score
from codebreaker.pages.dodger import save as dodger_save
from codebreaker.shell.store import Store


class Bests:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def climb(self) -> Score:
        return self._store.peek(climb_save.BEST_KEY, climb_save.BEST) or Score()

    @property
    def climb_under_way(self) -> Climb | None:
        climb = self._store.peek(climb_save.KEY, climb_save.CLIMB)
        return climb if climb and climb.under_way else None

    @property
    def dodger(self) -> dodger_save.Wins | None:
        """None until it has been beaten."""
        return self._store.peek(dodger_save.BEST_KEY, dodger_save.BEST)
