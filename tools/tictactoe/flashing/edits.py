"""Finds the files of ours that the user has changed on the drive."""

import ast
import codecs
from pathlib import Path
from typing import NamedTuple

from tictactoe.common.player.source import is_player, source_of
from tictactoe.files import content_of
from tictactoe.flashing.bytecode import THEIRS_TO_CHANGE, Files
from tictactoe.flashing.manifest import entry, read_manifest
from tictactoe.flashing.value_types import wrong_type
from tictactoe.players.on_board import LARGEST

from hardware.own_player import FILE as PLAYER
from hardware.own_player import NOT_UTF8

A_GOOD_LINE = ' A line is like WIN = "text", with a straight quote at each end, or BEAT_MS = 80.'


class Edit(NamedTuple):
    content: bytes
    is_current: bool  # It was made from the very file that is wanted now.
    mistake: str  # why it cannot work, or ""


def edited(drive: Path, wanted: Files) -> dict[str, Edit]:
    """Returns each listed source file that matches no version of ours, nor the start of one."""
    recorded = read_manifest(drive)
    edits = {}
    for name in [name for name in wanted if name.endswith(".py") and name in dict(recorded)]:
        content, original = content_of(drive / name) or b"", wanted[name]
        if entry(name, content) not in recorded and not original.startswith(content):
            is_current = entry(name, original) in recorded
            edits[name] = Edit(content, is_current, mistake_in(name, content, original, is_current))
    return edits


def still_working(drive: Path, wanted: Files) -> list[str]:
    """Returns the names of the edited tunes and words that can stay."""
    return [
        name
        for name, edit in edited(drive, wanted).items()
        if name in THEIRS_TO_CHANGE and edit.is_current and not edit.mistake
    ]


def mistake_in(name: str, content: bytes, original: bytes, is_current: bool = True) -> str:
    """Returns why the file cannot work on a board, or "".

    Values are checked only if `is_current`, since another release's file defines other names.
    """
    if len(content) > LARGEST:
        return f"{name} is too large for a board, at over {LARGEST:,} bytes."
    try:
        tree, ours = ast.parse(content.decode("utf-8-sig")), ast.parse(original)
        compile(tree, name, "exec")  # Some mistakes show only now.
    except SyntaxError as error:
        cure = A_GOOD_LINE if name in THEIRS_TO_CHANGE else ""
        return f"{name}, line {error.lineno}: {error.msg}.{cure}"
    except ValueError:
        return NOT_UTF8.format(name) + "."
    except (MemoryError, RecursionError):
        return f"{name} is nested too deeply."
    starts_the_game = any(
        isinstance(node, ast.ImportFrom) and node.module == "hardware.loop"
        for node in ast.walk(tree)
    )
    if not starts_the_game and is_player(source_of(content)) and not is_player(source_of(original)):
        return f"{name} has been replaced by a player, which belongs in {PLAYER}: copy it there."
    if content.startswith(codecs.BOM_UTF8):
        return f"{name} begins with a byte-order mark: save it as UTF-8 without one."
    if name == "code.py" and not starts_the_game:
        return f"{name} has been replaced by another program, so the game does not start."
    mistake = wrong_type(tree, ours) if name in THEIRS_TO_CHANGE and is_current else ""
    return name + mistake if mistake else ""
