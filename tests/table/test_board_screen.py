"""The board is the screen: the tabs, the menu, the caption, pencil marks, and the end of a race."""

import json

import pytest

from tests.support.player import DAY, MINUTE, NOON, Player, challenge, daily_code, name_of, solo_save
from tests.support.rooms import TWELVE, play_round, start, stay_awake
from tests.support.samples import TOKEN, sample
from tests.support.world import World

ANY = "any colour"
WAYS = {"Two players": "#two", "Set a code for a friend": "#challenge"}


def playing(*rows):
    return Player(storage=solo_save("6151", rows))


def in_notes(*rows):
    player = playing(*rows)
    player.click("panel", panel="notes")
    return player


def labels(player, selector):
    return [name_of(button) for button in player.page.select(selector)]


def addresses(player, within):
    """By its name, where each button leads."""
    events = ((one, json.loads(one["data-event"])) for one in player.page.select(f"{within} [data-event]"))
    return {name_of(button): event["hash"] for button, event in events if event["type"] == "visit"}


# Tabs and the menu


@pytest.mark.parametrize(
    ("address", "current"),
    [
        *((address, ["Solo"]) for address in ("", "#solo")),
        *((address, ["Daily"]) for address in ("#daily", "#daily=358")),
        *((address, ["Puzzles"]) for address in ("#puzzle", "#puzzle=17", "#path", "#analyse")),
        *((address, ["Friends"]) for address in ("#room", "#two", "#challenge", f"#challenge={TOKEN}")),
        *((address, []) for address in ("#records", "#learn")),
    ],
)
def test_there_are_four_tabs_and_the_address_says_which_is_current(address, current):
    player = Player(address)
    tabs = {tab.text: tab["href"] for tab in player.page.select("#tabs a")}
    assert tabs == {"Solo": "#solo", "Daily": "#daily", "Puzzles": "#path=resume", "Friends": "#room"}
    assert labels(player, "#tabs [aria-current=page]") == current


def test_a_race_with_the_computer_is_under_solo_between_its_rounds():
    player = Player("#race=new")
    player.click("start_round")
    stay_awake(player, 204)
    assert labels(player, "#tabs [aria-current=page]") == ["Solo"]


def test_friends_leads_to_the_two_other_ways_under_the_same_names_from_inside_a_room():
    assert addresses(Player("#room"), "#other-ways") == WAYS
    [ann] = World().gather("Ann")
    ann.click("open", sheet="menu")
    assert addresses(ann.look(), "dialog").items() >= WAYS.items()


@pytest.mark.parametrize("address", ["#solo", "#two"])
def test_give_up_and_new_game_are_in_the_menu_while_a_game_is_on(address):
    player = Player(address, solo_save("6151"))
    player.play(*["6151"] * (address == "#two"), "1111")
    assert labels(player, "#tools button") == ["Notes", "Show how many codes still fit", "Coach"]
    assert not player.button_for("give_up") and not player.button_for("new_game")
    player.click("open", sheet="menu")
    assert player.button_for("give_up") and player.button_for("new_game")


@pytest.mark.parametrize("kind", ["give_up", "new_game"])
@pytest.mark.parametrize(
    ("address", "rows"), [("#solo", []), ("#solo", ["1111"]), ("#two", ["6151"]), ("#two", ["6151", "1111"])]
)
def test_the_menu_closes_once_the_game_has_been_left_through_it(kind, address, rows):
    player = Player(address, solo_save("6151"))
    player.play(*rows)
    player.from_menu(kind)
    if player.button_for(kind, sure=True):
        player.deliver(player.yes)
    assert player.dialog == ""


def test_new_game_is_the_main_button_after_a_game():
    player = playing("6151")
    assert labels(player, "#controls .primary") == ["New game"]
    player.click("open", sheet="menu")
    assert not player.button_for("give_up") and not player.button_for("new_game")


