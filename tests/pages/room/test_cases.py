"""Particular evenings, each with one right result."""

import json

import pytest

from codebreaker.race.cards import MatchTime, Removal
from codebreaker.race.seat import Urgency
from tests.support.rooms import TWELVE, start
from tests.support.world import World


def test_guests_of_a_frozen_creator_are_told_and_then_join_by_themselves(world):
    [ann] = world.gather("Ann")
    ann.sleep(40)
    guests = [world.phone(name, ann.hash) for name in ("Bo", "Cy")]
    world.run(39)
    for guest in guests:
        assert "No answer yet: check the code, or ask the host to reopen the page" in guest.look().text()
    world.run(7)
    assert all("3 of 12" in phone.look().text() for phone in world.phones)
    assert ann.hosts


def test_the_second_joiner_hosts_until_the_first_returns_and_keeps_their_settings(world):
    ann, bo, cy = world.gather("Ann", "Bo", "Cy")
    ann.look().choose("Minutes", "5")
    world.run(2)
    assert "5 minutes" in cy.look().text("#terms")
    ann.sleep(60)
    world.run(59)
    assert (bo.hosts, cy.hosts) == (True, False)
    assert "5 minutes" in cy.look().text("#terms")
    world.run(3)
    assert (ann.hosts, bo.hosts) == (True, False)


@pytest.mark.parametrize("clock_stops", [True, False])
def test_a_sleeper_wakes_to_what_is_left_of_the_cut(world, clock_stops):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    world.run(10)
    bo.sleep(40, clock_stops)
    world.run(20)
    ann.solve(3)
    world.run(20.5)
    assert bo.clock == "0:25"
    assert bo.text("#news") == "Ann cracked it! 45 seconds for the rest."


