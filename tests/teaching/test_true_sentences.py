"""Every sentence of a result, of the review and of the coach is true of its position, by brute force.

Each sentence must match a pattern here, so a new one fails until it is given a meaning. Only the totals of
perfect play come from the solver, and test_perfect.py holds those. test_tips.py reads the tips,
and test_coach_facts.py the coach's arguments.
"""

import re
from functools import cache, cached_property
from itertools import combinations
from random import Random

import pytest

from codebreaker.rules.board import Board
from codebreaker.rules.position import Position as BoardPosition
from codebreaker.rules.saved_game import dump_row
from codebreaker.solver.codes import checked
from codebreaker.solver.costs import EXACT_UP_TO
from codebreaker.solver.estimates import rough_par
from codebreaker.solver.perfect import PerfectPlay
from codebreaker.solver.search import search
from codebreaker.solver.split import SQUARES
from codebreaker.solver.steps import finish
from tests.support import oracle, reader, seeded_games
from tests.support.player import Player, solo_save

EACH_COLOUR = [str(colour) * 4 for colour in range(1, 7)]
WASTED_TWICE = ["1122", "3344", "5566", "1615", "5161", "1156", "6115", "2222", "2222", "6151"]
LETTERS = ["no", "one", "two", "three", "four", "five"]
FIGURE = r"([\d,]+)"
ROWS = r"((?:about )?\d+\.\d)"


class Position:
    def __init__(self, board, hard, clues, codes):
        self.board, self.hard, self.clues, self.codes = board, hard, clues, codes
        is_small = (board.pegs, board.colours) == (4, 6) or board.colours**board.pegs <= 256
        self.exact = is_small or len(codes) <= EXACT_UP_TO
        self._play, self._expected = PerfectPlay(board, hard), {}

    def after(self, guess, code):
        earned = oracle.marks(code, guess)
        codes = [other for other in self.codes if oracle.marks(other, guess) == earned]
        return Position(self.board, self.hard, [*self.clues, (guess, earned)], codes)

    def parts(self, guess):
        return list(oracle.split(self.codes, guess).values())

    def _rough(self, guess):
        parts = [size for (filled, _), size in oracle.split(self.codes, guess).items() if filled < len(guess)]
        return 1 + sum(size * rough_par(self.board, size) for size in parts) / len(self.codes)

    def expected(self, guess=None):
        """The further rows on average, if `guess` is next. Without one, it is par."""
        if guess not in self._expected:
            clues = checked(self.board, self.clues)
            if self.exact:
                steps = self._play.total_after(clues, guess) if guess else self._play.total(clues)
                rows = finish(steps) / len(self.codes)
            elif guess:
                rows = max(self.expected(), self._rough(guess))
            else:
                rows = self._rough(finish(search(self.board, clues, self.hard, SQUARES)))
            self._expected[guess] = rows
        return self._expected[guess]

    @cached_property
    def least(self):
        """The further rows on average after a best row."""
        if not self.is_late:
            return self.expected()
        surest = [row for row in self.allowed if self.wins(row) == self.most_wins]
        # Rows that give every code the same marks are one choice.
        choices = {tuple(oracle.marks(code, row) for code in self.codes): row for row in surest}
        return min(map(self.expected, choices.values()))

    def cost(self, guess, code=None):
        if guess == code or (self.is_last and guess in self.codes):
            return 0
        return max(0, self.expected(guess) - self.least)

    def tenths(self, guess, code):
        return round(round(10 * self.cost(guess, code), 6))

    @property
    def allowed(self):
        return self.codes if self.hard else oracle.all_rows(self.board)

    @property
    def is_last(self):
        return len(self.clues) + 1 == self.board.row_limit

    @property
    def is_late(self):
        """Whether the next row is one of the game's last two."""
        return self.board.row_limit - len(self.clues) <= 2

    def wins(self, guess):
        return int(guess in self.codes) if self.is_last else len(self.parts(guess))

    @cached_property
    def most_wins(self):
        return max(map(self.wins, self.allowed))

    def is_risky(self, guess, code):
        return self.is_late and guess != code and self.wins(guess) < self.most_wins

    def is_costly(self, guess, code):
        return self.is_risky(guess, code) or self.tenths(guess, code) > 0

    def is_doubtful(self, guess, code):
        return self.is_risky(guess, code) or self.cost(guess, code) > 0.2999999

    def luck(self, guess, code):
        still_needed = 0 if guess == code else self.after(guess, code).expected()
        return 1 + still_needed - self.expected() - self.cost(guess, code)

    def is_best(self, row):
        return not self.is_risky(row, None) and self.cost(row) < 1e-9 and (row in self.codes or not self.hard)


