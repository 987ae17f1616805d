"""Play as it really goes: two thumbs, a double tap, a change of mind, and Back."""

from playwright.sync_api import expect

from tests.support.player import solo_save
from tests.support.web import button, draft, play, reload, rows, saved, tap_at, until


def middle(page, name):
    box = button(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def double_tap(page, name, meanwhile):
    """The second tap comes once the screen has changed, and yet 150 ms after the first by their stamps."""
    session, at = page.context.new_cdp_session(page), middle(page, name)
    began = page.evaluate("Date.now()") / 1000
    for delay in (0, 0.15):
        tap_at(session, at, began + delay)
        meanwhile()


def hold(page, *places):
    """Hold each of these places, or release it, and leave Notes."""
    for place in places:
        cover, control = page.locator(".cover").nth(place - 1), button(page, "Hold this peg")
        cover.click()
        expect(cover).to_have_attribute("aria-pressed", "true")
        was = control.get_attribute("aria-pressed")
        control.click()
        expect(control).not_to_have_attribute("aria-pressed", was)
    button(page, "Done").click()
    expect(button(page, "Play row")).to_be_visible()


def answered(page):
    """Wait until the engine has dealt with all that was sent before."""
    button(page, "Menu").press("Space")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_two_thumbs_that_overlap_place_two_pegs_in_the_order_that_they_landed(visit):
    page = visit(has_touch=True, is_mobile=True)
    session = page.context.new_cdp_session(page)
    one, two, three, four = (middle(page, colour) | {"id": int(colour)} for colour in "1234")
    first_up_first = [
        ("touchStart", [one]),
        ("touchStart", [one, two]),
        ("touchEnd", [one]),
        ("touchEnd", []),
    ]
    last_up_first = [("touchStart", [three]), ("touchStart", [three, four]), ("touchEnd", [four])]
    for kind, points in [*first_up_first, *last_up_first, ("touchEnd", [])]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(button(page, "Place 4: 4")).to_be_visible()
    assert draft(page) == "1234"


def test_a_double_tap_plays_one_row_though_every_place_is_held(visit):
    page = visit(saves=solo_save("6151"), has_touch=True, is_mobile=True)
    hold(page, 1, 2, 3, 4)
    page.keyboard.type("1234")
    double_tap(page, "Play row", lambda: expect(rows(page)).not_to_have_count(0))
    answered(page)
    assert saved(page, "solo")["game"]["rows"] == ["1234"]


def test_a_double_tap_hands_over_once(visit):
    page = visit("#two", has_touch=True, is_mobile=True)
    page.keyboard.type("1234")
    double_tap(page, "Hide the code and hand over", lambda: expect(button(page, "Play row")).to_be_visible())
    assert "Fill all" not in page.get_by_role("log").text_content()


def test_a_double_tap_on_a_reviewed_row_does_not_press_the_retry_that_comes_under_it(visit):
    page = visit(saves=solo_save("2211", ["1111", "3456", "2211"]), has_touch=True, is_mobile=True)
    button(page, "Review").click()
    second = "Row 2: 3 4 5 6. 0 right place, 0 wrong place."
    expect(button(page, "Retry from row 1")).to_be_visible()
    double_tap(page, second, lambda: expect(button(page, "Retry from row 2")).to_be_visible())
    expect(button(page, "Retry from row 2")).to_be_visible()


def test_enter_steps_through_a_puzzle_whose_pegs_and_steps_outlast_a_reload(visit):
    page = visit("#puzzle=18")
    page.keyboard.type("12")
    assert draft(reload(page)) == "12__"
    page.keyboard.press("Tab")
    button(page, "Show a step").focus()
    for step in range(1, 6):
        page.keyboard.press("Enter")
        expect(page.locator("#caption")).to_contain_text(f"Step {step} of")
    expect(reload(page).locator("#caption")).to_contain_text("Step 5 of")
    assert draft(page) == "12__"


def test_a_puzzle_played_again_starts_empty_and_back_leaves_its_sheets(visit):
    page = visit("#puzzle=17")
    play(page, "1333")
    page.locator("#caption .chip").click()
    button(page, "Your puzzles").click()
    expect(page.locator("#your-puzzles")).to_contain_text("clean")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.locator("#caption .chip").click()
    button(page, "Your puzzles").click()
    page.locator("#your-puzzles .round").dblclick()
    expect(page.locator("#task")).to_be_visible()
    assert draft(page) == "____"
    page.keyboard.type("13")
    assert draft(reload(page)) == "13__"
    play(page, "33")
    expect(page.locator("#result")).to_contain_text("your record stays")


def test_rows_and_marks_are_typed_and_corrected_on_the_analysis_board(visit):
    page = visit("#analyse")
    page.keyboard.type("1122 10\n1344 01\n")
    until(page, "location.hash.endsWith(':1122-10,1344-01')")
    page.keyboard.type("3526\n0")
    page.keyboard.press("Backspace")
    page.keyboard.type("12")
    until(page, "location.hash.endsWith(',1344-01,3526-12')")
    assert draft(page) == "____"
    for way_back in ("Escape", "Backspace"):
        play(page, "1462" if way_back == "Escape" else "")
        expect(page.locator("#marks-prompt")).to_be_visible()
        page.keyboard.press(way_back)
        expect(page.locator("#draft")).to_be_visible()
        assert draft(page) == "1462"
    expect(rows(page)).to_have_count(3)


def test_a_row_that_was_played_before_says_so_and_can_still_be_played(visit):
    page = visit(saves=solo_save("6151", ["1234", "3456"]))
    page.keyboard.type("3456")
    expect(page.get_by_text("Same as row 2")).to_be_visible(timeout=2000)
    page.keyboard.press("Backspace")
    expect(page.get_by_text("Same as row")).to_have_count(0)
    play(page, "6")
    expect(rows(page)).to_have_count(3)


def test_a_hold_fills_its_place_at_once_and_a_reload_changes_nothing(visit):
    page = visit(saves=solo_save("6151", ["1122"]))
    hold(page, 1)
    assert draft(page) == draft(reload(page)) == "1___"


def test_a_peg_stays_in_the_row_when_its_hold_is_released(visit):
    page = visit(saves=solo_save("6151"))
    hold(page, 1, 3)
    play(page, "1344")
    hold(page, 3)
    assert draft(page) == draft(reload(page)) == "1_4_"


def test_the_coachs_answer_goes_when_its_row_changes(visit):
    page = visit(saves=solo_save("3632", ["1122", "1344"]))
    page.keyboard.type("3532")
    button(page, "Coach").click()
    button(page, "Could my row be it?").click()
    yes = page.locator("#advice").get_by_text("Yes")
    expect(yes).to_be_visible()
    button(page, "Place 1: 3").click()
    page.keyboard.type("1")
    expect(yes).to_be_hidden(timeout=2000)


def test_back_closes_each_dialog_in_turn_and_then_goes_back_a_page(visit):
    page = visit("#daily", saves=solo_save("6151", ["1234"]))
    page.get_by_role("link", name="Solo").click()
    dialog = page.get_by_role("dialog")
    for name in ("Menu", "How to play"):
        button(page, name).click()
        expect(dialog).to_be_visible()
        page.go_back()
        expect(dialog).to_be_hidden()
        assert page.url.endswith("#solo")
    page.locator("#caption").get_by_role("button").click()
    dialog.get_by_text("Custom").click()
    button(dialog.get_by_role("group", name="Pegs"), "5").click()
    expect(dialog).to_have_accessible_name("Start a new game?")
    page.go_back()
    expect(dialog).to_have_accessible_name("Board")
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(rows(page)).to_have_count(1)
    page.go_back()
    expect(page.locator("#status")).to_contain_text("Daily")


def test_a_dialog_that_was_closed_another_way_costs_no_press_of_back(visit):
    page = visit("#daily")
    page.get_by_role("link", name="Solo").click()
    for leave_by in ("Close", "Records"):
        button(page, "Menu").click()
        button(page, leave_by).click()
        expect(page.get_by_role("dialog")).to_be_hidden()
    for hash_before in ("#solo", "#daily"):
        page.evaluate("history.back()")
        until(page, f"location.hash === '{hash_before}'")
    button(page, "Menu").click()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_role("link", name="Puzzles").click()
    button(page, "Menu").click()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.evaluate("history.back()")
    expect(page.locator("#status")).to_contain_text("Daily")


def test_a_notice_does_not_follow_the_player_to_another_screen(visit):
    page = visit("#solo")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_have_text("Fill all 4 places first.")
    button(page, "How to play").click()
    assert page.locator("#notice").text_content() == ""
