"""A mine.py that learns, and one that fills the heap, run by the firmware itself."""

import pytest

from support.rig import FIRST_FREE, MACROPAD, NO_PAUSE, VANISHING_FACTS, Rig, flash_with
from support.trained import LEARNER, trained

from engine.games.vanishing import Vanishing
from engine.rules import replay

SPY = """import spy
memory = {"own": 1}
def choose(position):
    spy.memory = memory
    return position.free_squares()[0]
def after_game(my_moves, ending):
    spy.append(([position.moves for position in my_moves], ending))
"""
CENTRE_WON = {"normal": {replay("E").pattern: "won"}, "vanishing": {Vanishing("B").pattern: "won"}}


class Spy(list):
    memory = None


def spied_on(source=SPY, nvm=...):
    rig, spy = Rig(NO_PAUSE, nvm, mine=source, board_id=MACROPAD), Spy()
    rig.interpreter.modules["spy"] = spy
    return rig, spy


def first_move(rig, rules="normal"):
    return rig.type(f"{rules} mine c", ms=700)[-2]


@pytest.mark.parametrize(
    ("typed", "calls"),
    [
        ("a ceg", [(["CA", "CAEB"], "lost")]),
        ("a eih", [(["EA", "EAIB", "EAIBHC"], "won")]),
        ("c begi", [(["A", "ABC", "ABCED", "ABCEDGF", "ABCEDGFIH"], "tied")]),
        ("i", [(["A", "ABC", "ABCDE", "ABCDEFG"], "won"), (["AB", "ABCD", "ABCDEF"], "lost")]),
        ("a ce menu", []),
        ("a e menu b adbec menu random i", []),
    ],
)
def test_it_is_told_once_how_each_of_its_finished_games_ended(typed, calls):
    rig, spy = spied_on()
    rig.type("mine " + typed, ms=1500)
    assert spy == calls and not rig.said("error")


def test_under_vanishing_marks_it_is_given_positions_of_those_rules():
    rig, spy = spied_on(SPY.replace("position.moves for", "position.pattern for"))
    rig.type("vanishing mine a ceg", ms=1000)
    assert spy == [([Vanishing("CA").pattern, Vanishing("CAEB").pattern], "lost")]


def test_it_learns_though_the_person_leaves_with_the_last_move():
    rig, spy = spied_on()
    rig.type("mine a ce")
    rig.set_key("G", True)
    rig.stall(60)
    rig.set_key("G", False)
    rig.set_key("J", True)
    rig.stall(60)
    rig.run(100)
    assert rig.console[-1] == "menu mine" and spy == [(["CA", "CAEB"], "lost")]


def test_the_result_is_shown_and_the_speaker_is_silent_before_it_blocks_the_loop():
    rig, spy = spied_on()
    spy.append = lambda _: spy.extend([rig.console[-1], rig.screen()[0], rig.note()])
    rig.type("mine a ceg", ms=1000)
    assert spy == ["result X CAEBG", "You win! Play again?", 0]


def test_it_avoids_the_move_that_lost_the_last_game_and_writes_no_flash():
    rig = Rig(NO_PAUSE, mine=LEARNER)
    rig.type("mine a ceg a c", ms=1500)
    assert [line[2] for line in rig.said("O ")] == ["A", "B", "B"] and rig.nvm.programs == 0


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize("padding", range(3))
def test_its_lines_are_read_however_the_file_was_saved(ending, padding):
    memory = {pattern: ("é", -7, "won")[pattern % 3] for pattern in range(400)}
    code, _, later = SPY.partition("def after_game")
    source = trained("#" * padding + "\n" + code, normal=memory).replace("]]\n", "]]  \n \n")
    source += "def after_game" + later + "    1 / 0"
    rig, spy = spied_on(source.replace("\n", ending).encode("utf-8-sig"))
    rig.type("mine a ceg", ms=1000)
    assert spy.memory == memory | {"own": 1}
    last = len(source.splitlines())
    assert rig.said("error") == [f"error mine.py, line {last}: ZeroDivisionError: division by zero"]


def test_its_lines_are_never_compiled():
    source = trained(normal={1: 2}) + "\n" + trained("x = 1\n", vanishing={1_000_001: 2})
    rig = Rig(mine=source)
    code = rig.interpreter.modules["hardware.own_player.file"].read_code()
    assert code == (LEARNER + "#\n#\nx = 1\n").encode()


def test_each_set_of_rules_is_read_at_its_first_need_and_only_once():
    rig, spy = spied_on(trained(SPY, normal={16: "won"}, vanishing={1_000_005: 3}))
    first_move(rig)
    assert spy.memory == {"own": 1, 16: "won"}
    spy.memory[16] = "lost"
    first_move(rig, "vanishing"), first_move(rig)
    assert spy.memory == {"own": 1, 16: "lost", 1_000_005: 3}


def test_it_plays_what_it_was_trained_to_under_each_set_of_rules():
    rig = Rig(NO_PAUSE, mine=trained(**CENTRE_WON))
    assert [first_move(rig), first_move(rig, "vanishing")] == ["X E mine", "X B mine"]


