"""Reports where a player is during a slow move. It runs in a thread of the player's process."""

import ast
import sys
import threading
from collections.abc import Callable
from functools import cache
from itertools import takewhile
from time import sleep
from traceback import walk_stack
from types import FrameType

from tictactoe.common.player.blame import describe
from tictactoe.common.player.loader import PlayerFile
from tictactoe.common.player.source import read_start, source_of

SAMPLE_SECONDS = 0.1

Stack = list[tuple[FrameType, int]]  # The outermost call comes first.


def report_slow_moves(player: PlayerFile, send: Callable[[dict[str, object]], None]) -> None:
    """Samples the main thread's stack for ever, and reports any move that outlasts a sample."""
    move, stacks = 0, list[Stack]()
    while True:
        sleep(SAMPLE_SECONDS)
        if move != player.moves_begun or not player.is_running:
            move, stacks = player.moves_begun, []
            continue
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        stacks = [*stacks[-30:], [(call, line or 0) for call, line in walk_stack(frame)][::-1]]
        position = player.position
        turn = [describe(position)] if position else []
        send({"location": player.locate(_lasting_calls(stacks)), "turn": turn})


def _lasting_calls(stacks: list[Stack]) -> list[tuple[str, int]]:
    """Returns the calls that are in every sample. The endless loop is in the last of them."""
    levels = list(takewhile(lambda level: len({frame for frame, _ in level}) == 1, zip(*stacks)))
    calls = [(level[-1][0].f_code.co_filename, level[-1][1]) for level in levels]
    file, line = calls.pop()
    return [*calls, (file, _while_around(file, [number for _, number in levels[-1]]) or line)]


def _while_around(file: str, lines: list[int]) -> int:
    """Returns the line of the innermost `while` that holds all of those lines, or 0."""
    loops = _whiles_in(file)
    return max((top for top, end in loops if top <= min(lines) and max(lines) <= end), default=0)


@cache
def _whiles_in(file: str) -> list[tuple[int, int]]:
    try:
        nodes = ast.walk(ast.parse(source_of(read_start(file))))
    except (OSError, SyntaxError, ValueError):
        return []
    return [(node.lineno, node.end_lineno or 0) for node in nodes if isinstance(node, ast.While)]
