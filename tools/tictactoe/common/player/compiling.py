"""Compiles a player's file, or says why it cannot play."""

import os

from tictactoe.common.messages import message
from tictactoe.common.player.blame import located
from tictactoe.common.player.mentions import imported_in
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.rewriting import mark_loops, mark_returns
from tictactoe.common.player.source import LARGEST, is_utf8, read_start, source_of
from tictactoe.common.player.tokens import LONGEST, statements_of

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from types import CodeType


class CannotPlay(Exception):
    """The player cannot go on at all. The arguments are the messages of its fault."""


def read_source(name: str, path: str) -> str:
    """Returns the file's source, unless it or a helper is too large, or it is not UTF-8."""
    content = read_start(path)
    if len(content) > LARGEST:
        raise CannotPlay(message("fault-too-large", file=name, line=0, most=LARGEST))
    source = source_of(content)
    if not is_utf8(source):
        raise CannotPlay(message("fault-not-utf8", file=name, line=0))
    for helper in [module + ".py" for module in imported_in(source)]:
        helper_path = os.path.join(os.path.dirname(path), helper)
        if os.path.isfile(helper_path) and len(read_start(helper_path)) > LARGEST:
            cause = message("fault-helper-too-large", helper=helper, most=LARGEST)
            raise CannotPlay(located(cause, name))
    return source


def compile_source(name: str, path: str, source: str, with_loops_marked: bool) -> "CodeType":
    """Returns code that reports its own lines. A very long source is compiled as it is."""
    if len(source) > LONGEST:
        return compile(source, path, "exec")
    statements = statements_of(source)
    if mistake := mistake_in(source, statements):
        raise CannotPlay(located(mistake.cause, name, mistake.line))
    characters = list(source)
    mark_returns(characters, statements)
    if with_loops_marked:
        mark_loops(characters, statements)
    return compile("".join(characters), path, "exec")