@cache
def opening(board, hard):
    return Position(board, hard, [], oracle.fitting(board))


def check(text, meanings):
    """Take sentences off the front of `text`, each of which must be true."""
    rest = text
    while rest:
        known = [
            (found, true) for words, true in meanings.items() if (found := re.match(f"{words}(?: |$)", rest))
        ]
        assert known, f"no meaning is known for: {rest}"
        found, true = max(known, key=lambda pair: pair[0].end())
        assert true(*found.groups()), f"untrue: {found[0]}"
        rest = rest[found.end() :]


def says(figure, count):
    return figure == f"{count:,}"


def says_rows(figure, rows, exact, within=0.05):
    """An estimate says "about", and nothing else does."""
    return (
        figure.startswith("about ") != exact
        and abs(float(figure.removeprefix("about ")) - rows) <= within + 1e-9
    )


def spelt(marks):
    kinds = zip(marks, ("right-place", "wrong-place"), strict=True)
    return " and ".join(f"{LETTERS[n]} {kind} mark{'s' * (n > 1)}" for n, kind in kinds if n) or "no marks"


def objections(position, pegs):
    clues, placed = position.clues, [peg for peg in pegs if peg]

    def no_way_agrees_with(some):
        codes = opening(position.board, False).codes
        ways = (code for code in codes if all(peg in (0, has) for peg, has in zip(pegs, code, strict=True)))
        return not any(all(oracle.marks(way, guess) == earned for guess, earned in some) for way in ways)

    def would_have_earned(number, would_be, instead):
        guess, earned = clues[int(number) - 1]
        return (spelt(oracle.marks(pegs, guess)), spelt(earned)) == (
            would_be,
            instead,
        ) and would_be != instead

    return {
        r"It has a repeat, and this code has none\.": lambda: (
            not position.board.repeats and len(set(placed)) < len(placed)
        ),
        r"It is row (\d+) again\.": lambda number: clues[int(number) - 1][0] == pegs,
        r"If it were, row (\d+) would have earned ([a-z -]+) instead of ([a-z -]+)\.": would_have_earned,
        r"However you fill the gaps, row (\d+) would have had other marks\.": lambda number: (
            0 in pegs and no_way_agrees_with([clues[int(number) - 1]])
        ),
        r"However you fill the gaps, one of rows 1 to (\d+) would have had other marks\.": lambda number: (
            0 in pegs and int(number) > 1 and no_way_agrees_with(clues[: int(number)])
        ),
    }


def text_of(element):
    return " ".join(element.get_text(" ").split())


def check_criticism(item, position, guess, code):
    """A row has a better one if and only if its cost shows or it lowered the chance of a win."""
    pegs = item.select_one(".better .pegs")
    assert bool(pegs) == position.is_costly(guess, code)
    assert bool(item.select(".tip")) == position.is_doubtful(guess, code)
    if pegs:
        assert position.is_best(oracle.row(pegs["aria-label"].removeprefix("A better row:").replace(" ", "")))
    shown = [oracle.row(one["aria-label"].replace(" ", "")) for one in item.select(".codes-left .pegs")]
    assert shown == (position.codes if 1 < len(position.codes) <= 6 else [])


def check_row(item, position, guess, code, practice):
    codes, left, won = len(position.codes), len(position.after(guess, code).codes), guess == code
    luck, exact = position.luck(guess, code), position.exact
    meanings = {
        rf"It cut {FIGURE} codes to {FIGURE}\.": lambda a, b: (
            says(a, codes) and says(b, left) and left < codes
        ),
        r"It ruled out no code\.": lambda: left == codes and not won,
        r"It was the only code left\.": lambda: won and codes == 1,
        rf"It was one of {FIGURE} codes left\.": lambda n: won and says(n, codes) and codes > 1,
        rf"Bad luck added {ROWS} rows\.": lambda n: says_rows(n, luck, exact) and not practice,
        rf"Luck saved you {ROWS} rows\.": lambda n: says_rows(n, -luck, exact) and not practice,
    }
    check(text_of(item.select_one(".remarks")), meanings)
    check_criticism(item, position, guess, code)


