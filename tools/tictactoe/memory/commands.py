"""`tictactoe memory show`, `backup`, `restore` and `forget`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from tictactoe.errors import Problem, cause, tell
from tictactoe.files import read_at_most, write_synced
from tictactoe.memory.backup import LARGEST, read_backup, write_backup
from tictactoe.memory.facts import Facts, counted
from tictactoe.memory.file_store import FileStore
from tictactoe.memory.report import report
from tictactoe.memory.serial_store import SerialStore, open_serial
from tictactoe.virtual.nvm_file import default_path, open_nvm

Store = FileStore | SerialStore
Where = Path | Literal[True] | None  # True stands for the virtual board's usual file.


def show(port: str | None, memory: Where, lines: bool) -> None:
    with _open(port, memory, writable=False) as store:
        facts = _read(store)
    for line in report(facts, lines):
        tell(line)


def backup(file: Path, port: str | None, memory: Where) -> None:
    with _open(port, memory, writable=False) as store:
        facts = _read(store)
    if file.exists() and not _can_replace(file, facts):
        raise Problem(f"{file} holds something that this backup would lose: choose another name.")
    target = file.resolve()
    scratch = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        write_synced(scratch, write_backup(facts), "xb")
        scratch.replace(target)
    except OSError as error:
        scratch.unlink(missing_ok=True)
        raise Problem(f"could not write {file}: {cause(error)}.") from None
    tell(f"Saved {counted(facts)} to {file}")


def restore(file: Path, port: str | None, memory: Where) -> None:
    facts = _read_backup_file(file)
    with _open(port, memory, writable=True, create=True) as store:
        missing = facts - _read(store, must_last=True)
        store.add(missing)
        if not facts <= _read(store, must_last=True):
            raise Problem("the board did not take every fact: its console says why.")
    tell(f"Added {counted(missing)}; it knew {len(facts - missing)} of them already.")


def forget(port: str | None, memory: Where, yes: bool) -> None:
    with _open(port, memory, writable=True) as store:
        state, facts = store.read()
        what = "a memory in a newer format" if state == "newer" else counted(facts)
        if not yes and not _agrees(f"Forget {what}? It cannot be undone. [y/N] "):
            raise Problem("nothing was forgotten. Answer y, or add --yes.")
        if not store.forget():
            raise Problem("the board could not clear its flash.")
    tell(f"Forgot {what}.")


@contextmanager
def _open(port: str | None, memory: Where, writable: bool, create: bool = False) -> Iterator[Store]:
    if memory is None:
        with open_serial(port) as board:
            yield board
        return
    path = default_path() if memory is True else memory
    if not create and not path.exists():
        raise Problem(f"there is no memory file {path}: `tictactoe play` makes one.")
    with open_nvm(path, writable) as nvm:
        store = FileStore(nvm)
        if store.read()[0] == "flash":  # Any other state gets a message of its own.
            for warning in store.warnings:
                print(warning, file=sys.stderr)
        yield store


def _read(store: Store, must_last: bool = False) -> Facts:
    state, facts = store.read()
    if state == "newer":
        raise Problem("the memory is in a newer format: update tictactoe, and flash the board.")
    if state != "flash":
        if must_last:
            raise Problem("flash cannot be used there, so the facts would not last.")
        print("warning flash cannot be used there: these facts may not last", file=sys.stderr)
    return facts


def _read_backup_file(file: Path) -> Facts:
    return read_backup(read_at_most(file, LARGEST + 1), file)


def _can_replace(file: Path, facts: Facts) -> bool:
    try:
        return file.is_file() and (not file.stat().st_size or _read_backup_file(file) <= facts)
    except Problem:
        return False


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
