"""Every figure with its target, and the table that they make."""

import math
from typing import NamedTuple

NOISE = {
    "ms": 0.25,
    "of stock": 0.15,
    "of brute force": 0.15,
    "requests": 0.1,
    "events": 0.1,
    "MB held": 0.05,
}
"""By what share of its target a figure in each unit can be out by chance. A download is held exactly."""
HEADING = "| Figure | Target | Result | Beside it |\n|---|---|---|---|"


class Figure(NamedTuple):
    title: str
    at_most: float
    unit: str

    def row(self, result="", beside=""):
        return f"| {self.title} | {self.amount(self.at_most)} | {result} | {beside} |"

    def amount(self, value):
        return f"{value:,.0f} {self.unit}" if value >= 10 else f"{value:.3g} {self.unit}"


FIGURES = {
    "own_board": Figure("A later visit, to the player's own board", 0.1, "of stock"),
    "own_board_slow": Figure("The same on the slow phone", 0.1, "of stock"),
    "first_start": Figure("A first visit, to a ready engine", 0.55, "of stock"),
    "later_start": Figure("A later visit, to a ready engine", 0.35, "of stock"),
    "download": Figure("A first visit, with every feature, in the largest language", 3.0, "MB"),
    "marks": Figure("Slow phone: Enter to the first mark on Classic", 100, "ms"),
    "marks_largest": Figure("Slow phone: the same on 6×10", 100, "ms"),
    "marks_climb": Figure("Slow phone: the same on the Climb's boards", 100, "ms"),
    "landing": Figure("Slow phone: the page's longest task while marks land", 50, "ms"),
    "accuracy": Figure("Slow phone: the winning Enter to the accuracy on Classic", 500, "ms"),
    "next_puzzle": Figure("Slow phone: Next puzzle", 150, "ms"),
    "any_page": Figure("Slow phone: any page, to something that can be read or pressed", 1000, "ms"),
    "export": Figure("Slow phone: Export, with 10,000 games", 1000, "ms"),
    "import": Figure("Slow phone: Import of those games, to its last word", 10_000, "ms"),
    "memory": Figure("Memory after 200 reviewed games", 150, "MB held"),
    "memory_largest": Figure("Memory after ten on 6×10", 250, "MB held"),
    "search_5x8": Figure("The solver on 5×8, in total", 1 / 7, "of brute force"),
    "search_6x8_few": Figure("On 6×8, in total where at most 3,000 codes fit", 1 / 5, "of brute force"),
    "search_6x8": Figure("On any position of 6×8", 750, "ms"),
    "knuth": Figure("A row of Knuth's way on 6×10", 2000, "ms"),
    "solve": Figure("`codebreaker solve` on Classic and on locks", 1000, "ms"),
    "solve_largest": Figure("The same on 6×10", 1000, "ms"),
    "export_site": Figure("`codebreaker export`", 1000, "ms"),
    "join": Figure("A room: the twelfth taps Join and sees it, at worst", 2000, "ms"),
    "row_arrives": Figure("A room: a row shows on another screen", 250, "ms"),
    "reveal": Figure("A room: the page's longest task in the reveal, on the slow phone", 50, "ms"),
    "gathering": Figure("A public relay's busiest minute, while twelve gather", 90, "events"),
    "round": Figure("The same in a round", 60, "events"),
    "with_relays": Figure("The site's relay in 30 minutes, when public relays work", 700, "requests"),
    "with_links": Figure("The same when only direct links do", 1200, "requests"),
    "with_neither": Figure("The same when neither does", 15_000, "requests"),
}


def p95(values):
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


class Report:
    """The rows of one part of the benchmark."""

    def __init__(self, unsteadiness):
        self.unsteadiness, self.missed = unsteadiness, []

    def figure(self, name, value, beside):
        figure, verdict = FIGURES[name], ""
        noise = NOISE.get(figure.unit, 0)
        if figure.unit == "ms" and value > figure.at_most:
            # A bare time has no baseline that slows down with it.
            measured = self.unsteadiness()
            noise, beside = max(noise, measured), f"{beside}. The machine varied by {measured:.0%}"
        if value > figure.at_most * (1 + noise):
            self.missed.append(figure.title)
            verdict = ", **missed**"
        elif value > figure.at_most:
            verdict = ", missed inside the noise"
        print(figure.row(figure.amount(value) + verdict, beside), flush=True)

    def times(self, name, times, *notes):
        middle = sorted(times)[len(times) // 2]
        spread = f"Of {len(times)}: median {middle:.0f}, worst {max(times):.0f}"
        self.figure(name, p95(times), ". ".join([spread, *notes]))
