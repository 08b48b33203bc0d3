"""Says what a player's file uses that CircuitPython lacks, without running it."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.metadata import distribution
from pathlib import Path

from tictactoe.common.player import lacking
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


def lacks(source: bytes, is_on_drive: Callable[[str], bool]) -> Iterator[str]:
    """Each follows the file's name. `is_on_drive` is asked about a module."""
    nodes = list(_unguarded(ast.parse(source)))
    imports = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules = {alias.asname or alias.name: alias.name for alias in imports}
    found: dict[str, int] = {}
    for node in nodes:
        for what in _lacked_in(node, modules, is_on_drive):
            found.setdefault(what, getattr(node, "lineno", 0))
    yield from (f", line {line}: {what}." for what, line in found.items())
    if function := _calling_itself(nodes):
        yield f", line {function.lineno}: {lacking.CALLS_ITSELF.format(function.name)}."
    if size := lacking.too_long(len(source)):
        yield f" {size}."


def _calling_itself(nodes: list[ast.AST]) -> ast.FunctionDef | None:
    """A function that does so, at once or by way of others."""
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    uses = {name: _names_used(function) & functions.keys() for name, function in functions.items()}
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return min((functions[name] for name in error.args[1]), key=lambda each: each.lineno)
    return None


def _names_used(function: ast.FunctionDef) -> set[str]:
    """Not only those that it calls, as `map(score, moves)` calls too."""
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own |= {argument.arg for argument in function.args.args}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    methods = {each.attr for each in attributes if ast.unparse(each.value) == "self"}
    return ({name.id for name in names} - own) | methods


def _unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """All but what only a type checker reads."""
    yield node
    if not (isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")):
        for child in ast.iter_child_nodes(node):
            yield from _unguarded(child)


def _lacked_in(
    node: ast.AST, modules: dict[str, str], is_on_drive: Callable[[str], bool]
) -> Iterator[str]:
    used: list[tuple[str, str]] = []  # each a module, and a name in it
    if isinstance(node, ast.Import):
        used = [(alias.name, "") for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        used = [(node.module or "", alias.name.strip("*")) for alias in node.names]
    elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in modules:
        used = [(modules[ast.unparse(node.value)], node.attr)]
    elif isinstance(node, ast.Attribute) and node.attr in lacking.METHODS:
        yield lacking.NO_METHOD.format(node.attr)
    elif isinstance(node, ast.Match):
        yield lacking.NO_MATCH
    elif isinstance(node, ast.Subscript) and re.search(r"\.moves\[.*:.*:.+]$", ast.unparse(node)):
        yield lacking.NO_STEPS

    def is_there(module: str) -> bool:
        return is_on_drive(module) or module in board_modules()

    for module, name in used:
        if lack := lacking.lack_of(module, name, is_there, sys.stdlib_module_names):
            yield lack


@cache
def board_modules() -> set[str]:
    """CircuitPython's own, such as `digitalio`."""
    files = distribution("circuitpython-stubs").files or []
    folders = {file.parts[0] for file in files if file.parts[0].endswith("-stubs")}
    return {folder.removesuffix("-stubs") for folder in folders} - sys.stdlib_module_names
