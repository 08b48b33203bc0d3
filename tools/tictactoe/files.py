"""Reading files that may be huge or missing, and writing to drives that may be unplugged."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tictactoe.errors import Problem, cause


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def read_at_most(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def write_synced(path: Path, data: bytes, mode: Literal["wb", "xb"] = "wb") -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def replace_whole(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, and never a part of either."""
    target = Path(os.path.realpath(path))
    scratch = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        write_synced(scratch, data, "xb")
        scratch.replace(target)
    except OSError as error:
        raise Problem(f"could not write {path}: {cause(error)}.") from None
    finally:
        with suppress(OSError):
            scratch.unlink()
