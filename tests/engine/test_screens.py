"""What a person sees and does, through the real loop."""

import re

import pytest

from support import solver
from support.rig import (
    BLUE,
    FAINT,
    GREEN,
    KEYS,
    MACROPAD,
    NO_PAUSE,
    NORMAL_FACTS,
    OFF,
    ORANGE,
    RED,
    WHITE,
    Rig,
    facts_in,
    flash_with,
    shades,
)
from tictactoe.common.memory.grids import pattern_of
from tictactoe.common.virtual.chip import Namespace

from engine.games import normal

TRAPS = {fact for fact in NORMAL_FACTS if fact[0] == "lost"}
X_GLOW, O_GLOW = (4, 2, 0), (0, 2, 4)
CORNER_TIED = {("tied", pattern_of("O...X...."))}


def test_power_on_sweeps_from_a_to_i_within_300_ms():
    rig = Rig(boot=False)
    frames = rig.film(298)
    first_lit = [next(n for n, frame in enumerate(frames) if frame[key] != OFF) for key in range(9)]
    assert first_lit == sorted(first_lit) and len(set(first_lit)) >= 8
    assert rig.console == ["menu learner"]


def test_a_press_during_the_sweep_counts():
    rig = Rig(boot=False)
    rig.run(20)
    rig.press("B")
    assert rig.console == ["menu learner", "game X=human O=human", "turn X"]


def hue(light):
    return tuple(round(channel / max(light)) for channel in light)


def bright_opponents(rig):
    return [key for key in "DEFGH" if max(rig.color(key)) > 20]


def test_the_menu_has_a_colour_for_each_opponent_and_shows_the_chosen_one():
    rig = Rig()
    frames = rig.film(1500)
    assert [shades(frames, key) for key in "ABC"] == [{ORANGE}, {ORANGE, BLUE}, {BLUE}]
    assert len({hue(rig.color(key)) for key in "ACDEGHI"}) == 7 and len(shades(frames, "G")) > 10
    assert not any(OFF in frame or FAINT in frame for frame in frames)
    rig.press("F")
    ranked = rig.color("F")
    rig.press("F", hold=2100)
    assert rig.console[-1] == "menu fair" and bright_opponents(rig) == ["F"]
    assert ranked == RED and min(rig.color("F")) > 10


def test_the_menu_shows_vanishing_marks_by_its_top_row_fading():
    rig = Rig()
    rig.press("D", hold=2100)
    assert rig.console[1:] == ["menu random", "rules vanishing", "menu learner"]
    frames = rig.film(2400)
    assert all(OFF in shades(frames, key) for key in "ABC")
    rig.press("D", hold=2100)
    assert rig.console[-2:] == ["rules normal", "menu learner"]


@pytest.mark.parametrize(
    ("key", "name"), list(zip("DEFGH", ["random", "classic", "ranked", "learner", "perfect"]))
)
@pytest.mark.parametrize(
    ("start", "sides"),
    [("A", "human {}"), ("B", "human human"), ("C", "{} human"), ("I", "{0} {0}")],
)
def test_every_menu_choice(key, name, start, sides):
    rig = Rig()
    rig.press(key)
    assert bright_opponents(rig) == [key]
    rig.press(start)
    x, o = sides.format(name).split()
    assert rig.console[1:3] == [f"menu {name}", f"game X={x} O={o}"]


def test_a_mark_lights_on_key_down_and_only_the_newest_pulses():
    rig = Rig()
    rig.press("B")
    assert rig.colors() == [X_GLOW] * 9
    rig.set_key("E", True)
    rig.run(9)
    assert rig.color("E") == ORANGE
    rig.set_key("E", False)
    rig.run(40)
    assert rig.color("I") == O_GLOW
    rig.press("A")
    frames = rig.film(1300)
    assert shades(frames, "E") == {ORANGE} and shades(frames, "I") == {X_GLOW}
    assert len(shades(frames, "A")) > 10 and OFF not in shades(frames, "A")


