"""`python build.py bench [names]`: prints the table of docs/figures.md."""

import os
import platform
import sys
import time

from playwright.sync_api import sync_playwright

from tests.bench import commands, memory, relays, rooms, slow_phone, solver, start
from tests.bench.noise import gauging
from tests.bench.report import HEADING, Report
from tests.support import web

SECTIONS = {
    module.__name__.rpartition(".")[2]: module
    for module in (start, slow_phone, memory, solver, commands, rooms, relays)
}

if unknown := set(sys.argv[1:]) - set(SECTIONS):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(SECTIONS)}.")

began, missed = time.monotonic(), []
print(HEADING, flush=True)
with sync_playwright() as playwright:
    for name in sys.argv[1:] or SECTIONS:
        with web.launch(playwright.chromium) as browser, gauging() as unsteadiness:
            version, report = browser.version, Report(unsteadiness)
            SECTIONS[name].run(browser, report)
            missed += report.missed
machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}"
print(f"\nThat took {(time.monotonic() - began) / 60:.0f} minutes, in Chromium {version} on {machine}.")
sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
