import json

import pytest

from codebreaker.pages.puzzles.making import making
from codebreaker.pages.puzzles.names import LAST, Numbered
from codebreaker.rules.board import SUPER
from codebreaker.rules.saved_game import dump_row
from tests.support.player import ARCHIVE, DAY, NOON, Player, file_of, puzzle, solo_save
from tests.support.samples import sample


def line(number, time=1):
    code = dump_row(puzzle(number).code)
    return f"p{number} {time} 4x6r {code} :{code} :"


def having_solved(*numbers):
    return {ARCHIVE: "".join(f"{line(number)}\n" for number in numbers)}


def others(player):
    player.click("open", sheet="levels")
    links = player.page.select("#levels button")
    player.send("close")
    return {link.get_text(): json.loads(link["data-event"])["hash"] for link in links}


def progress(player):
    return player.text("#caption > p")


def test_a_newcomer_gets_the_first_puzzle_and_its_address():
    player = Player("#puzzle")
    assert player.hash == "#puzzle=1"
    assert player.text("#caption").startswith("Puzzle 1 · Easy")


def test_a_puzzles_clues_are_the_rows_on_the_board():
    player = Player("#puzzle=17")
    assert player.text("#caption").startswith("Puzzle 17 · Medium")
    assert player.rows == [
        "Row 1: 2 1 1 5. 0 right place, 1 wrong place.",
        "Row 2: 3 2 1 2. 0 right place, 2 wrong place.",
        "Row 3: 4 1 6 2. 0 right place, 1 wrong place.",
    ]
    assert "1333" not in player.html
    assert player.storage == {}


@pytest.mark.parametrize(
    "address",
    ["#Puzzle=17", "#puzzle=017", "#puzzle=%2017", "#puzzle=17).", "#puzzle=１７", "#puzzle=000000000017"],
)
def test_an_untidy_address_opens_the_same_puzzle(address):
    player = Player(address)
    assert player.text("#caption b") == "Puzzle 17"
    assert player.said() == []


@pytest.mark.parametrize(
    "number", ["0", "1000000", "x", "-3", "000000001000000", pytest.param("9" * 5000, id="huge")]
)
def test_a_number_that_no_puzzle_has_says_so_and_opens_the_next(number):
    player = Player(f"#puzzle={number}", having_solved(1))
    assert player.said() == ["Puzzles are numbered from 1 to 999,999, so here is your next one."]
    assert player.hash == "#puzzle=4"


@pytest.mark.parametrize(
    ("answer", "row", "reason"),
    [
        ("3333", 1, "row 1 would have earned"),
        ("1344", 3, "row 3 would have earned"),
        ("2115", 1, "row 1 again"),
    ],
)
def test_a_wrong_answer_names_a_row_that_it_disagrees_with_and_costs_nothing(answer, row, reason):
    player = Player("#puzzle=17")
    player.play(answer)
    assert reason in player.text("#wrong")
    assert player.said("announce") == [player.text("#wrong")]
    assert player.cited == [row]
    assert (len(player.rows), ARCHIVE in player.storage) == (3, False)


@pytest.mark.parametrize("pegs", [[1, 3, 3], [1, 3, 3, 0], [1, 3, 3, 7], [1, 3, 3, 3, 3]])
def test_an_answer_that_is_no_row_is_refused(pegs):
    player = Player("#puzzle=17")
    player.send("play", turn=player.turn, pegs=pegs)
    assert len(player.said()) == 1
    assert player.storage == {}


def test_the_answer_is_recorded_once():
    player = Player("#puzzle=17")
    turn = player.turn
    player.play("1333")
    assert player.said("announce") == ["The puzzle is solved."]
    player.send("play", turn=turn, pegs=[1, 3, 3, 3])
    assert player.storage[ARCHIVE] == f"p=17 {NOON // 1000} 0 0 0\n"
    player.reload()
    assert player.text("#result") == "Well reasoned! Solved in 0:00 A clean solve You have solved 1 puzzle."
    assert player.text("#caption") == "Puzzle 17 · Medium"
    assert len(player.page.select("ol.steps > li")) == 7


