"""A visit to every screen, sheet and message, for the tests that must hold on them all.

Names are in Greek, so that any Latin letter on a screen is the game's own.
"""

import json

from codebreaker.pages.duel.link import wrapped
from codebreaker.pages.path.lessons import QUESTIONS
from codebreaker.teaching.techniques import Technique
from tests.support.duels import a_turn, crack, link_of, reply
from tests.support.player import DAY, MIDNIGHT, NOON, Player, challenge, daily_code, file_of, solo_save
from tests.support.rooms import stay_awake
from tests.support.samples import FILE, TOKEN
from tests.support.ways import climb_code, corner_the_dodger, mark_rows
from tests.support.world import World


def peep(player, *labels):
    """Open a dialog by these presses, and close it again."""
    for label in labels:
        player.press(label)
    player.settle()
    while player.dialog:
        player.send("close")


def solo():
    Player().play("1111")
    Player("#learn").play("5566", "1155", "1234", "2134", "1243")
    player = Player(storage=solo_save("6151"))
    player.click("panel", panel="coach")
    player.click("coach", step="fact")
    player.click("coach", step="check", pegs=[1, 2, 0, 0])
    player.play("12", "1234", "3456")
    for pegs in ([0, 0, 0, 0], [6, 1, 5, 1], [6, 0, 0, 0], [1, 2, 0, 0], [1, 2, 3, 4], [2, 2, 2, 2]):
        player.click("coach", step="check", pegs=pegs)
    for _ in range(3):
        player.click("coach", step="fact")
        player.settle()
    player.click("coach_again")
    player.click("coach", step="best")
    player.settle()
    player.click("panel", panel="notes")
    player.click("note_hold")
    player.click("note_colour", digit=2)
    player.click("note_place", place=0)
    player.click("note_hold")
    for colour in (1, 3, 4, 5, 6):
        player.click("note_colour", digit=colour)
    player.click("panel", panel="notes")
    player.click("hint")
    for label in ("Give up", "New game"):
        peep(player, "Menu", label)
    peep(player, player.text("#caption .chip"))
    player.play("5612", "2345", "4561", "1234", "6151")
    player.settle()
    peep(player, "Challenge a friend")
    for row in range(1, len(player.rows) + 1):
        player.review(row)
    player.click("review", knuth=True)
    player.settle()
    player.review(len(player.page.select("#reviewed > li")))
    player.send("close")
    player.retry(1)
    player.play("1111")
    peep(player, "Menu", "Give up")
    player.go("#solo")
    peep(player, "Menu")
    player.retry(2)
    player.click("retry", sure=True)
    player.play("6151")
    player.settle()
    player.click("end_practice")
    player.go("#practice")
    player.go("#nowhere")
    player.send("hard")
    player.send("board", change={"repeats": False})
    peep(player, player.text("#caption .chip"))
    player.play("1123", "1234")
    player.send("give_up", sure=True)
    player.settle()
    player.go("#records=4x6u")
    player.go("#solo")
    player.send("board", change={"pegs": 5, "colours": 8, "repeats": True})
    player.cross(8, place=4)
    # With few rows left, the coach and the review speak of winning in time.
    late = Player(storage=solo_save("6151", ["1234", "3456", *["1234"] * 5]))
    late.click("panel", panel="coach")
    late.click("coach", step="best")
    late.settle()
    late.play("6665", "2222", "1111")
    late.settle()


def marks_under_the_pegs():
    player = Player(storage=solo_save("312", board=(3, 4, False), under_pegs=True))
    peep(player, player.text("#caption .chip"))
    player.send("hint")
    player.play("114", "213")
    player.from_menu("under_pegs")
    peep(player)
    player.play("312")
    player.go("#two")
    player.send("board", change={"pegs": 3, "colours": 4, "repeats": False})
    player.play("123", "123")
    player.click("swap")


