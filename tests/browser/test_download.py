"""The engine comes packed. It is unpacked once, and only a whole and sound copy is ever kept."""

import pytest
from playwright.sync_api import expect

from tests.support import faults
from tests.support.player import solo_save
from tests.support.web import button, ready, reload, rows, snapshot_made, until

ENGINE = "(await caches.open('codebreaker engine ' + new URL('./', location.href)))"
KEPT = f"(await {ENGINE}.keys())"
COUNT_UNPACKERS = """{
  window.unpackers = 0;
  window.Worker = class extends Worker {
    constructor(url, options) {
      unpackers += url.includes("unpacker");
      super(url, options);
    }
  };
}"""
WATCH_COMPILER = """{
  const compile = WebAssembly.compileStreaming;
  WebAssembly.compileStreaming = (response) => {
    window.compiledFrom = response.url;
    return compile(response);
  };
}"""


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.fixture(autouse=True)
def as_built(host):
    host.as_built = True


def engine_files_sent(host):
    return sorted(path.split("-")[0].removeprefix("/assets/") for path, _ in host.sent if ".xz" in path)


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (".wasm", faults.sign_in_page),
        (".wasm", faults.cut_off),
        (".zip", faults.wrong_checksum),
        slow(".wasm", faults.missing),
        slow(".wasm", faults.empty),
        slow(".wasm", faults.one_wrong_bit),
        slow(".wasm", faults.shortened),
        slow(".wasm", faults.wrong_checksum),
        slow(".zip", faults.sign_in_page),
        slow(".zip", faults.cut_off),
        slow(".zip", faults.one_wrong_bit),
    ],
)
def test_a_bad_download_gets_a_message_is_not_kept_and_trying_again_works(visit, host, part, fault):
    host.faults[part] = fault
    page = visit(saves=solo_save("1234", ["1111"]), wait=False, service_workers="allow")
    expect(page.get_by_role("alert").get_by_text("did not download")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_text("Downloading the game")).to_be_hidden()
    assert page.evaluate(f"async () => {KEPT}.length") == 0
    host.faults.clear()
    button(page, "Try again").click()
    expect(rows(page)).to_have_count(1)


def test_later_visits_unpack_nothing_and_what_is_lost_or_spoilt_is_downloaded_again(visit, host):
    page = visit(
        saves=solo_save("1234", ["1111"]), script=COUNT_UNPACKERS + WATCH_COMPILER, service_workers="allow"
    )
    snapshot_made(page)
    assert page.evaluate("unpackers") == 2
    assert not any("unpacker" in worker.url for worker in page.workers)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert reload(page).evaluate("unpackers") == 0
    assert engine_files_sent(host) == ["library", "python"]
    # Chromium keeps a module's optimised code only under an address.
    assert "/assets/python-" in page.evaluate("compiledFrom")

    page.evaluate(f"""async () => {{
        const named = async (part) => {KEPT}.find(({{ url }}) => url.includes(part));
        await {ENGINE}.put(await named("python"), new Response("spoilt"));
        await {ENGINE}.delete(await named("library"));
    }}""")
    expect(rows(reload(page))).to_have_count(1)
    until(page, f"{KEPT}.length === 2")
    assert engine_files_sent(host) == ["library", "library", "python", "python"]


@pytest.mark.slow
def test_a_device_that_refuses_to_keep_the_engine_still_plays(visit):
    full = "if (window.Cache) Cache.prototype.put = () => Promise.reject(new Error('The disk is full.'))"
    page = visit(saves=solo_save("1234", ["1111"]), script=full, wait=False)
    expect(rows(reload(ready(page)))).to_have_count(1)
