"""A player's process in a league: it is not heard, it has limits, and its folder is a copy."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import psutil

from tictactoe.common.entrants import Entrant
from tictactoe.common.player.blame import OUT_OF_MEMORY, TOO_SLOW
from tictactoe.common.player.source import read_start
from tictactoe.players.process import Inbox, PlayerProcess

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply


class LeagueProcess(PlayerProcess):
    IS_HEARD = False  # What thirty players print would bury the table.
    MOST_BYTES = 1_000_000_000

    def __init__(self, entrant: Entrant, inbox: Inbox) -> None:
        self._scratch = TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True)
        copy = _copy_into(Path(self._scratch.name).resolve(), entrant)
        super().__init__(entrant.name, copy, inbox, entrant.module_hints)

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


def _copy_into(scratch: Path, entrant: Entrant) -> Path:
    """Returns the player's copy. Whatever it does to its folder then harms no other's files."""
    original = Path(os.path.abspath(entrant.path))
    folder = scratch / original.parent.name
    folder.mkdir(exist_ok=True)
    for name in entrant.beside:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # If the player needs it, it is told that there is no such file.
            shutil.copyfile(original.parent / name, folder / name)
    try:
        content = read_start(entrant.path)
    except OSError:
        return original  # Its process will fail to read it too, and say why.
    (folder / original.name).write_bytes(content)
    return folder / original.name
