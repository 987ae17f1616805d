"""Every day's game, from the saves and the records together, and the streak that they make."""

from functools import lru_cache

from codebreaker import days, history
from codebreaker.game import Game
from codebreaker.history import Entry, Streaks
from codebreaker.modes.attempts import Attempt, Attempts
from codebreaker.modes.device.archive import Archive
from codebreaker.modes.device.store import Store


@lru_cache(maxsize=1)
def _streaks(archive_text: str, today: int, pending: tuple[int, ...]) -> Streaks:
    """Remembered, or each row played would go through every daily in the records."""
    return days.day_streaks(history.dailies(archive_text), today, pending)


class Dailies:
    def __init__(self, store: Store, archive: Archive) -> None:
        self._saves, self._archive = Attempts(store, "daily"), archive

    def open(self) -> None:
        self._archive.open("d")

    @property
    def is_loaded(self) -> bool:
        return self._archive.text is not None

    @property
    def _recorded(self) -> dict[str, Entry]:
        return history.dailies(self._archive.text or "")

    def check(self, day: int) -> None:
        """Call for the day that is on the board."""
        self._saves.read(str(day))
        self._saves.fold(but=str(day))

    def is_begun(self, day: int) -> bool:
        return self._saves.peek(str(day)) is not None

    def can_still_count(self, day: int) -> bool:
        """Whether the day's game was begun on time here, and is unfinished."""
        saved, entry = self._saves.peek(str(day)), self._recorded.get(f"d{day}")
        return saved is not None and saved.game.under_way and not saved.late and (not entry or entry.late)

    def attempt(self, day: int) -> Attempt:
        """The records may hold a game from another device. It comes first, unless it was late and ours is not."""
        entry = self._recorded.get(f"d{day}")
        if entry and not self.can_still_count(day):
            try:
                return Attempt(entry.replay(), entry.late)
            except ValueError:
                pass
        return self._saves.peek(str(day)) or Attempt(Game.new(days.BOARD, days.code_for(day)))

    def keep(self, day: int, attempt: Attempt, wall: int) -> None:
        if attempt.game.over:
            self._archive.add(str(Entry.of(f"d{day}", wall, attempt.game, attempt.late)))
            for name in self._saves.keyed:
                if f"d{name}" in self._recorded and int(name) != day and not self.can_still_count(int(name)):
                    self._saves.forget(name)
        self._saves.write(str(day), attempt, wall)

    def would_join_streak(self, day: int, today: int) -> bool:
        """Whether every day between that one and today has been won on time, or still can be."""

        def holds(between: int) -> bool:
            entry = self._recorded.get(f"d{between}")
            return bool(entry and entry.score and not entry.late) or self.can_still_count(between)

        return all(map(holds, range(day + 1, today)))

    def streaks(self, today: int) -> Streaks:
        pending: list[int] = []
        while self.can_still_count(today - 1 - len(pending)):
            pending.append(today - 1 - len(pending))
        return _streaks(self._archive.text or "", today, tuple(pending))
