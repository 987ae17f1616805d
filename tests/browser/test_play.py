import pytest
from playwright.sync_api import expect

from tests.support.player import solo_save
from tests.support.web import (
    button,
    contrast,
    draft,
    from_menu,
    in_view,
    play,
    ready,
    reload,
    rows,
    saved,
    to_two_players,
    until,
)

HINT = "Show how many codes still fit"


def test_a_solo_game_by_touch_with_the_hint_and_the_copied_result(visit):
    page = visit(saves=solo_save("6151"), has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("switch", name=HINT).tap()
    for number, guess in enumerate(["1234", "3456", "6151"], 1):
        for colour in guess:
            button(page, colour).tap()
        button(page, "Play row").tap()
        expect(rows(page)).to_have_count(number)
        if number == 1:
            expect(rows(page)).to_have_text("Row 1: 1 2 3 4. 0 right place, 1 wrong place.152 fit")
    expect(page.get_by_role("img", name="The code: 6 1 5 1")).to_be_visible()
    button(page, "Copy result").tap()
    expect(page.locator("#notice")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(
        "% accurate · count used\n○···\n●○··\n●●●●"
    )
    button(page, "New game").tap()
    expect(rows(page)).to_have_count(0)


def test_two_players_and_neither_reload_nor_back_shows_the_code(visit):
    page = visit()
    to_two_players(page)
    button(page, "Names and tally").click()
    page.get_by_role("textbox", name="Player 1").fill("Ann 2")
    button(page, "Done").click()
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.get_by_role("heading", name="Ann 2, set a code")).to_be_visible()
    page.keyboard.type("6543")
    assert "6,5,4,3" not in page.evaluate("JSON.stringify(localStorage)")
    button(page, "Hide the code and hand over").click()
    expect(button(page, "Play row")).to_be_visible()
    page.go_back()
    expect(button(page, "Start a room")).to_be_visible()
    page.go_forward()
    expect(page.locator("#status")).to_contain_text("to break the code")
    assert draft(page) == draft(reload(page)) == "____"
    play(page, "1111", "6543")
    button(page, "Swap over").click()
    expect(page.get_by_role("heading", name="Player 2, set a code")).to_be_visible()
    play(page, "1122", "1122")
    expect(page.locator(".verdict")).to_have_text("Ann 2 wins this pair.")


def test_places_can_be_filled_out_of_order_and_rows_copied(visit):
    page = visit(saves=solo_save("6151", ["1234"]))
    button(page, "Place 3: empty").click()
    page.keyboard.type("56")
    assert draft(page) == "6_5_"
    page.keyboard.press("Backspace")
    assert draft(page) == "__5_"
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_have_text("Fill all 4 places first.")
    rows(page).first.click()
    assert draft(page) == "1234"
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("6")
    expect(button(page, "Place 3: 6")).to_be_visible()
    button(page, "Take back").click()
    assert draft(page) == "12_4"
    expect(rows(page)).to_have_count(1)


def test_other_keyboards_place_pegs_and_shortcuts_do_not(visit):
    page = visit()
    for chord in ("Control+1", "Alt+1", "Meta+1", "7", "0"):
        page.keyboard.press(chord)
    assert draft(page) == "____"
    page.dispatch_event("body", "keydown", {"key": "&", "code": "Digit1"})
    page.keyboard.press("Shift+Digit1")
    page.dispatch_event("body", "keydown", {"key": "1", "code": "Numpad1"})
    # With Num Lock off, it is End.
    page.keyboard.press("Numpad1")
    assert draft(page) == "111_"


def test_enter_plays_one_row_however_it_is_pressed(visit):
    page = visit(saves=solo_save("6151"))
    for colour in "1234":
        button(page, colour).click()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(rows(page)).to_have_count(1)
    assert draft(page) == "____"
    page.keyboard.type("2222\n\n3333\n44")
    expect(rows(page)).to_have_count(3)
    assert draft(page) == "44__"
    expect(
        page.get_by_role("log").get_by_text("Row 3: 3 3 3 3. 0 right place, 0 wrong place.")
    ).to_have_count(1)


def test_a_double_click_on_the_winning_row_does_not_start_a_new_game(visit):
    page = visit(saves=solo_save("6151"))
    page.keyboard.type("6151")
    button(page, "Play row").click()
    expect(button(page, "New game")).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert saved(page, "solo")["game"]["rows"] == ["6151"]


def test_rows_and_pegs_survive_a_reload_another_mode_and_a_dialog(visit):
    page = visit(saves=solo_save("6151", ["1234", "2345", "3456"]))
    page.keyboard.type("61")
    page.get_by_role("link", name="Daily").click()
    expect(rows(page)).to_have_count(0)
    page.go_back()
    from_menu(page, "Give up")
    expect(button(page, "Keep playing")).to_be_focused()
    page.keyboard.press("Escape")
    page.get_by_role("switch", name=HINT).click()
    expect(page.locator(".fit")).to_have_count(3)
    assert draft(page) == draft(reload(page)) == "61__"
    expect(rows(page)).to_have_count(3)


def test_two_tabs_play_one_game(visit):
    page = visit(saves=solo_save("6151"))
    other = page.context.new_page()
    other.goto(page.url)
    play(ready(other), "1111")
    expect(rows(page)).to_have_count(1)
    play(page, "2222")
    expect(rows(other)).to_have_count(2)


def test_without_a_clipboard_the_result_is_selectable_text(visit):
    page = visit(saves=solo_save("6151", ["6151"]), script="delete Navigator.prototype.clipboard")
    expect(button(page, "Share result")).to_be_hidden()
    button(page, "Copy result").click()
    expect(page.get_by_role("textbox", name="Text to copy")).to_be_focused()
    assert page.evaluate("getSelection().toString()").endswith("●●●●")
    expect(page.get_by_text("Copied")).to_have_count(0)


def test_the_share_sheet_is_offered_where_there_is_one(visit):
    script = (
        "navigator.share = async ({text}) => { window.shared = navigator.userActivation.isActive && text }"
    )
    page = visit(saves=solo_save("6151", ["6151"]), script=script)
    from_menu(page, "Share result")
    until(page, "window.shared?.includes('1/10')")


def test_the_current_row_and_the_keys_are_in_view_at_any_size(visit):
    page = visit(saves=solo_save("88888", ["12345"] * 11, (5, 8, True)))
    page.get_by_role("switch", name=HINT).click()
    for width, height in [(375, 553), (320, 568), (568, 320), (844, 390), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        in_view(page, "#draft", "#keys", "#play", "#row-11", "#caption .rules")


def test_fast_taps_are_two_pegs_and_no_zoom(visit):
    page = visit(has_touch=True, is_mobile=True)
    box = button(page, "3").bounding_box()
    session = page.context.new_cdp_session(page)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(button(page, "3")).to_have_css("touch-action", "manipulation")
    expect(button(page, "Place 2: 3")).to_be_visible()
    assert page.evaluate("visualViewport.scale") == 1
    session.send("Input.synthesizePinchGesture", {"x": 180, "y": 300, "scaleFactor": 2})
    until(page, "visualViewport.scale > 1")


@pytest.mark.parametrize("forced", ["none", "active"])
def test_marks_differ_in_shape_and_pegs_are_legible_in_every_theme(visit, forced):
    page = visit(saves=solo_save("6151", ["6512"], (4, 8, True)), forced_colors=forced)
    styles = "all => all.map(e => getComputedStyle(e)).map(s => [%s])"
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        [[card]] = page.locator("#board").evaluate_all(styles % "s.backgroundColor")
        marks = page.locator("#rows .marks > *").evaluate_all(styles % "s.color, s.fill, s.stroke")
        assert len({(fill == "none", stroke == "none") for _, fill, stroke in marks}) == 3
        assert min(contrast(colour, card) for colour, _, _ in marks) >= 3
        pegs = page.locator("#keys .peg").evaluate_all(styles % "s.color, s.backgroundColor")
        assert len({colour for _, colour in pegs}) == 8
        assert min(contrast(*peg) for peg in pegs) >= 4.5
