"""A Keybow from its image, and a Pico with a NeoTrellis, on real CircuitPython in the emulator."""

from functools import cache

import pytest

from dev.emulator.bootloader import copy_uf2
from dev.emulator.flashed import VARIABLES, flashed_drive, uf2_of
from dev.emulator.keypads import Keybow, TrellisPico
from dev.emulator.macropad import MacroPad
from support.needs import need
from support.rig import BLUE, KEYS, NO_PAUSE, OFF, ORANGE, RED, facts_in
from tictactoe.common.drive.template import template_for
from tictactoe.flashing.image import firmware_for, image_of

PICO, OLDEST, MACROPAD, _, KEYBOW = VARIABLES
BOTH = pytest.mark.parametrize("variable", [KEYBOW, PICO], ids=["Keybow", "NeoTrellis"])
STALLER = (
    "import time\ndef choose(position):\n    time.sleep(4)\n    return position.free_squares()[0]\n"
)


@pytest.fixture(scope="module")
def power_on(tmp_path_factory):
    """Returns a function that gives a board at the start of its second boot."""

    @cache
    def flashed(variable, source):
        if variable == KEYBOW:
            settings = template_for(Keybow.BOARD) + NO_PAUSE.encode()
            files = {"settings.toml": settings, "mine.py": STALLER.encode()}
            image = image_of(
                Keybow.BOARD, firmware_for(Keybow.BOARD, uf2_of(KEYBOW)), files, source
            )
            board = Keybow(flash=copy_uf2(image, b"\xff" * (2 << 20)))
        else:
            folder = tmp_path_factory.mktemp("board") / "drive"
            flashed_drive(folder, TrellisPico.SETTINGS + NO_PAUSE, source=source)
            (folder / "mine.py").write_text(STALLER)
            board = TrellisPico(uf2_of(variable), folder)
        board.run(12_000, until="menu learner")
        return type(board), board.snapshot()

    def start(variable, source=False):
        need(variable)
        kind, flash = flashed(variable, source)
        return kind(flash=flash)

    return start


def in_the_menu(board):
    board.run(10_000, until="menu learner")
    board.run(300)
    return board


def tap(board, keys, hold=40):
    for key in keys:
        board.press(key, hold=hold, gap=110)


def colors(board, keys):
    return [board.frames[-1][1][KEYS.index(key)] for key in keys]


@pytest.mark.parametrize(
    ("variable", "source"),
    [(KEYBOW, False), (KEYBOW, True), (PICO, False), (PICO, True), (OLDEST, False)],
)
def test_whole_games_a_hold_two_keys_at_once_and_ctrl_c(power_on, variable, source):
    board = in_the_menu(power_on(variable, source))
    tap(board, "BEACGDFBH")
    assert colors(board, "EACGDF") == [ORANGE, BLUE] * 3
    tap(board, "I")
    assert "result tie EACGDFBHI" in board.console
    board.run(600)
    tap(board, "JC")
    for _ in range(9):
        game = board.console.rpartition("game")[2]
        if "result" not in game:
            tap(
                board,
                next(key for key in KEYS if f"X {key}" not in game and f"O {key}" not in game),
            )
    assert board.console.count("result") == 2 and facts_in(board.nvm)
    board.run(600)
    tap(board, "JB")
    board.down("A")
    tap(board, "I")
    board.up("A")
    board.run(100)
    assert board.console.endswith("turn X\nX A\nturn O\n")
    tap(board, "E", hold=2100)
    assert board.console.endswith("menu learner\n")
    assert "warning" not in board.console and "error" not in board.console
    board.type("\x03")
    board.run(1000, until="Code done")
    assert set(board.cable.lights()) == {OFF}
    board.type("\x04")  # It restarts as it does when a file is saved.
    assert colors(in_the_menu(board), "AC") == [ORANGE, BLUE] and "warning" not in board.console


@BOTH
def test_a_key_that_is_held_at_power_on_starts_the_wiring_test(power_on, variable):
    board = power_on(variable)
    board.down("E")
    board.run(5000, until="test red")
    board.up("E")
    assert colors(board, KEYS) == [RED] * 9
    board.run(4000, until="test keys")
    assert "stuck" not in board.console


@BOTH
def test_a_full_queue_leaves_no_key_stuck(power_on, variable):
    board = in_the_menu(power_on(variable))
    board.type("mine c\r")
    board.run(500, until="X=mine")
    board.run(300)
    for key in "HI" * 36:
        board.press(key, hold=20, gap=20)
    board.run(8000, until="turn O")
    board.run(500)
    assert board.console.endswith("X A mine\nturn O\n")
    board.type("menu\r")
    board.run(9000, until="menu mine")
    tap(board, "G", hold=5200)  # A key that was thought to be down would cancel this.
    assert "forget?" in board.console and "error" not in board.console


@BOTH
def test_a_cable_that_is_out_at_first_and_is_pulled_again_in_play(power_on, variable):
    board = power_on(variable)
    board.pull_cable()
    in_the_menu(board)
    for count, keys in enumerate(["BEAC", "GDF"], 1):
        assert board.console.count("not answer") == count
        board.plug_cable()
        board.run(2700)
        tap(board, keys)
        assert colors(board, keys[-3:-1]) == [[ORANGE, BLUE], [BLUE, ORANGE]][count - 1]
        board.pull_cable()
        board.type("hint\r")
        board.run(1200)
    assert "error" not in board.console


class TrellisMacroPad(TrellisPico, MacroPad):
    SDA_GPIO = 20


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_a_neotrellis_fits_in_a_macropads_heap(tmp_path, source):
    need(MACROPAD)
    drive = flashed_drive(tmp_path / "drive", TrellisPico.SETTINGS, MacroPad.BOARD, source)
    board = in_the_menu(TrellisMacroPad(uf2_of(MACROPAD), drive))
    tap(board, "BEABCDFH")
    assert "result X EABCDFH" in board.console and "warning" not in board.console
