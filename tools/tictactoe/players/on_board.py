"""Reads a player's file for a board, and knows which modules CircuitPython has of its own."""

import ast
import sys
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from tictactoe.errors import Problem
from tictactoe.files import read_at_most
from tictactoe.players.blame import blame

from hardware.guest import NO_CHOOSE

LARGEST = 64_000


def read_player(path: Path) -> bytes:
    """Its bytes, or a Problem if it could play nowhere."""
    source = read_at_most(path, LARGEST + 1)
    if len(source) > LARGEST:
        raise Problem(f"{path} is too large for a board, at over {LARGEST:,} bytes.")
    try:
        tree = ast.parse(source, path)
        source.decode()  # A board reads nothing but UTF-8.
    except (SyntaxError, ValueError) as error:
        raise Problem(blame(path, error)) from None
    if not has_choose(tree):
        raise Problem(NO_CHOOSE.format(path) + ".")
    return source


def has_choose(tree: ast.AST) -> bool:
    return any(
        isinstance(node, ast.FunctionDef) and node.name == "choose"
        or isinstance(node, ast.alias) and (node.asname or node.name) in ("choose", "*")
        or isinstance(node, ast.Name) and node.id == "choose" and isinstance(node.ctx, ast.Store)
        for node in ast.walk(tree)
    )  # fmt: skip


@cache
def board_modules() -> set[str]:
    """CircuitPython's own, such as `digitalio`."""
    files = distribution("circuitpython-stubs").files or []
    folders = {file.parts[0] for file in files if file.parts[0].endswith("-stubs")}
    return {folder.removesuffix("-stubs") for folder in folders} - sys.stdlib_module_names
