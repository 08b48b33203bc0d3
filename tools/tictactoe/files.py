"""Reads files that may be huge or missing, and writes files so that nothing is lost."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tictactoe.common.messages import Problem
from tictactoe.errors import cause

LARGEST = 16_000_000  # The default limit on a file's size. No board's drive holds more.


def read_whole(path: Path, largest: int = LARGEST) -> bytes:
    size = path.stat().st_size  # A pipe or a device reports 0, and must be read to find out.
    if size > largest or len(content := read_at_most(path, largest + 1)) > largest:
        raise Problem(f"{path} is too large, at over {largest:,} bytes: move it away, or trim it.")
    return content


def content_of(path: Path) -> bytes | None:
    return read_whole(path) if path.is_file() else None


def read_at_most(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def write_synced(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def require_folder(path: Path) -> None:
    """Raises a Problem unless a file can be created at this path."""
    if not path.parent.is_dir():
        raise Problem(f"cannot write {path}: there is no folder {path.parent}.")
    if path.is_dir():
        raise Problem(f"cannot write {path}: it is a folder.")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yields a file that replaces `path` atomically, if the block ends without an error."""
    if path.exists() and not path.is_file():  # such as /dev/stdout
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    scratch = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        with scratch.open("xb") as file:
            with suppress(OSError):  # The target may be new, or its drive may have no permissions.
                scratch.chmod(target.stat().st_mode | stat.S_IWUSR)
            yield file
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)
    except BrokenPipeError:  # The caller's print failed, which is no fault of this file.
        raise
    except OSError as error:
        raise Problem(f"could not write {path}: {cause(error)}.") from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def replace_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def sealed(data: bytes) -> bytes:
    """Appends a checksum, as an HTML comment, that shows the file to be ours and unedited."""
    return data + f"\n<!-- tictactoe {hashlib.sha256(data).hexdigest()} -->\n".encode()


def require_sealed(path: Path) -> None:
    """Raises a Problem unless the file is missing, empty or sealed, and so is safe to replace."""
    require_folder(path)
    old = read_at_most(path, LARGEST) if path.is_file() else b""
    if old and sealed(old[: -len(sealed(b""))]) != old:
        raise Problem(f"{path} is not as this command wrote it: choose another name.")
