"""Race the computer: a room's own race for one person, with nothing carried."""

from dataclasses import replace

from codebreaker.race.cards import Closing
from codebreaker.race.race import Race
from codebreaker.race.rounds import Level, Rival, Scene, Terms
from codebreaker.race.saved import SavedSeat
from codebreaker.race.state import ALONE_KEY, SEAT, Racing, Setup
from codebreaker.shell.address import first_word
from codebreaker.shell.browser import Now
from codebreaker.shell.device import Device
from codebreaker.shell.dialogs import Subject
from codebreaker.shell.events import Event
from codebreaker.shell.mode import Mode
from codebreaker.shell.store import Exported, Holds

FIRST_TERMS = Terms(rivals=(Rival(0, Level.NOVICE), Rival(1, Level.REGULAR)))
LONGEST_GAP_MS = 30_000
"""A race on screen has a tick every second. If none came for this long, the device was asleep."""


def _merged(ours: SavedSeat, theirs: SavedSeat) -> SavedSeat:
    """A race's clock runs only while it is played, so of two saves of one race the later is further on."""
    if ours.card.room == theirs.card.room:
        return max(ours, theirs, key=lambda saved: saved.clock[1])
    return ours if ours.card.round else theirs


FORMAT = replace(SEAT, keys=ALONE_KEY, export=Exported(Holds.GAMES, _merged))


def _state(race: Race) -> object:
    """It is saved whenever this changes."""
    seat = race.seat
    second = seat.open_round and race.deck.clock.now // 1000
    return seat.card, seat.over, seat.played, seat.is_covered, seat.wants_under_pegs, second


class RaceAlone(Mode):
    """It opens at its settings, or at the match under way. `#race` leaves a podium on show, and `#race=new` does not."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._device = device
        self.racing: Racing | None = None
        self._saved: SavedSeat | None = None
        self._state_saved: object = None
        self._running = False

    def catch_up(self, now: Now) -> None:
        gap = max(0, now.mono - self.now.mono)
        passed = gap if self._running and gap <= LONGEST_GAP_MS else 0
        super().catch_up(now)
        if self.racing:
            clock = self.racing.race.deck.clock
            self.racing.catch_up(clock.wall + passed, clock.mono + passed)

    def _take_up(self, race: Race) -> Racing:
        return Racing(Setup(race, ALONE_KEY, race.deck.room, host=lambda: race.deck.me), self._device)

    def _load(self) -> None:
        """Take up the saved race, if another tab has changed it or this one has yet to read it."""
        saved = self._store.read(ALONE_KEY, FORMAT)
        if saved is not self._saved or not self.racing:
            race = saved.race(mono=0) if saved else Race.alone(self._rng, FIRST_TERMS)
            self._saved, self.racing, self._state_saved = saved, self._take_up(race), _state(race)

    def show(self, argument: str) -> None:
        self._load()
        if argument:
            self._navigation.correct("#race")
        race = self.racing.race if self.racing else None
        if race and first_word(argument) == "new" and race.scene is Scene.PODIUM:
            race.seat.close_match(Closing.LOBBY)

    def handle(self, event: Event) -> None:
        if self.racing:
            self.racing.handle(event)

    def update(self, on_screen: bool) -> None:
        self._running = on_screen and self._browser.visible
        if on_screen:
            self._load()
        if not self.racing:
            return
        if self._running:
            self.racing.race.update()
            self.racing.update(on_screen)
        self.racing.update_screen(self._running)
        self._save(self.racing.race)

    def _save(self, race: Race) -> None:
        is_ours = self._store.peek(ALONE_KEY, FORMAT) is self._saved
        if is_ours and _state(race) != self._state_saved:
            self._store.write(ALONE_KEY, FORMAT, SavedSeat.of(race.deck.me, race))
            self._saved, self._state_saved = self._store.peek(ALONE_KEY, FORMAT), _state(race)

    def subjects(self) -> list[Subject]:
        return self.racing.subjects() if self.racing else []
