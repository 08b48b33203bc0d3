"""Beginners' files, in the arena, in `play`, and on their way to a board."""

import signal
import subprocess
import sys
import time

import pytest

from support.commands import COMMAND, started
from support.folders import files_in
from support.rig import FIRST_FREE
from support.uf2s import fake_circuitpython
from support.untidy_class import LOOPS
from tictactoe.common.league import referee

ENDLESS = "def choose(position):\n    while True: time.sleep(0.01)\nimport time\n"


@pytest.fixture
def mine(tmp_path):
    def write(source, **helpers):
        for name, text in {"mine": source, **helpers}.items():
            data = text.encode() if isinstance(text, str) else text
            (tmp_path / f"{name}.py").write_bytes(data)
        return tmp_path / "mine.py"

    return write


@pytest.fixture(params=["arena", "play"])
def command(request, tmp_path):
    """Returns the arguments that make a file answer a move in the centre, and what to type."""
    if request.param == "arena":
        return lambda file: (["arena", "classic", file, "--games", "1"], "")
    return lambda file: (["play", "--memory", tmp_path / "nvm", "--player", file], "mine a e\n")


@pytest.fixture
def output_for(command, cli):
    """Runs the command with a file, and returns all that it printed."""

    def run(file):
        arguments, typed = command(file)
        outcome = cli(*arguments, stdin=typed)
        return outcome.out + outcome.err

    return run


@pytest.mark.timeout(120)
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_one_that_never_returns_is_named_after_five_seconds_and_at_ctrl_c(command, mine):
    arguments, typed = command(mine(ENDLESS))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with started([COMMAND, *arguments], text=True, **pipes) as process:
        print(typed, file=process.stdin, flush=True)
        assert "mine.py, line 2: it is still there after 5 s" in process.stderr.readline()
        assert 'after the moves "E"' in process.stderr.readline() and process.poll() is None
        process.send_signal(signal.SIGINT)
        rest = process.stderr.read()
    assert process.returncode == 130 and "mine.py, line 2" in rest and '"E"' in rest


@pytest.mark.parametrize(("source", "line"), LOOPS)
def test_the_loop_that_never_ends_is_named_and_no_other(cli, mine, monkeypatch, source, line):
    monkeypatch.setattr(referee, "PATIENCE_SECONDS", 1.5)
    _, _, err = cli("league", mine(source), "random")
    assert f"mine.py, line {line}: it was stopped" in err


def test_two_files_in_the_arena_share_nothing_and_each_runs_in_its_folder(cli, mine, tmp_path):
    sleeps = FIRST_FREE.replace("    ", "    time.sleep(0); open('mine.py')\n    ")
    spoils = mine("import time\ntime.sleep = 1\n" + FIRST_FREE, other="import time\n" + sleeps)
    assert cli("arena", spoils, tmp_path / "other.py", "--games", 2)[::2] == (0, "")
    assert cli("arena", spoils, spoils, "--games", 2)[::2] == (0, "")


def test_it_may_use_dataclasses_and_numpy(cli, mine):
    source = """from __future__ import annotations
import dataclasses, numpy, pickle
@dataclasses.dataclass
class Move:
    square: int
def choose(p):
    return numpy.int64(pickle.loads(pickle.dumps(Move(p.free_squares()[0]))).square)
"""
    assert cli("league", mine(source), "random", "casual", "--games", 2)[::2] == (0, "")


def test_the_arena_waits_for_one_that_is_only_slow_and_never_times_a_person(cli, mine, monkeypatch):
    monkeypatch.setattr(referee, "PATIENCE_SECONDS", 1.5)
    slow = mine("import time\ntime.sleep(2.5)\n" + FIRST_FREE)
    code, _, err = cli("arena", slow, "random", "--games", 1)
    assert code == 0 and err.count("mine.py, line 2: it is still there") == 1
    monkeypatch.setattr("builtins.input", lambda: time.sleep(2) or "")
    assert cli("arena", mine("input()\n" + FIRST_FREE), "random", "--games", 1)[::2] == (0, "")