def daily():
    player = Player("#daily=359-3h")
    player.play("1111")
    peep(player, "Menu", "Earlier days")
    player.wait_until(MIDNIGHT)
    Player(storage=dict(player.storage), wall=MIDNIGHT).export()
    player.click("visit", hash="#daily=360")
    player.play(daily_code(360))
    peep(player, "Challenge a friend")
    player.go("#daily=359-x")
    player.play(daily_code(359))
    Player(wall=MIDNIGHT).import_file(player.export())
    player.go("#daily=2")
    player.play("1111")
    player.send("give_up", sure=True)
    peep(player, "Challenge a friend")
    for address in ("#game=d2", "#daily=999", "#daily=x"):
        player.go(address)


def two_players():
    player = Player("#two")
    player.click("open", sheet="players")
    player.type("#player-0", "α" * 21)
    player.type("#player-0", "Άννα")
    player.click("names_done")
    player.play("1234", "1111")
    peep(player, "Menu", "Give up")
    peep(player, "Menu", "New game")
    player.play("1234")
    player.click("swap")
    player.play("1234", "1234")
    player.from_menu("open", sheet="players")
    player.click("reset_tally")
    player.click("reset_tally", sure=True)


def challenges():
    player = Player("#challenge")
    player.send("open", sheet="board")
    player.play("1234")
    player.go(player.link)
    player.play("1234")
    for number in range(9):
        player.go(challenge(number))
    player.play("1111")
    player.go(f"#challenge={TOKEN[:9]}")
    peep(player, "Menu", "All 9 unfinished challenges")
    player.go(f"#challenge={TOKEN}")
    player.play("6151")


def duels():
    ann, bo = Player("#challenge"), Player(seed=2)
    ann.play("1234")
    peep(ann, "Show as a QR code")
    bo.go(ann.link)
    bo.play("1111", "1234")
    bo.click("send_one_back")
    bo.type("#duel-name", "α" * 21)
    bo.type("#duel-name", "Βοτ")
    bo.play("2345")
    first = bo.link
    laptop = Player(first)
    # Between them, these games end a pair in every way.
    for number, rows in enumerate((1, 1, 1, 0, 0, 0, 2, 2, 0)):
        player, other = (bo, ann) if number % 2 else (ann, bo)
        crack(player, other.link, "2345", rows)
        reply(player, "2345")
    for label in ("See the latest rows", "Remove this duel"):
        peep(ann, "Menu", label)
    laptop.go(ann.link)
    for address in (first, ann.link, first[:-9], first + "a", f"#duel={wrapped(b'', '2')}", "#duel=saved-0"):
        ann.go(address)
    for number in range(4):
        ann.go(link_of(a_turn("Σύρος", number)))
    for address in (link_of(a_turn("Δάφνη")), "#room"):
        ann.go(address)


def records():
    player = Player("#records", wall=NOON + DAY)
    many = file_of(f"s{number:012x} 1 4x6r 6151 :6151 :h" for number in range(100, 600))
    rival = file_of([f"d359 1 4x6r {daily_code(359)} : :g", f"d1 1898199100 4x6r {daily_code(1)} : :gl"])
    for text in ("", "?", FILE[:-9], FILE.replace("d359", "d358"), FILE, FILE, rival, many):
        player.import_file(text)
    player.send("records_added", saved=False, games=1)
    for kept in (True, False):
        player.send("records_kept", kept=kept)
    player.click("open", sheet="boards")
    player.click("category", category="4x6r")
    for address in ("#records=daily", "#game=s00000000000a", "#game=none", "#records"):
        player.go(address)
    player.click("delete_data")
    player.click("delete_data", sure=True)


def troubles():
    player = Player(storage={"solo": "{", "two": json.dumps({"format": 99})})
    for trouble in ("full", "blocked"):
        player.send("storage_trouble", trouble=trouble)
    player.go("#two")
    for platform in ("ios", "ios-home-screen"):
        player = Player()
        player.send("start", platform=platform, empty=True)
        player.go("#records")


