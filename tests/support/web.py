"""A real server and a real browser, for the browser tests and the benchmarks."""

import contextlib
import json
import os
import re
import socket
import subprocess
import tempfile
import threading
from itertools import takewhile
from pathlib import Path

from playwright.sync_api import expect

from codebreaker.shell.language import gettext
from codebreaker_site.checkout import DIST, ROOT
from codebreaker_site.checks.programs import find_browser
from codebreaker_site.headers import read_rules
from codebreaker_site.servers.server import Handler, SiteServer
from tests.support.loose_xz import loosened

LAN = os.environ.get("CODEBREAKER_LAN")
"""This machine's address in the tests' own network, where the system allows one."""
PHONE = {"width": 375, "height": 667}
FLAGS = [
    # The address bar's pop-ups are web pages too, and each new context would spend a second on loading them.
    "--disable-features=WebRtcHideLocalIpsWithMdns,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--disable-background-networking",
    "--no-proxy-server",
]
UNOPTIMISED = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"
"""Optimising WebAssembly doubles the work of a start, which a page that lives for one test never repays."""

expect.set_options(timeout=20_000)


def launch(chromium, *flags):
    return chromium.launch(executable_path=find_browser(), args=[*FLAGS, *flags])


@contextlib.contextmanager
def profile(browser):
    """Another browser of the same kind, with a new profile on disk."""
    with tempfile.TemporaryDirectory() as folder:
        context = browser.browser_type.launch_persistent_context(
            folder, executable_path=find_browser(), args=FLAGS, viewport=PHONE
        )
        try:
            yield context
        finally:
            context.close()


def processes(browser):
    session = browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return found


def settle(page):
    """Wait until the browser has finished its background work, such as optimising WebAssembly."""
    used = -1
    for _ in range(100):
        before, used = used, sum(process["cpuTime"] for process in processes(page.context.browser))
        if abs(used - before) < 0.04:
            return
        page.wait_for_timeout(250)


def pausing(page):
    """A way to pause that lets Playwright go on serving the page."""
    return lambda seconds: page.wait_for_timeout(seconds * 1000)


def memory(page):
    """Megabytes that the page's process holds for itself, worker and all. Linux only."""
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    settle(page)
    renderers = (
        process["id"] for process in processes(page.context.browser) if process["type"] == "renderer"
    )
    statuses = (Path(f"/proc/{number}/status").read_text() for number in renderers)
    return max(int(status.split("RssAnon:")[1].split()[0]) for status in statuses) * 1024 / 1e6


class _Watched(Handler):
    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    def do_GET(self):
        fault = next((fault for part, fault in self.server.faults.items() if part in self.path), None)
        (fault or Handler.do_GET)(self)

    def content(self, path):
        content = super().content(path)
        return loosened(content) if content and path.endswith(".xz") and not self.server.as_built else content

    def pass_to_site_relay(self):
        self.server.site_relay_requests += 1
        super().pass_to_site_relay()

    def respond(self, headers, content):
        self.server.sent.append((self.path, len(content)))
        super().respond(headers, content)


class Host(SiteServer):
    """The product's own server, which also records what it sends and can be told to misbehave.

    Unless `as_built` is set, it sends the engine loosely packed, to save time.
    """

    def __init__(self, folder=DIST, address="127.0.0.1", as_built=False):
        super().__init__(folder, read_rules(ROOT / "netlify.toml"), address, 0, _Watched)
        self.url = f"http://{address}:{self.port}/"
        self.as_built = as_built
        self.sent, self.connections, self.faults = [], [], {}
        self.rooms = {"relays": [], "iceServers": []}
        self.site_relay_requests = 0
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def use_site_relay(self, port):
        self.site_relay_port, self.rooms["siteRelay"] = port, "relay"

    def config(self, host):
        return json.dumps(self.rooms)

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def seed_storage(context, saves):
    """Put saves in place before the first load, and never again."""
    context.add_init_script(f"""
        if (location.protocol === "http:" && !localStorage.seeded) {{
          localStorage.seeded = "yes";
          for (const [key, text] of Object.entries({json.dumps(saves)})) localStorage["codebreaker." + key] = text;
        }}""")


