"""Runs what `flash` wrote on real CircuitPython, in an emulated RP2040."""

from functools import cache

import pytest

from dev.emulator.bootloader import copy_uf2
from dev.emulator.flashed import VARIABLES, first_boot, flashed_drive, uf2_of
from dev.emulator.macropad import MacroPad
from dev.emulator.pico import Pico, PicoW
from support.cable import cable, emulated_toy
from support.folders import ROOT, SAMPLES
from support.macropad_learning import check_on_a_macropad
from support.needs import need
from support.rig import (
    BLUE,
    FAINT,
    GREEN,
    KEYS,
    NO_PAUSE,
    NORMAL_FACTS,
    OFF,
    ORANGE,
    RED,
    VANISHING_FACTS,
    facts_in,
    flash_with,
)
from support.trained import HOARDER, trained
from support.uf2s import unpack_drive
from tictactoe.common.memory import wire
from tictactoe.common.memory.backup import read_backup
from tictactoe.common.player import toy_python
from tictactoe.common.player.notes import LARGEST_MEMORY
from tictactoe.common.virtual.flash import ERASED

PICO, OLDEST, MACROPAD, PICO_W, KEYBOW = VARIABLES
# These have CircuitPython 9's smaller stack, the default heap, and untidy values.
SETTINGS = "CIRCUITPY_PYSTACK_SIZE = 1536\nttt_think_ms = “0”\r\nTTT_BRIGHTNESS=0.3\nTTT_SPEED=1\n"
OLDER = {("tied", 16), ("lost", 1032), ("sure", 1)}


@pytest.fixture(scope="module")
def boot(tmp_path_factory):
    @cache
    def flashed(variable, source):
        folder = tmp_path_factory.mktemp("board") / "drive"
        drive = flashed_drive(
            folder, SETTINGS, VARIABLES[variable].BOARD, source, with_heap_lines=False
        )
        return first_boot(variable, drive, until="menu")

    def power_on(variable=PICO, nvm=ERASED, usb=True, source=False):
        need(variable)
        board = VARIABLES[variable](flash=flashed(variable, source), usb=usb)
        board.nvm = bytes(nvm)
        if usb:
            board.run(6000, until="menu learner")
        else:
            board.run(2100)
        return board

    return power_on


def say(board, typed, answer, ms=1500):
    board.type(typed + "\r")
    board.run(ms, until=answer)


def start_as_o(board):
    board.press("C", gap=0)
    board.run(200)  # A collection may come before the move.
    assert board.console.endswith("turn O\n")


def lose_as_o(board):
    """Loses a game by pressing keys. It always takes the lowest free square."""
    start_as_o(board)
    for _ in range(20):
        game = board.console.rpartition("game")[2]
        if not board.powered or "result" in game:
            return
        board.press(next(key for key in KEYS if f"X {key}" not in game and f"O {key}" not in game))
    pytest.fail("the game did not end:\n" + board.console)


def with_player(tmp_path, variable, source, player):
    need(variable)
    kind = VARIABLES[variable]
    drive = flashed_drive(tmp_path / "drive", NO_PAUSE + "TTT_OPPONENT=mine", kind.BOARD, source)
    (drive / "mine.py").write_bytes(player)
    board = kind(uf2_of(variable), drive)
    board.run(10_000, until="menu mine")
    return board


def cut_at(board, operation):
    board.cut_before = lambda _, address: (
        board.in_nvm(address) and len(board.nvm_operations) == operation
    )


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
@pytest.mark.parametrize("variable", [PICO, OLDEST, MACROPAD])
def test_a_game_by_the_pins_its_colours_a_power_cycle_and_ctrl_c(boot, variable, source):
    board = boot(variable, source=source)
    board.run(220)
    assert [board.frames[-1][1][key] for key in (0, 2)] == [ORANGE, BLUE]
    assert board.console.count("warning TTT_SPEED") == 1
    lose_as_o(board)
    board.run(60)
    frames = [frame[:9] for _, frame in board.frames]
    assert [FAINT] * 4 + [ORANGE] + [FAINT] * 4 in frames
    assert any(frame[0] == BLUE for frame in frames)
    assert GREEN in [frame[4] for frame in frames[-9:]]
    assert f"learned {len(facts_in(board.nvm))}\nresult X" in board.console
    assert set(board.nvm_operations) == {"program"}

    again = boot(variable, board.nvm, source=source)
    start_as_o(again)
    again.press("A", gap=0)
    again.run(100, until="won-before")
    again.run(30)
    assert any(GREEN in frame for _, frame in again.frames[-3:])
    again.type("\x03")
    again.run(500, until="KeyboardInterrupt")
    assert set(again.frames[-1][1]) == {OFF}


