"""Reads an explanation from the sentences that a player sees, and holds each to brute force.

A sentence that it does not know is an error. In its text, a group of drawn pegs is written as [1 1 2].
"""

import re
from functools import cache, lru_cache
from html import unescape

import htpy as h

from tests.support import oracle

NUMBERS = {word: number for number, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
PLACES = {
    word: place for place, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"], 1)
}
_PARTS = {
    "PEGS": r"(\[[\d ]+\](?:(?:, | and | or )\[[\d ]+\])*)",
    "PLACES": r"in the (\w+(?:(?:, | and | or )\w+)*) places?",
    "NUMBER": f"({'|'.join(NUMBERS)})",
    "ROW": r"[Rr]ow (\d+)",
    "KIND": r"(right-place |wrong-place |)marks?",
}


def text_of(node):
    """With italics between underscores, and a line for each paragraph or item, and no technique's name."""

    def group(found):
        return f"[{' '.join(str(int(peg) or 10) for peg in re.findall('data-peg=.([0-9]+)', found[0]))}]"

    html = re.sub(r'<span class="pegs.*?</span></span>', group, str(h.div[node]))
    html = re.sub(r'<(span|button)[^>]* class="technique".*?</\1> ?', "", html)
    html = re.sub("</(p|li)>", "\n", re.sub("</?i>", "_", html))
    return unescape(re.sub("<.*?>", "", html)).strip()


def sentences(text):
    return re.findall(r"(\S.*?)\.(?: |$)", text.strip())


def groups(text):
    return [tuple(map(int, group.split())) for group in re.findall(r"\[(.*?)\]", text)]


def _value(part, text):
    if part == "PEGS":
        return groups(text)
    if part == "PLACES":
        return [PLACES[word] for word in re.split(", | and | or ", text)]
    return NUMBERS[text] if part == "NUMBER" else int(text) if part == "ROW" else text.strip()


class Phrasebook:
    """Patterns for sentences, each with what it means."""

    def __init__(self):
        self._entries = []

    def __call__(self, pattern):
        def add(meaning):
            names = "|".join(_PARTS)
            exact = re.compile(re.sub(names, lambda part: _PARTS[part[0]], pattern))
            self._entries.append((exact, re.findall(names, pattern), meaning))
            return meaning

        return add

    def meaning(self, sentence, subject):
        for pattern, parts, meaning in self._entries:
            if found := pattern.fullmatch(sentence):
                return meaning(subject, *map(_value, parts, found.groups()))
        return None


def flat(pegs):
    return [peg for group in pegs for peg in group]


class Universe:
    """A board's codes, and those of which each simple thing is true."""

    def __init__(self, board):
        self.board, self.codes = board, frozenset(oracle.fitting(board))
        self.where = cache(lambda place, colour: self._such(lambda code: code[place - 1] == colour))
        self.having = cache(
            lambda colour, least, most: self._such(lambda code: least <= code.count(colour) <= most)
        )
        self.earning = lru_cache(24)(
            lambda guess, marks: self._such(lambda code: oracle.marks(code, guess) == marks)
        )

    def _such(self, holds):
        return frozenset(filter(holds, self.codes))

    def every(self, sets):
        return self.codes.intersection(*sets)

    def each(self, pegs, least, most):
        return self.every(self.having(colour, least, most) for colour in flat(pegs))

    def holding(self, pegs):
        return self.every(self.having(colour, pegs.count(colour), 6) for colour in pegs)

    def fitting(self, position, rows):
        return self.every(self.earning(*position.rows[row - 1]) for row in rows)

    def where_true(self, fact):
        if fact.kind == "is":
            return self.where(fact.place, fact.colour)
        if fact.kind == "is not":
            return self.codes - self.where(fact.place, fact.colour)
        return self.having(fact.colour, *((fact.pegs, 6) if fact.kind == "at least" else (0, fact.pegs)))


universe = lru_cache(4)(Universe)

# What a fact leaves of the codes

FACTS = Phrasebook()
FACTS("PEGS (?:is|are) not in the code")(lambda of, pegs: of.each(pegs, 0, 0))
FACTS("PEGS (?:is|are) in the code")(lambda of, pegs: of.each(pegs, 1, 6))
FACTS("The code has at least NUMBER PEGS pegs")(lambda of, number, pegs: of.each(pegs, number, 6))
FACTS("The code has exactly NUMBER PEGS pegs?")(lambda of, number, pegs: of.each(pegs, number, number))
FACTS("The code has at most NUMBER PEGS pegs?")(lambda of, number, pegs: of.each(pegs, 0, number))
FACTS("The code has at most NUMBER pegs? each of PEGS")(lambda of, number, pegs: of.each(pegs, 0, number))
FACTS("The code is PEGS, in some order")(lambda of, pegs: of.holding(flat(pegs)))
FACTS("The code has no repeats")(lambda of: of.each([range(1, of.board.colours + 1)], 0, 1))


@FACTS("PEGS is PLACES")
def _placed(of, pegs, places):
    return of.every(of.where(place, *flat(pegs)) for place in places)


@FACTS("PEGS (?:is|are) not PLACES")
def _misplaced(of, pegs, places):
    return of.codes.difference(*(of.where(place, colour) for place in places for colour in flat(pegs)))


@FACTS("PEGS can only be PLACES(?:, if anywhere)?")
def _(of, pegs, places):
    return _misplaced(of, pegs, set(range(1, of.board.pegs + 1)) - set(places))


SUPPOSITIONS = Phrasebook()
SUPPOSITIONS("Suppose PEGS were not in the code")(lambda of, pegs: of.each(pegs, 0, 0))
SUPPOSITIONS("Suppose PEGS were in the code")(lambda of, pegs: of.each(pegs, 1, 6))
SUPPOSITIONS("Suppose PEGS were PLACES")(_placed)

PENCIL_MARKS = Phrasebook()
PENCIL_MARKS("That leaves only PEGS PLACES")(_placed)


@PENCIL_MARKS("The code needs NUMBER PEGS pegs?, which can now go only PLACES")
def _(of, number, pegs, places):
    assert number == len(places)
    return _placed(of, pegs, places) & of.each(pegs, number, number)


AS_IF_TRUE = {
    "would not be": "is not",
    "would fit only": "can only be",
    "would be left to": "can",
    "would be in": "is in",
    "code would have (?=at|exactly)": "code has ",
    "would go to": "goes to",
    "would (each )?have to ": "must ",
    "would need": "needs",
    "would leave": "leaves",
    "could go only": "can now go only",
}
"""How to read a sentence that follows from a supposition."""

JUST_MARKS = re.compile(r"Row \d+ has no [a-z -]*marks?|Every peg of row \d+ earns a mark")


class Reader:
    """Follows one argument. `known` are the codes that earlier steps leave.

    A reason must hold of `codes`, which are all those that agree with what this argument itself has said.
    """

    def __init__(self, position, known, said=None):
        self.position, self.of, self.known = position, universe(position.board), known
        self.codes = self.of.codes if said is None else said
        self.supposed, self.has_clashed, self.has_concluded = None, False, False
        self.rows_read, self.rows_in_hand = set(), []

    def row(self, number):
        self.rows_read.add(number)
        if number not in self.rows_in_hand:
            self.rows_in_hand.append(number)
        return self.position.rows[number - 1][0]

    def marks(self, number, kind=""):
        self.row(number)
        return _of_kind(self.position.rows[number - 1][1], kind)

    def earned(self, code, number, kind="", colour=None):
        """By the whole row, or by one of its colours."""
        guess = self.row(number)
        if colour is None:
            return _of_kind(oracle.marks(code, guess), kind)
        filled = sum(ours == theirs == colour for ours, theirs in zip(code, guess, strict=True))
        return _of_kind((filled, min(code.count(colour), guess.count(colour)) - filled), kind)

    def always(self, holds):
        return all(map(holds, self.codes))

    def with_rows(self):
        return self.codes & self.of.fitting(self.position, self.rows_in_hand)

    def facts(self, text):
        """The codes that some sentences of fact leave."""
        left = self.of.codes
        for sentence in sentences(text):
            if found := re.fullmatch(r"No peg of row (\d+) is in the right place", sentence):
                guess = self.row(int(found[1]))
                left = left.difference(*(self.of.where(place, peg) for place, peg in enumerate(guess, 1)))
            else:
                fact = FACTS.meaning(sentence, self.of)
                assert fact is not None, sentence
                left &= fact
        return left

    def read(self, sentence):
        assert not self.has_clashed, sentence
        if self.supposed is not None:
            assert "would" in sentence or JUST_MARKS.fullmatch(sentence), f"It reads as a fact: {sentence}"
            for would, does in AS_IF_TRUE.items():
                sentence = re.sub(would, does, sentence)
        if (fact := FACTS.meaning(sentence, self.of)) is not None:
            assert (self.known if self.supposed is None else self.with_rows()) <= fact, sentence
            self.codes &= fact
            self.has_concluded = True
            return
        if self.has_concluded:
            self.rows_in_hand, self.has_concluded = [], False
        if (supposed := SUPPOSITIONS.meaning(sentence, self.of)) is not None:
            self.supposed = supposed
            self.codes &= supposed
        elif (plain := PENCIL_MARKS.meaning(sentence, self.of)) is not None:
            assert self.known & self.codes <= plain, sentence
            self.codes &= plain
        else:
            assert REASONS.meaning(sentence, self), sentence
            self.has_clashed = sentence.startswith("Then")

    def follow(self, argument, conclusion):
        """Returns the codes that the conclusion leaves, once it is seen to follow."""
        assert "_" not in argument, "Only a conclusion stands out."
        for sentence in sentences(argument):
            self.read(sentence)
        left = self.facts(conclusion)
        if self.supposed is None:
            assert self.with_rows() <= left, conclusion
        else:
            assert self.has_clashed and left == self.of.codes - self.supposed, conclusion
        return left


def _of_kind(marks, kind):
    return {"right-place": marks[0], "wrong-place": marks[1], "": sum(marks)}[kind]


# Whether a reason is true

REASONS = Phrasebook()
REASONS("ROW has no KIND")(lambda reader, row, kind: reader.marks(row, kind) == 0)
REASONS("ROW has NUMBER KIND")(lambda reader, row, number, kind: reader.marks(row, kind) == number)
REASONS("Every peg of ROW earns a mark")(lambda reader, row: reader.marks(row) == reader.of.board.pegs)
REASONS("The marks? of ROW stands? for NUMBER pegs? of the code")(
    lambda reader, row, n: reader.marks(row) == n
)
REASONS("That would fill the code, and leave no room for more")(
    lambda reader: len({tuple(sorted(code)) for code in reader.codes}) <= 1
)
REASONS("Then the code would have too many pegs")(lambda reader: not reader.codes)
REASONS("Then too few places would be left for PEGS")(lambda reader, _pegs: not reader.codes)
REASONS(r"Then nothing would be left for the \w+ place")(lambda reader: not reader.codes & reader.known)


@REASONS("ROW has only NUMBER KIND, which go(?:es)? to PEGS")
def _(reader, row, number, kind, pegs):
    earn = reader.always(
        lambda code: all(reader.earned(code, row, kind, some[0]) >= len(some) for some in pegs)
    )
    return reader.marks(row, kind) == number == len(flat(pegs)) and earn


@REASONS("ROW has only NUMBER marks?, and would have more if the code had PEGS")
def _(reader, row, number, pegs):
    codes = (code for some in pegs for code in reader.codes & reader.of.holding(some))
    return reader.marks(row) == number and all(reader.earned(code, row) > number for code in codes)


@REASONS("ROW has NUMBER KIND, and only PEGS can earn (?:it|them)")
def _(reader, row, number, kind, pegs):
    others = set(reader.row(row)) - set(flat(pegs))
    none = reader.always(lambda code: not any(reader.earned(code, row, kind, other) for other in others))
    return reader.marks(row, kind) == number and none


@REASONS("ROW has NUMBER KIND, and needs PEGS to earn that many")
def _(reader, row, number, kind, pegs):
    without = reader.codes - reader.of.holding(flat(pegs))
    return reader.marks(row, kind) == number and all(
        reader.earned(code, row, kind) < number for code in without
    )


@REASONS("So PEGS must (?:each )?earn one right-place mark")
def _(reader, pegs):
    [row] = reader.rows_in_hand
    return all(
        reader.earned(code, row, "right-place", colour)
        for code in reader.with_rows()
        for colour in flat(pegs)
    )


@REASONS("PEGS would add one wrong-place mark anywhere but its place in ROW")
def _(reader, pegs, row):
    return all(
        reader.earned(code, row, "wrong-place", peg)
        for code in reader.codes
        for peg, theirs in zip(code, reader.row(row), strict=True)
        if peg in flat(pegs)
        and peg != theirs
        and reader.earned(code, row, "right-place") <= reader.marks(row, "right-place")
    )


@REASONS("ROW has the pegs of ROW, but with PEGS instead of PEGS")
def _(reader, row, other, pegs, others):
    return sorted([*reader.row(row), *flat(others)]) == sorted([*reader.row(other), *flat(pegs)])


@REASONS("ROW has as many KIND as ROW")
def _(reader, row, kind, other):
    return reader.marks(row, kind) == reader.marks(other, kind)


@REASONS("ROW has NUMBER more KIND than ROW")
def _(reader, row, number, kind, other):
    return reader.marks(row, kind) == reader.marks(other, kind) + number


def _lead_from(reader, code, colour, row):
    [other] = set(reader.rows_in_hand) - {row}
    return reader.earned(code, row, "", colour) - reader.earned(code, other, "", colour)


@REASONS("So PEGS must (?:each )?earn an extra mark in ROW")
def _(reader, pegs, row):
    return all(
        _lead_from(reader, code, colour, row) > 0 for code in reader.with_rows() for colour in flat(pegs)
    )


@REASONS("So ROW has no mark to spare for an extra PEGS")
def _(reader, row, pegs):
    def most_and_least(colour):
        most = max(_lead_from(reader, code, colour, row) for code in reader.with_rows())
        return most, min(_lead_from(reader, code, colour, row) for code in reader.codes)

    return all(most == least for most, least in map(most_and_least, flat(pegs)))


@REASONS("To earn its marks, ROW needs at least NUMBER of PEGS")
def _(reader, row, number, pegs):
    reader.shared, reader.needed = flat(pegs), number
    earning = (code for code in reader.codes if reader.earned(code, row) == reader.marks(row))
    return all(_in_common(code, reader.shared) >= number for code in earning)


def _in_common(pegs, others):
    return sum(min(pegs.count(colour), others.count(colour)) for colour in set(others))


@REASONS("ROW has those pegs too, which leaves it no mark to spare")
def _(reader, row):
    enough = (code for code in reader.codes if _in_common(code, reader.shared) >= reader.needed)
    has_them = _in_common(reader.row(row), reader.shared) == len(reader.shared)
    return has_them and all(reader.earned(code, row) >= reader.marks(row) for code in enough)


@REASONS("ROW differs from ROW only PLACES")
def _(reader, row, other, places):
    pairs = enumerate(zip(reader.row(row), reader.row(other), strict=True), 1)
    return places == [place for place, (ours, theirs) in pairs if ours != theirs]


@REASONS("To earn that many, the two rows need every place where either can be right")
def _(reader):
    pairs = list(zip(*map(reader.row, reader.rows_in_hand), strict=True))
    live = {place for code in reader.codes for place, pair in enumerate(pairs) if code[place] in pair}
    return all(code[place] in pairs[place] for code in reader.with_rows() for place in live)


def _counted_twice(reader, code):
    guesses = [code, *map(reader.row, reader.rows_in_hand)]
    return [colour for colour in sorted(set(code)) for _ in range(min(row.count(colour) for row in guesses))]


@REASONS("The code is too short for that, unless both rows count PEGS")
def _(reader, pegs):
    return all(_counted_twice(reader, code) == flat(pegs) for code in reader.with_rows())


@REASONS("No peg of the code can count in both rows")
def _(reader):
    return reader.always(lambda code: not _counted_twice(reader, code))


@REASONS("Both rows count PEGS")
def _(reader, pegs):
    return reader.always(lambda code: _in_common(_counted_twice(reader, code), flat(pegs)) == len(flat(pegs)))


@REASONS("That makes NUMBER pegs in all, so the code has no room for more")
def _(reader, number):
    return number == reader.of.board.pegs


@REASONS("Without PEGS, there would be too few pegs to fill the code")
def _(reader, pegs):
    return reader.with_rows() <= reader.of.holding(flat(pegs))


@REASONS("Then ROW would earn too many KIND")
def _(reader, row, kind):
    marks = reader.marks(row, kind)
    return reader.always(lambda code: reader.earned(code, row, kind) > marks)


@REASONS("Then ROW would earn too few KIND")
def _(reader, row, kind):
    marks = reader.marks(row, kind)
    return reader.always(lambda code: reader.earned(code, row, kind) < marks)
