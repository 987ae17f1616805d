"""Merging an exported file into this device's data. It takes no step back, and a second time changes nothing."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from codebreaker.pages.puzzles.solves import Solve
from codebreaker.pages.records import file as records_file
from codebreaker.rules.finished_games import Entry
from codebreaker.shell.effects import Outbox
from codebreaker.shell.store import FORMATS, Exported, Format, Holds, Store, Unusable

GAMES_A_TICK = 400
SHELLS_KEYS = re.compile(r"draft\.[a-z]+|language\.chosen")
"""The unfinished rows and the language. Only the shell reads them, so a device that has its own keeps it."""

Line = TypeVar("Line", Entry, Solve)


class Merge(NamedTuple):
    """An earlier file can have a Classic puzzle twice, as a game and as a solve, with one id."""

    added: list[Entry | Solve]
    replacing: list[Entry | Solve]
    """The file's tellings of games that are here already, where those outrank ours."""
    outranked: list[Entry | Solve]
    """Those that differ from ours, and lose."""


def _sort_out(ours: Iterable[Line], theirs: Iterable[Line], into: Merge) -> None:
    have = {line.id: line for line in ours}
    best: dict[str, Line] = {}
    for line in theirs:
        if line.id not in best or line.outranks(best[line.id]):
            best[line.id] = line
    for line in best.values():
        if line.id not in have:
            into.added.append(line)
        elif line != have[line.id]:
            (into.replacing if line.outranks(have[line.id]) else into.outranked).append(line)


def merge(games: Iterable[Entry], solves: Iterable[Solve], file: Sequence[Entry | Solve]) -> Merge:
    merged = Merge([], [], [])
    _sort_out(games, (line for line in file if isinstance(line, Entry)), merged)
    _sort_out(solves, (line for line in file if isinstance(line, Solve)), merged)
    return merged


class MergedSaves(NamedTuple):
    changes: dict[str, str | None]
    """The text to store under each key, or None to remove it."""
    changed: set[Holds]
    some_stayed: bool
    """Whether the device has kept a save of its own that differs from the file's."""


def _store_of(texts: Mapping[str, str]) -> Store:
    """Return a store whose changes go nowhere."""
    store = Store(Outbox())
    store.update(texts)
    return store


def _exportable(store: Store) -> list[tuple[str, Format[Any]]]:
    """Return the key and the format of each save that belongs in a file."""
    formats = (one for one in FORMATS.values() if isinstance(one.export, Exported))
    return [(key, format_) for format_ in formats for key in store.keys_of(format_)]


def exported_saves(store: Store) -> dict[str, str]:
    """Return the text of each save that goes in the file, by its key. One that is damaged is left out."""
    return {
        key: store.texts[key]
        for key, format_ in _exportable(store)
        if store.load(key, format_) is not Unusable.DAMAGED
    }


def _checked_saves(texts: Mapping[str, str]) -> Store:
    file = _store_of({key: text for key, text in texts.items() if not SHELLS_KEYS.fullmatch(key)})
    loaded = [file.load(key, format_) for key, format_ in _exportable(file)]
    if any(value is Unusable.DAMAGED for value in loaded):
        raise records_file.damaged()
    if len(loaded) < len(file.keys()) or any(value is Unusable.NEWER for value in loaded):
        raise records_file.too_new()
    return file


def merge_saves(store: Store, file: Store, recorded: Container[str]) -> MergedSaves:
    """Work out what the file's saves would change. The shell then stores all of it, or none."""
    for key, format_ in _exportable(file):
        # A damaged save is set aside before another can take its key.
        store.read(key, format_)
    merged, changed = _store_of(store.texts), set()
    for format_ in FORMATS.values():
        if isinstance(format_.export, Exported):
            before = dict(merged.texts)
            format_.export.take_in(format_, merged, file, recorded)
            if merged.texts != before:
                changed.add(format_.export.holds)
    keys = sorted({*store.texts, *merged.texts})
    changes = {key: merged.texts.get(key) for key in keys if merged.texts.get(key) != store.texts.get(key)}
    some_stayed = any(
        key in merged and merged.peek(key, format_) != file.peek(key, format_)
        for key, format_ in _exportable(file)
    )
    return MergedSaves(changes, changed, some_stayed)


class Reading:
    """A file whose games are being checked, a slice at a time. Raises RuleError at the first fault."""

    def __init__(self, text: str, archive_text: str, shells_own: Container[str]) -> None:
        self._version, self._lines, saves = records_file.read(text)
        # A game that is here already takes no more room.
        stored = {
            line.partition(" ")[0]: line for line in (*archive_text.split("\n"), *map(str, self._lines))
        }
        if sum(map(len, [*stored.values(), *saves.values()])) + len(stored) > records_file.MOST_STORED:
            raise records_file.no_room()
        self.saves = _checked_saves(saves)
        self.for_shell = {
            key: text for key, text in saves.items() if key not in self.saves and key not in shells_own
        }
        self.total = len(self._lines)
        self.games: list[Entry | Solve] = []

    @property
    def done(self) -> bool:
        return len(self.games) == self.total

    def advance(self) -> None:
        first = len(self.games)
        lines = self._lines[first : first + GAMES_A_TICK]
        self.games += [
            records_file.checked_line(number, line, self._version)
            for number, line in enumerate(lines, first + 1)
        ]
