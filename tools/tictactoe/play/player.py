"""Makes a file the virtual board's mine.py. It runs as it would in the arena."""

import io
import sys
import threading
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from tictactoe.errors import Problem, plain, warn
from tictactoe.players.guest import Guest, Interrupted
from tictactoe.players.watch import still_running
from tictactoe.virtual.board import VirtualBoard
from tictactoe.virtual.chip import Namespace

from engine.rules import Position
from hardware.guest import FILE


class _Lines(io.TextIOBase):
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self.rest = ""

    def write(self, text: str) -> int:
        *lines, self.rest = (self.rest[:1000] + text).split("\n")
        for line in lines:
            self._show(plain(line))
        return len(text)


class VirtualPlayer:
    def __init__(self, path: Path, board: VirtualBoard, is_drawn: bool) -> None:
        self.guest = Guest(path)
        self._board = board
        self._is_drawn = is_drawn
        board.files[FILE] = b"from laptop import choose"
        board.interpreter.modules["laptop"] = Namespace(choose=self._choose)

    def say_slow(self, guest: Guest) -> None:
        if self._is_drawn:
            self._board.show_line(plain(" ".join(["warning", *still_running(guest), "Q quits."])))
        else:
            warn(*still_running(guest))

    def interruption(self) -> Interrupted:
        return Interrupted(*self.guest.whereabouts("that is where it was."))

    def _choose(self, position: Position) -> int:
        """In a thread of its own, so that the terminal still answers if it never returns."""
        outcome: list[int | Problem] = []
        thread = threading.Thread(target=lambda: outcome.append(self._ask(position)), daemon=True)
        try:
            thread.start()
            thread.join(0.02)
            while thread.is_alive():
                if self._is_drawn:
                    self._board.stand_still()
                thread.join(0.002)
        except KeyboardInterrupt:
            raise self.interruption() from None
        if isinstance(outcome[0], Problem):
            error = self._board.interpreter.modules["engine.opponents"].GuestError
            raise error(" ".join(outcome[0].args))
        return outcome[0]

    def _ask(self, position: Position) -> int | Problem:
        keyboard, sys.stdin, printed = sys.stdin, io.StringIO(), _Lines(self._board.show_line)
        try:
            with redirect_stdout(printed):
                return self.guest(position)
        except Problem as problem:
            return problem
        except (KeyboardInterrupt, BrokenPipeError) as error:  # Here only the file can raise these.
            return Problem(f"{self.guest.path} raised {type(error).__name__}.")
        finally:
            sys.stdin = keyboard
            printed.write("\n" * bool(printed.rest))
