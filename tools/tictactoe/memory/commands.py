"""`tictactoe memory show`, `backup`, `restore` and `forget`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from tictactoe.common.memory.backup import LARGEST, read_backup, write_backup
from tictactoe.common.memory.facts import Facts, counted, part_in
from tictactoe.common.memory.file_store import FileStore
from tictactoe.common.memory.notations import NOTATIONS
from tictactoe.common.messages import Problem
from tictactoe.errors import tell, warn
from tictactoe.files import read_at_most, replace_whole
from tictactoe.memory.report import report
from tictactoe.memory.serial_store import SerialStore, open_serial
from tictactoe.virtual.nvm_file import default_path, open_nvm
from tictactoe.words import words

from hardware.storage import FLASH, NEWER, RAM

CURE = "Back that memory up, forget it, and then restore both backups."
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
    replace_whole(file, write_backup(facts))
    tell(f"Saved {words(counted(facts))} to {file}")


def restore(file: Path, port: str | None, memory: Where) -> None:
    facts = _read_backup_file(file)
    with _open(port, memory, writable=True, create=True) as store:
        missing = facts - _read(store, to_keep=facts)
        if store.add(missing) < len(missing) or not facts <= store.read().facts:
            raise Problem("the memory did not take every fact, so some would not last.", CURE)
    tell(f"Added {words(counted(missing))}; it knew {len(facts - missing)} of them already.")


def forget(port: str | None, memory: Where, yes: bool) -> None:
    with _open(port, memory, writable=True) as store:
        held = store.read()
        is_newer = NEWER in held.states.values()
        what = "a memory in a newer format" if is_newer else words(counted(held.facts))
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
        if FLASH in store.read().states.values():  # Otherwise `_read` explains.
            for warning in store.warnings:
                warn(warning)
        yield store


def _read(store: Store, to_keep: Facts | None = None) -> Facts:
    """Returns the stored facts. Raises a Problem if `to_keep` could not be saved there."""
    held = store.read()
    if NEWER in held.states.values():
        raise Problem("the memory is in a newer format: update tictactoe, and flash the board.")
    if to_keep is not None and FLASH not in held.states.values():
        raise Problem("flash cannot be used there, so the facts would not last.")
    for notation in NOTATIONS:
        if held.states[notation.book] != FLASH and part_in(notation.book, to_keep or set()):
            what = notation.title.lower()
            raise Problem(
                f"other data is in the way there, so what the backup has of {what} would not last.",
                CURE,
            )
    if any(state == RAM and part_in(book, held.facts) for book, state in held.states.items()):
        warn("warning flash cannot be used there: these facts may not last")
    return held.facts


def _read_backup_file(file: Path) -> Facts:
    return read_backup(read_at_most(file, LARGEST + 1), file)


def _can_replace(file: Path, facts: Facts) -> bool:
    """Returns whether the file is empty, or is a backup of nothing but some of these facts."""
    try:
        return file.is_file() and (not file.stat().st_size or _read_backup_file(file) <= facts)
    except Problem:
        return False


def _agrees(question: str) -> bool:
    if not sys.stdin:  # Standard input is closed, so nobody can agree.
        return False
    try:
        return input(question).strip().lower() in ("y", "yes")
    except (EOFError, OSError, ValueError, RuntimeError):
        print()
        return False