def check_grade(grade, position, guess, code):
    if guess == code:
        expected = "Cracked it!"
    elif position.is_risky(guess, code):
        expected = "A risky row." if position.wins(guess) else "This row could not win."
    elif position.is_doubtful(guess, code):
        expected = "Worth a second look."
    else:
        expected = "A perfect choice." if position.exact and position.cost(guess) == 0 else "A good choice."
    if tenths := position.tenths(guess, code):
        expected += (
            f" On average, it adds {'' if position.exact else 'about '}{tenths / 10} rows to the game."
        )
    assert grade == expected


def check_summary(player, positions, rows, code, practice):
    par, exact, hard = positions[0].expected(), positions[0].exact, positions[0].hard
    choices = sum(position.tenths(guess, code) for position, guess in zip(positions, rows, strict=True)) / 10
    # Luck takes up the rounding of the other two.
    luck = len(rows) - round(par, 1) - choices
    adds_up = rows[-1] == code and not practice

    def choices_and_luck(cost, way, figure):
        cost_is_true = not choices if cost is None else says_rows(cost, choices, exact, 0)
        if way is None:
            return cost_is_true and (not adds_up or abs(luck) < 1e-9)
        return (
            cost_is_true
            and adds_up
            and says_rows(figure, luck if way == "bad luck added" else -luck, exact, 0)
        )

    meanings = {
        rf"Perfect play( in hard mode)? averages {ROWS} rows\.": lambda in_hard_mode, n: (
            says_rows(n, par, exact) and bool(in_hard_mode) == hard
        ),
        rf"Your choices added (?:nothing|{ROWS})(?:, (?:and|but) (bad luck added|luck saved you) {ROWS})?\.": choices_and_luck,
    }
    sentence = player.text("#summary")
    assert sentence.strip()
    check(sentence, meanings)


def check_headline(player, positions, rows, code):
    result, accuracy = player.page.select_one("#result"), ""
    if rows[-1] != code:
        is_close = len(positions[-1].after(rows[-1], code).codes) <= 3
        cheer, word = None, "So close!" if is_close else "Next time!"
    elif len(rows) <= 2:
        cheer, word = "lucky", "Lucky!"
    else:
        par = positions[0].expected()
        costs = sum(position.cost(guess, code) for position, guess in zip(positions, rows, strict=True))
        percent = int(100 * par / (par + costs) + 0.5000001)
        accuracy = f"{'' if positions[0].exact else 'about '}{percent}% accurate"
        words = [(98, "flawless", "Flawless!"), (93, "sharp", "Sharp!"), (85, "reasoned", "Well reasoned!")]
        cheer, word = next((one[1:] for one in words if percent >= one[0]), ("plain", "You got it!"))
    assert (result.get("data-cheer"), player.text("#cheer")) == (cheer, word)
    assert player.text("#accuracy") == accuracy
    assert re.findall(r"(?:about )?\d+% accurate", player.result) == [accuracy] * bool(accuracy)


def check_remark(player, positions, rows, code):
    left, won = len(positions[-1].after(rows[-1], code).codes), rows[-1] == code

    def chose_well(number, how, before, after):
        position, guess = positions[int(number) - 1], rows[int(number) - 1]
        is_as_good = (
            position.exact and position.cost(guess) == 0 if how == "perfect" else position.cost(guess) < 0.15
        )
        cut = len(position.codes), len(position.after(guess, code).codes)
        is_true = all(map(says, (before, after), cut)) and 2 * cut[1] <= cut[0]
        return 1 < int(number) < len(rows) and is_as_good and is_true and not position.is_risky(guess, code)

    def all_fitted():
        later = list(zip(positions, rows, strict=True))[1:]
        are_sound = all(guess in at.codes and not at.is_doubtful(guess, code) for at, guess in later)
        return len(later) > 1 and are_sound and not positions[0].hard

    meanings = {
        r"Only one code fitted, and you found it\.": lambda: won and positions[-1].codes == [code],
        rf"Row (\d+) was a (perfect|good) choice: it cut {FIGURE} codes to {FIGURE}\.": chose_well,
        r"Every row fitted all the marks before it\.": all_fitted,
        r"Your last row fitted every mark, so it could have won\.": lambda: (
            not won and len(rows) > 1 and rows[-1] in positions[-1].codes
        ),
        r"You had narrowed it down to just one code\.": lambda: not won and left == 1,
        rf"You had narrowed {FIGURE} codes down to {FIGURE}\.": lambda before, after: (
            not won and says(before, len(positions[0].codes)) and says(after, left)
        ),
    }
    remark = player.text("#remark")
    check(remark, meanings)
    assert remark.startswith("You had narrowed") == (not won and left < len(positions[0].codes))


