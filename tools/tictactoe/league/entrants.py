"""Who plays in a league, and under what names."""

import ast
import os
from pathlib import Path

from tictactoe.errors import Problem, plain
from tictactoe.files import read_whole
from tictactoe.guests.on_board import has_choose
from tictactoe.guests.room import LARGEST

Entrants = dict[str, Path | None]  # by name. One of the arena's own has no file.


def gather(players: list[str | Path]) -> Entrants:
    files: dict[str, Path] = {}
    for path in (each for each in players if isinstance(each, Path)):
        path.stat()  # A name that is mistyped is no forfeit.
        found = [at for at in sorted(path.iterdir()) if _is_player(at)] if path.is_dir() else [path]
        if not found:
            raise Problem(f"{path} has no .py file with `def choose(position)`.")
        files |= {os.path.realpath(file): file for file in found}
    entrants: Entrants = {each: None for each in players if isinstance(each, str)}
    entrants |= {_name(file, list(files.values())): file for file in files.values()}
    if len(entrants) < 2:
        raise Problem("a league needs at least two different players.")
    return entrants


def _is_player(file: Path) -> bool:
    """It is not run to find out. One that is broken still takes part, so that its owner is told."""
    if file.suffix.lower() != ".py" or file.name.startswith(".") or not file.is_file():
        return False
    try:
        source = read_whole(file, LARGEST)
    except (OSError, Problem):
        return True
    try:
        return has_choose(ast.parse(source))
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return b"choose" in source.replace(b"\0", b"")


def _name(file: Path, files: list[Path]) -> str:
    """With only as many of its folders as tell it from the others."""
    parts, *others = (Path(os.path.abspath(each)).parts for each in (file, *files))
    depth = 1
    while sum(each[-depth:] == parts[-depth:] for each in others) > 1:
        depth += 1
    return plain(Path(*parts[-depth:]).as_posix())