def test_the_computer_pauses_and_presses_are_dropped_meanwhile():
    rig = Rig()
    rig.press("A")
    pressed_at = rig.chip.now
    rig.press("EAB")
    assert rig.colors().count(OFF) == 8
    rig.wait_for("O")
    assert 400 <= rig.chip.now - pressed_at <= 420
    rig.run(500)
    assert rig.said("X") == ["X E"]


@pytest.mark.parametrize("remembered", [True, False])
def test_only_a_remembered_move_is_green_first(remembered):
    rig = Rig(nvm=flash_with(CORNER_TIED if remembered else set()))
    rig.press("EAE")
    rig.wait_for("O")
    rig.run(25)
    square = rig.moves()[1]
    assert (rig.color(square) == GREEN) == remembered
    assert BLUE in shades(rig.film(1600), square) and rig.color(square) != GREEN


def test_a_taken_square_blinks_and_nothing_else_changes():
    rig = Rig()
    rig.press("BEA")
    rig.set_key("E", True)
    frames = rig.film(500)
    assert rig.console[-2:] == ["taken E", "turn X"]
    assert shades(frames, "E") == {ORANGE, OFF} and rig.color("E") == ORANGE
    assert rig.moves() == "EA"


@pytest.mark.parametrize("keys", ["B", "BEABCDFH", "AE"])
def test_holding_a_key_goes_back_to_the_menu(keys):
    rig = Rig()
    rig.press(keys)
    rig.set_key("E", True)
    rig.run(1990)
    assert len(rig.said("menu")) == 1
    rig.run(5000)
    assert rig.said("menu") == ["menu learner"] * 2 and rig.console[-1] == "menu learner"


def test_a_win_blinks_its_line_and_dims_the_rest():
    rig = Rig()
    rig.press("BEABCDFH")
    frames = rig.film(1000)
    assert rig.console[-1] == "result X EABCDFH"
    assert all(shades(frames, key) == {ORANGE, OFF} for key in "BEH")
    assert [shades(frames, key) for key in "DAG"] == [{(9, 4, 0)}, {(0, 4, 9)}, {OFF}]


def test_a_tie_pulses_all_nine():
    rig = Rig()
    rig.press("BEACGDFBHI")
    frames = rig.film(1200)
    assert rig.console[-1] == "result tie EACGDFBHI"
    assert all(len(shades(frames, key) - {OFF, GREEN}) > 10 for key in KEYS)


def test_a_rematch_waits_half_a_second_and_places_no_mark():
    rig = Rig()
    rig.press("BEABCDFH")
    rig.run(330)
    rig.press("A")
    assert rig.console[-1].startswith("result")
    rig.run(20)
    rig.press("A")
    assert rig.console[-2:] == ["game X=human O=human", "turn X"]
    assert rig.colors() == [X_GLOW] * 9


def test_a_lesson_ripples_and_is_announced_and_a_known_game_writes_nothing():
    rig = Rig(NO_PAUSE)
    rig.press("C")
    assert rig.finish_game()[0] == "X"
    assert rig.console[-2] == f"learned {len(facts_in(rig.nvm.image))}"
    frames = rig.film(600)
    assert all(GREEN in shades(frames, key) for key in KEYS)

    again = Rig(NO_PAUSE, nvm=rig.nvm)
    programs = rig.nvm.programs
    again.press("C")
    for _ in range(20):
        before = facts_in(rig.nvm.image)
        again.finish_game()
        frames = again.film(600)
        if facts_in(rig.nvm.image) == before:
            break
        programs = rig.nvm.programs
        again.press("A")
    assert not again.console[-2].startswith("learned") and rig.nvm.programs == programs
    assert not any(GREEN in frame for frame in frames)


@pytest.mark.parametrize("view", range(8))
def test_a_won_game_is_replayed_after_a_restart_however_it_is_turned(view):
    rig = Rig(NO_PAUSE, seed=4)
    rig.press("EA")
    winner, won = rig.finish_game(choose=lambda free: sorted(free)[1])
    assert winner == "O"

    turned = dict(zip(list(solver.views(KEYS))[view], KEYS))
    again = Rig(NO_PAUSE, nvm=rig.nvm, seed=view)
    again.press("EA" + turned[won[0]])
    assert again.console[-2].endswith("won-before")
    for count in range(3, len(won), 2):
        wanted, board = solver.shape(solver.board_of(won[:count])), solver.board_of(again.moves())
        free = solver.free(board)
        same = [square for square in free if solver.shape(solver.put(board, square)) == wanted]
        again.press(KEYS[same[0]])
    assert again.console[-1].startswith("result O")
    assert {line.split()[2] for line in again.said("O ")} <= {"won-before", "win", "block"}


