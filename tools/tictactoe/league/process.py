"""Runs a league's player with its output hidden, with limits, and in a copy of its folder."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import psutil

from tictactoe.common.entrants import Entrant
from tictactoe.common.messages import message
from tictactoe.players.process import Inbox, PlayerProcess

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply, Request

PYTHON_BYTES = 20_000_000  # A process holds about this much before it loads a player.


class LeagueProcess(PlayerProcess):
    SHOWS_OUTPUT = False  # What thirty players print would bury the table.
    MOST_BYTES = 1_000_000_000

    def __init__(self, entrant: Entrant, inbox: Inbox) -> None:
        self._scratch = TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True)
        self._cpu_seconds: float | None = None  # This was its CPU time at the last tick.
        self._is_measured = False
        path = Path(entrant.path)
        copies = [path.name, *entrant.beside], os.path.realpath(self._scratch.name)
        super().__init__(entrant.name, path, inbox, entrant.module_hints, copies)

    def ask(self, request: "Request | dict[str, object]", patience: float) -> None:
        self._cpu_seconds = None
        super().ask(request, patience)

    def receive(self, line: bytes) -> "Reply | None":
        """Adds to the first reply how many matches of that size fit in the memory limit."""
        reply = super().receive(line)
        if reply and not self._is_measured:
            self._is_measured = True
            with suppress(psutil.Error):
                sizes = psutil.Process(self._pid).memory_info()
                grown = getattr(sizes, "data", sizes.rss) - PYTHON_BYTES  # Linux caps `data`.
                reply["most_matches"] = self.MOST_BYTES // 2 // max(1, grown)
        return reply

    def tick(self, seconds: float) -> "Reply | None":
        with suppress(psutil.Error):  # It has just ended.
            if self.is_asked and self._pid:
                process = psutil.Process(self._pid)
                if process.memory_info().rss > self.MOST_BYTES:
                    return self.give_up(message("fault-out-of-memory"))
                seconds = self._own_share(seconds, sum(process.cpu_times()[:2]))
        return super().tick(seconds)

    def _own_share(self, seconds: float, cpu_seconds: float) -> float:
        """Returns the seconds to charge. A busy player is not charged for waiting for a core."""
        used = 0 if self._cpu_seconds is None else cpu_seconds - self._cpu_seconds
        self._cpu_seconds = cpu_seconds
        is_busy = used > seconds / 8
        return min(used, seconds) if is_busy else seconds

    def on_slow(self) -> "Reply":
        return self.give_up(message("fault-too-slow", seconds=self._patience))

    def read_line(self) -> None:
        return None

    def stop(self) -> None:
        if self._process.poll() is None:
            with suppress(psutil.Error):
                for started in psutil.Process(self._process.pid).children(recursive=True):
                    started.kill()
        super().stop()
        self._scratch.cleanup()