@pytest.mark.parametrize(
    ("source", "helpers", "words"),
    [
        (
            "def choose(p):\n    return '1'",
            {},
            "a whole number from 0 to 8, or a letter from A to I",
        ),
        ("NAME = 'Zoë'".encode("cp1252"), {}, "mine.py is not saved as UTF-8: use Save As"),
        (FIRST_FREE.encode("utf-16"), {}, "mine.py is not saved as UTF-8"),
        (
            "import aid",
            {"aid": "N = 'é'".encode("cp1252")},
            "aid.py, line 1: it is not saved as",
        ),
        ("def choose(p):\n    if 0: return 0\n    return 4", {}, "line 3: choose gave 4"),
        ("def choose(p):\n    if 1: return 4\n    return 0", {}, "line 2: choose gave 4"),
        ("def choose(p):\n    if 0: return 0", {}, "line 1: choose gave None"),
        (
            "def choose(p):\n    def one():\n        return 4\n    return one()",
            {},
            "line 4: choose gave 4",
        ),
        ("import aid", {"aid": "\n\n1 / 0"}, "aid.py, line 3: ZeroDivisionError"),
        (
            "from queue import best",
            {"queue": "best = 1"},
            "queue.py has the name of one of Python's",
        ),
        ("def choose(p):\n    return int(input())", {}, "nobody can answer `input`"),
        ("def choose(p):\n    print(p)\n    1 / 0", {}, ". . .\n. X .\n. . .\n"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_each_gets_a_beginners_help(output_for, mine, source, helpers, words):
    said = output_for(mine(source, **helpers))
    assert words in said and "Traceback" not in said


@pytest.mark.parametrize("name", ["engine", "hardware", "tictactoe", "rich", "board"])
def test_a_helper_may_have_one_of_our_names(output_for, mine, name):
    source = f"from {name} import best\nfrom engine.rules import replay\nchoose = best"
    said = output_for(mine(source, **{name: FIRST_FREE + "best = choose"}))
    assert "Error" not in said and ("O A mine" in said or "wins" in said)


def test_in_a_terminal_no_bar_wipes_out_its_prints_and_prompts(cli, mine, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    assert "Playing" in cli("arena", "random", "random", "--games", 2).err
    _, out, err = cli("arena", mine("print('Hello', end='?')\n" + FIRST_FREE), "random")
    assert out.startswith("Hello?") and "\x1b" not in out + err


@pytest.mark.timeout(120)
def test_a_closed_pipe_is_not_blamed_on_it(mine):
    source = FIRST_FREE.replace("    return", "    print(position, flush=True)\n    return")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with started([COMMAND, "arena", mine(source), "random"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_flash_puts_it_on_and_never_touches_the_users_own_in_silence(cli, drive, mine):
    flash = ("flash", "--drive", drive, "--offline")
    assert "hold the top middle key" in cli(*flash, "--player", mine(FIRST_FREE)).out
    assert "up to date" in cli(*flash, "--player", mine(FIRST_FREE)).out
    for form in (["--source"], []):
        assert "mine" not in cli(*flash, *form).out
    assert "all in order" in cli("check", "--drive", drive).out
    assert "Your mine.py was in the way" in cli(*flash, "--player", mine(ENDLESS)).out
    files = files_in(drive)
    assert (files["mine-kept.py"], files["mine.py"]) == (FIRST_FREE.encode(), ENDLESS.encode())
    for source, cause in (
        ("def choose(:", "line 1"),
        ("x = 1", "def choose"),
        (b"# \xe9", "UTF-8"),
    ):
        cli(*flash, "--player", mine(source)).refuses(cause)
    assert files_in(drive) == files


def test_an_image_takes_it_too(cli, mine, tmp_path):
    (tmp_path / "cp.uf2").write_bytes(fake_circuitpython())
    options = ("--board", "raspberry_pi_pico", "--uf2", tmp_path / "cp.uf2")
    out = cli(
        "image", tmp_path / "toy.uf2", *options, "--player", mine(FIRST_FREE + "import enum")
    ).out
    assert "no `enum`" in out and FIRST_FREE.encode() in (tmp_path / "toy.uf2").read_bytes()
