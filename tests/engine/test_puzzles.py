"""The puzzles: their solutions, checked by an independent solver, and their screens."""

from collections import Counter

import pytest

from support import solver, vanishing_solver
from support.folders import SAMPLES
from support.puzzle_solver import RULES, Normal, Vanishing, moves_to_win, right_moves
from support.rig import (
    BLUE,
    FAINT,
    KEYS,
    MACROPAD,
    NO_PAUSE,
    OFF,
    ORANGE,
    RED,
    WHITE,
    Rig,
    facts_in,
    flash_with,
    shades,
)
from tictactoe.common.virtual.chip import Namespace
from tictactoe.common.virtual.flash import ERASED, Flash

from engine.games.tables import PUZZLES
from engine.memory import Memory
from engine.puzzles import Attempt

GOLD = (77, 58, 0)
MOVES = [count for count in (1, 2, 3, 1, 2, 3, 4, 5) for _ in range(9)] + [6] * 5 + [7] * 4


def stars(numbers):
    return {("star", number) for number in numbers}


def attempt_after(number, view, squares):
    """Returns the attempt and its events, once X has played those squares."""
    told = []
    attempt = Attempt(number, Memory(), lambda moves: moves[view % len(moves)], told.append)
    for square in squares:
        attempt.move(square)
        if not attempt.position.result:
            attempt.reply()
    return attempt, told


@pytest.mark.parametrize("number", range(81))
def test_each_is_won_in_exactly_its_moves_and_every_move_is_judged_right_in_all_views(number):
    games = set()
    for view in range(8):
        waiting = [[]]
        for squares in waiting:
            attempt, (started, *_) = attempt_after(number, view, squares)
            rules, left = RULES[started.rules], started.moves - len(squares)
            assert started.moves == MOVES[number] and (rules is Normal) == (number < 27)
            state = rules.state_of(attempt.position.moves)
            if not left:
                assert rules.is_won(state) and attempt.position.result == "X"
                continue
            # So O's reply was its slowest loss, and there is no quicker win.
            assert moves_to_win(rules, state) == left and attempt.position.turn == "X"
            assert sorted(set(attempt.right_moves())) == right_moves(rules, state, left)
            waiting += [[*squares, square] for square in set(attempt.right_moves())]
        games.add(rules.state_of(started.game.strip("-")))
    if rules is Normal:
        assert games == set(solver.views(solver.board_of(started.game)))
    else:
        assert len({vanishing_solver.shape(each) for each in games}) == 1
        assert len(games) > 1 or number == 80  # The empty grid looks the same in every view.


