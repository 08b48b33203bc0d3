"""A player's process in a league: it is not heard, it has limits, and its folder is a copy."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import psutil

from tictactoe.common.entrants import Entrant
from tictactoe.common.player.blame import OUT_OF_MEMORY, TOO_SLOW
from tictactoe.players.process import Inbox, PlayerProcess

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply


class LeagueProcess(PlayerProcess):
    IS_HEARD = False  # What thirty players print would bury the table.
    MOST_BYTES = 1_000_000_000

    def __init__(self, entrant: Entrant, inbox: Inbox) -> None:
        self._scratch = TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True)
        path = Path(entrant.path)
        copies = [path.name, *entrant.beside], os.path.realpath(self._scratch.name)
        super().__init__(entrant.name, path, inbox, entrant.module_hints, copies)

    def tick(self, seconds: float) -> "Reply | None":
        with suppress(psutil.Error):  # It has just ended.
            if (
                self.is_asked
                and psutil.Process(self._process.pid).memory_info().rss > self.MOST_BYTES
            ):
                return self.give_up(OUT_OF_MEMORY)
        return super().tick(seconds)

    def on_slow(self) -> "Reply":
        return self.give_up(TOO_SLOW)

    def read_line(self) -> None:
        return None

    def stop(self) -> None:
        super().stop()
        self._scratch.cleanup()
