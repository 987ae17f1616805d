"""Every mode played by keyboard alone, and from the accessibility tree alone. Nobody peeks at a code."""

import re

import pytest
from playwright.sync_api import expect

from codebreaker import Board
from codebreaker.rules.notation import dump_row
from codebreaker.solver import knuth_guess
from tests.support import party
from tests.support.player import puzzle
from tests.support.relays import RealRelay
from tests.support.web import button, play, rows, until

LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.id === "announcer") heard.push(...[...addedNodes].map((line) => line.textContent));
}).observe(document, { childList: true, subtree: true });
"""


class Keyboard:
    def __init__(self, page):
        self.page = page

    def reach(self, control):
        expect(control).to_be_enabled()
        for _ in range(80):
            self.page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                assert control.evaluate("control => getComputedStyle(control).outlineStyle") != "none"
                return
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, name, role="button"):
        self.use(self.page.get_by_role(role, name=name).first)

    def use(self, control):
        self.reach(control)
        self.page.keyboard.press("Enter")

    def enter(self, row, finish):
        self.page.keyboard.type(f"{row}\n")


class Reader(Keyboard):
    """As a screen reader works: it finds a control by role and name, focuses it, and clicks with no pointer."""

    def reach(self, control):
        expect(control).to_be_enabled()
        control.focus()

    def press(self, name, role="button"):
        self.use(self.page.get_by_role(role, name=re.compile(f"^{name}")).first)

    def use(self, control):
        self.reach(control)
        control.evaluate("control => control.click()")

    def enter(self, row, finish):
        for peg in row:
            self.press(f"{peg}$")
        places = self.page.get_by_role("button", name=re.compile("^Place ")).all()
        for number, (peg, place) in enumerate(zip(row, places, strict=True), 1):
            expect(place).to_have_accessible_name(re.compile(f"^Place {number}: ?{peg}$"))
        self.press(finish)


def sees(page, role, name):
    """Something has appeared, and focus has survived it."""
    expect(page.get_by_role(role, name=name).first).to_be_visible()
    assert page.evaluate(
        "document.activeElement !== document.body && document.activeElement.checkVisibility()"
    )


def crack(player):
    """Play Knuth's way, by the marks that the tree tells of. Returns the number of rows."""
    page, clues = player.page, []
    while not clues or clues[-1][1] != (4, 0):
        sees(page, "group", f"Row {len(clues) + 1}, unfinished")
        guess, before = knuth_guess(Board(), clues), page.evaluate("heard.length")
        player.enter("".join(map(str, guess)), "Play row")
        until(page, f"heard.slice({before}).some(line => line.startsWith('Row {len(clues) + 1}:'))")
        if page.locator("#scores").count():
            # A round's results take the board's place.
            return len(clues) + 1
        expect(rows(page)).to_have_count(len(clues) + 1)
        told = re.search(
            r"Row \d+: [\d ]+\. (\d) right place, (\d) wrong place\.", rows(page).last.aria_snapshot()
        )
        assert sum(told[0] in line for line in page.evaluate("heard")[before:]) == 1
        clues.append((guess, (int(told[1]), int(told[2]))))
    return len(clues)


@pytest.mark.parametrize("hands", [pytest.param(Keyboard, marks=pytest.mark.slow), Reader])
def test_every_mode_on_one_device(visit, hands):
    page = visit(script=LISTEN, permissions=["clipboard-read", "clipboard-write"])
    player = hands(page)
    player.press("Show how many codes still fit", "switch")
    sees(page, "heading", f"Cracked in {crack(player)}")
    until(page, "document.querySelector('#after[aria-busy=false]')")
    player.press("Review")
    player.use(page.locator("#review-1 .played"))
    player.press("Retry from row 1")
    crack(player)
    player.press("End practice")
    # The practice game's review has the same buttons as the one that it returns to.
    sees(page, "button", "New game")
    player.press("Review")
    player.press("Knuth’s way")
    expect(page.locator("#knuth")).to_contain_text("It cracks this code")
    page.keyboard.press("Escape")
    sees(page, "button", "New game")

    player.press("Daily", "link")
    expect(page.locator("#status")).to_contain_text("Daily")
    sees(page, "heading", f"Cracked in {crack(player)}")
    sees(page, "button", "Today’s puzzle")

    player.press("Friends", "link")
    player.press("Two players")
    for code, onward in (("3632", "Swap over"), ("1122", "New game")):
        sees(page, "group", "The secret code")
        player.enter(code, "Hide the code and hand over")
        sees(page, "heading", f"Cracked in {crack(player)}")
        player.press(onward)
    sees(page, "group", "The secret code")
    assert "1 – 0" in page.get_by_role("group", name="Tally").aria_snapshot()

    player.press("Friends", "link")
    player.press("Set a code for a friend")
    sees(page, "button", "Make the link")
    player.enter("3632", "Make the link")
    player.press("Copy link")
    until(page, "heard.at(-1) === 'Copied'")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    assert crack(player) == 5

    player.press("Menu")
    player.press("Records")
    player.press("Cracked in", "link")
    sees(page, "button", "Review")


@pytest.mark.parametrize("hands", [pytest.param(Keyboard, marks=pytest.mark.slow), Reader])
def test_a_race_is_played_and_announced_without_chatter(visit, relays, hands):
    relays(RealRelay())
    bo = visit("#room", saves=party.named("Bo"))
    code = party.start_room(bo)
    page = visit("#room", script=LISTEN)
    player = hands(page)
    for box, text in (("Your name", "Ann"), ("Room code", code)):
        player.reach(page.get_by_role("textbox", name=box))
        page.keyboard.type(text)
    player.press("Join")
    party.gathered([bo, page])
    sees(page, "list", "Players")
    page.evaluate("heard.length = 0")
    party.start_round(bo, [bo, page])
    party.solve(bo, 8)
    party.sees(page, "Solved")
    taken = crack(player)
    sees(page, "table", "Scores")
    said = [line.split(":")[0].split(".")[0].strip() for line in page.evaluate("heard")]
    said = [line for line in said if not line.startswith("Place ")]
    own_rows = [f"Row {number + 1}" for number in range(taken)]
    assert [line.replace("\u2068", "").replace("\u2069", "") for line in said] == [
        *("Round 1 of 5 is starting", "Go!", "Bo cracked it! 45 seconds for the rest"),
        *own_rows,
        "Round 1 is over",
    ]
    player.press("More")
    player.press("Leave")
    sees(page, "button", "Start a room")
    expect(button(page, "Leave")).to_have_count(0)


def test_a_placed_peg_is_announced_unless_it_is_secret(visit):
    page = visit(script=LISTEN)
    button(page, "3").click()
    page.keyboard.type("5")
    button(page, "Take back").click()
    assert page.evaluate("heard.splice(0)") == ["Place 1: 3", "Place 2: 5", "Place 2: empty"]
    page.evaluate("location.hash = '#two'")
    expect(page).to_have_title("Two players · Codebreaker")
    button(page, "6").click()
    assert page.evaluate("heard") == ["Two players", "Place 1: hidden"]


def test_a_new_puzzle_is_announced_and_names_the_page(visit):
    page = visit("#puzzle=1", script=LISTEN)
    expect(page).to_have_title("Puzzle 1 · Easy · Codebreaker")
    play(page, dump_row(puzzle(1).code))
    button(page, "Next puzzle").click()
    expect(page).to_have_title(re.compile("^Puzzle [^1]"))
    assert page.evaluate("heard.at(-1)") == page.title().removesuffix(" · Codebreaker")