def check_result(player, positions, rows, code):
    player.settle()
    check_headline(player, positions, rows, code)
    check_remark(player, positions, rows, code)
    for aside, position, guess in zip(player.page.select("#rows .aside"), positions, rows, strict=True):
        left = "" if guess == code else f"{len(position.after(guess, code).codes):,} left "
        assert text_of(aside) == left + (
            "? Worth a second look." if position.is_doubtful(guess, code) else "Good."
        )


def check_review(player, positions, rows, code, practice=False):
    check_result(player, positions, rows, code)
    for number, (position, guess) in enumerate(zip(positions, rows, strict=True), 1):
        player.review(number)
        check_row(player.page.select_one("#about-row"), position, guess, code, practice)
        check_grade(player.text("#about-row .grade"), position, guess, code)
    check_summary(player, positions, rows, code, practice)


def codes_denied_by(fact, board):
    codes = reader.universe(board).codes
    return set(codes - reader.Reader(BoardPosition(board), codes).facts(fact))


def check_fact(player, position, denied):
    """`denied` are the codes that the facts told so far rule out. It gains those of this one."""
    board, clues, everything = position.board, position.clues, opening(position.board, False).codes

    def outline(some):
        places = [{code[place] for code in some} for place in range(board.pegs)]
        counts = ({code.count(colour) for code in some} for colour in range(1, board.colours + 1))
        return places, [(min(count), max(count)) for count in counts]

    if not (fact := player.prose("#advice > p b")):
        nothing = {
            r"There are no marks yet\. Play a row first\.": lambda: not clues,
            r"The marks prove nothing yet about any one peg or place\.": lambda: (
                outline(position.codes) == outline(everything)
            ),
            r"There is nothing more to tell about any one peg or place\. Try a row!": (
                lambda: denied and outline(position.codes) == outline(set(everything) - denied)
            ),
        }
        assert player.text("#advice > p")
        check(player.text("#advice > p"), nothing)
        return

    against = codes_denied_by(fact, board)
    denied |= against
    agreeing = {
        frozenset(n for n, (guess, earned) in enumerate(clues, 1) if oracle.marks(code, guess) == earned)
        for code in against
    }

    def prove_it(rows):
        return not any(set(rows) <= agreed for agreed in agreeing)

    fewer = combinations(range(1, len(clues) + 1), len(player.cited) - 1)
    assert prove_it(player.cited) and not any(map(prove_it, fewer))


def check_coach(player, position, rng, denied):
    codes, board = position.codes, position.board

    def ask(step, **more):
        player.send("coach", step=step, turn=turn, **more)
        player.settle()
        return player.text("#advice > p")

    turn = player.turn
    for _ in range(3):
        ask("fact")
        check_fact(player, position, denied)

    pegs = tuple(rng.choice([peg, peg, peg, 0, rng.randint(1, board.colours)]) for peg in rng.choice(codes))
    possible = any(all(peg in (0, has) for peg, has in zip(pegs, code, strict=True)) for code in codes)
    answers = {
        r"Put a peg or more in your next row first, then ask\.": lambda: not any(pegs),
        r"That cannot be the code\.": lambda: not possible,
        r"Yes, that could be the code: it agrees with every mark so far\.": lambda: (
            pegs in codes and position.clues
        ),
        r"Yes, the code could have those pegs there: they agree with every mark so far\.": lambda: (
            possible and 0 in pegs and position.clues
        ),
        r"Yes, no marks rule that out yet\.": lambda: possible and not position.clues,
    }
    check(ask("check", pegs=pegs), answers | objections(position, pegs))

    why = ask("best")
    best = oracle.row(player.control("Use this row")["data-row"])
    assert position.is_best(best)

    def sorts(count, groups):
        return says(count, len(codes)) and says(groups, len(position.parts(best))) and len(codes) > 1

    reasons = {
        r"It is the only code that fits\.": lambda: codes == [best],
        r"This is your best chance\.": lambda: position.is_late,
        rf"It can win in time against {FIGURE} of the {FIGURE} codes that fit\.": lambda wins, count: (
            says(wins, position.most_wins) and says(count, len(codes))
        ),
        rf"It could be the code, and it sorts the {FIGURE} that fit into (\d+) groups\.": lambda *said: (
            best in codes and sorts(*said)
        ),
        rf"It cannot be the code, but it sorts the {FIGURE} that fit into (\d+) groups\.": lambda *said: (
            best not in codes and sorts(*said)
        ),
        rf"(Perfect|Good) play takes {ROWS} more rows on average\.": lambda play, n: (
            says_rows(n, position.expected(), position.exact) and (play == "Perfect") == position.exact
        ),
    }
    check(why, reasons)
    return best