def test_watching_goes_on_until_a_key_is_pressed():
    rig = Rig("TTT_SLEEP_SECONDS = 3")
    rig.press("I")
    rig.run(20_000)
    assert len(rig.said("result")) >= 3 and not rig.said("turn")
    rig.press("A")
    assert rig.console[-1] == "menu learner"


@pytest.mark.parametrize("keys", ["I", "EI", "BEABCDFH", "BEACGDFBHI"])
def test_watching_and_two_players_teach_nothing(keys):
    rig = Rig(NO_PAUSE, nvm=flash_with(CORNER_TIED))
    rig.press(keys)
    rig.run(10_000)
    assert rig.said("result") and rig.nvm.programs == 0
    (letters,) = re.findall(r"flash 0 (\S+) end", rig.type("memory read normal 0")[0])
    assert letters.replace(".", "") == "t"
    assert letters.index("t") == normal.BOOK.index_of(normal.TIED, 8193)


def test_a_watched_win_is_no_persons_loss():
    rig = Rig(NO_PAUSE + "TTT_OPPONENT = random", board_id=MACROPAD)
    rig.type("i", ms=1)
    rig.wait_for("result X", "result O", ms=60_000)
    winner = {"X": "Orange", "O": "Blue"}[rig.console[-1].split()[1]]
    rig.run(300)
    assert rig.screen()[0] == winner + " wins!"


def test_an_abandoned_game_teaches_nothing():
    rig = Rig(NO_PAUSE)
    rig.press("CA")
    rig.press("E", hold=2100)
    rig.press("BEABCDFH")
    assert rig.nvm.programs == 0


def test_it_sleeps_after_three_minutes_and_a_press_only_wakes_it():
    rig = Rig()
    rig.press("BEA")
    rig.skip(59_000)
    rig.skip(120_000)
    assert rig.color("E") == ORANGE
    rig.run(1100)
    assert rig.colors() == [OFF] * 9
    rig.set_key("H", True)  # a clumsy press, on two keys
    rig.press("I")
    rig.set_key("H", False)
    assert rig.moves() == "EA" and rig.color("E") == ORANGE
    rig.press("I")
    assert rig.moves() == "EAI"


def test_sleep_can_be_turned_off():
    rig = Rig("TTT_SLEEP_SECONDS = 0")
    rig.skip(3_600_000)
    assert rig.color("A") == ORANGE


def test_forgetting():
    rig = Rig(nvm=flash_with(CORNER_TIED))
    rig.set_key("G", True)
    filled = [frame.count(RED) for frame in rig.film(5050)]
    assert filled == sorted(filled) and set(filled) == set(range(10))
    rig.set_key("G", False)
    rig.run(40)
    frames = rig.film(2800)
    assert shades(frames, "E") == {RED, OFF} and shades(frames, "G") == {OFF}
    rig.press("E")
    assert rig.console[-2:] == ["forgot everything", "menu learner"]
    assert facts_in(rig.nvm.image) == set()
    rig.press("AE")
    rig.wait_for("O")
    assert rig.console[-2].endswith("untried")


@pytest.mark.parametrize(
    ("first", "hold", "wait", "then"),
    [
        ("", 4900, 40, "E"),
        ("", 5100, 3100, "E"),
        ("", 5100, 40, "DE"),
        ("", 5100, 40, "GE"),
        ("", 40_000, 40, "E"),  # as in a bag
        ("B", 7000, 40, "E"),  # the hold began in a game
        ("I", 7000, 40, "E"),  # or while watching
    ],
)
def test_anything_else_cancels_forgetting(first, hold, wait, then):
    rig = Rig(nvm=flash_with(CORNER_TIED))
    rig.press(first)
    rig.press("G", hold=hold, gap=wait)
    rig.press(then)
    assert facts_in(rig.nvm.image) == CORNER_TIED and rig.console[-1] == "menu classic"


