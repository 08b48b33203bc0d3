"""What children are told about how they are doing."""

from itertools import groupby

import pytest

from support.rig import (
    FAINT,
    GREEN,
    KEYS,
    MACROPAD,
    NO_PAUSE,
    NORMAL_FACTS,
    OFF,
    Rig,
    facts_in,
    flash_with,
)
from tictactoe.arena.ring import Arena
from tictactoe.common.memory.grids import pattern_of
from tictactoe.common.virtual.chip import Namespace

from engine.games import normal
from engine.opponents import tricks_found

TRICKS = sorted(fact for fact in NORMAL_FACTS if fact[0] == "lost")
PINK = (77, 20, 39)


def pad(settings="", choice=None, **options):
    rig = Rig(NO_PAUSE + settings, board_id=MACROPAD, boot=False, **options)
    if choice:
        rig.interpreter.modules["random"] = Namespace(choice=choice)
    rig.run(300)
    return rig


def test_tricks_rise_just_when_a_person_beats_the_learner_and_never_fall():
    arena, count = Arena(1), 0
    for game in range(2000):
        names = ("casual", ("learner", "classic")[game % 5 == 0])[:: 1 if game % 2 else -1]
        has_won = arena.play(*names).result == "XO"[names.index("casual")]
        before, count = count, tricks_found(normal.RULES, arena.memory)
        assert count > before if has_won and "learner" in names else count == before
    assert count > 10


def test_a_new_trick_is_told_before_the_result_and_shown():
    rig = pad(choice=lambda moves: 1 if 1 in moves else moves[0])
    lines = rig.type("a e a g d", ms=400)
    assert lines[-4:] == ["score X=1 O=0 tie=0", "tricks 1", "learned 1", "result X EBAIGCD"]
    assert rig.screen()[1:4:2] == ["I learned your trick!", "Tricks you found: 1"]
    rig.type("menu c")
    assert rig.finish_game()[0] == "X" and len(rig.said("tricks")) == 1


@pytest.mark.parametrize(("tricks", "lit"), [(2, 0), (3, 1), (23, 7), (24, 8), (40, 8), (49, 9)])
def test_progress_lights_a_key_for_three_tricks_and_the_ninth_when_it_is_unbeatable(tricks, lit):
    rig = pad(nvm=flash_with(set(TRICKS[-tricks:])))
    rig.type("progress", ms=1000)
    assert rig.colors()[:9] == [GREEN] * lit + [FAINT] * (9 - lit)
    assert rig.screen()[2] == f"Tricks you found: {tricks}" and "trap" not in str(rig.screen())


def test_fair_shows_its_level_and_celebrates_only_a_new_best():
    rig = pad("TTT_OPPONENT = fair", choice=max)  # It always slips, and takes the last square.
    assert rig.screen()[2] == "random classic   FAIR"
    rig.type("a", ms=200)
    assert rig.screen()[3] == "Level 2 of 8"
    for keys, level, is_best in (("abc", 3, True), ("a abd", 2, False), ("a abc", 3, False)):
        lines = rig.type(keys, ms=300)
        assert lines[-2] == f"level {level}" and rig.screen()[3] == f"Level {level} of 8"
        assert (rig.screen()[1] == "Your best level yet!") == is_best
        frames = [frame[:9] for frame in rig.film(6000)]
        assert [PINK] * level + [FAINT] * (9 - level) in frames
        assert any(len(set(frame)) == 9 for frame in frames) == is_best
    rig.type("menu i", ms=5000)
    assert len(rig.said("level")) == 3 and not facts_in(rig.nvm.image)


def test_after_four_games_with_no_win_against_one_opponent_it_gives_advice():
    rig = pad(choice=max)

    def is_advised(typed):
        rig.type("menu " + typed, ms=300)
        rig.finish_game()
        rig.run(300)
        return "puzzles" in rig.screen()[3]

    games = ["perfect a"] * 3 + ["ranked a"] * 3 + ["b", "ranked c", "ranked a", "perfect a"]
    assert [index for index, game in enumerate(games) if is_advised(game)] == [7, 8]
    games = ["random a abd"] * 3 + ["random a abc"] + ["random a abd"] * 4
    assert [index for index, game in enumerate(games) if is_advised(game)] == [7]


@pytest.mark.parametrize(
    ("settings", "x", "o"),
    [
        ("", "orange", "blue"),
        ('TTT_X_COLOR = magenta\nTTT_O_COLOR = "#ff0"', "magenta", "yellow"),
        ('TTT_X_COLOR = "#123456"', "X", "blue"),
    ],
)
def test_colours_are_named(settings, x, o):
    rig = pad(settings)
    for typed, heading in (
        ("a", f"You are {x}. Go!"),
        ("menu c", f"You are {o}. Go!"),
        ("menu b e", f"Your turn, {o}"),
        ("abcdfh", f"{x.capitalize()} wins!"),
    ):
        rig.type(typed, ms=300)
        assert rig.screen()[0] == heading


@pytest.mark.parametrize("opponent", normal.OPPONENTS)
def test_dim_marks_are_explained_against_every_opponent(opponent):
    rig = pad(f"TTT_RULES = vanishing\nTTT_OPPONENT = {opponent}", seed=2)
    rig.type("a")
    for _ in range(3):
        position = normal.Position()
        for letter in rig.moves():
            position = position.play(KEYS.index(letter))
        harmless = sorted(set(position.free_squares()) - set(position.winning_moves()))
        rig.press(KEYS[(position.blocking_moves() + harmless)[0]], gap=200)
    assert rig.screen()[3] == "Dim ones vanish next"
    rig.press(rig.moves()[0], gap=200)
    assert rig.console[-2].startswith("taken") and rig.screen()[1] == "Dim, but not gone yet"


def test_each_cue_has_a_rhythm_of_its_own_and_no_mark_has_one():
    def rhythm(rig, key, ms):
        """Returns how long the key stays dark and stays lit, in units of 40 ms."""
        lit = [frame[KEYS.index(key)] != OFF for frame in rig.film(ms)]
        runs = [(is_lit, round(len(list(run)) / 20)) for is_lit, run in groupby(lit)]
        return tuple(sorted(runs[1:3]))

    known = {("won", pattern_of("O...X....")), ("lost", pattern_of(".O..X...."))}
    rig, rhythms = Rig("TTT_THINK_MS = 2000", nvm=flash_with(known)), []
    rig.type("a e", ms=10)
    rhythms += [rhythm(rig, "A", 700), rhythm(rig, "B", 900)]
    rig.wait_for("O ")
    assert rhythm(rig, rig.moves()[1], 300) == rhythms[0]  # A remembered move is the same green.
    rig.run(50)
    assert rhythm(rig, rig.moves()[1], 1300) == rhythm(rig, "E", 1300) == ()
    rhythms.append(rhythm(rig, rig.type("hint", ms=10)[0][-1], 900))
    rig.type("puzzles a", ms=1500)
    for key in KEYS:
        if rig.type(key, ms=10)[0].startswith("wrong"):
            rhythms.append(rhythm(rig, key, 700))
            break
    assert len(set(rhythms)) == 4 and all(len(each) == 2 for each in rhythms)