def begun(board, code, hard=False):
    player = Player(storage=solo_save(dump_row(code), board=(board.pegs, board.colours, board.repeats)))
    if hard:
        player.send("hard")
    player.press("Coach")
    return player


def check_game(board, hard, seed):
    """A player who is careful on some rows and wild on others, and who may give up or try again."""
    rng, positions, rows = Random(seed), [opening(board, hard)], []
    code, care = rng.choice(positions[0].codes), rng.choice([0.2, 0.7, 1])
    player, denied = begun(board, code, hard), set()
    while player.page.select_one("#draft"):
        position = positions[-1]
        if rows and rng.random() < 0.04:
            player.send("give_up", sure=True)
            break
        choices = [rng.choice(position.codes)]
        if rng.random() < 0.3:
            choices.append(check_coach(player, position, rng, denied))
        if not hard and rng.random() > care:
            choices = [Board(board.pegs, board.colours).draw(rng) for _ in range(6)] + rows[-1:]
        rows.append(rng.choice(choices))
        player.play(dump_row(rows[-1]))
        positions.append(position.after(rows[-1], code))
    check_review(player, positions[:-1], rows, code)
    if rng.random() < 0.25:
        number = rng.randint(1, len(rows))
        player.retry(number)
        player.play(dump_row(code))
        check_review(player, positions[:number], [*rows[: number - 1], code], code, practice=True)


KINDS = pytest.mark.parametrize(
    ("repeats", "hard"), [(True, False), (True, True), (False, False), (False, True)]
)


@KINDS
def test_every_sentence_is_true_in_a_few_games(repeats, hard):
    for seed in range(3):
        check_game(Board(repeats=repeats), hard, seed)


def test_every_sentence_is_true_where_the_figures_are_estimates():
    check_game(Board(4, 8, False), hard=False, seed=1)


@pytest.mark.slow
@KINDS
def test_every_sentence_is_true_in_hundreds_of_games(repeats, hard):
    for seed in range(3, 83):
        check_game(Board(repeats=repeats), hard, seed)


@pytest.mark.slow
@pytest.mark.parametrize("board", [Board(4, 8, False), Board(5, 6, False)], ids=str)
def test_every_sentence_is_true_on_larger_boards(board):
    for seed in range(12):
        check_game(board, seed % 4 == 0, seed)


def played(board, code, rows):
    code, rows = oracle.row(code), [oracle.row(row) for row in rows]
    player, positions = begun(board, code), [opening(board, False)]
    for row in rows:
        player.play(dump_row(row))
        positions.append(positions[-1].after(row, code))
    player.settle()
    return player, positions, rows, code


@pytest.mark.parametrize(
    ("repeats", "code", "rows"),
    [
        pytest.param(
            False, "2145", ["2613", "6553", "4215", "3145", "2145"], id="a repeat where the code has none"
        ),
        pytest.param(True, "2345", ["1111", "2345"], id="no marks"),
        pytest.param(True, "1111", ["1111"], id="a poor row that wins"),
        pytest.param(True, "1123", ["1123"], id="a perfect row that wins"),
        pytest.param(True, "3632", ["1122", "1344", "3526", "1462", "1122", "3632"], id="a missed code"),
        pytest.param(True, "1234", ["1356", "1356", "4444", "1234"], id="a row played twice"),
        pytest.param(True, "6151", WASTED_TWICE, id="a wasted row that is played again as the last but one"),
        pytest.param(True, "3333", ["1122", "3333"], id="a weak row that wins"),
        pytest.param(True, "4123", [*EACH_COLOUR, "1111", "1111", "4123"], id="a risky row that wins"),
        pytest.param(True, "1234", ["5555"] * 10, id="a loss"),
        pytest.param(
            True, "4315", [*EACH_COLOUR, "1435", "4153", "5143", "1355"], id="a last row that cannot win"
        ),
        pytest.param(
            True, "4123", [*EACH_COLOUR, "3142", "1324", "2134", "4123"], id="a win on the last row"
        ),
        pytest.param(
            True, "4123", [*EACH_COLOUR, "1111", "1111", "1234", "4123"], id="a risk on the row before"
        ),
    ],
)
def test_the_reviews_of_odd_games_are_true(repeats, code, rows):
    player, positions, rows, code = played(Board(repeats=repeats), code, rows)
    check_review(player, positions[:-1], rows, code)