def room():
    world = World()
    lost = world.phone("", "#room=KTW4RX")
    world.run(7)
    lost.click("leave")
    lost.look().click("join", value="12")
    lost.click("open", sheet="menu")
    lost.click("check")
    states = ("trying", "ok", "unreachable", "refused", "silent")
    relays = [{"url": "wss://a", "state": state, "reason": "λόγος"} for state in states]
    lost.look().send("room_checked", config=True, site={"state": "ok"}, relays=relays, direct="stun")
    lost.look().send("room_missing")
    lost.look()

    ann, bo, cy = world.gather("Άννα", "Βοτ", "Σύρος")
    screen = world.phone("")
    screen.act("join", value=ann.hash, watching=True)

    def run(seconds):
        world.run(seconds)
        for phone in (ann, bo, cy, screen):
            phone.look()

    run(4)
    tab = world.phone("", ann.hash, storage=dict(ann.storage))
    tab.send("room_probed", seat=ann.seat_name, held=True)
    tab.look().close()
    ann.click("open", sheet="menu")
    ann.click("open", sheet="players")
    ann.look().send("close")
    ann.click("start_round")
    run(1)
    run(3)
    late = world.phone("", ann.hash)
    bo.guess()
    bo.go("#room=KTW4RX")
    bo.look().send("close")
    bo.send("leave")
    bo.look().go("#solo")
    cy.set_online(False)
    run(5)
    late.look()
    cy.solve(2)
    ann.solve(3)
    ann.click("cover")
    run(41)
    run(10)
    cy.set_online(True)
    bo.go("#room")
    run(5)
    ann.tap("More")
    ann.click("start_round", new_match=True)
    ann.click("close")
    ann.tap("Remove Βοτ")
    ann.click("remove", sure=True)
    run(2)
    world.phone("", ann.hash)
    run(2)
    world.phones[-1].look()
    bo.click("leave")
    cy.tap("More")
    cy.click("leave")
    cy.look()
    world.set_relays(False)
    run(3)


def match():
    world = World()
    screen = world.phone("")
    screen.tap("Play on a big screen")
    screen.tap("Host on a big screen")
    world.run(1)
    ann, bo, cy = (world.phone(name, screen.hash) for name in ("Άννα", "Βοτ", "Σύρος"))

    def run(seconds):
        world.run(seconds)
        for phone in (screen, ann, bo):
            phone.look()

    run(5)
    for label in ("Add a rival", "Settings", "Family", "Add a rival", "Done"):
        screen.tap(label)
    run(2)
    bo.click("race_under_pegs")
    run(2)
    screen.tap("Start round")
    run(4)
    bo.act("race_under_pegs", on=False)
    cy.close()
    ann.solve(2)
    bo.solve(3)
    run(45)
    screen.click("end_round")
    world.phone("Δάφνη", screen.hash)
    run(5)
    for label in ("Menu", "Make someone else host", "Άννα"):
        screen.tap(label)
    run(1)
    ann.tap("More")
    ann.click("open", sheet="face")
    ann.look().send("close")
    ann.tap("More")
    ann.click("open", sheet="rivals")
    ann.look().send("close")
    ann.finish_match()
    run(1)
    ann.click("play_again")
    run(1)


def race_the_computer():
    player = Player("#race=new")
    player.click("start_round")

    def wait(seconds):
        stay_awake(player, seconds)

    wait(4)
    peep(player, "Menu")
    player.play("1122")
    wait(110)
    wait(70)
    player.press("More")
    peep(player, "See the rivals’ rows")
    player.press("More")
    player.click("open", sheet="terms")
    player.click("change_rival", seat=1, level=None)
    peep(player)
    player.click("start_round")
    wait(4)
    player.play(player.app.mode.racing.deal.game.code)
    wait(2)
    player.press("More")
    player.click("finish_match")
    player.click("finish_match", sure=True)
    player.click("play_again")