@pytest.mark.parametrize("address", ["#solo", "#daily", "#puzzle=17", f"#challenge={TOKEN}"])
def test_analysis_from_the_menu_has_none_of_an_unfinished_games_rows(address):
    player = Player(address, solo_save("6151"))
    player.play("1122")
    assert player.rows
    player.from_menu("visit", hash="#analyse")
    assert (player.hash, player.rows) == ("#analyse", [])


def test_unfinished_challenges_differ_in_the_menu_by_their_last_row_or_their_time():
    player = Player()
    for number, row in enumerate(("1111", "2222", "2222")):
        player.wall += MINUTE * (number == 2)
        player.go(challenge(number))
        player.play(row)
    player.go("#solo")
    player.from_menu("open", sheet="challenges")
    items = [
        (item.get_text(), item.select_one(".pegs")["aria-label"])
        for item in player.page.select("dialog .item")
    ]
    assert len(set(items)) == 3


# The board


def test_the_caption_names_the_board_and_counts_the_rows():
    player = playing()
    assert player.text("#caption") == "Classic · 4 pegs, 6 colours Row 1 of 10"
    player.play("1111", "2222", "3333")
    assert player.text("#caption > p") == "Row 4 of 10"
    player.send("board", change={"pegs": 5, "colours": 8})
    player.deliver(player.yes)
    assert player.text("#caption") == "Super · 5 pegs, 8 colours Row 1 of 12"


def test_the_code_is_labelled_after_a_loss():
    player = playing(*["1111"] * 9)
    player.play("2222")
    assert player.text("#code-row") == "Code"
    assert player.page.select_one("#code-row [role=img]")["aria-label"] == "The code: 6 1 5 1"


@pytest.mark.parametrize("panel", ["notes", "coach"])
def test_the_next_breaker_has_no_open_panel_and_gets_the_key_too(panel):
    player = Player("#two")
    player.play("6151")
    player.click("panel", panel=panel)
    is_open = "#open-notes[aria-pressed=true], #coach[data-opened]"
    assert player.page.select(is_open) and player.page.select("#key")
    player.play("6151")
    player.click("swap")
    player.play("1234")
    assert not player.page.select(is_open) and player.page.select("#key")


def test_the_dailys_offers_can_be_dismissed_one_by_one_and_the_game_stays():
    player = Player("#daily", wall=NOON - 2 * DAY)
    player.play("1111")
    player.wait_until(NOON)
    player.go("#daily=358")
    player.play("2222")
    for day in (359, 357):
        assert len(player.page.select(".offer")) == 1
        player.click("dismiss_offer", day=day)
    assert (player.page.select(".offer"), len(player.rows)) == ([], 1)
    player.go("#daily=357")
    player.play(daily_code(357))
    assert player.text("#result h2") == "Cracked in 2"


# Pencil marks


def test_a_tap_on_a_place_opens_notes_and_the_keys_cross_out_there_alone():
    player = playing("1234")
    player.click("note_place", place=1)
    player.click("note_colour", digit=3)
    assert (player.notes, len(player.rows)) == ([ANY, "1 2 4 5 6", ANY, ANY], 1)
    marks = player.page.select("#code-row .cover .pencil i")
    assert [mark.get("data-peg") for mark in marks] == ["1", "2", None, "4", "5", "6"]
    player.click("note_colour", digit=3)
    assert player.notes == [ANY] * 4


def test_a_colour_that_is_out_everywhere_is_dimmed_on_its_key_and_can_still_be_played():
    player = playing()
    player.cross(2)
    player.cross(3, place=0)
    [key] = player.page.select("#keys [data-crossed]")
    assert key["data-key"] == "2" and not key.has_attr("disabled") and not key.has_attr("aria-disabled")
    player.play("2222")
    assert (player.notes, len(player.rows)) == (["1 4 5 6", *["1 3 4 5 6"] * 3], 1)


def test_a_peg_is_held_only_once_a_place_is_chosen():
    player = in_notes("1234")
    player.click("note_hold")
    assert player.said() == ["Tap a place first. Its peg will then be carried into each new row."]
    player.click("note_place", place=2)
    player.click("note_hold")
    assert player.control("Hold this peg")["aria-pressed"] == "true"
    player.play("4456")
    assert player.page.select_one("#draft")["data-start"] == "0050"