def test_a_pico_w_plays_both_rules_and_saves(tmp_path):
    """It all happens in one boot, as loading the radio takes the emulator over half a minute."""
    need(PICO_W)
    board = PicoW(uf2_of(PICO_W), flashed_drive(tmp_path / "drive", NO_PAUSE, PicoW.BOARD))
    board.run(8000, until="menu learner")
    lose_as_o(board)
    say(board, "vanishing perfect i", "result X", ms=2500)
    assert facts_in(board.nvm) and "gone " in board.console and "error" not in board.console


@pytest.mark.parametrize("variable", [PICO, OLDEST, MACROPAD])
def test_a_key_down_at_power_on_starts_the_wiring_test(boot, variable):
    board = VARIABLES[variable](flash=boot(variable).snapshot())
    board.down("D")
    board.run(6000, until="is stuck down")
    assert "warning key D " in board.console and "menu learner" not in board.console


@pytest.mark.parametrize("variable", [PICO, OLDEST])
def test_taps_a_chord_a_bounce_and_a_full_queue_in_a_stall(tmp_path, variable):
    need(variable)
    drive = flashed_drive(tmp_path / "drive")
    code = (drive / "code.py").read_text()
    pause = "time.sleep(3 * loop._keys.down[8])"  # while I is down
    stall = f"import time\n    while True: loop.step(); {pause}"
    (drive / "code.py").write_text(code.replace("loop.run()", stall))
    pico = Pico(uf2_of(variable), drive)
    pico.run(8000, until="menu learner")
    pico.press("B")
    pico.press("I")
    pico.press("E", gap=8)
    pico.press("E")
    pico.down("A")
    pico.press("B")
    pico.up("A")
    assert "O E" not in pico.console
    pico.run(3500)
    assert pico.console.endswith("X I\nturn O\nO E\nturn X\nX A\nturn O\n")
    pico.press("I")
    for _ in range(40):
        pico.press("E", hold=15, gap=15)
    pico.run(6000)
    assert pico.console.count("taken E") == 32 and pico.console.count("menu") == 1


@pytest.mark.parametrize("variable", [OLDEST, PICO, MACROPAD])
def test_typed_input_vanishing_marks_and_the_deepest_calls(boot, variable):
    """The deepest calls come when the console saves a fact over another program's bytes."""
    board = boot(variable, bytes(4096))
    for typed, answer in [
        ("é", "error"),
        ("memory add sure 1 end", "memory added 1"),
        ("menu learner\rb [5,1,2] hint cdfh", "result X EABCDFH"),
        ("fair a e", "O "),
        ("vanishing learner progress", "progress facts=1"),
        ("c", " sure"),
        ("perfect i", "result X"),
        ("puzzles", "stars "),
        ("d", "turn X"),
        ("hint", "hint "),
        ("menu", "menu perfect"),
        ("test", "test red"),
    ]:
        say(board, typed, answer, ms=2500)
    board.press("D")
    assert "test key D " in board.console and set(board.frames[-1][1]) == {RED}
    assert facts_in(board.nvm) == {("sure", 1)} and board.console.count("error") == 1
    assert "gone " in board.console


def test_classic_learns_from_a_win_on_the_smallest_stack(boot):
    """It first counts the learner's traps, which takes deep calls."""
    board = boot(OLDEST)
    for _ in range(50):
        say(board, "classic c abcdefghi", "result", ms=3000)
        if "result X" in board.console or "error" in board.console:
            break
    assert "won" in dict(facts_in(board.nvm)) and "error" not in board.console


