"""mine.py on the drive, run by the firmware itself."""

import builtins
import random

import pytest

from support.folders import ROOT
from support.rig import FIRST_FREE, MACROPAD, NO_PAUSE, Rig

from engine.games.vanishing import Vanishing
from engine.rules import replay
from hardware.own_player.built_ins import BUILT_INS

WAYS = {
    "typed": lambda rig: rig.type("mine"),
    "hold": lambda rig: rig.press("B", hold=2100),
    "knob": lambda rig: (rig.turn_knob(2), rig.run(50)),
}


@pytest.mark.parametrize("way", [*WAYS, "setting"])
def test_it_is_chosen_in_four_ways_and_teaches_nothing(way):
    rig = Rig(
        NO_PAUSE + "TTT_OPPONENT = mine" * (way == "setting"), mine=FIRST_FREE, board_id=MACROPAD
    )
    WAYS.get(way, str)(rig)
    rig.run(200)
    assert rig.console[-1] == "menu mine" and rig.screen()[1].split()[2] == "MINE"
    assert rig.type("a e")[:4] == ["game X=human O=mine", "turn X", "X E", "O A mine"]
    assert rig.type("ih", ms=700)[-1] == "result O EAIBHC" and rig.nvm.programs == 0
    assert "mine" in rig.type("help")[0] and rig.type("menu mine") == []  # That is its echo.


@pytest.mark.parametrize("way", ["typed", "hold", "setting"])
def test_without_the_file_it_is_not_offered_and_asking_says_how_to_get_one(way):
    rig = Rig("TTT_OPPONENT = mine" * (way == "setting"), board_id=MACROPAD)
    WAYS.get(way, str)(rig)
    assert "save one with `def choose" in rig.console[-2] and rig.console[-1] == "menu learner"
    WAYS["knob"](rig)
    assert rig.console[-1] == "menu random" and "mine" not in rig.type("help")[0]


def test_it_is_not_run_until_a_game_needs_its_move():
    rig = Rig(NO_PAUSE + "TTT_OPPONENT = mine", mine="1 / 0")
    rig.type("b e menu a")
    assert not rig.said("error")
    assert rig.type("e")[1:] == [
        "error mine.py, line 1: ZeroDivisionError: division by zero",
        "menu mine",
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("\ndef choose(p):\n    return 4", "mine.py, line 2: choose gave 4, which is taken"),
        ("def choose_any(p): pass\ndef choose (p): pass", "line 2: choose gave None"),
        (
            "def choose(p):\n    return '1'",
            "line 1: choose gave '1', but it must give a whole number",
        ),
        ("def choose(p):\n    pass", "`return` may be missing"),
        ("def choose(p):\n    p.at(9)", "mine.py, line 2: ValueError: there is no square 9"),
        ("def choose(p):\n    raise SystemExit", "mine.py, line 2: SystemExit"),
        ("def choose(p):\n    p.play('J')", "line 2: ValueError: there is no square 'J'"),
        ("def choose(p):\n    return choose(p)", "line 2: it went too many calls deep"),
        ("def choose(p):\n    raise MemoryError", "line 2: it ran out of memory"),
        ("def choose():\n    return 0", "mine.py, line 1: TypeError"),
        ("def choose(p):\n    raise OSError('\\x1b[2J')", "line 2: OSError: ?[2J"),
        ("\n\ndef choose(p)\n", "mine.py, line 3: SyntaxError"),
        (
            "class Odd:\n    def __repr__(self): return 1 / 0\ndef choose(p): return Odd()",
            "line 3: choose gave an object of class Odd, but it must give",
        ),
        ("chose = 1", "needs a function `def choose"),
        ("# é".encode("cp1252"), "UTF-8"),
        (FIRST_FREE.encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_mistake_is_named_on_the_console_and_the_screen_and_the_menu_opens(source, words):
    rig = Rig(NO_PAUSE, mine=source, board_id=MACROPAD)
    *_, error, menu = rig.type("mine a e", ms=400)
    assert error.startswith("error mine.py") and words in error and menu == "menu mine"
    assert rig.screen()[0].startswith("! mine.py") and len(rig.said("error")) == 1


@pytest.mark.parametrize("rules", ["normal", "vanishing"])
@pytest.mark.parametrize("example", sorted(ROOT.glob("docs/examples/*.py")), ids=lambda p: p.stem)
def test_the_examples_play_however_they_were_saved(example, rules):
    rig = Rig(NO_PAUSE, mine=example.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert any(line.startswith("result") for line in rig.type(f"{rules} mine i", ms=500))


def test_the_virtual_board_gets_the_toys_built_ins_and_the_laptop_keeps_its_own():
    before = dict(vars(builtins))
    source = "def choose(p):\n    return 0 if sorted.__module__.endswith('built_ins') else 1"
    assert "O A mine" in Rig(NO_PAUSE, mine=source).type("mine a e")
    assert vars(builtins) == before


@pytest.mark.parametrize("reverse", [False, True])
def test_the_toys_sorted_gives_what_the_laptops_gives(reverse):
    chance = random.Random(1)
    for size in range(40):
        pairs = [(chance.randrange(4), chance.random()) for _ in range(size)]
        for key in (None, lambda pair: pair[0]):
            wanted = sorted(pairs, key=key, reverse=reverse)
            assert BUILT_INS["sorted"](iter(pairs), key=key, reverse=reverse) == wanted


def test_it_cannot_change_the_game_and_may_answer_with_a_letter():
    rig = Rig(NO_PAUSE, mine="def choose(p):\n    p.mine, p.moves = 511, 'x'\n    return 'a'")
    assert rig.type("mine a e")[-2:] == ["O A mine", "turn X"]


@pytest.mark.parametrize("mistake", ["1 / 0", "'nine'"])
def test_after_a_mistake_what_it_remembered_is_forgotten(mistake):
    source = (
        f"seen = []\ndef choose(p):\n    seen.append(p)\n    return {mistake} if seen[1:] else 0"
    )
    rig = Rig(NO_PAUSE, mine=source)
    for _ in range(2):
        lines = rig.type("mine a e b")
        assert "O A mine" in lines and lines[-2].startswith("error mine.py")


@pytest.mark.parametrize(
    "start", [replay("EAB"), Vanishing("AEBDHIC")], ids=["normal", "vanishing"]
)
def test_a_square_may_be_named_by_its_letter_in_either_case(start):
    for square, letters in enumerate(zip("ABCDEFGHI", "abcdefghi")):
        for letter in letters:
            assert start.at(letter) == start.at(square)
            assert start.at(square) or start.play(letter).moves == start.play(square).moves
    for wrong in ("", "AB", "J", "4", None, -1):
        for method in (start.at, start.play):
            with pytest.raises(ValueError, match="there is no square"):
                method(wrong)


def test_the_squares_that_win_and_that_block():
    assert (replay("ADBE").winning_moves(), replay("ADBE").blocking_moves()) == ([2], [5])
    assert replay("ADBEC").winning_moves() == replay("ADBEC").blocking_moves() == []
    # X's A and O's D go with their next moves, so neither row can be finished.
    assert Vanishing("ADBEHI").winning_moves() == Vanishing("ADBEHI").blocking_moves() == []


def test_a_position_draws_itself_and_tells_each_mark():
    position = replay("EAB")
    assert str(position) == "O X .\n. X .\n. . ."
    assert [position.at(square) for square in range(3)] == ["O", "X", None]
    assert str(Vanishing("AEBDHIC")) == ". x X\nO o .\n. X O"
