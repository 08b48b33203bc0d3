"""Words a player's mistake for a beginner: the file, the line, the cause, and any cure."""

import sys
import traceback
from collections.abc import Iterable
from importlib.util import decode_source
from pathlib import Path
from types import FrameType

from tictactoe.files import read_at_most
from tictactoe.players.room import LARGEST

from engine.rules import Position
from hardware.guest import NOT_UTF8


def describe(position: Position) -> str:
    where = f'after the moves "{position.moves}"' if position.moves else "on the empty grid"
    return f"It was {position.turn}'s turn, {where}. The free squares: {position.free_squares()}."


def place(player: Path, folder: Path, frames: Iterable[tuple[FrameType, int]]) -> str:
    """The last line among those that is in the player's file, or in a helper in its folder."""
    found = str(player)
    for frame, line in frames:
        file = Path(frame.f_code.co_filename)
        if file == player:
            found = f"{player}, line {line}"
        elif file.parent == folder:
            found = f"{player.with_name(file.name)}, line {line}"
    return found


def blame(player: Path, error: BaseException) -> str:
    if isinstance(error, SyntaxError | ValueError):
        file = Path(getattr(error, "filename", None) or player)
        if file.is_file() and not _is_text(read_at_most(file, LARGEST)):
            return NOT_UTF8.format(file) + "."
        if isinstance(error, SyntaxError) and file.is_file():
            return f"{file}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    where = place(player, player.resolve().parent, traceback.walk_tb(error.__traceback__))
    cause = f"{where}: {type(error).__name__}: {str(error)[:300]}"
    if isinstance(error, EOFError):
        return cause + ". Nobody is there to answer `input`."
    if isinstance(error, FileNotFoundError) and (player.parent / str(error.filename)).is_file():
        name = repr(str(error.filename))
        return f"{cause}. For a file beside it, use os.path.join(os.path.dirname(__file__), {name})"
    if isinstance(error, ImportError | AttributeError):
        for helper in player.parent.glob("*.py"):
            if helper.stem in sys.stdlib_module_names and f"'{helper.stem}'" in cause:
                return f"{cause}. {helper.name} has the name of one of Python's own: rename it."
    return cause


def _is_text(data: bytes) -> bool:
    try:
        return "\0" not in decode_source(data)
    except (SyntaxError, UnicodeError):
        return False
