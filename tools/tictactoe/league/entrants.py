"""Who plays in a league, and under what names."""

import ast
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tictactoe.common.league.hand_ins import is_hidden, names_of, sort_out
from tictactoe.errors import Problem, cause, plain, warn
from tictactoe.files import read_at_most, read_whole
from tictactoe.players.on_board import has_choose
from tictactoe.players.room import LARGEST

ENOUGH_TO_TELL = 1_000_000  # bytes of a file, to see what it is and what it needs


class File(NamedTuple):
    path: Path
    depth: int  # 1 if it was named, or lies in a folder that was. Each subfolder adds one.


Entrants = dict[str, File | None]  # by name. One of the arena's own has no file.


def gather(players: list[str | Path]) -> Entrants:
    found = []
    for path in (each for each in players if isinstance(each, Path)):
        path.stat()  # A name that is mistyped is no forfeit.
        found += _players_in(path) if path.is_dir() else [File(path, 1)]
    files = {os.path.realpath(file.path): file for file in found if file.depth == 1}
    for file in found:
        files.setdefault(os.path.realpath(file.path), file)
    names = names_of({_parts(file): file.depth for file in files.values()})
    entrants: Entrants = {each: None for each in players if isinstance(each, str)}
    entrants.update({plain(names[_parts(file)]): file for file in files.values()})
    if len(entrants) < 2:
        raise Problem("a league needs at least two different players.")
    return entrants


def _parts(file: File) -> tuple[str, ...]:
    return tuple(Path(os.path.abspath(file.path)).as_posix().split("/"))


def _players_in(folder: Path) -> list[File]:
    def read(path: str) -> bytes:
        try:
            return read_at_most(folder / path, ENOUGH_TO_TELL)
        except OSError:
            return b""

    players, left_out = sort_out(list(_files_in(folder)), read, lambda at: _is_player(folder / at))
    for path, fault in left_out:
        warn(f"{folder / path} is left out: {fault}{'' if fault.endswith('?') else '.'}")
    if not players:
        raise Problem(f"{folder} has no .py file with `def choose(position)`.")
    return sorted(File(folder / path, path.count("/") + 1) for path in players)


def _files_in(folder: Path) -> Iterator[str]:
    def say_unread(error: OSError) -> None:
        warn(f"{error.filename} is left out: {cause(error)}.")

    seen = set()  # A link may lead round in a circle.
    for place, folders, names in os.walk(folder, onerror=say_unread, followlinks=True):
        is_python_itself = "pyvenv.cfg" in names and Path(place) != folder
        if is_python_itself or os.path.realpath(place) in seen:
            folders.clear()
            continue
        seen.add(os.path.realpath(place))
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        files = [Path(place, name) for name in names if not is_hidden(name)]
        if Path(place) != folder and not (folders or files):
            warn(f"{place} is left out: this folder is empty.")
        yield from (file.relative_to(folder).as_posix() for file in files if file.is_file())


def _is_player(file: Path) -> bool:
    """It is not run to find out. One that is broken still takes part, so that its owner is told."""
    if file.suffix.lower() != ".py":
        return False
    try:
        source = read_whole(file, LARGEST)
    except (OSError, Problem):
        return True
    try:
        return has_choose(ast.parse(source))
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return b"choose" in source.replace(b"\0", b"")
