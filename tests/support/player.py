"""A stand-in for the shell, which drives a real App through the one call that the worker makes."""

import json
import re
from random import Random

from bs4 import BeautifulSoup

from codebreaker import Board
from codebreaker.app import App
from codebreaker.pages.puzzles.making import puzzle_named
from codebreaker.pages.puzzles.names import Numbered
from codebreaker.pages.records.importing import SHELLS_KEYS
from codebreaker.rules import days
from codebreaker.rules.board import CLASSIC
from codebreaker.rules.challenge_link import ChallengeLink
from codebreaker.rules.saved_game import dump_row
from codebreaker.shell.store import FORMATS

NOON = 1_798_200_000_000  # 25 December 2026, 12:00 UTC
MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
MIDNIGHT = NOON + 12 * HOUR  # Daily 359 gives way to 360.
ARCHIVE = "archive.1.0"


class Player:
    visible = True
    site = "https://example.org/game/"

    html = ""
    is_patient = True
    """Whether to sit through a screen that only asks the player to wait."""

    def __init__(self, fragment="", storage=None, seed=1, wall=NOON, zone=0):
        self.storage = {} if storage is None else storage
        self.hash, self.seed, self.wall, self.zone, self.mono = fragment, seed, wall, zone, 0
        self.set_aside, self.downloads, self.prefix = [], [], None
        self.reload()

    def reload(self, **start):
        self.seed += 1000
        self.app = App(Random(self.seed))
        self.prefix, self._keys_known = None, set(self.storage)
        self.send(
            "start",
            hash=self.hash,
            stored={key: text for key, text in self.storage.items() if key != ARCHIVE},
            site=self.site,
            visible=self.visible,
            **start,
        )

    def send(self, kind, /, **details):
        event = {"type": kind, "clock": [self.wall, self.mono, self.zone], **details}
        reply = json.loads(self.app.handle(json.dumps(event)))
        if reply["html"] is not None:
            self.html, self._page = reply["html"], None
        self.effects, self.wake = reply["effects"], reply["wake"]
        for effect in reply["effects"]:
            self.carry_out(effect)
        if any(effect["do"] == "archive_read" for effect in reply["effects"]):
            self.read_archive()
            self.effects = reply["effects"] + self.effects
        if self.is_patient and self.wake == 0 and 'class="waiting"' in self.html:
            self.send("tick")
            self.effects = reply["effects"] + self.effects

    def read_archive(self):
        lines = self.storage.get(ARCHIVE, "").splitlines(keepends=True)
        wanted = "".join(line for line in lines if line.startswith(self.prefix))
        self.send("archive", prefix=self.prefix, text=wanted)

    def hear_other_tabs(self):
        """Be told of what other players with the same `storage` have written. Keys under `tab.` are not shared."""
        keys = sorted({*self._keys_known, *self.storage} - {ARCHIVE})
        self._keys_known = set(self.storage)
        self.send("stored", stored={key: self.storage.get(key) for key in keys if not key.startswith("tab.")})
        if self.prefix is not None:
            self.read_archive()

    def wait_until(self, wall):
        self.wall = wall
        self.send("tick")

    def settle(self):
        """Tick until the engine has no work left."""
        while self.wake == 0:
            self.send("tick")

    def carry_out(self, effect):
        match effect:
            case {"do": "save", "key": key, "text": None}:
                self.storage.pop(key, None)
            case {"do": "save", "key": key, "text": text}:
                assert any(re.fullmatch(keys, key) for keys in [*FORMATS, SHELLS_KEYS]), (
                    f"{key} has no Format"
                )
                self.storage[key] = text
                self._keys_known.add(key)
            case {"do": "set_aside", "key": key}:
                self.set_aside.append(self.storage.pop(key))
            case {"do": "address", "hash": fragment}:
                self.hash = fragment
            case {"do": "archive_add", "text": text}:
                self.storage[ARCHIVE] = self.storage.get(ARCHIVE, "") + text
            case {"do": "archive_remove", "ids": ids}:
                lines = self.storage[ARCHIVE].splitlines(keepends=True)
                self.storage[ARCHIVE] = "".join(line for line in lines if line.split()[0] not in ids)
                self.read_archive()
            case {"do": "store_import", "lines": lines, "saves": saves}:
                for key, text in saves.items():
                    self.carry_out({"do": "save", "key": key, "text": text})
                if lines:
                    self.carry_out({"do": "archive_add", "text": lines})
                self.send("stored", stored=saves)
                self.read_archive()
                self.send("records_added", saved=True)
            case {"do": "archive_read", "prefix": prefix}:
                self.prefix = prefix
            case {"do": "delete_data", "this_tab_only": False}:
                self.storage.clear()
            case {"do": "download", "text": text}:
                self.downloads.append(text)

    @property
    def page(self):
        self._page = self._page or BeautifulSoup(self.html, "html.parser")
        return self._page

    def text(self, selector="#app"):
        found = self.page.select_one(selector)
        return " ".join(found.get_text(" ").split()) if found else ""

    def prose(self, selector):
        """Its text, with drawn pegs as digits in brackets."""
        found = self.page.select_one(selector)
        part = BeautifulSoup(str(found or ""), "html.parser")
        for pegs in part.select(".pegs"):
            pegs.replace_with(f"[{''.join(peg['data-peg'] for peg in pegs.select('.peg'))}]")
        for block in part.select("p, h3, li, div, button, summary, .better b"):
            block.insert_before(" ")
            block.append(" ")
        return " ".join(part.get_text().split())

    @property
    def cited(self):
        rows = enumerate(self.page.select("#rows > li"), 1)
        return [number for number, row in rows if row.has_attr("data-cited")]

    def said(self, kind="notify"):
        return [effect["text"] for effect in self.effects if effect["do"] == kind]

    def go(self, fragment):
        self.hash = fragment
        self.send("go", hash=fragment)

    def control(self, label, within=None):
        dialog = self.page.select_one("dialog[data-showing]")
        scope = self.page.select_one(within) if within else dialog or self.page
        return next((button for button in scope.select("button") if label == name_of(button)), None)

    def label_starting(self, words):
        """The whole name of the one button whose name begins so."""
        [name] = (name for name in map(name_of, self.page.select("button")) if name.startswith(words))
        return name

    def press(self, label, within=None, **more):
        """By its words, for a test that is about them. Any other uses `click`."""
        button = self.control(label, within)
        assert button, f"no button {label!r} in: {self.text()}"
        self._send_from(button, more)

    def button_for(self, kind, /, **fields):
        """The button on offer whose event has these fields, and the fewest others."""
        scope = self.page.select_one("dialog[data-showing]") or self.page
        wanted = {"type": kind, **fields}.items()
        sending = (
            (json.loads(button["data-event"]), button) for button in scope.select("button[data-event]")
        )
        found = [
            (len(event), button) for event, button in sending if all(one in event.items() for one in wanted)
        ]
        return min(found, key=lambda one: one[0])[1] if found else None

    def click(self, kind, /, **fields):
        """Press the button that sends this event. `pegs` and `value` are what the shell would add."""
        from_shell = {name: fields.pop(name) for name in ("pegs", "value") if name in fields}
        button = self.button_for(kind, **fields)
        assert button, f"no button sends {kind} {fields} in: {self.text()}"
        self._send_from(button, from_shell)

    def from_menu(self, kind, /, **fields):
        self.click("open", sheet="menu")
        self.click(kind, **fields)

    def review(self, row=0):
        """Open the review once it is worked out, at this row or at its own choice."""
        self.settle()
        if self.dialog != "Review":
            self.press("Review")
        if row:
            self.click("review", row=row)

    def retry(self, row):
        self.review(row)
        self.click("retry", row=row)

    def key(self, name):
        """Press a key that the screen listens for: a digit, or a name such as "Escape"."""
        heard = {}
        for element in self.page.select("[data-keys]"):
            heard |= json.loads(element["data-keys"])
        self.deliver(heard["digit"] | {"digit": int(name)} if name.isdigit() else heard[name])

    def cross(self, colour, place=None):
        """Open Notes, cross a colour out or back in, in a place from 0 or in them all, and close Notes."""
        self.click("panel", panel="notes")
        if place is None:
            self.press("Every place")
        else:
            self.click("note_place", place=place)
        self.click("note_colour", digit=colour)
        self.click("panel", panel="notes")

    def note(self, place, colour=None):
        """Cross a colour out in a place from 0, or in them all, or else hold that place. Notes need not be on offer."""
        self.send("note_place", place=place)
        if colour:
            self.send("note_colour", digit=colour)
        else:
            self.send("note_hold")
        if self.page.select_one("[data-event*=note_colour]"):
            self.send("panel", panel="notes")

    @property
    def notes(self):
        """What each place of the hidden code may still be, as a screen reader gives it."""
        return [
            cover["aria-label"].partition(": ")[2] for cover in self.page.select("#code-row button.cover")
        ]

    def _send_from(self, button, from_shell):
        turn = {"turn": self.turn} if button.has_attr("data-with-row") else {}
        self.deliver(json.loads(button["data-event"]) | turn | from_shell)

    def type(self, box, value):
        event = json.loads(self.page.select_one(box)["data-event"])
        self.send(event.pop("type"), **event, value=value)

    def choose(self, setting, option):
        """A room's terms are in a sheet, which this opens and closes."""
        within = f".setting[aria-label='{setting}']"
        in_sheet = not self.page.select_one(within)
        if in_sheet:
            self.click("open", sheet="terms")
        self.press(option, within=within)
        if in_sheet:
            said = self.effects
            self.send("close")
            self.effects = said

    @property
    def turn(self):
        return self.page.select_one("#draft")["data-turn"]

    def play(self, *rows):
        draft = self.page.select_one("#draft")
        # On any other board, 0 leaves its place empty.
        tenth = 10 if draft and draft["data-colours"] == "10" else 0
        for row in rows:
            self.send("play", turn=self.turn, pegs=[int(peg) or tenth for peg in row])

    @property
    def rows(self):
        return [item.get_text() for item in self.page.select("[aria-label='Your rows'] .played .unseen")]

    @property
    def result(self):
        return self.control("Copy result")["data-copy"]

    @property
    def link(self):
        """The fragment of the link that the page offers to send."""
        return "#" + self.control("Copy link")["data-copy"].partition("#")[2]

    @property
    def dialog(self):
        """The title of the sheet or question that is open."""
        return self.text("dialog[data-showing] h2")

    @property
    def yes(self):
        """The event that the open question's yes would send, for a test that sends it late."""
        [button] = (b for b in self.page.select("dialog [data-event]") if '"sure":true' in b["data-event"])
        return json.loads(button["data-event"])

    def deliver(self, event):
        self.send(event["type"], **{name: value for name, value in event.items() if name != "type"})

    def export(self):
        self.go("#records")
        self.click("export")
        return self.downloads[-1]

    def import_file(self, text):
        """Returns what the page then says."""
        self.go("#records")
        self.send("import", size=len(text), text=text)
        self.settle()
        return self.text("#import-news")


def name_of(button):
    """As a screen reader gives it."""
    if button.has_attr("aria-label") or not button.find(True):
        return button.get("aria-label") or button.get_text().strip()
    spoken = (text for text in button.strings if not text.find_parent(attrs={"aria-hidden": "true"}))
    return "".join(spoken).strip()


def daily_code(number):
    return dump_row(days.code_for(number))


def puzzle(number, board=CLASSIC):
    return puzzle_named(Numbered(board, number))


def file_of(lines, version=1):
    return json.dumps({"kind": "Codebreaker records", "format": version, "games": list(lines)})


def solo_save(code, rows=(), board=(4, 6, True), **more):
    game = {"board": board, "code": code, "rows": rows, "gave_up": False, "hinted": False, **more}
    return {"solo": json.dumps({"format": 1, "serial": 1, "name": 7, "game": game})}


def challenge(number):
    """The address of one of many links to the code 6151."""
    return f"#challenge={ChallengeLink(Board(), (6, 1, 5, 1), 3, False, number.to_bytes(2)).token}"
