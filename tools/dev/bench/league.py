"""Times a class's league on this machine, beside a bare loop of the same games."""

import math
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import permutations
from pathlib import Path

import psutil

from dev.bench import bare_league
from tictactoe import FIRMWARE

MUSTS = {
    "30 players": ("s", math.inf),
    "The same, over a bare loop's time": ("times", 1.2),
    "Memory for 30 players": ("MB", 500),
    "Memory for 300 players": ("MB", 500),
}
GAMES = 100  # a side, which is the command's default


def megabytes_of(processes: list[psutil.Process]) -> float:
    """A page of memory that several of them share is counted once, where the system can tell."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            sizes = process.memory_full_info()
            total += getattr(sizes, "pss", sizes.rss)
    return total / 1e6


def _sources(players: int) -> list[str]:
    names = ["careful" if number % 3 == 0 else "corners" for number in range(players)]
    return [(FIRMWARE / f"docs/examples/{name}.py").read_text() for name in names]


def _league(players: int, games: int) -> tuple[float, float]:
    """Returns its seconds, and the most megabytes that all its processes held."""
    with tempfile.TemporaryDirectory() as folder:
        for number, source in enumerate(_sources(players)):
            Path(folder, f"pupil{number}.py").write_text(source)
        began, most = time.monotonic(), 0.0
        command = [sys.executable, "-m", "tictactoe", "league", folder, "--games", str(games)]
        with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as league:
            while league.poll() is None:
                with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
                    most = max(most, megabytes_of([league, *league.children()]))
                    league.wait(0.5)
        if league.returncode:
            raise RuntimeError("the league failed")
        return time.monotonic() - began, most


def _bare_seconds(players: int) -> float:
    began, bare = time.monotonic(), bare_league.Calls(_sources(players))
    for x, o in permutations(range(players), 2):
        bare.play(x, o, GAMES)
    return time.monotonic() - began


def measure() -> dict[str, float]:
    seconds, megabytes = _league(30, GAMES)
    return dict(zip(MUSTS, (seconds, seconds / _bare_seconds(30), megabytes, _league(300, 1)[1])))
