"""What the tests share: a virtual board with fingers and eyes, and a few made-up things."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tictactoe.cli import main as main
from tictactoe.common.memory.facts import KINDS, every_fact
from tictactoe.common.memory.file_store import FileStore
from tictactoe.common.virtual.flash import Flash
from tictactoe.virtual.board import KEY_NAMES, VirtualBoard

from engine.games import normal, vanishing

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"
COMMAND = str(Path(sys.executable).with_name("tictactoe"))
PORT_LISTER = "adafruit_board_toolkit.circuitpython_serial.repl_comports"
MACROPAD = "adafruit_macropad_rp2040"
KEYS = "ABCDEFGHI"
NORMAL_FACTS, VANISHING_FACTS = every_fact(normal.BOOK), every_fact(vanishing.BOOK)
FIRST_FREE = "def choose(position):\n    return position.free_squares()[0]\n"
NO_PAUSE = "TTT_THINK_MS = 0\n"

# The pixel bytes at the default brightness of 30%.
ORANGE, BLUE, WHITE = (77, 29, 0), (0, 29, 77), (77, 77, 77)
RED, GREEN, FAINT, OFF = (77, 0, 0), (0, 77, 0), (3, 3, 3), (0, 0, 0)


class Rig(VirtualBoard):
    """The real code.py and libraries, on a virtual clock. It starts in the menu."""

    _powered = []

    def __init__(self, settings="", nvm=..., seed=1, boot=True, mine=None, **options):
        self.nvm = Flash() if nvm is ... else nvm
        settings = settings.encode() if isinstance(settings, str) else settings
        super().__init__(self.nvm, settings, seed, **options)
        if mine is not None:
            self.files["mine.py"] = mine.encode() if isinstance(mine, str) else mine
        self._powered.append(self)
        self.console = self._printed
        if boot:
            self.wait_for("menu")
            self.run(200)  # for the sweep

    @classmethod
    def power_all_off(cls):
        while cls._powered:
            cls._powered.pop().power_off()

    def wait_for(self, *starts, ms=10_000):
        seen, end = len(self.console), self.chip.now + ms

        def arrived():
            return any(line.startswith(starts) for line in self.console[seen:])

        self.run_until(lambda: arrived() or self.chip.now > end)
        assert arrived(), self.console

    def read_lines(self):
        return []  # They all stay in `console`.

    def said(self, *starts):
        return [line for line in self.console if line.startswith(starts)]

    def press(self, letters, hold=40, gap=40):
        for letter in letters:
            self.set_key(letter, True)
            self.run(hold)
            self.set_key(letter, False)
            self.run(gap)

    def chatter(self, letter, ends_down):
        for count, ms in enumerate((2, 3, 1, 4, 2, 6)):
            self.set_key(letter, (count % 2 == 0) == ends_down)
            self.stall(ms - 1)
            self.run(0) if ms > 2 else self.stall(1)
        self.set_key(letter, ends_down)
        self.run(40)

    def type(self, text, ms=100):
        seen = len(self.console)
        self.chip.serial.send((text.encode() if isinstance(text, str) else text) + b"\r\n")
        self.run(ms)
        return self.console[seen:]

    def skip(self, ms):
        """Let a long time pass quickly, in steps of up to a minute."""
        self.shortest_sleep_ms = min(ms, 60_000)
        self.run(ms)
        self.shortest_sleep_ms = 1
        self.run(5)

    def stall(self, ms):
        """Time passes and `keypad` scans, but the loop does not come round."""
        self.chip.advance(ms)

    def color(self, letter):
        return self.colors()[KEY_NAMES.index(letter)]

    def film(self, ms):
        """Every pass's colours, for that long."""
        frames, end = [], self.chip.now + ms
        self.run_until(lambda: frames.append(self.colors()) or self.chip.now >= end)
        return frames

    def moves(self):
        """The moves of the latest game, by the console."""
        start = max(at for at, line in enumerate(self.console) if line.startswith("game"))
        return "".join(line[2] for line in self.console[start:] if line[:2] in ("X ", "O "))

    def finish_game(self, choose=min):
        """Plays by the pins to the result. `choose` picks from the free letters."""
        while not self.console[-1].startswith("result"):
            if self.console[-1].startswith("turn"):
                self.press(choose([key for key in KEYS if key not in self.moves()]), gap=20)
            else:
                self.wait_for("turn", "result")
        return self.console[-1].split()[1:]


def shades(frames, letter):
    return {frame[KEY_NAMES.index(letter)] for frame in frames}


def patterns(memory, kind):
    return set(memory.patterns(*KINDS[kind]))


def facts_in(image):
    return FileStore(Flash(bytes(image))).read().facts


def flash_with(facts):
    flash = Flash()
    FileStore(flash).add(facts)
    return Flash(bytes(flash.image))


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    def refuses(self, *causes):
        assert self.code != 0
        assert 1 <= len(self.err.splitlines()) <= 2, self.err
        for cause in causes:
            assert cause in self.err


def run_command(*arguments, stdin="", command=COMMAND, **options):
    done = subprocess.run(
        [command, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


def run_copy(path, *arguments, cwd, stdin=""):
    """The `tictactoe` whose package is in that folder, instead of this checkout's."""
    program = "from tictactoe.cli import main; exit(main())"
    away = {"cwd": cwd, "env": {**os.environ, "PYTHONPATH": str(path)}}
    return run_command("-c", program, *arguments, stdin=stdin, command=sys.executable, **away)


def need(variable):
    """Of those that name a UF2."""
    if variable not in os.environ:
        pytest.skip("set " + variable)


def make_drive(folder, version="10.2.1", board="raspberry_pi_pico"):
    folder.mkdir(parents=True, exist_ok=True)
    boot_out = f"Adafruit CircuitPython {version} on 2026-01-01; a board\r\nBoard ID:{board}\r\n"
    (folder / "boot_out.txt").write_bytes(boot_out.encode())
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