def test_pressing_e_while_g_is_still_down_cancels_forgetting():
    rig = Rig(nvm=flash_with(CORNER_TIED))
    rig.set_key("G", True)
    rig.run(6000)
    rig.press("E")
    rig.set_key("G", False)
    rig.run(40)
    rig.press("E")
    assert facts_in(rig.nvm.image) == CORNER_TIED


def test_the_wiring_test():
    rig = Rig()
    assert rig.type("test") == ["test red"]
    for color in (RED, GREEN, (0, 0, 77)):
        assert rig.colors() == [color] * 9
        rig.run(1000)
    assert rig.console[1:4] == ["test red", "test green", "test blue"]
    for number, key in enumerate(KEYS):
        rig.press(key)
        assert rig.console[-1] == f"test key {key} GP{number + 2}"
        assert [each for each in KEYS if rig.color(each) != OFF] == [key]
    assert rig.type("menu") == ["menu learner"]


@pytest.mark.parametrize("stuck", [True, False])
def test_a_key_down_at_power_on_starts_the_wiring_test(stuck):
    rig = Rig(boot=False)
    rig.set_key("D", True)
    rig.run(1500)
    rig.set_key("D", stuck)
    rig.run(5000)
    assert rig.console[0] == "test red" and not rig.said("menu")
    assert rig.said("warning") == ["warning key D GP5 is stuck down: look for a short"] * stuck
    rig.press("A", hold=2100)
    rig.press("BEABC")
    assert rig.moves() == "EABC"


def test_only_letting_go_of_g_arms_forgetting():
    rig = Rig(nvm=flash_with(CORNER_TIED))
    rig.press("D", gap=0)
    rig.set_key("D", True)
    rig.run(100)
    rig.set_key("G", True)
    rig.run(5100)
    rig.set_key("D", False)
    rig.run(40)
    rig.press("E")
    assert not rig.said("forget?") and facts_in(rig.nvm.image) == CORNER_TIED


def test_it_thinks_aloud_and_a_move_to_avoid_doubles_the_pause():
    corner, edge = pattern_of("O...X...."), pattern_of(".O..X....")
    rig = Rig(nvm=flash_with({("won", corner), ("lost", edge)}))
    rig.press("A")
    pressed_at = rig.chip.now
    rig.press("E")
    frames = rig.film(600)
    for key in "ACGI":  # They flicker, as no mark does.
        assert len(shades(frames, key)) == 2 and GREEN in shades(frames, key)
    for key in "BDFH":
        assert shades(frames, key) == {OFF, (23, 0, 0)}
    rig.wait_for("O")
    assert 800 <= rig.chip.now - pressed_at <= 820
    assert rig.console[-4:-1] == ["X E", "avoid B D F H", f"O {rig.moves()[1]} won-before"]


def test_classic_shows_only_what_it_uses():
    rig = Rig(nvm=flash_with(CORNER_TIED | {("lost", pattern_of(".O..X...."))}))
    rig.press("EAE")
    assert all(frame.count(OFF) == 8 for frame in rig.film(300))
    rig.wait_for("O")
    assert not rig.said("avoid")


def test_the_score_counts_the_games_since_the_menu():
    rig = Rig()
    rig.type("b eabcdfh a eacgdfbhi a adbeif a eabcdfh menu b adbeif", ms=4000)
    assert [line[6:] for line in rig.said("score")] == [
        *("X=1 O=0 tie=0", "X=1 O=0 tie=1", "X=1 O=1 tie=1", "X=2 O=1 tie=1", "X=0 O=1 tie=0")
    ]


def test_a_hint_blinks_until_the_move_and_takes_no_random_draw():
    rig, twin = Rig(NO_PAUSE), Rig(NO_PAUSE)
    assert rig.type("hint")[0].startswith("error")
    assert rig.type("b a e b hint")[-1] == "hint C"
    assert shades(rig.film(600), "C") == {WHITE, OFF}
    rig.press("I")
    assert WHITE not in shades(rig.film(600), "C")
    assert rig.type("menu d a hint e")[-2:] == twin.type("menu d a e")[-2:]


