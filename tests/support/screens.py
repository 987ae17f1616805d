"""Walks through every screen of the game in real pages, and stops at each for a test to look at it.

The walks find their way in whichever language is being spoken.
"""

from contextlib import contextmanager
from dataclasses import replace

from playwright.sync_api import expect

from codebreaker import Board
from codebreaker.pages.puzzles.making import puzzle_named
from codebreaker.pages.puzzles.names import numbered
from codebreaker.rules import days
from codebreaker.rules.challenge_link import ChallengeLink
from codebreaker.rules.notation import board_key, dump_row
from codebreaker.shell.language import gettext as _
from codebreaker.table.screen.chooser import board_title
from tests.support import party, web
from tests.support.duels import a_turn, link_of
from tests.support.player import puzzle, solo_save
from tests.support.samples import sample
from tests.support.web import button, play, ready, saved, until

# While `held` is a list, nothing reaches the engine, so a screen that lasts seconds can be studied.
HOLDABLE = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...all) {
    window.held ? held.push(() => post.apply(this, all)) : post.apply(this, all);
  };
}"""
LARGEST = solo_save("81726", ["11223", "45678", "12345", "88877", "21436", "61728", "71826"], (5, 8, True))
GAMES = sample("records-format-1.json")["games"]


@contextmanager
def held(page):
    page.evaluate("window.held = []")
    yield
    page.evaluate("const waiting = held; held = null; for (const post of waiting) post()")


def _tap(page, *names):
    for name in names:
        page.get_by_role("button", name=_(name)).first.click()


def _go(page, fragment, text):
    page.evaluate("hash => { location.hash = hash }", fragment)
    expect(page.locator("#app")).to_contain_text(_(text))


def _dialog(page, name, *taps):
    _tap(page, *taps)
    expect(page.get_by_role("dialog")).to_be_visible()
    if taps[1:]:
        expect(page.locator("#sheet-title")).not_to_have_text(_("Menu"))
    yield name, page
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def _reviewed(page):
    until(page, "document.querySelector('#after[aria-busy=false]')")
    return page


def _thinking(page):
    _go(page, "#puzzle=3", _("Puzzle {number}").format(number=3))
    yield "puzzle", page
    page.keyboard.type("1111\n")
    expect(page.locator("#wrong")).to_be_visible()
    yield "wrong answer", page
    for step in (1, 2, 3):
        _tap(page, "Show a step")
        expect(page.locator("#caption")).to_contain_text(
            _("Step {step} of {steps}").format(step=step, steps=len(puzzle_named(numbered("3")).steps))
        )
    yield "step", page
    for key in ["Backspace"] * 4:
        page.keyboard.press(key)
    play(page, dump_row(puzzle(3).code))
    yield "puzzle solved", page
    page.locator("#caption .chip").click()
    expect(page.locator("#levels")).to_be_visible()
    yield "another puzzle", page
    _tap(page, "Your puzzles")
    expect(page.locator("#your-puzzles")).to_be_visible()
    yield from _dialog(page, "your puzzles")
    _go(page, "#puzzle=3x10u-3", _("Lock {number}").format(number=3))
    yield "lock", page
    _go(page, "#puzzle=5x8r-3", "Super")
    _tap(page, "Show a step")
    expect(page.locator("#step")).to_be_visible()
    yield "super step", page
    _go(page, "#worksheet=3x10u-2", "Answers")
    yield "worksheet", page
    _go(page, "#path", "Any puzzle")
    yield "path", page
    page.locator(".chapter").first.click()
    yield from _dialog(page, "chapter")
    _go(page, "#path=suppose", "Skip the lesson")
    yield "technique", page
    _go(page, "#analyse=3x10u:682-10,614-01,206-02,738-00,780-01", "Copy the answer and steps")
    yield "solver", page
    _go(page, "#analyse=3x10u:682-10,614-01,206-02,738-00,780-01", "Next")
    yield "solver", page
    _go(page, "#analyse=5x8r:11223-10,45678-12", "What is proved")
    page.locator("#fitting > summary").click()
    expect(button(page, "Use this row")).to_be_visible()
    yield "analysis", page
    play(page, "12345")
    yield "marks", page
    page.keyboard.type("50")
    expect(page.locator("#suspects")).to_be_visible()
    yield "mistake", page


def _other_boards(page):
    for board, rows in ((Board(6, 10), ["102938", "475609"]), (Board(4, 10, False), ["1123", "9900"])):
        _go(page, f"#solo={board_key(board)}", "Notes")
        if board.pegs == 4:
            page.locator("#sheet .primary").click()
        expect(page.locator("#caption")).to_contain_text(board_title(board).partition(" · ")[0])
        play(page, *rows)
        page.keyboard.type("n")
        expect(button(page, "Done")).to_be_visible()
        page.keyboard.type("05")
        expect(page.locator("#keys [data-crossed]")).to_have_count(2)
        yield board_key(board), page
        button(page, "Done").click()


def _duelling(page):
    turn = a_turn("W" * 20, board=Board(5, 8), rows=12)
    _go(page, link_of(turn), "Play their code")
    yield "friend's rows", page
    _tap(page, "Play their code")
    play(page, "11223")
    yield "duel", page
    play(page, dump_row(turn.code))
    yield "duel result", _reviewed(page)
    _tap(page, "Send one back")
    expect(button(page, "Make the link")).to_be_visible()
    yield "duel setting", page
    play(page, "12345")
    yield "duel link", page
    _tap(page, "Show as a QR code")
    expect(page.locator("#to-scan svg")).to_be_visible()
    yield from _dialog(page, "QR code")
    yield from _dialog(page, "last games", "Menu", "See the latest rows")
    _go(page, link_of(replace(turn, number=6, receiver_took=0)), "This looks like your own link")
    yield "own link", page
    for number, name in enumerate(("Bo", "", "علي"), 2):
        _go(page, link_of(a_turn(name, number)), "Play their code")
        _go(page, "#room", "Duels")
    yield "duels", page


def _marks_under_the_pegs(visit):
    for code, rows, board in (
        ("312", ["114", "213"], (3, 4, False)),
        ("102938", ["112233", "475609", "102983", "901238"], (6, 10, True)),
    ):
        page = visit(saves=solo_save(code, rows, board, under_pegs=True))
        yield f"marks under {len(code)} pegs", page
        if len(code) == 3:
            yield from _dialog(page, "a child's menu", "Menu")
        else:
            _tap(page, "Menu")
            page.get_by_role("switch", name=_("Show how many codes still fit")).click()
            button(page, "Close").click()
            expect(page.get_by_role("dialog")).to_be_hidden()
            yield "marks under the pegs, counted", page
        play(page, code)
        yield f"won with marks under {len(code)} pegs", page
        page.close()


def _other_ways(visit):
    def crack():
        play(page, saved(page, "climb")["games"][-1]["code"])
        return _reviewed(page)

    page = visit("#climb")
    yield "climb", page
    yield from _dialog(page, "ways", _("The Climb · {number} of {codes}").format(number=1, codes=12))
    play(page, *["111"] * 6)
    yield "climb's last row", page
    yield "climb's code cracked", crack()
    for _code in range(11):
        web.send(page, type="next_code")
        expect(page.locator("#draft")).to_be_visible()
        crack()
    yield "summit", page
    _go(page, "#dodger", "The Dodger · Classic")
    play(page, "1234", "1111")
    yield "dodger", page
    web.send(page, type="give_up", sure=True)
    yield "dodger got away", _reviewed(page)
    yield from _dialog(page, "dodger's review", "Review")
    _go(page, "#guess", "Guess my code")
    yield "guess my code", page
    for marks in ("10", "01", "12", "11", "00"):
        expect(page.locator("#unmarked")).to_be_visible()
        page.keyboard.type(marks)
    expect(page.locator("#draft")).to_be_visible()
    yield "no code fits", page
    play(page, "3632")
    yield "slip", page
    _tap(page, "Mend and go on")
    expect(page.locator("#result")).to_be_visible()
    yield "code guessed", page
    web.send(page, type="board", change={"pegs": 6, "colours": 10})
    expect(page.locator("#unmarked .peg")).to_have_count(6)
    yield "guess on the largest board", page
    page.close()


def against_the_computer(visit):
    page = visit("#race", script=HOLDABLE)

    def solve():
        play(page, saved(page, "race")["played"]["game"]["code"])

    party.start_round(page, [page])
    play(page, "1122" if saved(page, "race")["played"]["game"]["code"] != "1122" else "1123")
    with held(page):
        yield "race the computer", page
    solve()
    expect(page.locator("#scores")).to_be_visible()
    yield "scores against rivals", page
    yield from _dialog(page, "more", "More")
    for name, label in (
        ("rivals' rows", "See the rivals’ rows"),
        ("terms with rivals", "Change the settings"),
    ):
        yield from _dialog(page, name, "More", label)
    _tap(page, "More", "Finish match")
    page.locator("#sheet .primary").click()
    expect(page.locator("#podium")).to_be_visible()
    yield "podium of three", page
    _tap(page, "Play again")
    expect(page.locator("#terms")).to_be_visible()
    yield "lobby of rivals", page
    _tap(page, "Family")
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).to_be_checked()
    yield "lobby with help", page
    party.start_round(page, [page])
    # Neither can be the code, which has no repeats.
    play(page, "1122", "3455")
    with held(page):
        yield "race with help", page
    solve()
    expect(page.locator("#scores")).to_be_visible()
    yield "scores with help", page


def alone(visit):
    page = visit()
    yield "first", page
    play(page, "1122")
    yield "first row", page
    _tap(page, "Teach me")
    expect(page.locator("#teaching")).to_be_visible()
    play(page, "5566", "1155", "1234")
    yield "lesson", page
    play(page, "1243")
    yield "lesson learnt", page
    page = visit(saves=LARGEST | {"archive.1.0": "\n".join(GAMES) + "\n", "two": "{broken"})
    page.get_by_role("switch").click()
    expect(page.locator(".fit")).to_have_count(7)
    page.keyboard.type("81\n")
    yield "solo", page
    yield from _dialog(page, "help", "How to play")
    yield from _dialog(page, "menu", "Menu")
    yield from _dialog(page, "board", board_title(Board(5, 8)))
    yield from _dialog(page, "question", "Menu", "Give up")
    button(page, "Notes").click()
    _tap(page, "Every place", _("Cross out {colour} everywhere").format(colour=3))
    page.locator(".cover").nth(1).click()
    page.keyboard.type("245h")
    expect(page.locator("[data-held]")).to_be_visible()
    yield "notes", page
    _tap(page, "Done", "Coach", "Show a best row")
    expect(button(page, "Use this row")).to_be_visible()
    yield "coach", page
    _tap(page, "Coach")
    play(page, "726")
    yield "result", _reviewed(page)
    yield from _dialog(page, "invitation", "Challenge a friend")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    yield from _dialog(page, "copy by hand", "Copy result")
    _tap(page, "Review", "Knuth’s way")
    expect(page.locator("#about-row .parts")).to_be_visible()
    yield "knuth", page
    _tap(page, "Your rows")
    expect(button(page, "Your rows")).to_have_attribute("aria-pressed", "true")
    page.locator("#review-3 .played").click()
    expect(page.locator("#review-3 .grade")).to_be_visible()
    yield "review", page
    _tap(page, _("Retry from row {row}").format(row=3))
    expect(page.locator("#status")).to_contain_text(_("Practice."))
    yield "practice", page

    _go(page, "#two", "Hide the code and hand over")
    yield "setting a code, with a warning", page
    _tap(page, "OK")
    yield from _dialog(page, "names", "Names and tally")
    play(page, "1234", "1122", "1234")
    yield "two players", _reviewed(page)
    _go(page, "#daily", _("Row {row} of {rows}").format(row=1, rows=10))
    yield "daily", page
    yield from _dialog(page, "earlier days", "Menu", "Earlier days")
    _go(page, "#daily=2", days.date_text(2))
    play(page, dump_row(days.code_for(2)))
    yield "daily done", _reviewed(page)
    _go(page, "#challenge", "Set a code for a friend")
    play(page, "1234")
    yield "link made", page
    _go(page, ChallengeLink(Board(), (1, 2, 3, 4), 5, False, b"ab").link(""), "Challenge.")
    yield "challenge", page
    _go(page, "#challenge=1abc", "This challenge cannot be opened")
    yield "bad link", page
    _go(page, "#records=4x6r", "Rows taken")
    # The page moves while its chart is worked out.
    until(page, "document.querySelector('#progress-chart[aria-busy=false]')", 60)
    yield "records", page
    yield from _dialog(page, "records for", board_title(Board()))
    page.locator("#past a").first.click()
    yield "past game", _reviewed(page)
    yield from _duelling(page)
    yield from _thinking(page)
    yield from _other_boards(page)
    yield from _marks_under_the_pegs(visit)
    yield from _other_ways(visit)
    broken = visit(script="delete window.WebAssembly", wait=False)
    expect(button(broken, "Try again")).to_be_visible()
    yield "failure", broken


def in_a_room(visit, fill):
    """`fill` is given the room's code, and returns the scripted peers who join it."""
    page = visit("#room", saves=party.named("W" * 20), script=HOLDABLE)
    page.get_by_role("textbox", name=_("Room code")).fill("KTW")
    button(page, "Join").click()
    expect(page.locator("#code-refusal")).to_contain_text("3")
    yield "door", page
    code = party.start_room(page)
    yield "lobby alone", page
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(button(ready(tab), "Continue here")).to_be_visible()
    yield "second tab", tab
    tab.close()
    _tap(page, "Menu", "Check connection")
    expect(page.locator(".findings")).to_be_visible()
    yield from _dialog(page, "connection")
    peers = fill(code)
    big = visit("#room", script=HOLDABLE)
    yield from _dialog(big, "way to a big screen", "Play on a big screen")
    _tap(big, "Play on a big screen")
    big.get_by_role("dialog").get_by_role("textbox").fill(code)
    _tap(big, "Watch on this screen")
    party.gathered([page], len(peers) + 2)
    party.gathered([big], len(peers) + 1)
    yield "lobby", page
    page.locator(".faces .own").click()
    yield from _dialog(page, "faces")
    yield "big lobby", big
    yield from _dialog(big, "big help", "How to play")
    _tap(page, "Change the settings")
    page.get_by_role("group", name=_("Minutes")).get_by_role("button", name="10").click()
    page.get_by_role("group", name=_("Marks under the pegs")).get_by_role("button", name=_("On")).click()
    yield from _dialog(page, "terms")
    for peer in peers[::4]:
        peer.choose_under_pegs()
    expect(party.players(big).locator(".helped")).to_have_count(len(peers[::4]))
    yield "big lobby with help", big
    button(page, "Start round").click()
    until(page, "document.querySelector('#countdown')")
    with held(page):
        yield "countdown", page
    party.racing([page])
    party.miss(page, 3)
    for number, peer in enumerate(peers):
        for _row in range(number % 5):
            peer.guess()
    with held(page):
        yield "race", page
    with held(big):
        yield "big race", big
    party.solve(page, 1)
    with held(page):
        yield "home", page
    party.sees(big, "Solved")
    with held(big):
        yield "big home", big
    for peer in peers:
        peer.guess(right=True)
    expect(page.locator("#scores")).to_be_visible()
    yield "scores", page
    yield "big scores", big
    yield from _dialog(page, "players", "More", "Invite or rename")
    _tap(page, "More", "Finish match", "Finish it now")
    for name, screen in (("podium", page), ("big podium", big)):
        expect(screen.locator("#podium")).to_be_visible()
        yield name, screen
