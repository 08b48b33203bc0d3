"""Starts the virtual board, and connects it to a terminal or a pipe."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path

from tictactoe.common.messages import Problem
from tictactoe.files import read_at_most
from tictactoe.play.pipe import lines_of, play_piped
from tictactoe.play.player import VirtualPlayer
from tictactoe.players.near_misses import warn_of_near_misses
from tictactoe.virtual.board import VirtualBoard
from tictactoe.virtual.nvm_file import default_path, open_nvm

from hardware.settings import LARGEST


def play(
    memory: Path | None, settings: Path | None, seed: int | None, board: str, player: Path | None
) -> None:
    content = read_at_most(settings, LARGEST + 1) if settings else b""
    if len(content) > LARGEST:
        raise Problem(f"{settings} is too large for a board, at over {LARGEST:,} bytes: trim it.")
    if player:
        read_at_most(player, 0)  # If it is missing, say so now.
        warn_of_near_misses(str(player), player)
    is_drawn = bool(sys.stdin and sys.stdin.isatty())
    with open_nvm(memory or default_path()) as nvm, ExitStack() as stack:
        virtual = VirtualBoard(nvm, content, seed, board)
        mine = None
        if player:
            mine = stack.enter_context(closing(VirtualPlayer(player, virtual, is_drawn, seed)))
        if not is_drawn:
            play_piped(virtual, lines_of(sys.stdin.buffer) if sys.stdin else [])
            return
        from tictactoe.play.terminal import run_in_terminal  # A pipe needs no slow imports.

        run_in_terminal(virtual)
        if mine and (lines := mine.whereabouts()):
            raise KeyboardInterrupt(*lines)
