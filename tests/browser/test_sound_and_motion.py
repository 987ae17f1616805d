"""Pegs click, marks land and a win is cheered, once, and none of it holds the player up."""

import pytest
from playwright.sync_api import expect

from codebreaker.rules.notation import dump_row
from tests.support import party
from tests.support.duels import a_turn, link_of
from tests.support.player import challenge, daily_code, puzzle, solo_save
from tests.support.relays import RealRelay, eventually
from tests.support.web import button, draft, from_menu, play, reload, rows, saved, send, to_two_players, until

SPY = """
  navigator.audioSession = { type: "auto" };
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 3 * 44100, 44100); window.speaker = this }
    get state() { return "running" }
  };
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    pitches.push(Math.round(this.frequency.value));
    start.call(this, at);
  };
  window.motions = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    motions.push({ on: this.getAttribute("class") ?? this.localName, ...timing });
    const animation = animate.call(this, frames, timing);
    if (window.frozen) animation.pause();
    return animation;
  };
"""
CLICK, FILLED, HOLLOW, KNOCK = 1100, 1047, 523, 260


def heard(page):
    return page.evaluate("pitches.splice(0)")


def moved(page, what):
    return [motion for motion in page.evaluate("motions") if motion["on"] == what]


def confetti_after(page, row):
    play(page, row)
    expect(page.locator("body > .confetti").first).to_be_attached()
    return len(moved(page, "i"))


def test_marks_land_in_turn_within_half_a_second_and_a_win_is_cheered_only_once(visit):
    page = visit("#solo", solo_save("1234"), script=SPY)
    assert page.evaluate("[navigator.audioSession.type, 'speaker' in window]") == ["ambient", False]
    play(page, "1243", "5566")
    assert heard(page) == [*[CLICK] * 4, FILLED, FILLED, HOLLOW, HOLLOW, *[CLICK] * 4, KNOCK]
    marks = [*moved(page, "filled"), *moved(page, "hollow")]
    assert [mark["delay"] for mark in marks] == [0, 100, 200, 300]
    assert max(mark["delay"] + mark["duration"] for mark in marks) <= 500
    assert confetti_after(page, "1234")
    assert sum(motion.get("pseudoElement") == "::before" for motion in moved(page, "peg")) == 4
    expect(page.locator("body > .confetti")).to_have_count(0)

    page.evaluate("pitches.length = motions.length = 0")
    page.get_by_role("link", name="Friends").click()
    expect(page.locator("#result")).to_have_count(0)
    page.go_back()
    expect(page.locator("#result[data-cheer]")).to_be_visible()
    assert page.evaluate("[pitches, motions]") == [[], []]
    expect(reload(page).locator("#result[data-cheer]")).to_be_visible()
    assert page.evaluate("[pitches, motions, document.getAnimations()]") == [[], [], []]


def test_a_quick_typist_loses_no_key_to_marks_that_are_still_landing(visit):
    page = visit("#solo", solo_save("1234"), script=SPY + "window.frozen = true")
    page.keyboard.type("1243\n2134\n4321\n56")
    expect(rows(page)).to_have_count(3)
    assert draft(page) == "56__"
    assert page.evaluate("document.getAnimations().filter(one => one.playState === 'paused').length") >= 12
    expect(page.locator("#announcer")).to_contain_text("Row 3")


def test_a_tap_or_a_key_clears_the_confetti(visit):
    page = visit("#solo", solo_save("1234"), script=SPY)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for move_on in (lambda: page.keyboard.press("Shift"), lambda: page.mouse.click(1, 300)):
        confetti_after(page, saved(page, "solo")["game"]["code"])
        move_on()
        expect(page.locator("body > .confetti")).to_have_count(0)
        send(page, type="new_game")
        expect(page.locator("#draft")).to_be_visible()


@pytest.mark.slow
def test_confetti_that_has_fallen_is_forgotten_though_nobody_taps(visit):
    page = visit("#solo", solo_save("1234"))
    page.evaluate("""() => new MutationObserver(([{ addedNodes }]) => {
        window.shower ??= new WeakRef(addedNodes[0]);
    }).observe(document.body, { childList: true }) && undefined""")
    play(page, "1234")
    until(page, "window.shower && !document.querySelector('.confetti')")
    devtools = page.context.new_cdp_session(page)
    eventually(
        lambda: devtools.send("HeapProfiler.collectGarbage") == {} and page.evaluate("!shower.deref()")
    )


def test_a_child_gets_more_confetti_than_a_lucky_win_and_even_that_cheer_is_soft(visit):
    child = visit("#solo", solo_save("312", ["124", "213"], (3, 4, False), under_pegs=True), script=SPY)
    lucky = visit("#solo", solo_save("1234"), script=SPY)
    assert confetti_after(child, "312") > confetti_after(lucky, "1234") > 0
    # This speaker's clock stands still, so the clicks, the marks and the fanfare all sound at once.
    peak = child.evaluate(
        "speaker.startRendering().then(sound => sound.getChannelData(0).reduce((most, one) => Math.max(most, one)))"
    )
    assert 0.1 < peak < 0.7


@pytest.mark.slow
def test_with_reduced_motion_things_simply_appear_and_the_switch_silences_all(visit):
    page = visit("#solo", solo_save("1234"), script=SPY, reduced_motion="reduce")
    play(page, "1234")
    until(page, "pitches.length > 8")
    assert page.evaluate("motions") == []
    button(page, "New game").click()
    button(page, "Menu").click()
    page.get_by_role("switch", name="Sound").click()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    heard(page)
    play(page, "1122")
    assert heard(page) == []


@pytest.mark.slow
def test_a_code_that_is_being_set_cannot_be_overheard_and_giving_up_opens_the_covers(visit):
    page = visit(script=SPY)
    to_two_players(page)
    expect(page.locator("[data-secret]")).to_be_visible()
    play(page, "1356")
    assert heard(page) == [CLICK] * 4
    assert page.evaluate("motions") == []
    from_menu(page, "Give up")
    button(page, "Show the code").click()
    expect(page.locator("#result")).to_be_visible()
    assert len(moved(page, "peg")) == 4


@pytest.mark.slow
def test_in_a_room_every_row_sounds_alike(gather, relays):
    relays(RealRelay())
    ann, bo = gather("Ann", "Bo", script=SPY)
    party.start_round(ann, [ann, bo])
    code = party.code_of(bo)
    heard(bo)
    play(bo, code[:3] + ("2" if code[3] == "1" else "1"))
    assert heard(bo) == [*[CLICK] * 4, KNOCK]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("address", "tap", "played"),
    [
        ("#daily=1", "", [daily_code(1)]),
        ("#puzzle=3", "", [dump_row(puzzle(3).code)]),
        ("#learn", "", ["1243"]),
        ("#two", "", ["1234", "1234"]),
        (challenge(1), "", ["6151"]),
        (link_of(a_turn("Bo")), "Play their code", [dump_row(a_turn("Bo").code)]),
    ],
    ids=["daily", "puzzle", "lesson", "two players", "challenge", "duel"],
)
def test_in_every_mode_a_win_lands_its_marks_opens_the_covers_and_is_cheered(visit, address, tap, played):
    page = visit(address, script=SPY)
    if tap:
        button(page, tap).click()
    play(page, *played[:-1])
    assert confetti_after(page, played[-1])
    assert len(moved(page, "filled")) == len(played[-1])
    assert any(motion.get("pseudoElement") for motion in moved(page, "peg"))