def test_the_macropads_screen_speaker_knob_and_bottom_keys(boot):
    pad = boot(MACROPAD)
    pad.run(250)
    warning = pad.picture()
    pad.turn_knob(1)
    pad.run(250)
    assert pad.console.endswith("menu perfect\n") and pad.screen_on and pad.picture() != warning
    start_as_o(pad)
    pad.press("K")
    assert "hint " in pad.console and pad.speaker_edges
    pad.press("knob", gap=100)
    edges = len(pad.speaker_edges)
    for key in KEYS[:4]:  # No 40 ms tap is lost, though the screen is drawing.
        seen = len(pad.console)
        pad.press(key, hold=40, gap=0)
        if f" {key}\n" not in pad.console[seen:]:
            pad.run(20)  # A press may meet a garbage collection.
        assert f" {key}\n" in pad.console[seen:] or " win\n" in pad.console
        for _ in range(100):
            if not pad.console.endswith("turn O\n"):
                pad.run(2)
        pad.run(15)
    pad.press("J")
    assert pad.console.endswith("menu perfect\n") and len(pad.speaker_edges) == edges
    pad.down("L")
    pad.run(1000, until="rules vanishing")
    pad.up("L")
    say(pad, "c hint", "hint ")  # With this and the next, the heap is at its fullest.
    say(pad, "memory read vanishing 0", " end")
    assert "error" not in pad.console and "is off" not in pad.console


def test_a_zigzag_matrix_from_large_settings_saved_by_windows(tmp_path):
    need(OLDEST)
    drive = flashed_drive(tmp_path / "drive")
    settings = "# café\r\n" * 100 + f"NOTE = “{'é' * 10_000}”\r\nTTT_X_COLOR = [255, 96, 0]\r\n"
    settings += (
        "TTT_ROW_PINS=“GP2 GP3 GP4”\r\nTTT_COLUMN_PINS=GP5,GP6,GP7\r\nTTT_PIXEL_LAYOUT=zigzag"
    )
    (drive / "settings.toml").write_bytes(settings.encode("cp1252"))
    pico = Pico(uf2_of(OLDEST), drive)
    pico.run(8000, until="menu learner")
    say(pico, "b", "turn X")
    pico.close_matrix_switch(row=3, column=5)
    pico.run(60)  # A press may meet a garbage collection.
    assert pico.console.endswith("X D\nturn O\n") and "warning" not in pico.console
    assert pico.frames[-1][1].index(ORANGE) == 5


def test_50_kb_of_settings_then_an_exception_then_a_host_that_stops_reading(tmp_path):
    need(PICO)
    drive = flashed_drive(
        tmp_path / "drive", ("# " + "é" * 49 + "\n") * 500 + "TTT_OPPONENT=ranked"
    )
    (drive / "engine/screens/wiring.py").write_text("COLORS = ()\nWiringTest = lambda *_: 1 / 0")
    pico = Pico(uf2_of(PICO), drive)
    pico.run(8000, until="menu ranked")
    say(pico, "test", "error ZeroDivisionError")
    pico.run(50)
    assert pico.frames[-1][1] == [RED, OFF] * 4 + [RED] and 'wiring.py", line 2' in pico.console
    assert "\\r" not in pico.console
    pico.run(2500, until="menu ranked")
    say(pico, "b", "turn X")
    pico.stop_reading()
    pico.type("help help help help\r")
    pico.run(50)
    pico.press("E")
    pico.press("A")
    assert pico.frames[-1][1][4] == ORANGE and "X E" not in pico.console


