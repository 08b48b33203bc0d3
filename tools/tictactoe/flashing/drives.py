"""Finds a board's drive by the file that marks it, since its name can be anything."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from tictactoe.errors import Problem
from tictactoe.files import read_at_most

from hardware.boards import BOARDS

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
OLDEST = (9, 2, 1)  # On 9.2.0, writing to nvm crashes an RP2350.


@dataclass(frozen=True)
class Drive:
    """A board that runs CircuitPython."""

    path: Path
    version: tuple[int, ...]
    board_id: str

    def __str__(self) -> str:
        return f"{self.board_id} with CircuitPython {_dotted(self.version)} at {self.path}"

    def require_recent(self) -> None:
        if self.version < OLDEST:
            source = f"--board {self.board_id}" if self.board_id in BOARDS else "--uf2 FILE"
            raise Problem(
                f"CircuitPython {_dotted(self.version)} is too old: "
                f"the game needs {_dotted(OLDEST)} or later.",
                "Copy your files off the drive, plug the board in again with BOOTSEL held, "
                f"and run `tictactoe flash {source}`.",
            )


@dataclass(frozen=True)
class Bootloader:
    """A board that waits for a UF2 file."""

    path: Path
    chip: str


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _head(path: Path) -> str:
    try:
        return read_at_most(path, 1024).decode(errors="replace")
    except OSError:  # Most drives have no marker, and some may not be read at all.
        return ""


def identify(path: Path) -> Drive | Bootloader | None:
    boot_out = _head(path / BOOT_OUT)
    if version := re.search(r"Adafruit CircuitPython (\d+)\.(\d+)\.(\d+)", boot_out):
        board = re.search(r"Board ID:\s*([\w.-]+)", boot_out)
        return Drive(path, tuple(map(int, version.groups())), board[1] if board else "a board")
    if chip := re.search(r"Board-ID:\s*(\S+)", _head(path / BOOTLOADER_INFO)):
        return Bootloader(path, "RP2040" if chip[1] == "RPI-RP2" else chip[1])
    return None


def mounted_boards() -> list[Drive | Bootloader]:
    # One drive may be mounted in two places.
    mounts = {each.device: Path(each.mountpoint) for each in reversed(psutil.disk_partitions())}
    return [board for path in sorted(mounts.values()) if (board := identify(path))]


def find_board(folder: Path | None) -> Drive | Bootloader:
    if folder:
        if board := identify(folder):
            return board
        reason = f"it has no {BOOT_OUT} from one" if os.path.isdir(folder) else "no such folder"
        raise Problem(f"{folder} is no CircuitPython drive: {reason}.")
    boards = mounted_boards()
    if not boards:
        raise Problem(
            "no board found. Plug it in with a data cable; if it is new, hold BOOTSEL as you do.",
            "If its drive shows in your file manager, open it there, or name it with --drive DIR.",
        )
    if len(boards) > 1:
        paths = ", ".join(str(board.path) for board in boards)
        raise Problem(f"several boards found: {paths}.", "Choose one with --drive DIR.")
    return boards[0]