@pytest.mark.parametrize(
    "code", [LEARNER.replace("after_game", "learn"), FIRST_FREE + "def after_game(a, b): pass\n"]
)
def test_without_after_game_and_a_memory_the_lines_are_only_comments(code):
    rig = Rig(NO_PAUSE, mine=trained(code, **CENTRE_WON) + "# learned a lot")
    assert first_move(rig) == "X A mine"


def test_a_comment_of_the_pupils_own_is_no_damage():
    rig = Rig(NO_PAUSE, mine="# learned normal play in class\n" + trained(**CENTRE_WON))
    assert first_move(rig) == "X E mine"


def test_only_a_drive_that_needs_them_loads_the_modules():
    def loaded(mine):
        return {name for name in Rig(mine=mine).interpreter.modules if ".own_" in name}

    assert set() == loaded(None) < loaded(FIRST_FREE) < loaded(LEARNER)


@pytest.mark.parametrize(
    "line",
    ["normal [[1,2]", "normal [1,2]", "normal [[1,true]]"],
)
def test_a_damaged_line_is_named(line):
    rig = Rig(NO_PAUSE, mine=trained(**CENTRE_WON) + "# learned " + line)
    assert first_move(rig).startswith("error mine.py, line 10: this `# learned` line is damaged")


def test_a_memory_that_does_not_fit_spoils_only_its_own_rules():
    small = "class Small(dict):\n    def update(self, pairs):\n        super().update(pairs)\n"
    small += "        if len(self) > 20: raise MemoryError\nmemory = Small()\n"
    large = dict.fromkeys(range(1_000_000, 1_000_030), 1)
    rig = Rig(NO_PAUSE, mine=trained(LEARNER + small, normal=CENTRE_WON["normal"], vanishing=large))
    assert "what it learned under vanishing rules does not fit" in first_move(rig, "vanishing")
    assert first_move(rig) == "X E mine"


@pytest.mark.parametrize(
    ("function", "words"),
    [
        ("def after_game(moves, ending):\n    memory.clear()\n    1 / 0", "line 11: ZeroDivision"),
        ("def after_game(moves):\n    pass", "line 9: TypeError"),
        ("def after_game(moves, ending):\n    raise SystemExit", "line 10: SystemExit"),
    ],
)
def test_a_mistake_in_after_game_is_named_and_the_file_starts_afresh(function, words):
    code = LEARNER.replace("def after_game", "def unused") + "\n" + function + "\n"
    rig = Rig(NO_PAUSE, mine=trained(code, **CENTRE_WON), board_id=MACROPAD)
    *_, result, error, menu = rig.type("mine a ceg", ms=1000)
    assert result.startswith("result") and menu == "menu mine"
    assert error.startswith("error mine.py, " + words) and rig.screen()[0].startswith("! mine.py")
    assert first_move(rig) == "X E mine" and len(rig.said("error")) == 1


def test_the_room_for_its_memory_is_held_until_it_moves_and_again_after_a_mistake():
    rig = Rig(NO_PAUSE, mine=LEARNER + "    1 / 0")
    reserve = rig.interpreter.modules["__main__"].loop.own_player.reserve
    held = [len(reserve)]
    for typed in ("mine a c", "eg"):
        rig.type(typed, ms=1000)
        held.append(len(reserve))
    assert held == [1, 0, 1] and len(rig.said("error")) == 1


def run_out_once(owner, name):
    def fail(*_):
        setattr(owner, name, real)
        raise MemoryError

    real = getattr(owner, name)
    setattr(owner, name, fail)


@pytest.mark.parametrize(
    ("module", "owner", "name"),
    [
        ("hardware.console", "Console", "hear"),
        ("hardware.display", "Display", "_draw_some"),
        ("hardware.speaker", "Speaker", "_play"),
        ("hardware.knob", "Knob", "serve"),
        ("engine.toy", "Toy", "colors"),
        ("engine.player", "Player", "learn"),
        ("hardware.storage", "FlashMemory", "_unsaved"),
        ("hardware.storage", "FlashMemory", "_stored"),
    ],
)
def test_a_full_heap_is_blamed_on_the_player_wherever_it_shows(module, owner, name):
    once = "import sys\nspy.append('run')\nsys.modules['aid'] = 'a helper'\n"
    rig, spy = spied_on("import spy\n" + FIRST_FREE + once, flash_with(VANISHING_FACTS))
    modules = rig.interpreter.modules
    assert first_move(rig) == "X A mine" and "aid" in modules
    run_out_once(getattr(modules[module], owner), name)
    rig.type("vanishing normal learner c abcdefghi", ms=1500)
    assert rig.said("error", "warning") == [
        "error mine.py: it ran out of memory, as a toy has little. "
        "Make it remember less, or make it shorter"
    ]
    assert rig.console[rig.console.index(rig.said("error")[0]) + 1].startswith("menu")
    assert "aid" not in modules
    assert first_move(rig) == "X A mine" and spy == ["run", "run"]
    assert rig.color("A")[0] and rig.screen()[0] == "You are blue. Go!"
    assert "vanishing flash" in rig.type("memory read vanishing 0")[0]


def test_a_player_that_holds_no_heap_is_not_blamed():
    rig = Rig(NO_PAUSE, mine=FIRST_FREE, board_id=MACROPAD)
    run_out_once(rig.interpreter.modules["hardware.knob"].Knob, "serve")
    rig.run(100)
    assert rig.console[-1].startswith("warning the knob is off") and not rig.said("error")
