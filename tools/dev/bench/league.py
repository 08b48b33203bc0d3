"""Times a class's league, beside a bare loop of the same games."""

import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import permutations
from pathlib import Path
from statistics import mean

import psutil

from dev.bench import bare_league
from tictactoe import PROJECT

MUSTS = {
    "30 players": ("s", math.inf),
    "The same, over a bare loop's time": ("times", 1.2),
    "Memory for 30 players": ("MB", 500),
    "Memory for 300 players": ("MB", 500),
}
RUNS = 5
GAMES = 100  # Each pair plays this many on each side, which is the command's default.


def megabytes_of(processes: list[psutil.Process]) -> float:
    """Returns their total memory. A shared page is counted once, where the system can tell."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            sizes = process.memory_full_info()
            total += getattr(sizes, "pss", sizes.rss)
    return total / 1e6


def _sources(players: int) -> list[str]:
    names = ["careful" if number % 3 == 0 else "corners" for number in range(players)]
    return [(PROJECT / f"docs/examples/{name}.py").read_text() for name in names]


@contextmanager
def _league(players: int, games: int) -> Iterator[psutil.Popen]:
    with tempfile.TemporaryDirectory() as folder:
        for number, source in enumerate(_sources(players)):
            Path(folder, f"pupil{number}.py").write_text(source)
        command = [sys.executable, "-m", "tictactoe", "league", folder, "--games", str(games)]
        with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as league:
            yield league
        if league.returncode:
            raise RuntimeError("the league failed")


def _seconds(players: int) -> float:
    began = time.monotonic()
    with _league(players, GAMES) as league:
        league.wait()
    return time.monotonic() - began


def _most_megabytes(players: int, games: int) -> float:
    """Returns a league's peak memory. This is a separate run, as measuring slows the league."""
    most = 0.0
    with _league(players, games) as league:
        while league.poll() is None:
            with suppress(psutil.NoSuchProcess):
                most = max(most, megabytes_of([league, *league.children()]))
            time.sleep(0.2)
    return most


def _bare_seconds(players: int) -> float:
    began, bare = time.monotonic(), bare_league.Calls(_sources(players))
    for x, o in permutations(range(players), 2):
        bare.play(x, o, GAMES)
    return time.monotonic() - began


def measure() -> dict[str, float]:
    # The two take turns, since a machine's speed can change from one minute to the next.
    times = [(_seconds(30), _bare_seconds(30)) for _ in range(RUNS)]
    seconds, bare_seconds = map(mean, zip(*times))
    memory = _most_megabytes(30, GAMES), _most_megabytes(300, 1)
    return dict(zip(MUSTS, (seconds, seconds / bare_seconds, *memory)))