def puzzles():
    player = Player("#puzzle=0")
    player.play("1111", "1652")
    player.cross(4)
    for step in (1, 2, 1):
        player.click("puzzle_step", step=step)
    player.click("open", sheet="levels")
    player.send("close")
    player.play("2153")
    # A solved puzzle shows its whole explanation.
    for number in (17, 18, 21, 30, 33):
        player.go(f"#puzzle={number}")
        player.play(player.app.mode.puzzle.code)
    player.from_menu("puzzle_again")
    player.play(player.app.mode.puzzle.code)
    for name in ("3x4u-1", "3x10u-3", "5x8r-1", "today", "s00000000000f", "9x9r-1"):
        player.go(f"#puzzle={name}")
        player.play(player.app.mode.puzzle.code)
    for sheet in ("your_puzzles", "own_puzzles"):
        player.click("open", sheet="levels")
        player.send("open", sheet=sheet)
        player.settle()
        player.send("close")
    Player().import_file(player.export())
    for name in ("3x10u-2-steps", "3x4u", "0", "1-rising", "suppose", "suppose-9"):
        player.go(f"#worksheet={name}")
        player.settle()


def path():
    player = Player("#path=0")
    for technique in Technique:
        player.go(f"#path={technique.key}")
        for question in QUESTIONS[technique]:
            for colour in sorted(range(1, 7), key=question.answers.__contains__):
                player.send("lesson_answer", digit=colour)
            player.send("lesson_next")
    for place in range(1, 8):
        player.go(f"#path={place}")
        player.play(player.app.mode.puzzle.code)
    player.go("#path")
    player.click("open", sheet="chapter", page=1)


def analysis():
    player = Player("#analyse=4x6r:1122-10")
    player.play("1344")
    for digit in (3, 1, 0, 1):
        player.send("marks_digit", digit=digit)
    player.settle()
    player.click("codes_page", page=1)
    player.click("edit_row", row=1)
    player.play("1344")
    player.click("back_to_pegs")
    player.play("1344")
    player.send("marks", filled=4, hollow=0)
    player.click("edit_row", row=1)
    player.click("remove_row")
    peep(player, "Clear the rows")
    player.click("open", sheet="paste")
    player.click("paste", value="1234-01")
    player.deliver(player.yes)
    player.send("open", sheet="board")
    for rows in ("1111-40,2222-40,3333-40", "1234-40," * 12, "1234-40," * 13, "12", "1234"):
        player.go(f"#analyse=4x6:{rows}")
        player.settle()
    player.go("#analyse=4x6r")
    player.send("paste", value="682 10, 614 01, 206 02, 738 00, 780 01")
    player.settle()
    player.click("solver_step", step=2)
    player.click("change_rows")
    player.go("#analyse=4")


def other_ways():
    player = Player("#climb")
    player.click("open", sheet="ways")
    player.send("close")
    climb_code(player, 7)
    for label in ("Give up", "New climb"):
        peep(player, "Menu", label)
    for _code in range(11):
        climb_code(player)
    link = "#" + player.result.rpartition("#")[2]
    player.click("new_game")
    climb_code(player, 7, crack=False)
    player.go(link)
    player.send("give_up", sure=True)
    player.go("#climb=1")
    player.go("#dodger")
    corner_the_dodger(player)
    player.review(5)
    player.send("new_game")
    player.play("1234", "1111")
    for label in ("Give up", "New game"):
        peep(player, "Menu", label)
    corner_the_dodger(player)
    player.review()
    player.send("new_game")
    player.send("give_up", sure=True)
    player.go("#records")
    player.go("#guess")
    mark_rows(player, "3632", {1: (0, 0), 2: (1, 0)})
    player.play("3632")
    player.click("mend_marks")
    peep(player, "Menu", "New game")
    mark_rows(player, "3632")
    player.send("board", change={"pegs": 6, "colours": 8})
    mark_rows(player, "818273")


TOURS = [
    solo,
    marks_under_the_pegs,
    daily,
    two_players,
    challenges,
    duels,
    records,
    troubles,
    room,
    match,
    race_the_computer,
    other_ways,
    puzzles,
    path,
    analysis,
]
