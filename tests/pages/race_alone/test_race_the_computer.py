"""A match for one person, against rivals."""

import pytest

from tests.support.player import HOUR, Player
from tests.support.rooms import stay_awake
from tests.support.samples import sample


class Racer(Player):
    def __init__(self, fragment="#race", storage=None, **options):
        self.kinds_of_effect = set()
        super().__init__(fragment, storage, **options)
        if fragment == "#race" and "race" not in self.storage:
            self.click("start_round")
        self.settle()

    def carry_out(self, effect):
        self.kinds_of_effect.add(effect["do"])
        super().carry_out(effect)

    def wait(self, seconds):
        stay_awake(self, seconds)

    def solve(self):
        self.play(self.app.mode.racing.deal.game.code)
        self.wait(2)

    def win_the_match(self):
        for number in range(1, 6):
            self.wait(4)
            assert self.text("h1") == f"Round {number} of 5"
            self.solve()
            if number < 5:
                self.click("start_round")

    @property
    def clock(self):
        return self.text("[role=timer]")

    @property
    def totals(self):
        lines = self.page.select("table[aria-label=Scores] tbody tr")
        return {line.bdi.text: int(line.select("td")[-1].text) for line in lines}


def test_it_opens_at_its_settings_from_the_chooser():
    player = Racer("#solo")
    player.click("open", sheet="board")
    player.click("visit", hash="#race=new")
    assert player.control("Classic")["aria-pressed"] == "true"
    assert player.control("Change the settings") and "race" not in player.storage
    player.press("Start round")
    assert (player.hash, player.text("#countdown").startswith("Get ready")) == ("#race", True)
    assert player.text("#lanes").count("computer") == 2


def test_a_whole_match_ends_on_a_podium_and_opens_no_connection():
    player = Racer()
    player.win_the_match()
    assert player.text("#result h2") == "You win the match"
    assert "🥇 You · 750" in player.result
    player.click("play_again")
    player.click("start_round")
    assert player.text("h1") == "Round 1 of 5"
    assert {kind for kind in player.kinds_of_effect if kind.startswith("room_")} <= {"room_cue"}


def test_a_finished_match_stays_on_show_until_a_new_one_is_asked_for():
    player = Racer()
    player.win_the_match()
    totals = player.totals
    player.reload()
    assert player.page.select("#podium") and player.totals == totals
    player.go("#race=new")
    player.press("Start round")
    assert player.text("h1") == "Round 1 of 5"


def test_a_reload_keeps_the_rows_the_lanes_and_the_clock():
    player = Racer()
    player.wait(33)
    player.play("1122")
    before = player.rows, player.text("#lanes"), "2:30"
    player.wall, player.mono = player.wall + HOUR, 0
    player.reload()
    player.settle()
    assert (player.rows, player.text("#lanes"), player.clock) == before


@pytest.mark.parametrize("way", ["hidden", "another page"])
def test_the_clock_stops_while_the_race_is_out_of_sight(way):
    player = Racer()
    player.wait(13)
    if way == "hidden":
        player.send("visibility", visible=False)
        player.wait(600)
        player.send("visibility", visible=True)
    else:
        player.go("#solo")
        player.wait(600)
        player.go("#race=new")
    assert player.clock == "2:50"
    player.wait(5)
    assert player.clock == "2:45"


def test_the_clock_stops_in_a_sleep_that_the_page_was_not_told_of():
    player = Racer()
    player.wait(13)
    player.mono += 8 * HOUR
    player.wait_until(player.wall + 8 * HOUR)
    assert player.clock == "2:50"


def test_two_tabs_play_one_race_and_neither_undoes_the_other():
    first = Racer()
    first.wait(13)
    second = Racer(storage=first.storage, seed=2)
    second.send("visibility", visible=False)
    first.play("1122")
    first.wait(10)
    second.wait(10)
    second.hear_other_tabs()
    first.send("visibility", visible=False)
    second.send("visibility", visible=True)
    second.play("3344")
    first.hear_other_tabs()
    first.send("visibility", visible=True)
    assert len(first.rows) == 2 and first.rows == second.rows
    assert first.clock == second.clock == "2:40"


def test_a_rivals_solve_cuts_the_clock_and_its_rows_are_shown_only_afterwards():
    player = Racer()
    player.wait(3)
    player.send("open", sheet="rivals")
    assert not player.dialog
    player.send("close")
    games = player.app.mode.racing.race.rival_games
    home = min(times[-1] for game, times in games.values() if game.won)
    player.wait(home // 10)
    assert "cracked it" not in player.text("#news")
    player.wait(1)
    assert ") cracked it! 45 seconds for the rest." in player.text("#news")
    player.wait(45)
    player.press("More")
    player.press("See the rivals’ rows")
    assert len(player.page.select("[aria-label='Rows of Pixel'] .row")) == len(games["rival-1-1"].times)


def test_with_no_rival_left_a_round_is_refused_with_the_reason():
    player = Racer()
    player.wait(4)
    player.solve()
    for seat in (0, 1):
        player.send("change_rival", seat=seat, level=None, sure=True)
    player.click("start_round")
    assert player.said()[0] == "Add a rival to race against first."


def test_a_recorded_save_carries_on_where_it_stood():
    player = Racer(storage=sample("storage-race-1.json"))
    assert (player.text("h1"), player.clock, len(player.rows)) == ("Round 2 of 3", "2:30", 2)
    player.solve()
    assert player.totals["You"] == 150 + 130


def test_a_race_saved_in_format_2_carries_on_with_its_help():
    player = Racer(storage=sample("storage-race-2.json"))
    assert (player.text("h1"), player.clock, len(player.page.select("#rows .marked"))) == (
        "Round 2 of 3",
        "9:50",
        4,
    )


def test_a_new_race_waits_at_its_settings():
    player = Player("#race")
    player.mono += 60_000
    player.press("Family")
    player.press("Start round")
    assert player.text("[role=timer]") == "10:00"


def test_giving_up_ends_the_round_at_once():
    player = Racer()
    player.wait(4)
    player.from_menu("give_up")
    player.deliver(player.yes)
    assert player.totals["You"] == 0 and "Gave up" in player.text("#scores")


@pytest.mark.parametrize("level", [None, 2])
def test_a_rival_that_is_taken_away_or_changed_loses_its_total_and_its_awards_at_once(level):
    player = Racer()
    player.wait(200)
    assert player.totals["Pixel"] > 0
    player.press("More")
    player.click("open", sheet="terms")
    player.click("change_rival", seat=1, level=level)
    player.press("Lose the points")
    assert "Pixel" not in player.totals
    player.send("close")
    player.send("finish_match", sure=True)
    assert player.page.select("#podium") and "Pixel" not in player.text("#main #stage")


def test_a_damaged_save_is_set_aside_and_a_later_releases_is_left_alone():
    damaged, newer = Racer(storage={"race": "{"}), Racer(storage={"race": '{"format": 99}'})
    assert damaged.set_aside == ["{"] and damaged.page.select("#countdown")
    newer.wait(5)
    assert newer.storage["race"] == '{"format": 99}' and not newer.page.select("#lanes")
