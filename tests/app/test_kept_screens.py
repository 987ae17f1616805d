"""The screens that are drawn ahead for a later visit."""

import json

import pytest

from codebreaker.opening import kept_screens
from codebreaker.rules.saved_game import dump_row
from tests.support.player import (
    ARCHIVE,
    DAY,
    HOUR,
    MIDNIGHT,
    MINUTE,
    NOON,
    Player,
    daily_code,
    puzzle,
    solo_save,
)


def drawn_for(player):
    stored = {key: text for key, text in player.storage.items() if key != ARCHIVE}
    clock = [player.wall, 0, player.zone]
    request = {
        "start": {
            "type": "start",
            "hash": player.hash,
            "site": player.site,
            "stored": stored,
            "clock": clock,
        },
        "archive": {"type": "archive", "prefix": "", "text": ""},
    }
    records = f"\n{player.storage.get(ARCHIVE, '')}"
    answers = map(json.loads, filter(None, kept_screens.draw(json.dumps(request), records)))
    latest = {answer["name"]: answer["screens"] for answer in answers}
    return [screen for screens in latest.values() for screen in screens]


def shown(screens, address, wall):
    true = (one for one in screens if address in one["addresses"] and one["since"] <= wall < one["until"])
    return next((one["html"] for one in true), None)


def playing(address, *rows, **options):
    player = Player(address, **{"storage": solo_save("6151"), **options})
    player.play(*rows)
    return player


PLAYERS = {
    "solo under way": lambda: playing("#solo", "1234"),
    "solo won": lambda: playing("#solo", "1234", "6151"),
    "daily under way": lambda: playing("#daily", "1234"),
    "daily begun just before midnight": lambda: playing("#daily", "1234", wall=MIDNIGHT - 10 * MINUTE),
    "daily won": lambda: playing("#daily", daily_code(359)),
    "daily won in the east": lambda: playing("#daily", daily_code(360), zone=13 * 60),
    "puzzle tried": lambda: playing("#puzzle=2", "1111"),
    "puzzle solved": lambda: playing("#puzzle=2", dump_row(puzzle(2).code)),
    "the Path": lambda: playing("#path=1", "1111"),
}


@pytest.mark.parametrize("name", PLAYERS)
def test_a_kept_screen_is_what_a_start_would_draw_at_any_time_that_it_claims(name):
    player = PLAYERS[name]()
    screens = drawn_for(player)
    assert shown(screens, player.hash, player.wall + MINUTE)
    for screen in screens:
        since, until = screen["since"], screen["until"]
        times = (since + 2 * HOUR, since + DAY + HOUR, since + 8 * DAY, (since + until) // 2)
        for wall in filter(lambda wall: wall < until, times):
            for address in screen["addresses"]:
                real = Player(address, dict(player.storage), wall=wall, zone=player.zone).html
                assert without_the_time(real) == without_the_time(screen["html"]), (address, wall - NOON)


def without_the_time(html):
    before, _, after = html.partition("The next code comes")
    return before + after.partition("<")[2]


def test_the_bare_address_is_kept_as_the_page_that_it_will_open():
    habit = drawn_for(PLAYERS["daily won"]())
    assert 'data-page="solo"' in shown(habit, "", NOON)
    assert 'data-turn="daily-360-0"' in shown(habit, "", MIDNIGHT)
    assert shown(habit, "", MIDNIGHT + DAY) is None
    won = drawn_for(PLAYERS["solo won"]())
    assert 'id="result"' in shown(won, "", NOON)
    assert 'data-turn="solo-2-0"' in shown(won, "", NOON + 30 * DAY)


def test_no_kept_screen_tells_the_time():
    assert "The next code comes at midnight." in shown(drawn_for(PLAYERS["daily won"]()), "#daily", NOON)


def test_kept_screens_are_the_same_whatever_the_hidden_codes(monkeypatch):
    def with_codes(solo, daily):
        monkeypatch.setattr("codebreaker.rules.days.code_for", lambda day: daily)
        return drawn_for(Player("#solo", solo_save(solo, ["1122"])))

    assert with_codes("3456", (1, 2, 3, 4)) == with_codes("6543", (5, 5, 6, 6))