def test_no_two_look_alike_however_they_are_turned_and_most_have_one_answer():
    looks, answers = set(), Counter()
    for number in range(81):
        attempt, _ = attempt_after(number, 0, [])
        looks.add(solver.shape("".join(attempt.position.at(square) or "." for square in range(9))))
        answers[number // 9 + 1] += len(set(attempt.right_moves())) == 1
    assert len(looks) == 81 and answers == dict.fromkeys(range(1, 10), 9) | {3: 4, 9: 8}


def test_the_positions_to_choose_from():
    def counts(rules, states, depths):
        wins = [(moves_to_win(rules, each, max(depths)), each) for each in states]
        found = [[each for moves, each in wins if moves == depth] for depth in depths]
        ones = [
            sum(len(right_moves(rules, each, depth)) == 1 for each in group)
            for depth, group in zip(depths, found)
        ]
        return list(map(len, found)), ones

    boards = {solver.shape(each) for each in solver.reachable() if not solver.result(each)}
    boards = [each for each in boards if solver.to_move(each) == "X"]
    assert counts(Normal, boards, (1, 2, 3)) == ([207, 37, 10], [163, 29, 4])
    states = set(map(vanishing_solver.shape, vanishing_solver.states()))
    states = [each for each in states if not vanishing_solver.is_over(each)]
    states = [(mine, theirs) for mine, theirs in states if len(mine) == len(theirs)]
    assert counts(Vanishing, states, range(1, 8))[1] == [2178, 798, 677, 318, 116, 87, 31]


def test_the_list_is_frozen_since_a_star_is_known_by_its_number():
    games = [row.partition(":")[0] for row in PUZZLES.split()]
    assert games == (SAMPLES / "puzzles.txt").read_text().split() and games[-1] == "-"


class Solver(Rig):
    """Reads a puzzle from the console, and solves it by pressing keys."""

    def heading(self):
        return self.said("puzzle")[-1].split()

    def options(self):
        """Returns the right keys, and the wrong ones."""
        if not self.console[-1].startswith(("turn", "hint")):
            self.wait_for("turn")
        _, _, name, game, moves = self.heading()
        start = max(index for index, line in enumerate(self.console) if line[:7] == "puzzle ")
        played = "".join(line[2] for line in self.console[start:] if line[:2] in ("X ", "O "))
        rules, state = RULES[name], RULES[name].state_of(game.strip("-") + played)
        right = right_moves(rules, state, int(moves[6:]) - len(played) // 2)
        wrong = [square for square in rules.free(state) if square not in right]
        return [KEYS[square] for square in right], [KEYS[square] for square in wrong]

    def solve(self):
        end = self.chip.now + 60_000
        while not self.console[-1].startswith("solved"):
            assert self.chip.now < end, self.console
            self.press(self.options()[0][0])
        self.run(500)
        return self.console[-1]


def test_all_81_in_turn_on_a_macropad_and_the_stars_outlast_the_power():
    rig, pages = Solver(NO_PAUSE, board_id=MACROPAD), []
    rig.press("J")
    for number in range(81):
        assert rig.console[-1].startswith("solved" if number % 9 else "stars")
        rig.press("E" if number % 9 else KEYS[number // 9])
        assert rig.solve() == f"solved {number // 9 + 1}.{number % 9 + 1} stars={number + 1}"
        pages.append(" ".join(rig.screen()))
        if number % 9 == 8:
            rig.run(1600)
            assert len(set(rig.colors()[:9])) == 9  # a rainbow
            rig.run(5000)
            assert (len(set(rig.colors()[:9])) == 9) == (number == 80)  # The last one lasts.
            rig.press("E")
    assert sum("All 9" in page for page in pages) == 8 and "ALL 81" in pages[-1]
    assert facts_in(rig.nvm.image) == stars(range(81)) and rig.nvm.erases == 0
    assert Rig(nvm=rig.nvm).type("puzzles") == ["stars" + " 9" * 9] and not rig.said("warning")


@pytest.mark.parametrize("how", ["typed", "hold", "bottom key"])
def test_the_map_opens_and_puzzles_leave_the_menus_choices_alone(how):
    known = stars([*range(9), 9, 10, 11, 12, 18])
    rig = Solver("TTT_OPPONENT = ranked", nvm=flash_with(known), board_id=MACROPAD)
    {
        "typed": lambda: rig.type("puzzles"),
        "hold": lambda: rig.press("I", hold=2100),
        "bottom key": lambda: rig.press("J"),
    }[how]()
    rig.run(300)
    assert rig.console[-1] == "stars 9 4 1 0 0 0 0 0 0"
    assert rig.screen()[:2] == ["Pick one. Stars: 14", "1: 9*   2: 4*   3: 1*"]
    frames = rig.film(1200)
    assert GOLD in shades(frames, "A") and min(shades(frames, "A")) > rig.color("B")
    assert rig.color("B") > rig.color("C") > FAINT == rig.color("D")
    rig.press("E")
    assert rig.solve() == "solved 5.1 stars=15" and facts_in(rig.nvm.image) == known | stars([36])
    assert rig.type("menu b")[:2] == ["menu ranked", "game X=human O=human"]
    assert rig.type("eabcdfh")[-1] == "result X EABCDFH" and not rig.said("rules")


def test_the_lights_count_the_moves_and_then_show_the_marks_oldest_first():
    rig = Solver(boot=False)
    rig.interpreter.modules["random"] = Namespace(choice=min)
    rig.type("puzzles f", ms=1000)
    assert rig.console[-1] == "puzzle 6.1 vanishing ABCFIG moves=3"
    assert rig.colors() == [WHITE] * 3 + [FAINT] * 6
    frames = rig.film(1700)
    first_seen = {
        key: [frame[KEYS.index(key)] in (ORANGE, BLUE) for frame in frames] for key in "ABCFIG"
    }
    assert sorted("ABCFIG", key=lambda key: first_seen[key].index(True)) == [*"ABCFIG"]
    rig.wait_for("turn X")
    assert OFF < rig.color("A") < rig.color("C") == ORANGE


@pytest.mark.parametrize("number", range(27, 81))
def test_a_mark_is_dim_only_if_it_goes_next_and_each_sides_newest_pulses(number):
    rig = Solver(nvm=flash_with(stars(range(number))), board_id=MACROPAD)
    rig.type(f"puzzles {KEYS[number // 9]}", ms=400)
    assert "Only 3 marks per side" in rig.screen()
    game = rig.heading()[3].strip("-")
    rig.wait_for("turn X")
    frames = rig.film(1300)
    brightness = {key: {max(light) for light in shades(frames, key)} for key in game[-6:]}
    # A side's oldest goes with its next move only if it has three.
    going = {side[-3] for side in (game[::2], game[1::2]) if len(side) >= 3}
    assert {key for key, seen in brightness.items() if min(seen) < 77 / 2} == going
    assert {key for key, seen in brightness.items() if len(seen) > 1} == set(game[-2:])
    assert ("Dim ones vanish next" in rig.screen()) == bool(going)


def test_from_the_empty_grid_the_display_speaks_of_dim_marks_once_there_are_some():
    rig = Solver(nvm=flash_with(stars(range(80))), board_id=MACROPAD)
    rig.type("puzzles i")
    for marks in (2, 4, 6):
        rig.press(rig.options()[0][0], gap=800)
        assert ("Dim ones vanish next" in rig.screen()) == (marks == 6)


def test_a_press_before_the_marks_appear_only_shows_them():
    rig = Solver()
    rig.type("puzzles")
    rig.press("AE")
    assert ORANGE in rig.colors() and rig.solve().endswith("stars=1")


@pytest.mark.parametrize("level", "AF")
def test_the_marks_stand_for_400_ms_and_no_press_until_then_is_a_move(level):
    rig = Solver()
    rig.type(f"puzzles {level}")
    marks = set(rig.heading()[3][-6:])
    rig.run_until(lambda: rig.chip.now > 9000 or {*map(rig.color, marks)} == {ORANGE, BLUE})
    all_there_at = rig.chip.now
    assert not rig.said("turn")
    rig.press([key for key in KEYS if key not in marks][:3], gap=70)
    rig.wait_for("turn X")
    assert 380 <= rig.chip.now - all_there_at <= 420
    assert not rig.said("X", "wrong") and rig.solve().endswith("stars=1")


@pytest.mark.parametrize("is_right", [True, False])
def test_leaving_by_a_hold_is_no_mistake_and_gets_no_reply(is_right):
    rig = Solver(NO_PAUSE)
    rig.type("puzzles b")
    right, wrong = rig.options()
    key = right[0] if is_right else wrong[0]
    rig.set_key(key, True)
    assert RED not in shades(rig.film(2100), key)
    assert rig.console[-1] == "menu learner" and not rig.said("wrong", "O ")


def test_a_double_tap_on_a_wrong_key_is_one_mistake():
    rig = Solver()
    rig.type("puzzles b")
    _, (wrong, *_) = rig.options()
    rig.press(wrong * 2, gap=100)
    assert rig.said("wrong") and not rig.said("hint")


@pytest.mark.parametrize("spoil", ["hint", "wrong", "starred"])
def test_that_a_hint_costs_the_star_is_said_while_there_is_one_to_lose(spoil):
    rig = Solver(nvm=flash_with(stars(range(9 * (spoil == "starred")))), board_id=MACROPAD)
    rig.type("puzzles a")
    _, wrong = rig.options()
    rig.run(300)
    assert ("A hint costs the star" in rig.screen()) == (spoil != "starred")
    rig.press(wrong[0] if spoil == "wrong" else "K", gap=300)
    assert "A hint costs the star" not in rig.screen()


@pytest.mark.parametrize(
    ("known", "typed", "heading", "ripples"),
    [
        ([], "", "You won a star! *", True),
        (range(9), "", "Solved again!", True),
        ([], "hint", "Solved!", False),
    ],
)
def test_each_prize_is_told_as_what_it_is_and_a_clean_one_ripples_gold(
    known, typed, heading, ripples
):
    rig = Solver(nvm=flash_with(stars(known)), board_id=MACROPAD)
    rig.type(f"puzzles a {typed}", ms=1500)
    rig.set_key(rig.options()[0][0], True)
    frames = rig.film(600)
    assert [GOLD in shades(frames, key) for key in KEYS] == [ripples] * 9
    assert rig.screen()[0] == heading


def test_the_reply_takes_no_random_draw():
    draws = []
    attempt = Attempt(9, Memory(), lambda choices: draws.append(choices) or 0, lambda event: None)
    attempt.move(attempt.right_moves()[0])
    attempt.reply()
    assert draws == [list(range(8))]  # Only the view is random.


def test_the_reply_is_called_a_block_just_when_it_stops_a_win():
    reasons = Counter()
    for number in range(81):
        attempt, told = attempt_after(number, 0, [])
        rules = RULES[told[0].rules]
        attempt.move(attempt.right_moves()[0])
        if not attempt.position.result:
            game = attempt.position.moves
            marks = {KEYS.index(letter) for letter in game[::2][-2 if rules is Vanishing else 0 :]}
            square = attempt.reply()
            stops = any(square in line and {*line} <= {*marks, square} for line in solver.TRIPLES)
            (moved,) = [each for each in told if getattr(each, "reason", "")]
            reasons[stops, moved.reason] += 1
    assert reasons.keys() == {(True, "block"), (False, "best")}


def test_a_wrong_move_is_taken_back_and_the_second_in_a_turn_brings_a_hint():
    rig = Solver(NO_PAUSE)
    rig.type("puzzles b")
    for _ in range(2):  # One in each turn brings none.
        right, (wrong, *_) = rig.options()
        rig.press(wrong)
        assert rig.console[-2:] == [f"wrong {wrong}", "turn X"]
        assert shades(rig.film(800), wrong) == {RED, OFF, FAINT}
        rig.press(wrong if rig.said("X") else right[0])
    assert rig.console[-3::2] == [f"wrong {wrong}", "turn X"] and rig.console[-2][5:] in right
    assert len(rig.said("hint")) == 1 and rig.solve() == "solved 2.1 stars=0"


@pytest.mark.parametrize(("typed", "count"), [("hint", 0), ("taken", 1), ("progress", 1)])
def test_a_hint_costs_the_star_and_none_comes_by_itself(typed, count):
    rig = Solver("TTT_HINT_SECONDS = 1")
    rig.type("puzzles a")
    right, _ = rig.options()
    rig.run(2000)
    lines = rig.type(rig.heading()[3][0] if typed == "taken" else typed, ms=3100)
    assert lines[0].startswith(typed) and (typed != "hint" or lines[0][5:] in right)
    assert rig.type(right[0])[-1] == f"solved 1.1 stars={count}"


def test_the_next_is_the_first_with_no_star_going_round_and_a_full_level_is_replayed():
    rig = Solver(nvm=flash_with(stars(range(9)) - stars([2, 7])))
    rig.type("puzzles a hint", ms=1500)
    for _ in range(3):
        rig.solve()
        rig.press("I")
    assert rig.console[-1] == "stars 9 0 0 0 0 0 0 0 0"
    for _ in range(9):
        rig.press("A")
        assert rig.solve().endswith("stars=9")
    rig.press("A")
    names = [line.split()[1] for line in rig.said("puzzle")]
    assert names == ["1.3", "1.8", "1.3", *(f"1.{number}" for number in range(1, 10))]
    assert rig.console[-1].startswith("stars")


def test_a_puzzle_comes_in_every_view():
    rig = Rig()
    rig.shortest_sleep_ms = 50
    rig.type("puzzles a " * 19, ms=40_000)
    rig.type("puzzles a " * 19, ms=40_000)
    assert len(set(rig.said("puzzle"))) == 8


def test_leaving_at_the_winning_move_keeps_the_star():
    rig = Solver(board_id=MACROPAD)
    rig.type("puzzles a")
    for key in (rig.options()[0][0], "J"):
        rig.set_key(key, True)
        rig.stall(30)
        rig.set_key(key, False)
        rig.stall(30)
    rig.run(30)
    assert rig.console[-2:] == ["solved 1.1 stars=1", "menu learner"]


@pytest.mark.parametrize(
    "nvm",
    [
        None,
        Flash(b"TTTMEM\x02\xfd" + ERASED[8:]),
        Flash(b"TTTMEM\x01\xfe" + ERASED[8:487] + bytes(2) + ERASED[489:]),
    ],
    ids=["none", "newer", "spoiled"],
)
def test_where_stars_cannot_be_saved_they_last_until_power_off_and_it_says_so_once(nvm):
    rig = Solver(nvm=nvm)
    rig.type("puzzles")
    for count in (1, 2):
        rig.press("A")
        assert rig.solve().endswith(f"stars={count}")
    assert len([line for line in rig.said("warning") if "stars" in line]) == 1


def test_forgetting_says_that_the_stars_go_too():
    rig = Rig(nvm=flash_with(stars([5])), board_id=MACROPAD)
    rig.press("G", hold=5100, gap=300)
    assert "stars go too" in rig.console[-1] and "Your stars go too!" in rig.screen()
    assert rig.color("A") == GOLD
    rig.press("E")
    assert rig.nvm.image == ERASED and rig.type("puzzles") == ["stars" + " 0" * 9]


def test_the_screen_during_a_puzzle():
    rig = Solver(board_id=MACROPAD)
    rig.type("puzzles e", ms=300)
    assert rig.screen() == [
        "5.1  Win in 2 moves",
        "You are orange",
        "Only 3 marks per side",
        "Dim ones vanish next",
        "menu              map",
    ]
    right, wrong = rig.options()
    rig.press(wrong[0], gap=200)
    assert rig.screen()[1:] == [
        "You are orange. Go!",
        "Not that one. Again!",
        "Dim ones vanish next",
        "menu    hint      map",
    ]
    rig.press(right[0], gap=200)
    assert rig.screen()[:3] == ["5.1  Win in 1 move", "Thinking...", "Good move!"]
    rig.solve()
    assert rig.screen()[:2] == ["Solved!", "For a star, do it"]
    rig.press("L")
    assert rig.console[-1].startswith("stars")