def test_the_fullest_heap_still_fits_the_largest_jobs(tmp_path):
    """The heap is fullest on a MacroPad that runs source, with large settings and every fact."""
    need(MACROPAD)
    settings = 'NOTE = "é"\n' * 4000 + "TTT_THINK_MS = 0\n"
    drive = flashed_drive(tmp_path / "drive", settings, MacroPad.BOARD, source=True)
    pad = MacroPad(uf2_of(MACROPAD), drive)
    pad.nvm = bytes(flash_with(NORMAL_FACTS | VANISHING_FACTS).image)
    pad.run(30_000, until="menu learner")
    for typed, answer in [
        ("vanishing i", "result"),
        ("puzzles e " + "abcdefghi " * 2, "solved"),
        ("normal progress", "progress"),
        *[
            ("memory read normal 0", " end"),
            ("menu c abcdefghi", "result"),
            ("progress", "progress"),
        ]
        * 5,
        ("memory read vanishing 400", " end"),
        ("memory forget yes", "forgotten"),
    ]:
        say(pad, typed, answer, ms=5000)
    assert "error" not in pad.console and pad.nvm == ERASED


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
@pytest.mark.parametrize("variable", [PICO, OLDEST, MACROPAD])
def test_a_player_of_ones_own_and_its_mistakes(tmp_path, variable, source):
    careful = (ROOT / "docs/examples/careful.py").read_text()
    careful += """
careful = choose
def choose(position):
    if position.moves == "B":
        print(position)
        random.shuffle([])
    while position.moves == "D":
        pass
    return "4" if position.moves == "F" else careful(position)
"""
    board = with_player(tmp_path, variable, source, careful.encode("utf-8-sig"))
    for rules in ("normal", "vanishing"):
        say(board, f"{rules} i", "result", ms=15_000)
    assert " mine\n" in board.console and "error" not in board.console
    line = careful.splitlines().index("        random.shuffle([])") + 1
    say(board, "menu a b", f"error mine.py, line {line}: AttributeError", ms=3000)
    say(board, "a f", "choose gave '4'")
    assert ". X .\n. . .\n. . .\n" in board.console and board.nvm == ERASED
    say(board, "a d", "X D")
    board.run(100)
    again = VARIABLES[variable](flash=board.snapshot())
    again.run(10_000, until="menu mine")
    say(again, "random a e", " random\r")


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
@pytest.mark.parametrize("variable", [PICO, MACROPAD])
def test_a_long_player_that_searches_plays_whole_games(tmp_path, variable, source):
    player = (SAMPLES / "long_player.py").read_bytes()
    assert toy_python.LARGEST_SOURCE - 200 < len(player) <= toy_python.LARGEST_SOURCE
    board = with_player(tmp_path, variable, source, b"\xef\xbb\xbf" + player)
    for side in "ac":
        say(board, f"menu {side} abcdefghi", "result", ms=20_000)
    assert board.console.count(" mine\n") > 6
    assert "error" not in board.console and "warning" not in board.console


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_the_file_of_five_cards_plays_whole_games_on_a_macropad(tmp_path, source):
    pad = with_player(tmp_path, MACROPAD, source, (SAMPLES / "five_cards.py").read_bytes())
    for _ in range(3):
        say(pad, "menu i", "result tie", ms=20_000)
    say(pad, "vanishing i", "result", ms=60_000)
    assert pad.console.count(" mine\n") > 3 * 9
    assert "error" not in pad.console and "warning" not in pad.console


GREEDY = b"""
seen = []
def choose(position):
    while position.moves == "A":
        seen.append([position.copy()])
    return choose(position) if position.moves == "B" else position.free_squares()[0]
"""


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_after_a_player_takes_all_the_memory_or_the_stack_everything_works(tmp_path, source):
    pad = with_player(tmp_path, MACROPAD, source, GREEDY)
    for typed, answer in [
        ("a a", ": it ran out of memory"),
        ("puzzles e " + "abcdefghi " * 2, "solved"),
        ("menu a b", "error mine.py, line 6: it went too many calls deep"),
        ("a e abcdfghi", "result"),
        ("vanishing learner progress", "progress"),
        ("memory read normal 0", " end"),
    ]:
        say(pad, typed, answer, ms=8000)
    assert pad.console.count("error") == 2 and "warning" not in pad.console


GROWING = b"""import random
seen = {}
def choose(position):
    for _ in range(12):
        seen[len(seen)] = [position.moves]
    return random.choice(position.free_squares())
"""


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
@pytest.mark.parametrize("player", [GROWING, HOARDER.encode()], ids=["growing", "hoarder"])
def test_a_full_heap_is_blamed_on_the_player_and_costs_no_part(tmp_path, player, source):
    pad = with_player(tmp_path, MACROPAD, source, player)
    for _ in range(2):
        say(pad, "menu i", ": it ran out of memory", ms=30_000)
        pad.run(300)
        assert pad.console.endswith("menu mine\n")
    edges, picture = len(pad.speaker_edges), pad.picture()
    say(pad, "learner c abcdefghi", "result", ms=3000)
    pad.run(300)
    assert len(pad.speaker_edges) > edges and pad.picture() != picture
    assert pad.console.count("error") == 2 and "warning" not in pad.console


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_a_trained_player_plays_its_learned_moves_and_learns_more(tmp_path, source):
    check_on_a_macropad((SAMPLES / "trained_cards.py").read_bytes(), tmp_path, source)


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_the_promised_memory_fits_and_after_a_larger_one_the_toy_goes_on(tmp_path, source):
    normal = dict.fromkeys(range(16, 16 + LARGEST_MEMORY), "won")
    vanishing = dict.fromkeys(range(1_000_000, 1_001_000), "won")
    player = trained(normal=normal, vanishing=vanishing).encode()
    pad = with_player(tmp_path, MACROPAD, source, player)
    say(pad, "c", "X E mine", ms=4000)
    say(pad, "vanishing c", "what it learned under vanishing rules does not fit", ms=4000)
    say(pad, "normal learner c", "X E centre", ms=4000)
    assert pad.console.count("error") == 1 and "warning" not in pad.console


