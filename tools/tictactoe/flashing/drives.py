"""Finds a board's drive by the file that marks it, since its name can be anything."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from tictactoe.common.decoding import text_of
from tictactoe.common.messages import Problem
from tictactoe.files import read_at_most

from hardware.boards import BOARDS

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
OLDEST = (9, 2, 1)  # On 9.2.0, writing to nvm crashes an RP2350.
NOT_USB = re.compile(r"nfs|smb|cifs|afp|webdav|ftp|autofs|devfs|fuse")  # Reading these can hang.


@dataclass(frozen=True)
class Drive:
    """A board that runs CircuitPython."""

    path: Path
    version: tuple[int, ...]
    board_id: str
    chip: str = ""  # as CircuitPython names it, such as "samd51j19"

    def __str__(self) -> str:
        return f"{self.board_id} with CircuitPython {dotted(self.version)} at {self.path}"

    def require_recent(self) -> None:
        if self.version < OLDEST:
            if self.board_id in BOARDS or self.chip.startswith("rp2"):
                source = f"--board {self.board_id}" if self.board_id in BOARDS else "--uf2 FILE"
                how = f"plug it in again with BOOTSEL held, and run `tictactoe flash {source}`."
            else:
                how = "update it as its page on circuitpython.org says, and run this again."
            raise Problem(
                f"CircuitPython {dotted(self.version)} is too old: "
                f"the game needs {dotted(OLDEST)} or later.",
                "Copy your files off the board, " + how,
            )


@dataclass(frozen=True)
class Bootloader:
    """A board that waits for a UF2 file."""

    path: Path
    chip: str


def oldest_for(board_id: str) -> tuple[int, ...]:
    """Returns the oldest usable CircuitPython. Before 9.2.5 a Pico W has too little free RAM."""
    return (9, 2, 5) if board_id == "raspberry_pi_pico_w" else OLDEST


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def _head(path: Path) -> str:
    try:
        return text_of(read_at_most(path, 1024))
    except OSError:  # Most drives have no marker, and some may not be read at all.
        return ""


def identify(path: Path) -> Drive | Bootloader | None:
    boot_out = _head(path / BOOT_OUT)
    if version := re.search(r"Adafruit CircuitPython (\d+)\.(\d+)\.(\d+)", boot_out):
        board = re.search(r"Board ID:\s*([\w.-]+)", boot_out)
        made_with = re.search(r"^Adafruit CircuitPython .* with (\w+)\s*$", boot_out, re.MULTILINE)
        numbers, board_id = tuple(map(int, version.groups())), board[1] if board else "a board"
        return Drive(path, numbers, board_id, made_with[1].lower() if made_with else "")
    if chip := re.search(r"Board-ID:\s*(\S+)", _head(path / BOOTLOADER_INFO)):
        return Bootloader(path, "RP2040" if chip[1] == "RPI-RP2" else chip[1])
    return None


def _mounts() -> list[Path]:
    if sys.platform == "darwin":  # macOS 13 names a FAT drive so that psutil drops it by default.
        found = [
            each for each in psutil.disk_partitions(all=True) if not NOT_USB.search(each.fstype)
        ]
    else:
        found = psutil.disk_partitions()
    # One drive may be mounted in two places.
    return sorted({each.device: Path(each.mountpoint) for each in reversed(found)}.values())


def mounted_boards() -> list[Drive | Bootloader]:
    return [board for path in _mounts() if (board := identify(path))]


def _require_readable_marker(folders: list[Path]) -> None:
    for folder in folders:
        if os.path.isfile(folder / BOOT_OUT):
            raise Problem(
                f"{folder} is no CircuitPython drive yet: its {BOOT_OUT} is empty or spoiled.",
                "If it is a board, plug it in again, which writes that file afresh.",
            )


def find_board(folder: Path | None) -> Drive | Bootloader:
    if folder:
        if board := identify(folder):
            return board
        _require_readable_marker([folder])
        reason = f"it has no {BOOT_OUT} from one" if os.path.isdir(folder) else "no such folder"
        raise Problem(f"{folder} is no CircuitPython drive: {reason}.")
    boards = mounted_boards()
    if not boards:
        _require_readable_marker(_mounts())
        raise Problem(
            "no board found. Plug it in with a data cable; if it is new, hold BOOTSEL as you do.",
            "If its drive shows in your file manager, open it there, or name it with --drive DIR.",
        )
    if len(boards) > 1:
        paths = ", ".join(str(board.path) for board in boards)
        raise Problem(f"several boards found: {paths}.", "Choose one with --drive DIR.")
    return boards[0]
