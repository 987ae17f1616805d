import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.pages.duel.link import LAST_TURN
from codebreaker.rules.pairs import Tally
from tests.support.damage import corrupt
from tests.support.duels import MISS, a_turn, crack, friends, link_of, named, reply, saved_duels
from tests.support.player import MINUTE, Player, challenge, solo_save
from tests.support.samples import sample


def listed(player):
    player.go("#room")
    return [
        (" ".join(line.select_one(".duel-tally").get_text().split()), line.select_one(".whose-turn").text)
        for line in player.page.select("#duels li")
    ]


def test_a_reply_shows_the_friends_rows_against_ones_own_code_and_then_ones_own_game():
    ann, bo = friends()
    ann.go(bo.link)
    assert ann.text("#result h2") == "Bo cracked it in 3 rows"
    assert ann.page.select_one("#own-code")["aria-label"] == "Your code: 1 2 3 4"
    assert [row.text for row in ann.page.select("[aria-label='Rows of Bo'] .unseen")] == [
        "Row 1: 1 1 2 2. 1 right place, 1 wrong place.",
        "Row 2: 3 4 5 6. 0 right place, 2 wrong place.",
        "Row 3: 1 2 3 4. 4 right place, 0 wrong place.",
    ]
    assert not ann.page.select("#draft")
    ann.press("Play their code")
    assert ann.text("#status") == "You 0 – 0 Bo Crack it in 2 rows or fewer to win this pair."
    ann.play(MISS, "2345")
    assert ann.text("#standing") == "You win this pair. Your rows: 2. Theirs: 3."
    assert "You win this pair." in ann.said("announce")
    bo.go(reply(ann, "3456"))
    assert bo.text("#standing") == "Ann wins this pair. Your rows: 3. Theirs: 2."
    assert bo.text("#tally") == "You 0 – 1 Ann"


@pytest.mark.parametrize(
    ("first", "second", "verdict", "tally"),
    [
        (2, 3, "Bo wins this pair. Your rows: 3. Theirs: 2.", "You 0 – 1 Bo"),
        (1, 1, "This pair is a draw. Your rows: 1. Theirs: 1.", "You 0 – 0 Bo · 1 drawn"),
        (0, 10, "You win this pair. Your code held.", "You 1 – 0 Bo"),
        (10, 0, "Bo wins this pair. Their code held.", "You 0 – 1 Bo"),
        (11, 0, "This pair is a draw. Both codes held.", "You 0 – 0 Bo · 1 drawn"),
    ],
)
def test_fewer_rows_wins_a_pair_and_any_solve_beats_a_failure(first, second, verdict, tally):
    ann, bo = Player("#challenge"), Player(storage=named("Bo"))
    ann.play("1234")
    bo.go(ann.link)
    bo.play(*([MISS] * (first - 1) + ["1234"])[: min(first, 10)])
    bo.send("give_up", sure=True)
    crack(ann, reply(bo, "2345"), "2345", second)
    assert (ann.text("#standing"), ann.text("#tally")) == (verdict, tally)


def test_a_challenge_whose_sender_did_not_set_the_code_is_shown_but_does_not_count():
    ann, bo = Player(storage=solo_save("6151", [MISS, "6151"])), Player(seed=2)
    ann.click("open", sheet="challenge")
    bo.go(ann.link)
    bo.click("hint")
    bo.play(MISS, MISS, "6151")
    ann.go(reply(bo, "2345"))
    assert ann.text("#result").startswith(
        "Your friend cracked it in 3 rows count used That was your challenge."
    )
    ann.click("duel_break")
    ann.play("2345")
    assert ann.text("#standing") == "Your friend has your 1 row to beat."
    assert ann.text("#tally") == "You 0 – 0 Your friend"
    crack(bo, reply(ann, "3456"), "3456", 2)
    assert bo.text("#tally") == "You 0 – 1 Your friend"


def test_only_whoever_opens_a_pair_can_change_the_board():
    ann, bo = friends()
    crack(ann, bo.link, "2345", 1)
    ann.click("duel_set")
    ann.click("open", sheet="board")
    ann.press("Little")
    ann.send("close")
    ann.play("112")
    assert "Repeats are off" in ann.said()[0]
    ann.play("123")
    bo.go(ann.link)
    assert "Classic" in bo.text("#caption")
    bo.click("duel_break")
    bo.play("132")
    assert bo.rows == ["Row 1: 1 3 2. 1 right place, 2 wrong place."]
    bo.play("123")
    bo.click("duel_set")
    bo.send("board", change={"colours": 8})
    assert bo.text(".rules") == "Little · no repeats" and not bo.button_for("open", sheet="board")


def test_each_reply_to_one_challenge_is_a_duel_of_its_own():
    ann = Player("#challenge")
    ann.play("1234")
    sent = ann.link
    for seed, name in enumerate(("Bo", "Cy"), 2):
        friend = Player(sent, named(name), seed)
        friend.play(MISS, "1234")
        ann.wall += MINUTE
        crack(ann, reply(friend, "2345"), "2345", 1 if name == "Bo" else 3)
    reply(ann, "3456")
    assert listed(ann) == [("You 1 – 0 Bo", "Your turn"), ("You 0 – 1 Cy", "Their turn")]
    ann.press(ann.label_starting("You 1 – 0 Bo"))
    assert ann.text("#result h2") == "Cracked in 1"


