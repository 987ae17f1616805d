"""`python build.py bench [names]`: prints the table of docs/figures.md."""

import os
import platform
import sys
import time

from playwright.sync_api import sync_playwright

from tests.bench import commands, memory, relays, rooms, slow_phone, solver, start
from tests.bench.report import Report
from tests.support import web

SECTIONS = {
    module.__name__.rpartition(".")[2]: module
    for module in (start, slow_phone, memory, solver, commands, rooms, relays)
}

if unknown := set(sys.argv[1:]) - set(SECTIONS):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(SECTIONS)}.")

began = time.monotonic()
with sync_playwright() as playwright:
    report = Report()
    for name in sys.argv[1:] or SECTIONS:
        with web.launch(playwright.chromium) as browser:
            version = browser.version
            SECTIONS[name].run(browser, report)
machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}"
print(f"\nThat took {(time.monotonic() - began) / 60:.0f} minutes, in Chromium {version} on {machine}.")
sys.exit(f"Missed: {'; '.join(report.missed)}" if report.missed else 0)
