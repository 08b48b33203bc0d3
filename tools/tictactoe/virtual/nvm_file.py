"""Keeps the virtual board's flash in a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs

from tictactoe.common.memory.file_store import is_blank_or_ours
from tictactoe.common.messages import Problem
from tictactoe.common.virtual.flash import ERASED, SECTOR, Flash


def default_path() -> Path:
    return platformdirs.user_data_path("tictactoe", appauthor=False) / "nvm.bin"


class FileFlash(Flash):
    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file.read())
        self._file = file

    def __setitem__(self, index: slice, data: "bytes | memoryview") -> None:
        super().__setitem__(index, data)
        self._file.seek(0)
        self._file.write(self.image)


@contextmanager
def open_nvm(path: Path, writable: bool = True) -> Iterator[Flash]:
    """Yields the flash, to one writer and any number of readers. A missing file is made blank."""
    if not path.exists():
        _create(path)
    if not path.is_file() or path.stat().st_size != SECTOR:
        raise Problem(f"{path} is no nvm image, which is a file of {SECTOR:,} bytes: name another")
    with path.open("r+b" if writable else "rb", buffering=0) as file:
        if writable and not _lock(file):
            raise Problem(f"{path} is in use by another `tictactoe`: close that first")
        flash = FileFlash(file) if writable else Flash(file.read())
        if not is_blank_or_ours(flash):
            raise Problem(f"{path} is no nvm image, but another file of that size: name another")
        yield flash


def _lock(file: BinaryIO) -> bool:
    """Takes the writer's lock, and returns False if another process has it.

    On Windows a locked byte cannot be read, so this locks the byte just past the end.
    """
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(SECTOR)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            file.seek(0)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb", buffering=0) as file:
        try:
            file.write(ERASED)
            os.fsync(file.fileno())
        except OSError:
            path.unlink()  # A short image would be refused for ever after.
            raise
