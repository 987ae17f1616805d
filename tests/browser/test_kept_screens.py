"""A later visit shows the player's own board while the engine starts, but never one that might be untrue."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.player import DAY, MIDNIGHT, NOON, daily_code, file_of, solo_save
from tests.support.web import BUILD_ID, button, draft, play, ready, rows, saved, screens_kept, send, until

# Once `held` is stored, a page's engine does not start until `release` is called.
RIG = f"""{{
  const Real = Date, now = () => Number(localStorage.now ?? {NOON});
  window.Date = class extends Real {{
    constructor(...given) {{ super(...(given.length ? given : [now()])) }}
    static now = now;
  }};
  let isHeld = location.protocol === "http:" && Boolean(localStorage.held);
  const waiting = [];
  window.release = () => {{ isHeld = false; for (const post of waiting) post() }};
  window.Worker = class extends Worker {{
    postMessage(...given) {{
      const post = () => super.postMessage(...given);
      isHeld ? waiting.push(post) : post();
    }}
  }};
}}"""
WATCH = """() => {
  window.seen = { changes: 0, effects: 0 };
  const everything = { childList: true, subtree: true, characterData: true };
  new MutationObserver(() => seen.changes++).observe(document.querySelector("#stage"), everything);
  Element.prototype.animate = OscillatorNode.prototype.start = () => seen.effects++;
}"""
slow = pytest.mark.slow


@pytest.fixture
def start(visit):
    def opened(address="#solo", *guesses, solo=("1234",), **options):
        saves = solo_save("6151", solo)
        page = visit(address, saves=saves, script=RIG, **{"timezone_id": "UTC", **options})
        for guess in guesses:
            play(page, guess)
        screens_kept(page)
        return page

    return opened


def come_back(page, address=None, at=None):
    """Leave, and open the game again with its engine held."""
    site, _, left = page.url.partition("#")
    page.goto(urljoin(site, "config.json"))
    page.evaluate("at => { localStorage.held = 'yes'; if (at) localStorage.now = at }", at)
    page.goto(site + (f"#{left}" if address is None else address))
    expect(page.locator("html")).to_have_attribute("data-shell", "running")
    return page


def released(page):
    assert page.locator("html").get_attribute("data-engine") == "loading"
    page.evaluate("release()")
    return ready(page)


def only_waits(page):
    expect(page.locator(".waiting")).to_be_attached()
    assert page.locator("#board").count() == 0


def test_solo_shows_as_it_was_left_and_rows_played_on_it_are_marked(start):
    page = start()
    page.keyboard.type("55")
    come_back(page, "")
    assert (rows(page).count(), draft(page)) == (1, "55__")
    page.keyboard.type("66\n1122\n3")
    expect(rows(released(page))).to_have_count(3)
    assert (saved(page, "solo")["game"]["rows"], draft(page)) == (["1234", "5566", "1122"], "3___")


@slow
def test_an_answer_given_on_a_kept_puzzle_counts_though_the_player_has_moved_on(start):
    page = start("#puzzle=2")
    come_back(page).keyboard.type("1111\n")
    page.get_by_role("link", name="Solo").click()
    expect(rows(page)).to_have_count(1)
    assert released(page).url.endswith("#solo")
    assert "1111" in json.dumps(saved(page, "puzzle"))


def test_a_new_day_opens_on_its_empty_daily_and_a_row_played_before_midnight_is_that_days(start):
    page = start("#daily", daily_code(359), solo=[])
    come_back(page, "", at=MIDNIGHT + DAY - 1000)
    expect(page.locator("#status")).to_contain_text("Daily 360")
    expect(page.locator("#tabs [aria-description]")).to_have_text("Daily")
    page.keyboard.type("1234\n")
    page.evaluate(f"localStorage.now = {MIDNIGHT + DAY + 1000}")
    expect(rows(released(page))).to_have_count(1)
    assert saved(page, "daily.360")["game"]["rows"] == ["1234"]


@slow
@pytest.mark.parametrize("address", ["#solo", "#daily"])
def test_python_takes_over_a_won_game_with_no_sound_or_celebration(start, address):
    page = start(address, "6151" if address == "#solo" else daily_code(359))
    expect(come_back(page).locator("#result")).to_be_visible()
    page.keyboard.press("x")
    page.evaluate(WATCH)
    until(released(page), "document.querySelector('#result[data-cheer]')")
    assert page.evaluate("[seen.effects, document.querySelector('.confetti')]") == [0, None]


@slow
@pytest.mark.parametrize("address", ["#daily", "#puzzle=2", "#path=1"])
def test_the_board_does_not_blink_when_python_takes_over(start, address):
    page = start(address)
    page.evaluate("delete document.documentElement.dataset.screens")
    page.keyboard.type("1111\n")
    screens_kept(page)
    expect(come_back(page).locator("#draft")).to_be_visible()
    page.evaluate(WATCH)
    assert released(page).evaluate("seen") == {"changes": 0, "effects": 0}


@slow
def test_the_daily_tabs_dot_follows_the_date_and_a_day_that_was_not_drawn_is_not_shown(start):
    page = start("#daily", daily_code(359))
    for at, dots in ((MIDNIGHT - 1, 0), (MIDNIGHT, 1), (NOON + 40 * DAY, 1)):
        expect(rows(come_back(page, "#solo", at))).to_have_count(1)
        assert page.locator("#tabs [aria-description]").count() == dots
    for address, at in (("#daily", MIDNIGHT + DAY), ("#daily", NOON - DAY), ("#solo", NOON - DAY)):
        only_waits(come_back(page, address, at))


@slow
def test_another_tabs_move_takes_the_kept_screen_away_until_it_has_drawn_a_true_one(start):
    other = start()
    page = other.context.new_page()
    page.goto(other.url)
    expect(rows(come_back(page))).to_have_count(1)
    other.evaluate(
        "() => { window.keep = Storage.prototype.setItem; Storage.prototype.setItem = function (key, text) { if (!key.includes('screen.')) keep.call(this, key, text) } }"
    )
    play(other, "5566")
    only_waits(page)
    only_waits(come_back(page))
    other.evaluate("() => { Storage.prototype.setItem = keep }")
    play(other, "1122")
    expect(rows(page)).to_have_count(3)


@slow
def test_a_change_of_time_zone_or_of_the_browsers_language_is_not_shown_the_old_screen(visit):
    page = visit(saves=solo_save("6151", ["1234"]), script=RIG, timezone_id="UTC")
    screens_kept(page)
    page.evaluate("localStorage.held = 'yes'")
    storage = page.context.storage_state()
    for change, boards in (({}, 1), ({"timezone_id": "Asia/Tokyo"}, 0), ({"locale": "de"}, 0)):
        later = visit(script=RIG, wait=False, storage_state=storage, **{"timezone_id": "UTC", **change})
        expect(later.locator("html")).to_have_attribute("data-shell", "running")
        assert later.locator("#board").count() == boards


@slow
def test_another_version_does_not_show_this_ones_screens(start, host):
    page = start()
    build = page.evaluate(BUILD_ID)

    def as_another_version(request):
        content = request.content("/index.html").replace(build.encode(), b"0123456789abcdef")
        request.respond({"Content-Type": "text/html", "Content-Length": str(len(content))}, content)

    host.faults["?next"] = as_another_version
    expect(rows(come_back(page, "?same#solo"))).to_have_count(1)
    page.goto(host.url)
    only_waits(come_back(page, "?next#solo"))


def test_drawing_that_an_event_has_halted_is_taken_up_again(start):
    page = start()
    page.evaluate("""() => {
        const keep = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            keep.call(this, key, text);
            if (!key.includes("screen.")) return;
            Storage.prototype.setItem = keep;
            document.dispatchEvent(new Event("visibilitychange"));
        };
    }""")
    play(page, "1122")
    screens_kept(page)
    expect(come_back(page, "#daily").locator("#draft")).to_be_visible()


@slow
def test_a_chosen_language_has_screens_of_its_own(start):
    page = start()
    button(page, "Menu").click()
    page.locator("[data-event*=language]").click()
    page.locator("[data-language=de]").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    in_german = page.locator("#play").inner_text()
    screens_kept(page)
    expect(come_back(page).locator("#rows > li")).to_have_count(1)
    assert page.locator("#play").inner_text() == in_german


@slow
def test_an_import_outdates_the_screens_an_export_omits_them_and_delete_removes_them(start, tmp_path):
    page = start("#daily")
    page.evaluate("location.hash = '#records=data'")
    with page.expect_download() as download:
        button(page, "Export").click()
    assert "screen." not in download.value.path().read_text()

    before = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('screen.'))")
    file = tmp_path / "records.json"
    file.write_text(file_of([f"d359 {NOON // 1000} 4x6r {daily_code(359)} :{daily_code(359)} :"]))
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files(file)
    expect(page.locator("#import-news")).to_contain_text("Added 1 daily game")
    screens_kept(page)
    expect(come_back(page, "#daily").locator("#result")).to_be_visible()
    page.evaluate("before => Object.assign(localStorage, Object.fromEntries(before))", before)
    only_waits(come_back(page))

    send(released(page), type="delete_data", sure=True)
    until(page, "!Object.keys(localStorage).some((key) => key.startsWith('codebreaker.'))")
    only_waits(come_back(page))