@pytest.mark.parametrize("closing", ["n", "Escape", "Enter"])
def test_notes_are_made_by_keyboard(closing):
    player = playing("1234")
    for key in ("n", "6", "ArrowRight", "1", "ArrowRight", "h", *["ArrowLeft"] * 3, "2", "9", "0", closing):
        player.key(key)
    assert player.notes == ["2 3 4 5", "1 2 3 4 5", "1 2 3 4 5", "1 3 4 5"]
    assert player.page.select_one("#board")["data-held"] == "1"
    assert player.control("Play row")


def test_a_screen_reader_is_told_what_is_left_and_what_each_key_does():
    player = in_notes()
    player.click("note_colour", digit=6)
    assert labels(player, "#keys [aria-pressed=true]") == ["Cross out 6 everywhere"]
    for place, colours in ((0, (1, 2, 3, 4, 5)), (1, (1, 2, 3, 4))):
        player.click("note_place", place=place)
        for colour in colours:
            player.click("note_colour", digit=colour)
    assert labels(player, "#keys [aria-pressed=false]") == ["Cross out 5 in place 2"]
    assert labels(player, "#code-row [aria-pressed=true]") == ["Second place: 5"]
    assert labels(player, "#code-row [aria-pressed=false]") == [
        "First place: no colour left",
        "Third place: 1 2 3 4 5",
        "Fourth place: 1 2 3 4 5",
    ]


def test_a_released_saves_notes_are_drawn_and_released_events_change_them():
    player = Player(storage=sample("storage-format-1.json"))
    assert player.notes == ["1 3 4 5 6"] * 4
    player.note(3, 1)
    player.note(0)
    assert (player.notes[3], player.page.select_one("#board")["data-held"]) == ("3 4 5 6", "0 1")


# Races


def test_only_a_solvers_own_phone_celebrates_while_the_others_race_on():
    world = World()
    ann, bo, cy = world.gather("Ann", "Bo", "Cy")
    play_round(world, ann, (bo, 3))
    for _ in range(10):
        cy.guess()
    assert [bool(phone.look().page.select("#result.won")) for phone in (ann, bo, cy)] == [
        False,
        True,
        False,
    ]
    assert bo.text("#result h2") == "Cracked in 3" and ann.page.select("#news[data-solved]")


@pytest.mark.parametrize("players", [2, 7, 12])
def test_the_podium_has_the_first_three_of_any_number(players):
    world = World()
    phones = world.gather(*TWELVE[:players])
    play_round(world, phones[0], *zip(reversed(phones), [2, 3, 4, *[5] * 9], strict=False))
    phones[0].finish_match()
    world.run(1)
    steps = [(place, [f"P{players + 1 - place}"], total) for place, total in ((1, 140), (2, 80), (3, 70))]
    assert phones[0].podium == phones[-1].podium == steps[:players]


@pytest.mark.parametrize("solved", [True, False])
def test_no_place_is_shown_on_the_podium_for_a_score_of_0(solved):
    world = World()
    ann, bo, _cy = world.gather("Ann", "Bo", "Cy")
    start(world, ann)
    bo.guess(right=solved)
    world.run(185)
    ann.finish_match()
    world.run(1)
    steps = [(sorted(names), total) for _place, names, total in ann.podium]
    assert steps == ([(["Bo"], 150), (["Ann", "Cy"], 0)] if solved else [(["Ann", "Bo", "Cy"], 0)])
    assert labels(ann, "#podium .step b") == ["1"] * solved
    assert len(ann.page.select("#podium [data-scored]")) == solved


@pytest.mark.parametrize("address", ["#solo", "#daily"])
def test_a_newcomer_who_taps_a_cover_is_told_how_to_get_back_to_playing(address):
    player = Player(address)
    player.press("First place: any colour")
    assert player.text("#about-notes") == "These are your notes. Tap Done to play a row."
    assert "tap four colours" not in player.text()
    player.press("Done")
    assert not player.page.select("#about-notes")
