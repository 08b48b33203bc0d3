"""`tictactoe play`: the virtual board, on a screen or behind a pipe."""

import sys
from pathlib import Path

from tictactoe.errors import Problem
from tictactoe.files import read_at_most
from tictactoe.virtual.board import VirtualBoard
from tictactoe.virtual.nvm_file import default_path, open_nvm
from tictactoe.virtual.pipe import play_piped

LARGEST_SETTINGS = 64_000


def play(memory: Path | None, settings: Path | None, seed: int | None) -> None:
    content = read_at_most(settings, LARGEST_SETTINGS + 1) if settings else b""
    if len(content) > LARGEST_SETTINGS:
        raise Problem(f"{settings} is too large to be a board's settings.toml")
    with open_nvm(memory or default_path()) as nvm:
        board = VirtualBoard(nvm, content, seed)
        if sys.stdin and sys.stdin.isatty():
            from tictactoe.virtual.screen import BoardApp  # Slow to import, and a pipe needs none.

            app = BoardApp(board)
            app.run()
            if app.return_code:
                raise Problem("the virtual board stopped unexpectedly")
        else:
            play_piped(board, sys.stdin.buffer if sys.stdin else [])