def test_friends_says_nothing_of_duels_until_there_is_one():
    assert not Player("#room").text("#duels")
    assert len(Player("#room", friends()[1].storage).page.select("ul[aria-label=Duels] > li")) == 1


def test_answering_one_challenge_again_leads_to_the_duel_that_it_began():
    bo = Player(challenge(1))
    bo.send("send_one_back")
    assert not saved_duels(bo)
    bo.play("6151")
    link = reply(bo, "2345")
    bo.go(challenge(1))
    bo.press("Send one back")
    assert (bo.link, len(saved_duels(bo))) == (link, 1)


def test_an_old_link_and_ones_own_say_so_and_change_nothing():
    ann, bo = friends()
    second = bo.link
    crack(ann, second, "2345", 1)
    third = reply(ann, "3456")
    before = dict(ann.storage)
    for link, message in ((second, "has been played already"), (third, "is your own link")):
        ann.go(link)
        assert message in ann.said()[0]
        assert (ann.link, ann.storage) == (third, before)


def test_of_two_replies_to_one_turn_the_first_to_be_opened_stands():
    ann, bo = friends()
    elsewhere = Player(storage=named("Ann"), seed=3)
    crack(ann, bo.link, "2345", 4)
    crack(elsewhere, bo.link, "2345", 1)
    bo.go(reply(ann, "3456"))
    bo.go(reply(elsewhere, "3456"))
    assert "that one stands" in bo.said()[0] and bo.text("#tally") == "You 1 – 0 Ann"


def test_a_device_that_took_its_owner_for_the_friend_can_be_put_right():
    ann, bo = friends()
    laptop = Player(bo.link)
    crack(ann, bo.link, "2345", 1)
    before = dict(laptop.storage)
    laptop.go(reply(ann, "3456"))
    assert laptop.text("h2") == "This looks like your own link" and laptop.storage == before
    laptop.press("No, my friend sent it")
    assert laptop.text("#tally") == "You 0 – 1 Ann"


def test_the_address_bar_carries_the_duel_to_another_browser():
    ann, bo = friends()
    ann.go(bo.hash)
    ann.go("#room")
    ann.press(ann.label_starting("You 0 – 0 Bo"))
    assert Player(ann.hash).text("#result h2") == "Bo cracked it in 3 rows"


def test_a_reload_a_second_tab_and_a_repeated_tap_change_nothing_at_any_step():
    ann, bo = friends()
    ann.go(bo.link)
    tab = Player(ann.hash, ann.storage)
    for kind, pegs in (
        ("duel_break", None),
        ("play", [6, 6, 6, 6]),
        ("play", [2, 3, 4, 5]),
        ("duel_set", None),
        ("play", [3, 4, 5, 6]),
    ):
        event = {"type": kind} | ({"turn": ann.turn, "pegs": pegs} if pegs else {})
        before = dict(ann.storage)
        ann.deliver(event)
        ann.settle()
        stored, screen = dict(ann.storage), ann.text("#main")
        assert stored != before
        ann.deliver(event)
        tab.hear_other_tabs()
        tab.deliver(event)
        ann.reload()
        assert ann.said() == []
        ann.settle()
        tab.settle()
        assert (ann.storage, ann.text("#main")) == (stored, screen)
        assert (tab.text("#main"), tab.hash) == (screen, ann.hash)


def test_the_page_is_the_same_whatever_the_open_code_is():
    def pages(code):
        player = Player(link_of(replace(a_turn(), code=code)))
        yield player.html
        player.click("duel_break")
        player.play(MISS)
        for sheet in ("menu", "duel_games"):
            player.click("open", sheet=sheet)
            yield player.html
        player.go("#room")
        yield player.html

    assert list(pages((1, 2, 3, 4))) == list(pages((5, 5, 2, 1)))


@pytest.mark.parametrize("name", ["<img src=x> {name}", "علي", "👩‍👩‍👧 & 日本"])
def test_a_name_arrives_as_text(name):
    ann, bo = friends()
    crack(ann, bo.link, "2345", 1)
    ann.click("duel_set")
    ann.type("#duel-name", name)
    ann.play("3456")
    crack(bo, ann.link, "3456", 2)
    assert name in bo.text("#standing") and name in bo.said("announce")[-1]
    assert name in listed(bo)[0][0] and not bo.page.select("img")


def test_a_friend_named_you_is_not_taken_for_the_player():
    assert Player(link_of(a_turn("you"))).text("#tally") == "You 1 – 0 “you”"


def test_a_name_that_is_too_long_holds_up_the_link_until_it_is_mended():
    bo = Player(challenge(1))
    bo.play("6151")
    bo.press("Send one back")
    bo.type("#duel-name", "x" * 21)
    bo.play("2345")
    assert "at most 20 characters" in bo.said()[0]
    bo.type("#duel-name", "Bo")
    bo.play("2345")
    assert Player(bo.link).text("#result h2") == "Bo cracked it in 1 row"


