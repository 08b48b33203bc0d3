"""Compiles a player's file, or says why it cannot play."""

import os

from tictactoe.common.player.mentions import imported_in
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.rewriting import mark_loops, mark_returns
from tictactoe.common.player.source import LARGEST, TOO_LARGE, read_start, source_of
from tictactoe.common.player.tokens import LONGEST, statements_of

from engine import TYPE_CHECKING
from hardware.own_player import NOT_UTF8

if TYPE_CHECKING:
    from typing import Any


class CannotPlay(Exception):
    """Its argument says why the player cannot go on at all."""


def read_source(name: str, path: str) -> str:
    content = read_start(path)
    if len(content) > LARGEST:
        raise CannotPlay(f"{name} {TOO_LARGE}")
    source = source_of(content)
    for helper in [module + ".py" for module in imported_in(source)]:
        beside = os.path.join(os.path.dirname(path), helper)
        if os.path.isfile(beside) and len(read_start(beside)) > LARGEST:
            raise CannotPlay(f"{name}: its helper {helper} {TOO_LARGE}")
    return source


def compile_source(name: str, path: str, source: str, with_loops_marked: bool) -> "Any":
    statements = statements_of(source) if len(source) <= LONGEST else []
    # A byte that is not UTF-8 does no harm in a comment.
    if "\0" in source or any("\ufffd" in it.text for each in statements for it in each.tokens):
        raise CannotPlay(NOT_UTF8.format(name) + ".")
    if not statements:
        return compile(source, path, "exec")
    if mistake := mistake_in(source, statements):
        raise CannotPlay(f"{name}, line {mistake.line}: {mistake.words}")
    characters = list(source)
    mark_returns(characters, statements)
    if with_loops_marked:
        mark_loops(characters, statements)
    return compile("".join(characters), path, "exec")
