"""Reads a player's file for a board, and knows which modules CircuitPython has of its own."""

import sys
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from tictactoe.common.messages import Problem
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.source import is_player
from tictactoe.common.player.tokens import statements_of
from tictactoe.files import read_at_most

from hardware.own_player import NO_CHOOSE, NOT_UTF8

LARGEST = 64_000


def read_player(path: Path) -> bytes:
    """Its bytes, or a Problem if it could play nowhere."""
    source = read_at_most(path, LARGEST + 1)
    if len(source) > LARGEST:
        raise Problem(f"{path} is too large for a board, at over {LARGEST:,} bytes.")
    try:
        text = source.decode("utf-8-sig")  # A board reads nothing but UTF-8, even in a comment.
    except UnicodeError:
        raise Problem(NOT_UTF8.format(path) + ".") from None
    if mistake := mistake_in(text, statements_of(text)):
        raise Problem(f"{path}, line {mistake.line}: {mistake.words}")
    if not is_player(text):
        raise Problem(NO_CHOOSE.format(path) + ".")
    return source


@cache
def board_modules() -> set[str]:
    """CircuitPython's own, such as `digitalio`."""
    files = distribution("circuitpython-stubs").files or []
    folders = {file.parts[0] for file in files if file.parts[0].endswith("-stubs")}
    return {folder.removesuffix("-stubs") for folder in folders} - sys.stdlib_module_names
