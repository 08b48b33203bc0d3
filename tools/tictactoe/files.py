"""Reading files that may be huge or missing, and writing to drives that may be unplugged."""

import os
from pathlib import Path
from typing import Literal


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
