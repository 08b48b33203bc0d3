"""What `flash` wrote, on real CircuitPython in an emulated Pico. Each boot takes half a minute."""

import os
from pathlib import Path

import pytest

from cable import cable
from emulator.flashed import first_boot, flashed_drive
from emulator.pico import Pico, in_nvm
from rig import BLUE, FAINT, GREEN, KEYS, ORANGE, RED, SAMPLES, WHITE, facts_in, flash_with
from tictactoe.memory import serial_store
from tictactoe.memory.backup import read_backup
from tictactoe.virtual.flash import ERASED

pytestmark = pytest.mark.skipif("CIRCUITPY_UF2" not in os.environ, reason="set CIRCUITPY_UF2")

# Every test runs on the smaller Python stack of CircuitPython 9, with settings that need tidying.
SETTINGS = "CIRCUITPY_PYSTACK_SIZE = 1536\nttt_think_ms = “0”\r\nTTT_BRIGHTNESS=0.3\nTTT_SPEED=1\n"
OLDER = {("tied", 16), ("lost", 1032)}
RECURSE = """
import time
def depth(calls):
    try:
        return depth(calls + 1)
    except RuntimeError:
        return calls
time.sleep(0.5)  # for USB to connect
print(depth(0), "calls")
"""


@pytest.fixture(scope="module")
def flashed(tmp_path_factory):
    drive = flashed_drive(tmp_path_factory.mktemp("pico") / "drive", SETTINGS)
    return first_boot(Path(os.environ["CIRCUITPY_UF2"]), drive, until="menu")


@pytest.fixture
def boot(flashed):
    def power_on(nvm=ERASED):
        pico = Pico(flash=flashed)
        pico.nvm = bytes(nvm)
        pico.run(3000, until="menu learner")
        return pico

    return power_on


def lose_as_o(pico):
    """By the pins. The lowest free square never blocks for long."""
    pico.press("C")
    while pico.powered and "result" not in pico.console.rpartition("game")[2]:
        game = pico.console.rpartition("game")[2]
        pico.press(next(key for key in KEYS if f"X {key}" not in game and f"O {key}" not in game))


def cut_at(pico, operation):
    pico.cut_before = lambda _, address: in_nvm(address) and len(pico.nvm_operations) == operation


def test_a_game_by_the_pins_its_colours_and_a_power_cycle(boot):
    pico = boot()
    pico.run(30)
    assert [pico.frames[-1][1][at] for at in (0, 2, 6)] == [ORANGE, BLUE, WHITE]
    assert pico.console.count("warning TTT_SPEED") == 1
    lose_as_o(pico)
    frames = [frame for _, frame in pico.frames]
    assert [FAINT] * 4 + [ORANGE] + [FAINT] * 4 in frames
    assert any(frame[0] == BLUE for frame in frames) and frames[-1][4] == GREEN
    assert f"learned {len(facts_in(pico.nvm))}\nresult X" in pico.console
    assert set(pico.nvm_operations) == {"program"}

    again = Pico(flash=pico.snapshot())
    again.run(3000, until="menu learner")
    again.press("C")
    again.press("A")
    assert "won-before" in again.console and GREEN in again.frames[-1][1]


def test_a_zigzag_matrix_from_settings_saved_by_windows(tmp_path):
    drive = flashed_drive(tmp_path / "drive")
    settings = (
        "TTT_ROW_PINS=“GP2 GP3 GP4”\r\nTTT_COLUMN_PINS=GP5,GP6,GP7\r\nTTT_PIXEL_LAYOUT=zigzag"
    )
    (drive / "settings.toml").write_bytes(settings.encode("cp1252"))
    pico = Pico(Path(os.environ["CIRCUITPY_UF2"]), drive)
    pico.run(6000, until="menu learner")
    pico.type("b\r")
    pico.run(100, until="turn X")
    pico.close_matrix_switch(row=3, column=5)
    pico.run(30)
    assert pico.console.endswith("X D\nturn O\n") and "warning" not in pico.console
    assert pico.frames[-1][1] == [FAINT] * 5 + [ORANGE] + [FAINT] * 3


def test_with_no_usb_host_it_plays_and_learns(flashed):
    """It also takes over an nvm of zeros, which is the deepest call from a game."""
    pico = Pico(flash=flashed, usb=False)
    pico.nvm = bytes(4096)
    pico.run(1800)
    for key in "CABCDFGHI":
        pico.press(key)
    assert facts_in(pico.nvm) and pico.console == ""


def test_these_settings_do_shrink_the_python_stack(tmp_path):
    def depth(name, settings):
        drive = flashed_drive(tmp_path / name, settings)
        (drive / "code.py").write_text(RECURSE)
        pico = Pico(Path(os.environ["CIRCUITPY_UF2"]), drive)
        pico.run(6000, until=" calls")
        return int(pico.console.partition(" calls")[0].split()[-1])

    assert depth("small", SETTINGS) / depth("default", "") == pytest.approx(1536 / 2048, abs=0.05)


def test_typed_input_and_the_deepest_calls(boot):
    """Loading a module from inside the console, and saving over another program's bytes."""
    pico = boot(bytes(4096))
    for typed, answer in [
        ("é\r", "error"),
        ("memory add won 16 end\r", "memory added 1"),
        ("b [5,1,2] cdfh\r", "result X EABCDFH"),
        ("menu h c a\r", "O A"),
        ("menu f i\r", "result tie"),
        ("test\r", "test red"),
    ]:
        pico.type(typed)
        pico.run(1500, until=answer)
    pico.press("D")
    assert "test key D GP5" in pico.console and pico.frames[-1][1] == [RED] * 9
    assert facts_in(pico.nvm) == {("won", 16)} and "Traceback" not in pico.console


def test_cuts_in_the_first_save_and_in_the_next(boot):
    image, kept = ERASED, set()
    for operation in (1, 1, None):  # after the header, after one fact, and not at all
        pico = boot(image)
        cut_at(pico, operation)
        lose_as_o(pico)
        assert pico.powered == (operation is None) and "erase" not in pico.nvm_operations
        assert kept <= facts_in(pico.nvm) and pico.nvm != image
        image, kept = pico.nvm, facts_in(pico.nvm)
    assert "learned" in pico.console and "warning nvm" not in pico.console


@pytest.mark.parametrize("operation", [1, 2], ids=["before the erase", "after the erase"])
def test_a_cut_while_forgetting(boot, operation):
    pico = boot(flash_with(OLDER).image)
    cut_at(pico, operation)
    pico.type("memory forget yes\r")
    pico.run(500)
    assert not pico.powered and pico.nvm_operations == ["program", "erase"][:operation]
    again = boot(pico.nvm)
    again.type("memory read\r")
    again.run(500, until=" end")
    assert "memory facts flash won tied lost end" in again.console and again.nvm == ERASED


def test_the_memory_command_over_pyserial(boot, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(serial_store, "ANSWER_SECONDS", 120)  # The emulator is slow.
    pico, sample, copy = boot(), SAMPLES / "backup-v1.txt", tmp_path / "copy.txt"

    def exchange(data):
        seen = len(pico.console)
        pico.type(data.decode())
        pico.run(5)
        return pico.console[seen:].encode()

    with cable(exchange) as port:
        assert cli("memory", "restore", sample, "--port", port).code == 0
        assert cli("memory", "backup", copy, "--port", port).code == 0
    assert read_backup(copy.read_bytes(), copy) == facts_in(pico.nvm)
    assert pico.nvm == (SAMPLES / "nvm-v1.bin").read_bytes() and "erase" not in pico.nvm_operations
