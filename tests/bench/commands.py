"""The installed command, from typing it to its last line, beside a Python that does nothing."""

import subprocess
import sys
import tempfile
import time
from random import Random

from codebreaker.rules.board import CLASSIC, LOCKS
from codebreaker.rules.position import address_of
from codebreaker_site.checkout import DIST
from tests.bench.solver import LARGEST, random_rows

POSITIONS = 12
# A checkout has no site inside its package, so the command is pointed at the one that was just built.
COMMAND = f"""
import pathlib
from codebreaker_site.command import cli
cli.BUILT = pathlib.Path({str(DIST.parent)!r})
cli.main()
"""


def _timed(program, *arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", program, *arguments], stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - began) * 1000


def _solves(*boards):
    """From one row to eight, so that some leave many codes and some have an answer to explain."""
    rng = Random(2)
    for board in boards:
        for number in range(POSITIONS):
            yield _timed(COMMAND, "solve", address_of(board, random_rows(board, rng, 1 + number % 8)))


def _exports():
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            yield _timed(COMMAND, "export", folder)


def run(_browser, report):
    alone = f"Python alone: {min(_timed('') for _ in range(3)):.0f} ms"
    report.times("solve", list(_solves(CLASSIC, LOCKS)), alone)
    report.times("solve_largest", list(_solves(LARGEST)))
    report.times("export_site", list(_exports()))
