"""The virtual board's flash, kept in a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs
import portalocker

from tictactoe.errors import Problem
from tictactoe.virtual.flash import ERASED, SECTOR, Flash


def default_path() -> Path:
    return platformdirs.user_data_path("tictactoe", appauthor=False) / "nvm.bin"


class FileFlash(Flash):
    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file.read())
        self._file = file

    def __setitem__(self, index: slice, data: bytes) -> None:
        super().__setitem__(index, data)
        self._file.seek(0)
        self._file.write(self.image)


@contextmanager
def open_nvm(path: Path, writable: bool = True) -> Iterator[Flash]:
    """Locks the image for as long as it is open. A missing one is made blank."""
    if not path.exists():
        _create(path)
    if not path.is_file() or path.stat().st_size != SECTOR:
        raise Problem(f"{path} is no nvm image, which is a file of {SECTOR:,} bytes: name another")
    with path.open("r+b" if writable else "rb", buffering=0) as file:
        kind = portalocker.LOCK_EX if writable else portalocker.LOCK_SH
        try:
            portalocker.lock(file, kind | portalocker.LOCK_NB)
        except portalocker.LockException:
            raise Problem(f"{path} is in use by another `tictactoe`: close that first") from None
        flash = FileFlash(file) if writable else Flash(file.read())
        if _is_text(flash.image):
            raise Problem(f"{path} is no nvm image, but text of the same size: name another")
        yield flash


def _is_text(data: bytearray) -> bool:
    """Any other bytes may be what some program left in a board's nvm."""
    try:
        return "".join(data.decode("utf-8-sig").split()).isprintable()
    except UnicodeDecodeError:
        return False


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb", buffering=0) as file:
        try:
            file.write(ERASED)
            os.fsync(file.fileno())
        except OSError:
            path.unlink()  # A short image would be refused for ever after.
            raise
