"""What a room says and allows at awkward moments."""

import json

import pytest

from tests.support.languages import catalogue
from tests.support.player import Player
from tests.support.rooms import big_screen_with, hand_over, play_round, start


def test_no_round_starts_on_a_connection_that_has_died_unnoticed(world):
    ann, bo = world.gather("Ann", "Bo")
    ann.online = False
    world.run(3)
    ann.click("start_round")
    world.run(5)
    assert ann.heard[-1].startswith("The connection did not answer, so no round has started.")
    ann.online = True
    world.run(20)
    assert ann.seat.card.round is bo.seat.card.round is None


def test_two_taps_on_start_round_start_one_round(world):
    ann, bo = world.gather("Ann", "Bo")
    ann.click("start_round")
    ann.click("start_round")
    world.run(4)
    assert bo.seat.card.round.id[:2] == (1, 1) and bo.seat.can_play


def with_a_rival_that_has_scored(world):
    [ann] = world.gather("Ann")
    ann.act("preset", name="family")
    ann.act("terms", change={"rounds": 0})
    ann.act("add_rival")
    play_round(world, ann, (ann, 9))
    assert ann.totals["Bolt"] > 0
    return ann


def test_a_rival_that_was_taken_away_never_gets_its_total_back(world):
    ann = with_a_rival_that_has_scored(world)
    ann.act("change_rival", seat=0, level=None, sure=True)
    ann.act("add_rival")
    play_round(world, ann, (ann, 9))
    ann.look()
    [points, total] = next(line for line in ann.page.select("#scores tr") if "computer" in line.text).select(
        "td"
    )[1:]
    assert int(points.text) == int(total.text) > 0


@pytest.mark.parametrize("level", [None, 2])
def test_the_host_is_asked_before_a_rivals_total_is_lost(world, level):
    ann = with_a_rival_that_has_scored(world)
    before = ann.seat.card.terms
    ann.tap("More")
    ann.tap("Change the settings")
    ann.click("change_rival", level=level)
    assert (ann.look().dialog, ann.seat.card.terms) == ("Lose this rival’s points?", before)
    ann.click("change_rival", sure=True)
    assert ann.seat.card.terms != before


def test_finishing_a_match_before_its_last_round_asks_first(world):
    ann, bo = world.gather("Ann", "Bo")
    ann.act("preset", name="family")
    play_round(world, ann, (ann, 1), (bo, 2))
    ann.tap("More")
    ann.tap("Finish match")
    world.run(1)
    assert (ann.look().dialog, bo.podium) == ("Finish the match now?", [])
    ann.click("finish_match", sure=True)
    world.run(1)
    assert bo.podium


def test_a_player_who_goes_offline_after_a_solve_is_told_that_their_time_counts(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    ann.solve(2)
    world.run(1)
    bo.set_online(False)
    world.run(1)
    assert bo.look().text("#news").endswith("45 seconds for the rest. No connection. Your time still counts.")


def test_the_clock_of_a_player_who_solves_offline_never_jumps(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    bo.set_online(False)
    world.run(3)
    bo.solve(2)
    clocks = []
    for _ in range(4):
        world.run(2)
        clocks.append(bo.clock)
        assert bo.text("#news") == "You cracked it! No connection. Your time still counts."
    assert clocks == ["2:55", "2:53", "2:51", "2:49"]


def test_a_covered_board_stays_covered_after_a_reload(world):
    ann, _ = world.gather("Ann", "Bo")
    start(world, ann)
    ann.solve(2)
    ann.click("cover")
    ann.reload()
    world.run(1)
    assert (ann.look().rows, ann.text(".covered")) == ([], "Your board is covered.")


@pytest.mark.parametrize("meanwhile", ["nothing", "German", "a reload"])
def test_a_big_screen_that_sits_down_takes_the_name_that_was_typed(world, meanwhile):
    ann = world.phone("Ann")
    ann.act("create", watching=True)
    world.run(1)
    if meanwhile == "German":
        ann.act("language", catalogue=catalogue("de"))
    if meanwhile == "a reload":
        ann.reload()
        world.run(1)
    ann.act("watch", watching=False)
    assert ann.seat.card.name == "Ann"


def test_a_match_in_which_nobody_scored_has_no_confetti_and_no_medals(world):
    television, ann, _ = big_screen_with(world, "Ann", "Bo")
    start(world, television)
    world.run(182)
    television.act("finish_match", sure=True)
    world.run(1)
    assert not television.look().page.select("#podium [data-won], #podium [data-scored]")
    assert "🥇" not in ann.look().result


def test_three_who_share_an_award_are_named(world):
    phones = world.gather("Ann", "Bo", "Cy")
    play_round(world, phones[0], *((phone, 2) for phone in phones))
    phones[0].act("finish_match", sure=True)
    assert "Fewest rows Ann Bo Cy · 2" in phones[0].look().text("#awards")


def test_a_player_named_you_is_not_taken_for_the_reader(world):
    ann, you = world.gather("Ann", "You")
    play_round(world, ann, (you, 1), (ann, 2))
    assert ann.look().text("#result h2") == "“You” wins round 1 in the fewest rows"


def test_a_guest_who_is_offline_is_not_told_to_share_the_code(world):
    _, bo = world.gather("Ann", "Bo")
    bo.set_online(False)
    world.run(45)
    assert bo.look().text("#lobby .standby") == "Waiting for a connection."


def test_a_television_can_be_given_the_hosting_back(world):
    television, ann, _ = big_screen_with(world, "Ann", "Bo")
    hand_over(world, television, "Ann")
    hand_over(world, ann, "Big screen")
    assert television.look().control("Settings") and not ann.look().control("Change the settings")


def test_a_later_releases_place_in_a_room_holds_up_only_the_room():
    player = Player("#solo", {"tab.inside": json.dumps({"format": 99})})
    assert player.page.select("#draft")
    player.go("#room")
    assert "out of date" in player.text()