def test_a_long_sleeper_sees_the_code_and_cannot_play(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    world.run(10)
    bo.sleep(100)
    world.run(20)
    ann.solve(3)
    world.run(82)
    assert bo.look().page.select_one("#result .pegs")
    assert not bo.page.select_one("#draft")


def test_one_clock_jumping_an_hour_costs_nobody_else_time(world):
    ann, bo, cy = world.gather("Ann", "Bo", "Cy")
    start(world, ann)
    ann.skew += 3_600_000
    world.run(60)
    assert bo.clock == cy.clock == "2:00"


def test_clocks_five_minutes_apart_count_down_together(world):
    [ann] = world.gather("Ann", skew=300_000)
    bo = world.phone("Bo", ann.hash, skew=-300_000)
    world.run(4)
    start(world, ann)
    world.run(20.4)
    assert ann.clock == bo.clock == "2:40"


def test_solves_made_offline_are_scored_by_the_round_clock_and_cut_nobody(world):
    phones = world.gather("A", "B", "C")
    start(world, phones[0])
    for phone in phones:
        phone.set_online(False)
    for phone, wait, rows in zip(phones, (30, 20, 30), (4, 5, 3), strict=True):
        world.run(wait)
        phone.solve(rows)
    for phone in reversed(phones):
        phone.set_online(True)
        world.run(2)
    assert [phone.totals for phone in phones] == [{"A": 120, "B": 60, "C": 80}] * 3


def test_a_solve_made_offline_after_the_cut_scores_nothing_and_is_told_why(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    bo.set_online(False)
    world.run(30)
    ann.solve(4)
    world.run(50)
    bo.solve(3)
    bo.set_online(True)
    world.run(3)
    assert ann.totals == bo.totals == {"Ann": 120, "Bo": 0}
    assert "3 rows in 1:20, over 45 seconds after the first" in bo.text("#scores")


def test_two_halves_of_a_split_room_each_award_their_own_bonus(world):
    phones = a, b, c, d = world.gather("A", "B", "C", "D")
    for _ in range(2):
        start(world, a)
        world.run(182)
    c.side = d.side = 1
    world.run(45)
    a.click("start_round")
    start(world, c)
    a.solve(1)
    c.solve(2)
    c.side = d.side = 0
    world.run(20)
    b.solve(3)
    d.solve(4)
    world.run(20)
    assert [phone.totals for phone in phones] == [{"A": 150, "C": 140, "B": 80, "D": 70}] * 4


def test_when_creator_and_stand_in_remove_each_other_only_the_stand_in_goes(world):
    ann, bo, cy = world.gather("Ann", "Bo", "Cy")
    ann.side = 1
    world.run(45)
    bo.act("remove", key=ann.key, sure=True)
    ann.act("remove", key=bo.key, sure=True)
    ann.side = 0
    world.run(20)
    assert "You were removed" in bo.look().text()
    assert ann.hosts
    assert cy.look().text(".faces ul") == "Ann host Cy you"
    bo.reload()
    world.run(5)
    assert "You were removed" in bo.look().text()


def test_a_thirteenth_who_first_hears_a_stale_card_watches_and_is_told_why(world):
    phones = world.gather(*TWELVE)
    sender, stale = next((sender, message) for sender, message in world.wire if message["card"])
    late = world.phone("Late", phones[0].hash)
    world.run(0.05)
    late.receive(
        {
            "sender": sender.key,
            "body": json.dumps(stale["body"]),
            "cards": [[sender.key, "", stale["card"], 0]],
        },
        False,
    )
    world.run(5)
    start(world, phones[0])
    assert "A round takes 12 players" in late.look().text("#controls")
    assert all(phone.seat.can_play for phone in phones)


def test_a_twenty_fifth_device_is_told_that_the_room_is_full(world):
    phones = world.gather(*(f"P{n}" for n in range(25)))
    assert "This room is full" in phones[-1].look().text()
    phones[3].click("leave")
    phones[-1].click("continue_here")
    world.run(5)
    assert phones[-1].seat


def test_after_an_hour_closed_the_scores_stand_and_the_creator_hosts(world):
    phones = ann, bo, _ = world.gather("Ann", "Bo", "Cy")
    start(world, ann)
    bo.solve(2)
    world.run(1)
    for phone in phones:
        phone.close()
    world.run(3600)
    for phone in reversed(phones):
        phone.reload()
        world.run(1)
        assert phone.totals == {"Bo": 140, "Ann": 0, "Cy": 0}
    world.run(2)
    assert [phone.hosts for phone in phones] == [True, False, False]


def test_a_sleeper_follows_a_new_match_at_once(world):
    ann, bo, cy = world.gather("Ann", "Bo", "Cy")
    start(world, ann)
    bo.sleep(52)
    ann.solve(1)
    world.run(47)
    start(world, ann, "New match")
    world.run(3)
    assert bo.seat.card.round.id[:2] == (2, 1)
    world.run(180)
    assert ann.totals == bo.totals == cy.totals == {"Ann": 0, "Cy": 0}


def test_a_leaver_does_not_block_the_round_and_comes_back_to_their_score(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    bo.solve(10)
    world.run(1)
    ann.solve(1)
    world.run(2)
    start(world, ann)
    ann.solve(1)
    assert not ann.look().control("Copy result")
    bo.click("open", sheet="menu")
    bo.click("leave")
    bo.click("leave", sure=True)
    world.run(1)
    assert ann.totals == {"Ann": 250, "Bo": 60}
    bo.go(bo.look().page.select_one("a[href^='#room=']")["href"])
    world.run(2)
    assert bo.totals == ann.totals
    assert "Bo" in ann.look().text("#scores") and "left" not in ann.text("#scores .label")


def test_running_out_of_rows_cuts_nothing_and_shows_nothing(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    for _ in range(10):
        ann.guess()
    ann.act("give_up", sure=True)
    world.run(60)
    assert ann.clock == bo.clock == "2:00"
    assert "Ann : 10 of 10 rows spent, out" in bo.text("#lanes")
    assert not ann.page.select_one("#result")


def test_a_late_arrival_watches_and_then_plays(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    world.run(30)
    cy = world.phone("Cy", ann.hash)
    world.run(4.4)
    assert cy.clock == ann.clock
    assert "You will play the next one" in cy.text()
    ann.solve(2)
    bo.solve(2)
    world.run(2)
    start(world, ann)
    assert cy.seat.can_play


def test_a_reload_keeps_the_seat_the_rows_and_the_clock(world):
    ann, bo = world.gather("Ann", "Bo")
    start(world, ann)
    bo.guess()
    bo.guess()
    world.run(10.4)
    shown = bo.look().rows
    bo.reload()
    world.run(0.05)
    assert (bo.look().rows, bo.clock) == (shown, "2:50")


def test_a_second_tab_can_take_the_seat_or_another(world):
    [ann] = world.gather("Ann")
    second, third = (world.phone("", ann.hash, storage=ann.storage) for _ in range(2))
    world.run(1)
    second.click("continue_here")
    ann.send("stored", stored=dict(ann.storage))
    assert "You have moved to another tab" in ann.look().text()
    third.send("stored", stored=dict(ann.storage))
    third.click("another_player")
    world.run(5)
    assert "2 of 12" in second.look().text()


def test_equal_names_are_numbered_and_names_stay_text(world):
    ann, _, other = world.gather("Ann", "ann", "Bo")
    other.look().type("#name", "<img src=x> שלום")
    world.run(2)
    assert [name.text for name in ann.look().page.select(".faces ul bdi")] == [
        "Ann",
        "ann 2",
        "<img src=x> שלום",
    ]


def test_a_home_player_can_cover_their_board(world):
    ann, _ = world.gather("Ann", "Bo")
    start(world, ann)
    ann.solve(2)
    ann.click("cover")
    # Confetti has the colours of pegs, the same whatever the code.
    assert ann.look().page.select("[data-peg]") == []
    ann.click("cover")
    assert len(ann.look().rows) == 2


def test_the_hint_is_there_only_if_the_host_allows_it(world):
    ann, bo = world.gather("Ann", "Bo")
    bo.act("hint")
    for allowed in (False, True):
        ann.look().choose("Count", "On" if allowed else "Off")
        start(world, ann)
        bo.guess()
        assert bool(bo.look().page.select(".fit")) == bool(bo.page.select("#hint")) == allowed
        ann.solve(1)
        world.run(47)


def test_a_race_is_announced_without_chatter(world):
    ann, bo, cy = world.gather("Ann", "Bo", "Cy")
    bo.heard.clear()
    start(world, ann)
    for phone in (ann, cy):
        phone.solve(5)
        world.run(1)
    world.run(45)
    spoken = [line.split(".")[0] for line in bo.heard if isinstance(line, str)]
    assert [line for line in spoken if "left" not in line] == [
        "Round 1 of 5 is starting",
        "Go!",
        "Ann cracked it! 45 seconds for the rest",
        "Round 1 is over",
    ]
    assert "10 seconds left" in spoken


def test_a_big_screen_never_sits_or_hosts_and_shows_the_code_only_at_the_end(world):
    [ann] = world.gather("Ann")
    screen = world.phone("TV")
    screen.act("join", value=ann.hash, watching=True)
    world.run(4)
    bo, cy = world.phone("Bo", ann.hash), world.phone("Cy", ann.hash)
    world.run(4)
    ann.click("leave")
    world.run(1)
    assert screen.look().page.select_one(".qr")["data-qr"].endswith(bo.hash)
    assert not screen.hosts
    start(world, bo if bo.hosts else cy)
    bo.solve(2)
    world.run(1)
    assert len(screen.look().page.select("#lanes li")) == 2
    assert not screen.page.select("[data-peg]")
    cy.solve(2)
    world.run(1)
    assert screen.totals == {"Bo": 140, "Cy": 90}


def test_two_rooms_that_draw_one_code_never_mix(world, monkeypatch):
    monkeypatch.setattr("codebreaker.pages.room.code.draw", lambda rng: "KTW4RX")
    [ann], [bo] = world.gather("Ann"), world.gather("Bo")
    world.phone("Cy", ann.hash)
    world.run(60)
    assert sorted(len(phone.seat.deck.present) for phone in (ann, bo)) == [1, 2]


def test_each_kind_of_silence_has_its_own_message(world):
    [ann] = world.gather("Ann")
    world.set_relays(False)
    world.run(3)
    assert "No relay can be reached" in ann.look().text()
    assert ann.text(".sign") == "Reconnecting"
    ann.set_online(False)
    world.run(1)
    assert "You are offline" in ann.look().text()
    ann.click("start_round")
    assert "You have no connection" in ann.heard[-1]
    ann.set_online(True)
    world.set_relays(True)
    world.run(1)
    ann.click("start_round")
    assert "at least 2 players" in ann.heard[-1]


def test_games_that_differ_only_in_their_rows_publish_the_same():
    def published(guesses):
        world = World(seed=3)
        ann, bo = world.gather("Ann", "Bo")
        start(world, ann)
        for guess in guesses:
            bo.look().play(guess)
            world.run(7)
        bo.solve(1)
        world.run(60)
        return [message for _, message in world.wire], [marks for _guess, marks in bo.seat.game.rows]

    (wire, marks), (other_wire, other_marks) = published(["1122", "3344"]), published(["6543", "5555"])
    assert marks != other_marks
    assert wire == other_wire


def test_a_linked_room_plays_without_the_relays_and_a_mixed_one_with_them(world):
    ann, bo = world.gather("Ann", "Bo", direct=True)
    world.run(20)
    before = len(world.relayed)
    start(world, ann)
    bo.solve(5)
    ann.solve(5)
    world.run(30)
    assert len(world.relayed) == before
    cy = world.phone("Cy", ann.hash)
    world.run(4)
    start(world, ann)
    bo.guess()
    world.run(0.1)
    assert "Bo : 1 of 10" in cy.look().text("#lanes")


def test_fifty_rounds_make_a_match_and_the_card_stays_under_8_kb(world):
    ann, bo = world.gather("👩‍👩‍👧‍👦" * 11, "Bo")
    ann.act("terms", change={"rounds": 0})
    for _ in range(50):
        ann.act("start_round")
        world.run(3.1)
        ann.solve(1)
        bo.solve(1)
        world.run(0.2)
    removals = tuple(Removal(f"{number:064x}", 0, MatchTime(1, 50, 1800)) for number in range(24))
    ann.seat.change(Urgency.NOW, removals=removals)
    ann.act("tick")
    seats_unused = 10 * 67
    assert max(len((message["card"] or "").encode()) for _, message in world.wire) + seats_unused < 8 * 1024
    ann.act("start_round")
    assert ann.heard[-1] == "A match has at most 50 rounds. Choose New match to play on."


def test_a_name_is_free_again_when_its_owner_leaves_without_playing():
    world = World()
    ann, bo = world.gather("Ann", "Bo")
    bo.act("leave")
    world.phone("Bo", ann.hash)
    world.run(5)
    assert [name.text for name in ann.look().page.select(".faces ul bdi")] == ["Ann", "Bo"]


def test_notes_and_the_review_work_in_a_room_and_send_nothing():
    world = World()
    ann, bo = world.gather("Ann", "Bo")
    ann.click("start_round")
    world.run(4)
    ann.guess()
    sent = len(world.wire)
    assert ann.look().control("Coach") is None
    ann.act("coach", step="best", turn=ann.turn)
    ann.click("panel", panel="notes")
    ann.click("note_colour", digit=3)
    assert len(world.wire) == sent
    ann.reload()
    world.run(1)
    assert [key["data-key"] for key in ann.look().page.select("#keys [data-crossed]")] == ["3"]
    ann.solve(1)
    assert not ann.look().page.select("#review")
    bo.solve(1)
    world.run(1)
    ann.send("visibility", visible=True)
    ann.review()
    assert ann.page.select("#review [data-grade]")
    ann.send("close")
    ann.press("More")
    assert "coach" not in ann.result


def test_a_player_on_another_page_is_pointed_to_the_round_for_as_long_as_it_lasts():
    world = World()
    ann, bo = world.gather("Ann", "Bo")
    bo.go("#solo")
    ann.click("start_round")
    world.run(60)
    assert bo.look().text("#warnings").startswith("Round 1 has started in your room.")
    bo.click("visit", hash="#room")
    assert (bo.look().text("#warnings"), bo.hash) == ("", ann.hash)
    bo.go("#solo")
    world.run(125)
    assert bo.look().text("#warnings") == ""


def test_a_code_that_finds_no_room_is_not_offered_for_sharing_and_can_be_corrected():
    world = World()
    lost = world.phone("Ann", "#room=KTW4RX")
    world.run(8)
    assert lost.look().control("Copy link") is None
    lost.click("leave")
    assert lost.look().page.select_one("#code")["value"] == "KTW4RX"


@pytest.mark.parametrize(
    ("states", "direct", "verdict"),
    [
        (["trying", "unreachable"], "local", "Checking…"),
        (["trying", "ok"], "trying", "Rooms will work from here."),
        (["refused", "ok"], "none", "Rooms will work from here. One working relay is enough."),
        (["unreachable"] * 2, "none", "Rooms will not work from here. Try other Wi-Fi"),
        (["unreachable", "silent"], "stun", "Rooms will not work just now."),
    ],
)
def test_the_connection_check_gives_one_verdict(world, states, direct, verdict):
    ann = world.phone("Ann")
    ann.click("open", sheet="menu")
    ann.click("check")
    site, relay = ({"state": state, "reason": ""} for state in states)
    ann.send("room_checked", config=True, site=site, relays=[{"url": "wss://a", **relay}], direct=direct)
    assert ann.look().text("#sheet [role=status]").startswith(verdict)


def test_a_resting_room_says_how_to_wake_it(world):
    [ann] = world.gather("Ann")
    ann.send("room_network", seat=ann.seat_name, online=True, relays="resting", links=[], fresh=False)
    world.run(2)
    assert "Tap anywhere to wake it" in ann.look().text("#problem")
