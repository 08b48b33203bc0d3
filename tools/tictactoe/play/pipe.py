"""The virtual board behind a pipe: lines in, lines out, on virtual time."""

import sys
import threading
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from tictactoe.common.messages import Problem
from tictactoe.virtual.board import VirtualBoard

SILENCE_SECONDS = 2
LONGEST_LINE = 1_000_000  # The board itself refuses far shorter ones, and goes on.
WAITING = (
    "tictactoe: input is a pipe and not a terminal, so this waits for lines such as `A E`, and "
    "draws no keys.\nTo see them, run it in a terminal. In Git Bash, put `winpty` before it."
)


def lines_of(stream: BinaryIO) -> Iterator[bytes]:
    while line := stream.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise Problem(f"the input has a line of over {LONGEST_LINE:,} bytes, so it is no game.")
        yield line


def play_piped(board: VirtualBoard, lines: Iterable[bytes]) -> None:
    """Types each line on the board's console, and runs until the game waits for more."""
    board.shortest_sleep_ms = 20  # Nobody is watching, so one pass a frame is plenty.

    def wants_input() -> bool:
        for line in board.read_lines():
            print(line, flush=True)
        return board.is_waiting()

    board.run_until(wants_input)
    for line in _explaining_silence(iter(lines)):
        # PowerShell and Notepad may begin with a byte-order mark.
        board.chip.serial.send(line.removeprefix(BOM_UTF8).rstrip(b"\r\n") + b"\n")
        board.run_until(wants_input)


def _explaining_silence(lines: Iterator[bytes]) -> Iterator[bytes]:
    """Yields the lines. If one is long in coming, it says once what it is waiting for."""
    explained = threading.Event()

    def explain() -> None:
        explained.set()
        print(WAITING, file=sys.stderr, flush=True)

    while not explained.is_set():
        timer = threading.Timer(SILENCE_SECONDS, explain)
        timer.start()
        try:
            line = next(lines, None)
        finally:
            timer.cancel()
        if line is None:
            return
        yield line
    yield from lines