def test_a_friend_keeps_their_name_when_they_reply_from_a_device_that_has_none():
    ann, bo = friends()
    crack(ann, bo.link, "2345", 1)
    laptop = Player()
    crack(laptop, reply(ann, "3456"), "3456", 2)
    ann.go(reply(laptop, "1122"))
    assert ann.text("#tally") == "You 1 – 0 Bo"


def test_removing_a_duel_asks_first_and_a_new_link_brings_it_back():
    player = Player(link_of(a_turn()))
    player.from_menu("duel_remove")
    assert player.dialog == "Remove this duel?" and saved_duels(player)
    player.deliver(player.yes)
    assert (player.hash, listed(player)) == ("#room", [])
    player.go(link_of(replace(a_turn(), number=5)))
    assert player.control("Play their code") and len(listed(player)) == 1


def test_the_last_turn_that_a_link_can_number_has_no_reply():
    player = Player()
    crack(player, link_of(replace(a_turn(), number=LAST_TURN)), "1122", 1)
    player.send("duel_set")
    assert player.control("Set another code") and not player.control("Send one back")


def test_a_later_releases_save_is_left_alone():
    stored = {"duel.0000000001": json.dumps({"format": 3})}
    player = Player(link_of(a_turn()), dict(stored))
    assert "out of date" in player.text() and player.storage == stored
    assert listed(player) == [] and player.control("Start a room")


def test_the_sample_saves_open_at_each_stage():
    saved = sample("storage-duels-1.json")
    for address, says in saved["says"].items():
        player = Player(address, dict(saved["stored"]))
        assert says in player.text("#main") and not player.set_aside


@given(st.data())
def test_no_damage_to_a_save_breaks_a_page(data):
    stored = sample("storage-duels-1.json")["stored"]
    key = data.draw(st.sampled_from(sorted(stored)))
    stored[key] = json.dumps(corrupt(json.loads(stored[key]), data))
    player = Player("#room", stored)
    player.go(f"#duel=saved-{key.removeprefix('duel.')}")
    assert player.page.select_one("#draft, #result, #stopped, #duel-link")


@pytest.mark.parametrize("seed", range(6))
def test_links_in_any_order_on_any_device_leave_the_tally_true(seed):
    """Between turns and between rows, devices that know the duel are sent links that they have had their use of."""
    rng, (ann, bo) = Random(seed), friends()
    devices = {0: [ann], 1: [bo]}
    links, rows_taken, code = {2: bo.link}, [3], "2345"
    reached = {bo: 1}

    def pester():
        for _ in range(2):
            player = rng.choice(list(reached))
            at = reached[player]
            link = rng.choice([link for turn, link in links.items() if turn <= at or turn % 2 != at % 2])
            before, address = saved_duels(player), player.hash
            player.go(link + rng.choice(["", ").", "?utm=1"]))
            assert saved_duels(player) == before
            player.go(address)
            if rng.random() < 0.2:
                player.reload()

    for turn in range(2, 10):
        own = devices[turn % 2]
        if rng.random() < 0.4:
            own.append(Player(seed=rng.randrange(10**6)))
        player, rows = rng.choice(own), rng.randrange(4)
        # A device that was left behind may be given the turns that it missed, in any order.
        for missed in rng.sample(range(2 + turn % 2, turn + 1, 2), k=turn // 2):
            player.go(links[missed])
        reached[player] = turn
        pester()
        player.click("duel_break")
        for row in [*[MISS] * (rows - 1), code][:rows]:
            pester()
            player.play(row)
        player.send("give_up", sure=True)
        rows_taken.append(rows or 99)
        code = "".join(rng.choices("12345", k=4))
        links[turn + 1] = reply(player, code)

        pairs = list(zip(rows_taken[::2], rows_taken[1::2], strict=False))
        anns = Tally(sum(a < b for b, a in pairs), sum(a > b for b, a in pairs))
        won, lost, _drawn = anns.for_friend() if turn % 2 else anns
        assert player.text("#tally").startswith(f"You {won} – {lost} ")
        drawn = len(pairs) - won - lost
        assert player.text("#tally .soft") == (f"· {drawn} drawn" if drawn else "")


def test_every_duel_of_a_long_list_can_be_reached():
    player = Player()
    for number in range(9):
        player.wall += MINUTE
        player.go(link_of(a_turn(f"Friend {number}", number)))
    assert len(listed(player)) == 3
    player.press("More duels")
    player.press("Older")
    assert "Friend 0" in player.text("#all-duels li:last-child")


def test_the_goal_is_only_what_can_still_be_had():
    player = Player(link_of(replace(a_turn(rows=2), number=2, tally=Tally(), receiver_took=0)))
    player.press("Play their code")
    for goal in (
        "Crack it in 1 row to win this pair.",
        "Crack it with this row to draw this pair.",
        "Bo wins this pair. You can still crack the code.",
    ):
        assert player.text("#status") == f"You 0 – 0 Bo {goal}"
        player.play("6666")