def test_each_step_highlights_the_rows_that_it_names_until_the_code_is_known():
    player, highlighted = Player("#puzzle=2"), []
    for step in range(1, 8):
        player.click("puzzle_step", step=step)
        highlighted.append(player.cited)
    assert highlighted == [[2], [2, 4], [1], [2], [4], [3], [1]]
    assert progress(player) == "Step 7 of 7"
    assert player.page.select("#step .peg") and player.text("#step").endswith("so the code is known.")
    assert player.control("Show a step")["aria-disabled"] == "true"
    assert player.notes == ["1", "4", "4", "1"]
    player.play("1441")
    assert "steps shown" in player.text("#result")
    assert player.storage[ARCHIVE].split()[-2] != "0"


def test_an_earlier_step_can_be_seen_again_but_none_can_be_skipped():
    player = Player("#puzzle=2")
    for step in (2, 0, -1, 99):
        player.send("puzzle_step", step=step)
    assert player.text("#step") == ""
    player.click("puzzle_step", step=1)
    player.click("puzzle_step", step=2)
    player.click("puzzle_step", step=1)
    assert (progress(player), player.cited) == ("Step 1 of 7", [2])
    player.reload()
    assert progress(player) == "Step 1 of 7"
    player.click("puzzle_step", step=2)
    assert (progress(player), player.cited) == ("Step 2 of 7", [2, 4])


def test_a_saved_step_beyond_the_last_shows_the_last():
    player = Player("#puzzle=2")
    player.click("puzzle_step", step=1)
    saved = json.loads(player.storage["puzzle"])
    saved["puzzles"][0] |= {"step": 10, "steps_shown": 10}
    player = Player("#puzzle=2", {"puzzle": json.dumps(saved)})
    assert progress(player) == "Step 7 of 7"
    player.press("Step before")
    assert progress(player) == "Step 6 of 7"


def test_steps_go_on_after_another_tab_has_worked_on_another_puzzle():
    player = Player("#puzzle=2")
    player.click("puzzle_step", step=1)
    player.click("puzzle_step", step=2)
    Player("#puzzle=1", player.storage).click("puzzle_step", step=1)
    player.hear_other_tabs()
    player.click("puzzle_step", step=3)
    assert progress(player) == "Step 3 of 7"


def test_notes_outlast_a_reload_and_a_look_at_another_puzzle():
    player = Player("#puzzle=17")
    player.cross(2, place=0)
    player.go("#puzzle=1")
    assert player.notes == ["any colour"] * 4
    player.go("#puzzle")
    player.reload()
    assert (player.hash, player.notes) == ("#puzzle=17", ["1 3 4 5 6", *["any colour"] * 3])


def test_a_puzzle_cannot_be_given_up_or_hinted_at():
    player = Player(
        "#puzzle=17", {"settings": json.dumps({"format": 1, "hint": True, "name": "", "sound": True})}
    )
    before = player.html
    player.send("give_up", sure=True)
    assert player.html == before
    assert player.page.select(".fit, #determined, #open-coach") == []


def test_the_next_unsolved_puzzle_of_each_level_is_a_tap_away():
    player = Player("#puzzle=17", having_solved(1, 4, 3, 20))
    assert others(player) == {"Easy": "#puzzle=7", "Medium": "#puzzle=23", "Hard": "#puzzle=6"}
    player.play("1333")
    player.click("visit", hash="#puzzle=23")
    assert player.hash == "#puzzle=23"
    player.go("#puzzle")
    assert player.hash == "#puzzle=23"


@pytest.mark.parametrize("number", [LAST, LAST - 3])
def test_after_the_last_puzzle_of_a_level_comes_its_first(number):
    assert others(Player(f"#puzzle={number}", having_solved(LAST)))["Hard"] == "#puzzle=3"


def test_solved_puzzles_are_exported_and_a_second_import_adds_nothing():
    first = Player("#puzzle=17")
    first.play("1333")
    file = first.export()
    second = Player(wall=NOON + DAY)
    assert second.import_file(file).startswith("Added 1 puzzle.")
    stored = dict(second.storage)
    second.import_file(file)
    assert second.storage == stored
    assert second.export() == file
    second.go("#puzzle=17")
    assert second.text("#result h2") == "Solved in 0:00"