LIKE_A_LAPTOP = b"""from __future__ import annotations
class Odd:
    def __repr__(self):
        return "square " + 4
def choose(position) -> int:
    if position.moves == "B":
        return Odd()
    evens_first = sorted(position.free_squares(), key=lambda square: square % 2)
    return next(iter(position.winning_moves()), evens_first[0])
"""


@pytest.mark.parametrize("variable", [PICO, OLDEST])
def test_a_player_gets_a_laptops_built_ins_and_the_blame_for_an_odd_answer(tmp_path, variable):
    board = with_player(tmp_path, variable, False, LIKE_A_LAPTOP)
    say(board, "c", "X A mine")
    say(board, "menu a b", "menu mine\r")
    board.run(500)
    assert "error mine.py, line 5: choose gave an object of class Odd" in board.console
    assert board.console.count("error") == 1


def test_a_player_that_is_not_utf_8_is_told_so(tmp_path):
    pico = with_player(tmp_path, OLDEST, False, "# Zoé\n".encode("cp1252") + GREEDY)
    say(pico, "c", "error")
    assert "error mine.py is not saved as UTF-8" in pico.console


@pytest.mark.parametrize("variable", [PICO, OLDEST])
def test_what_a_board_is_said_to_have_and_to_lack(tmp_path, variable):
    need(variable)
    drive = flashed_drive(tmp_path / "drive")
    (drive / "code.py").write_text(f"""
import time
time.sleep(1)
for name, wanted in {toy_python.MODULES}.items():
    # Only CircuitPython 9 has `sys.print_exception`, and no laptop does.
    found = [each for each in dir(__import__(name)) if each[0] != "_"]
    found = [each for each in found if (name, each) != ("sys", "print_exception")]
    if wanted and sorted(found) != sorted(wanted.split()):
        print(name, sorted(found))
import builtins
owners = ("", 1, 1.0, builtins)
lacked = {[*toy_python.METHODS, *toy_python.NAMES.keys() - {"NotImplemented"}]}  # 10 has that.
print([each for each in lacked if any(hasattr(owner, each) for owner in owners)], "done")
""")
    pico = Pico(uf2_of(variable), drive)
    pico.run(8000, until="done")
    assert pico.console.rpartition("output:\n")[2].strip() == "[] done"


def test_words_and_tunes_from_the_settings_with_an_accent_and_a_slip(tmp_path):
    need(MACROPAD)
    pictures = []
    for name in ("Zoé", "Zoe"):
        lines = f'TTT_SAY_YOUR_TURN = "{name}"\nTTT_TUNE_WIN = "do"\nTTT_SAY_NAMES_BLUE = sky\n'
        pad = MacroPad(uf2_of(MACROPAD), flashed_drive(tmp_path / name, lines, MacroPad.BOARD))
        pad.run(8000, until="menu learner")
        pad.press("A", gap=400)
        assert pad.console.count("warning") == 1 and "TTT_TUNE_WIN needs" in pad.console
        pictures.append(pad.picture())
    dots = [row.rstrip() for row in pictures[0][:14]]
    assert pictures[0] == pictures[1] and 12 < max(map(len, dots)) <= 19  # three letters


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_another_language_fits_a_macropad_with_a_player(tmp_path, source):
    need(MACROPAD)
    lines = "TTT_LANGUAGE = de\nTTT_OPPONENT = mine\nTTT_SAY_NAMES_BLUE = Himmel\n" + NO_PAUSE
    drive = flashed_drive(tmp_path / "drive", lines, MacroPad.BOARD, source)
    (drive / "mine.py").write_bytes((SAMPLES / "five_cards.py").read_bytes())
    pad = MacroPad(uf2_of(MACROPAD), drive)
    pad.run(10_000, until="menu mine")
    say(pad, "i", "result", ms=8000)
    assert "warning" not in pad.console and "error" not in pad.console