def fill_storage(page):
    """With junk, which takes the room of the kept screens too, as they would give way."""
    page.evaluate("""() => {
        for (const key of Object.keys(localStorage)) if (key.includes(".screen.")) delete localStorage[key];
        for (let size = 1 << 22, n = 0; size; n++) {
          try { localStorage["junk" + n] = "x".repeat(size) } catch { size >>= 1 }
        }
    }""")


def ready(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=60_000)
    # A page that needs the records is blank until it has read them.
    expect(page.locator("#lead:empty ~ #stage:empty ~ #side:empty")).to_have_count(0)
    return page


def reload(page):
    page.reload()
    return ready(page)


def installed(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")


BUILD_ID = "JSON.parse(document.querySelector('meta[name=build]').content).id"
SNAPSHOT = f"caches.match('snapshot-' + {BUILD_ID})"


def snapshot_made(page):
    until(page, SNAPSHOT, 60)


def screens_kept(page):
    """Wait until the screens for a later visit have been drawn, as of the engine's latest reply."""
    until(page, "document.documentElement.dataset.screens === 'kept'")


def until(page, condition, seconds=30):
    """Wait for a JavaScript condition. Playwright's own way needs eval, which the page's policy forbids."""
    met = page.evaluate(f"""async () => {{
        const end = performance.now() + {seconds * 1000};
        while (performance.now() < end) {{
          if (await ({condition})) return true;
          await new Promise((resolve) => setTimeout(resolve, 20));
        }}
    }}""")
    assert met, f"never true: {condition}"


def button(page, name):
    """By its English name, whatever language the test is speaking."""
    return page.get_by_role("button", name=gettext(name), exact=True)


def from_menu(page, name):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), name).click()


def to_two_players(page):
    page.get_by_role("link", name="Friends").click()
    button(page, "Two players").click()


def send(page, **event):
    """Have a button send an event of the test's own."""
    button(page, "Menu").evaluate(
        "(b, event) => { const c = b.cloneNode(); c.dataset.event = event; b.after(c); c.click(); c.remove() }",
        json.dumps(event),
    )


def tap_at(session, at, moment):
    """A tap that bears the given time, in seconds, however late a busy machine delivers it."""
    for kind, points, after in (("touchStart", [at], 0), ("touchEnd", [], 0.03)):
        session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment + after}
        )


def rows(page):
    return page.get_by_role("list", name="Your rows").get_by_role("listitem")


def draft(page):
    return "".join(page.locator("#draft .place").evaluate_all("all => all.map(p => p.dataset.peg ?? '_')"))


def play(page, *guesses):
    for guess in guesses:
        turn = page.locator("#draft").get_attribute("data-turn")
        page.keyboard.type(guess)
        page.keyboard.press("Enter")
        expect(page.locator(f'#draft[data-turn="{turn}"]')).to_have_count(0)


def saved(page, key):
    return json.loads(page.evaluate("key => localStorage['codebreaker.' + key]", key))


def in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@contextlib.contextmanager
def serving(*command, **options):
    """Run a `serve` command on any free port, and give all that it prints as it starts."""
    command = [*command, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            yield "".join(takewhile(lambda line: "Ctrl+C" not in line, server.stdout))
        finally:
            server.terminate()


def addresses(printed):
    return re.findall(r"http://\S+", printed)


def crash(page):
    """Have Python raise, by taking away the worker's source of random numbers and then dealing a code."""
    page.workers[0].evaluate("() => { crypto.getRandomValues = () => { throw new Error('none') } }")
    send(page, type="new_game", sure=True)


def contrast(one, other):
    def luminance(colour):
        parts = [float(part) / 255 for part in colour[colour.index("(") + 1 : -1].split(",")[:3]]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))
