"""The worker's memory, which its players share. One that takes too much ends the worker."""

import os
import sys
from collections import defaultdict
from contextlib import suppress
from functools import cache
from mmap import PAGESIZE

MOST_BYTES = 2 << 30
MOST_KEPT = MOST_BYTES // 4  # by one player. Otherwise another might be the one to run out.
FIRST_CALLS = 10  # in which a player loads, and makes its tables
OUT_OF_MEMORY = 77  # the worker's exit code


def cap_memory() -> None:
    """Windows has no such cap, and macOS may refuse or ignore it."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # There is a lower one already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


@cache
def _sizes() -> int:
    return os.open("/proc/self/statm", os.O_RDONLY)


def _size() -> int:
    """Of what the cap counts. psutil would take longer than a game does."""
    if sys.platform != "linux":
        return 0
    return int(os.pread(_sizes(), 200, 0).split()[5]) * PAGESIZE


class Rations:
    """What each player keeps is counted at first, and once memory is short. Counting is slow."""

    def __init__(self) -> None:
        self._kept: defaultdict[object, int] = defaultdict(int)
        self._calls: defaultdict[object, int] = defaultdict(int)
        self._is_short = False
        self._is_counting = False
        self._size_before = 0

    def begin_game(self) -> None:
        self._is_short = _size() > MOST_KEPT // 2

    def begin_move(self, player: object) -> None:
        self._calls[player] += 1
        self._is_counting = self._is_short or self._calls[player] <= FIRST_CALLS
        if self._is_counting:
            self._size_before = _size()

    def end_move(self, player: object, has_run_out: bool) -> None:
        if self._is_counting and not has_run_out:
            self._kept[player] += _size() - self._size_before
        if has_run_out or self._kept[player] > MOST_KEPT:
            os._exit(OUT_OF_MEMORY)  # Only that is sure to give the others their memory back.