def check_results(board, seeds):
    """Returns each kind of sentence that was said."""
    said = set()
    for seed in seeds:
        position, code = seeded_games.game(board, seeded_games.EVERYONE[seed % 5], seed)
        player, positions, rows, code = played(
            board, dump_row(code), [dump_row(row) for row, _ in position.rows]
        )
        check_result(player, positions[:-1], rows, code)
        said |= {player.text("#cheer"), *re.sub(r"\d[\d,]*", "N", player.text("#remark")).split(". ")}
    return said


def test_the_results_of_seeded_games_are_true():
    assert len(check_results(Board(3, 6), range(15))) > 7


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "games"),
    [(Board(), 400), (Board(repeats=False), 400), (Board(3, 6), 600), (Board(4, 4), 600), (Board(3, 8), 100)],
    ids=str,
)
def test_so_are_those_of_thousands(board, games):
    said = check_results(board, range(15, 15 + games))
    assert said >= {"Flawless!", "Sharp!", "Well reasoned!", "You got it!", "Lucky!", "So close!"}


def grade_of(player, row):
    player.review(row)
    return player.text("#about-row .grade")


def test_a_wasted_row_costs_as_much_on_the_last_row_but_one():
    player, *_ = played(Board(), "6151", WASTED_TWICE)
    assert (
        grade_of(player, 8)
        == grade_of(player, 9)
        == "Worth a second look. On average, it adds 1.0 rows to the game."
    )


def test_the_row_that_won_costs_nothing():
    player, *_ = played(Board(), "3333", ["1122", "3333"])
    assert grade_of(player, 2) == "Cracked it!"
    assert "Your choices added 0.1," in player.text("#summary")


@pytest.mark.parametrize("rows", [["1435", "4153", "5143"], ["1435", "4153"], ["1111", "1111"]])
def test_on_the_last_two_rows_the_coach_gives_the_row_that_most_often_wins_in_time(rows):
    player, positions, _, _ = played(Board(), "4315", [*EACH_COLOUR, *rows])
    check_coach(player, positions[-1], Random(0), set())


@pytest.mark.parametrize(("repeats", "code"), [(True, "4235"), (False, "4625")])
def test_the_coach_says_that_nothing_is_proved_only_when_nothing_is(repeats, code):
    player, positions, _, _ = played(Board(repeats=repeats), code, ["4561"])
    player.press("Tell me one thing")
    player.settle()
    check_fact(player, positions[-1], set())
    assert ("prove nothing" in player.text("#advice")) != repeats


@pytest.mark.parametrize(
    ("repeats", "code", "rows"),
    [(True, "6151", ["1234", "3456", "5612", "2345"]), (False, "2145", ["2613", "6553", "4215"])],
)
def test_the_coach_gives_news_with_its_shortest_proof_until_there_is_none(repeats, code, rows):
    player, positions, _, _ = played(Board(repeats=repeats), code, rows)
    denied, proofs = set(), []
    while not proofs or "nothing more" not in proofs[-1]:
        player.press("Tell me one thing")
        player.settle()
        check_fact(player, positions[-1], denied)
        proofs.append(player.text("#advice"))
    assert any("together" in proof for proof in proofs)


def test_no_luck_is_claimed_for_a_code_that_was_known():
    player, *_ = played(Board(), "6151", ["1234", "6151"])
    player.review(2)
    assert "Luck saved" in player.text("#review")
    player.retry(1)
    player.play("6151")
    player.review()
    assert "luck" not in player.text("#review").lower()


def test_nobody_is_told_to_take_fewer_rows_than_one():
    player = Player("#two")
    player.play("1234", "1234")
    assert player.text(".verdict") == "Player 2 took 1 row. Match that for a draw."


def test_the_second_of_two_players_is_told_only_what_can_still_be_had():
    player = Player("#two")
    player.play("1234", "5566", "1234")
    player.press("Swap over")
    player.play("6151")
    for goal in (
        "Player 2 took 2 rows. Fewer wins.",
        "Player 2 took 2 rows. Match that for a draw.",
        "Player 2 wins this pair. You can still crack the code.",
    ):
        assert player.text("#status") == f"Player 1 to break the code. {goal}"
        player.play("1111")