def test_a_puzzle_solved_on_two_devices_counts_once():
    player = Player(storage={ARCHIVE: f"{line(17, time=9)}\n"})
    player.import_file(file_of([line(17, time=5)], 2))
    assert "Puzzles solved 1" in player.text("#bests")
    assert json.loads(player.export())["games"] == [line(17, time=5)]


def test_a_puzzles_line_with_other_rows_than_its_answer_refuses_the_file():
    player = Player()
    assert "damaged" in player.import_file(file_of(["p17 1 4x6r 1333 :11221333 :"], 2))
    assert ARCHIVE not in player.storage


@pytest.mark.parametrize("address", ["#records", "#records=4x6r", "#records=daily", "#daily", "#game=p17"])
def test_solved_puzzles_count_in_no_statistics(address):
    games = "s00000000000a 5 4x6r 6151 :12346151 :\n"

    def page(archive):
        player = Player(address, {ARCHIVE: archive})
        player.settle()
        if address == "#records":
            player.send("open", sheet="boards")
        return player.text().replace("Puzzles solved 2 ", "")

    assert page(games + having_solved(1, 17)[ARCHIVE]) == page(games)


def test_a_puzzle_leaves_a_saved_game_alone():
    player = Player("#puzzle=17", solo_save("6151", ["1234"]))
    player.cross(2)
    player.click("puzzle_step", step=1)
    player.play("6151", "1333")
    assert player.storage["solo"] == solo_save("6151", ["1234"])["solo"]
    assert set(player.storage) == {"solo", "puzzle", ARCHIVE}


def test_deleting_my_data_forgets_solved_puzzles():
    player = Player("#puzzle=1")
    player.play("2153")
    player.send("delete_data", sure=True)
    assert (player.text("#result"), len(player.rows)) == ("", 3)


def test_a_damaged_save_is_set_aside_and_a_later_releases_is_kept():
    damaged = Player("#puzzle=1", {"puzzle": '{"format":1,"number":0}'})
    assert (damaged.hash, len(damaged.set_aside)) == ("#puzzle=1", 1)
    later = Player("#records", {"puzzle": '{"format":99}'})
    later.go("#puzzle=17")
    assert "reload" in later.text().lower()
    later.send("puzzle_step", step=1)
    assert later.storage == {"puzzle": '{"format":99}'}


def test_the_sample_of_a_puzzle_a_solved_one_and_what_was_learnt_opens():
    stored = sample("storage-puzzle-1-and-learnt.json")
    player = Player("#puzzle", stored)
    assert (player.hash, progress(player)) == ("#puzzle=17", "Step 2 of 7")
    assert player.app.mode.deal(player.app.mode.puzzle).notes.crossed == {(0, 2)}
    assert "2" not in player.notes[0] and player.notes[0] != "any colour"
    assert others(player)["Easy"] == "#puzzle=4"
    assert not player.page.select("#key")
    assert player.set_aside == []
    player.go("#puzzle=1")
    assert player.text("#result h2") == "Solved"


def test_the_next_puzzle_is_made_between_ticks_while_the_player_is_on_this_one():
    following = making(Numbered(SUPER, 4248))
    player = Player("#puzzle=5x8r-4245")
    assert not following.done
    player.settle()
    assert following.done and following.ticks > 1


def test_a_puzzle_that_is_slow_to_make_can_be_left_meanwhile_and_opens_when_it_is_made():
    making.cache_clear()
    player = Player("#solo")
    player.is_patient = False
    player.go("#puzzle=3x10u-777")
    assert (player.text("#main"), player.wake) == ("Opening the puzzle…", 0)
    player.go("#solo")
    assert player.page.select("#draft") and player.wake != 0
    player.go("#puzzle=3x10u-777")
    player.settle()
    assert "Lock 777" in player.text("#caption")


@pytest.mark.parametrize("address", ["#puzzle=3x10u-777", "#path=resume"])
def test_the_first_puzzle_of_a_visit_is_there_at_once_for_an_answer_given_on_its_kept_screen(address):
    player = Player("#puzzle=3x10u-777")
    player.play("123")
    making.cache_clear()
    player.is_patient, player.hash = False, address
    player.reload()
    assert "Lock 777" in player.text("#caption")