def test_with_no_usb_host_it_plays_and_learns(boot):
    pico = boot(usb=False)
    pico.press("C", gap=400)
    for key in "ABCDFGHI":
        pico.press(key)
    assert facts_in(pico.nvm) and pico.console == ""


def test_cuts_in_the_first_save_and_in_the_next(boot):
    image, kept = ERASED, set()
    for operation in (1, 1, None):  # after the header, after one fact, and not at all
        pico = boot(PICO, image)
        cut_at(pico, operation)
        lose_as_o(pico)
        assert pico.powered == (operation is None) and "erase" not in pico.nvm_operations
        assert kept <= facts_in(pico.nvm) and pico.nvm != image
        image, kept = pico.nvm, facts_in(pico.nvm)
    assert "learned" in pico.console and "warning nvm" not in pico.console


@pytest.mark.parametrize("operation", [2, 16, 17], ids=["marking", "marked", "erased"])
def test_a_cut_while_forgetting(boot, operation):
    pico = boot(PICO, flash_with(OLDER).image)
    cut_at(pico, operation)
    pico.type("memory forget yes\r")
    pico.run(700)
    assert not pico.powered and pico.nvm_operations == (["program"] * 16 + ["erase"])[:operation]
    assert boot(PICO, pico.nvm).nvm == ERASED


def test_the_memory_command_over_pyserial_on_a_stopped_board(boot, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(wire, "ANSWER_SECONDS", 300)  # The emulator is slow.
    monkeypatch.setattr(wire, "START_SECONDS", 300)
    pico, sample, copy = boot(), SAMPLES / "backup-v3.txt", tmp_path / "copy.txt"
    pico.type("\x03")
    pico.run(1000, until="Press any key")
    with cable(emulated_toy(pico)) as port:
        assert cli("memory", "restore", sample, "--port", port).code == 0
        assert cli("memory", "backup", copy, "--port", port).code == 0
    assert read_backup(copy.read_bytes(), copy) == facts_in(pico.nvm)
    assert pico.nvm == (SAMPLES / "nvm-v3.bin").read_bytes() and "erase" not in pico.nvm_operations


@pytest.mark.parametrize("used", [False, True], ids=["blank", "used"])
@pytest.mark.parametrize("variable", [PICO, MACROPAD, KEYBOW])
def test_an_image_through_the_bootloader(cli, tmp_path, variable, used):
    need(variable)
    kind, out = VARIABLES[variable], tmp_path / "toy.uf2"
    assert cli("image", out, "--board", kind.BOARD, "--uf2", uf2_of(variable)).code == 0
    size, memory = kind.MEGABYTES << 20, (SAMPLES / "nvm-v2.bin").read_bytes() if used else ERASED
    before = bytearray(bytes(range(256)) * (size // 256) if used else b"\xff" * size)
    before[0xFF000:0x100000] = memory
    board = kind(flash=copy_uf2(out.read_bytes(), bytes(before)))
    board.run(8000, until="menu learner")
    assert board.nvm == memory and "warning" not in board.console
    drive = tmp_path / "drive"
    assert unpack_drive(board.snapshot()[0x100000:], drive) > size - (1 << 20) - 330_000
    assert kind.BOARD in (drive / "boot_out.txt").read_text()
    assert "all in order" in cli("check", "--drive", drive).out
    assert "up to date" in cli("flash", "--drive", drive, "--offline").out


def test_the_fast_core_does_just_what_rp2040py_does(boot):
    flash, states = boot().snapshot(), []
    for is_fast in (True, False):
        board = Pico(flash=flash)
        if not is_fast:
            board.execute_batch = board._simulator._execute_batch
        board.run(3000, until="menu")
        board.press("B", hold=20, gap=40)
        chip = board._chip
        states.append((board.now, board.lines, board.frames, bytes(chip.sram)))
    assert states[0] == states[1] and "turn X" in board.console