def test_a_hint_comes_by_itself_once_a_turn():
    rig = Rig("TTT_HINT_SECONDS = 3")
    rig.press("BAEB")
    rig.run(2800)
    assert not rig.said("hint")
    rig.run(9000)
    assert rig.said("hint") == ["hint C"]


def test_progress_by_holding_e_and_a_press_cuts_it_short():
    rig = Rig(nvm=flash_with(set(sorted(TRAPS)[::2])))
    rig.press("E", hold=2100, gap=900)
    assert rig.console[1] == "menu classic" and rig.console[3] == "menu learner"
    assert re.fullmatch(r"progress traps=\d+ facts=25", rig.console[2])
    assert rig.colors() == [GREEN] * 8 + [FAINT]
    rig.press("B")
    assert rig.color("A") == ORANGE and len(rig.console) == 4


def test_progress_typed_in_a_game_costs_no_game():
    rig = Rig()
    assert rig.type("b e progress")[-1] == "progress traps=49 facts=0"
    rig.run(3000)
    assert rig.color("E")[0] > 20 and rig.type("a") == ["O A", "turn X"]


def loser(known, **options):
    """Returns a rig in the game EBAIGC, which X wins next move. The learner picks B if it can."""
    rig = Rig(NO_PAUSE, nvm=flash_with(known), boot=False, **options)
    rig.interpreter.modules["random"] = Namespace(
        choice=lambda moves: 1 if 1 in moves else moves[0]
    )
    rig.type("a e a g", ms=500)
    assert rig.moves() == "EBAIGC"
    return rig


EDGE_TRAP = ("lost", pattern_of(".O..X...."))


def test_the_last_trap_ends_in_a_finale_and_a_press_starts_the_rematch():
    rig = loser(TRAPS - {EDGE_TRAP})
    rig.type("d", ms=1)
    rig.wait_for("unbeatable")
    assert rig.console[-5:-2] == ["score X=1 O=0 tie=0", "tricks 49", "learned 1"]
    rig.run(2100)
    assert len(shades(rig.film(1000), "A")) == 8 and len(set(rig.colors())) == 9
    rig.press("A")
    assert rig.console[-1] == "turn X" and rig.colors() == [FAINT] * 9


def test_a_lesson_after_the_last_trap_brings_no_second_finale():
    rig = Rig(NO_PAUSE, nvm=flash_with(TRAPS))
    rig.press("C")
    rig.finish_game()
    rig.run(3000)
    assert rig.said("learned") and not rig.said("unbeatable")


@pytest.mark.parametrize(("known", "shows"), [(1, False), (2, True)])
def test_a_lesson_that_lights_another_key_shows_the_progress(known, shows):
    rig = loser(set(sorted(TRAPS)[-known:]))
    rig.press("D")
    assert ([GREEN] + [FAINT] * 8 in rig.film(5000)) == shows and not rig.said("unbeatable")


def test_leaving_by_the_bottom_key_waits_for_the_lesson():
    rig = loser(TRAPS - {EDGE_TRAP}, board_id=MACROPAD)
    rig.chip.serial.send(b"d\n")
    rig.press("J")
    rig.run(300)
    assert [line.split()[0] for line in rig.console[-4:]] == [
        "learned",
        "result",
        "unbeatable",
        "menu",
    ]


def test_a_game_of_classics_that_clears_the_last_trap_brings_no_finale():
    rig = Rig(NO_PAUSE, nvm=flash_with(TRAPS - {EDGE_TRAP}), boot=False)
    rig.interpreter.modules["random"] = Namespace(choice=min)
    assert rig.type("progress") == ["menu learner", "progress traps=1 facts=48"]
    rig.type("classic a e")
    assert rig.finish_game(max)[0] == "O"
    assert rig.type("progress", ms=1000)[0].startswith("progress traps=0")
    assert not rig.said("unbeat")
