"""A player from a file of one's own, with `def choose(position)`."""

import os
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from numbers import Integral
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from tictactoe.errors import Problem, cause
from tictactoe.files import read_whole
from tictactoe.players.blame import blame, describe, place
from tictactoe.players.room import LARGEST, Room

from engine.rules import Position
from hardware.guest import NO_CHOOSE, square_of

Answer = TypeVar("Answer")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the lines that say where the player was."""


class Guest:
    """Each of its mistakes is a Problem. `modules` are its own, in place of the usual ones."""

    def __init__(
        self,
        path: Path,
        modules: Mapping[str, ModuleType] | None = None,
        surroundings: AbstractContextManager[None] | None = None,
    ) -> None:
        self.path = path
        self.calls = 0  # begun and ended, so it is odd while the file's code runs
        self.is_asking = False  # Time spent in `input` is a person's.
        self._module = ModuleType("tictactoe_guest")
        vars(self._module)["input"] = self._input
        self._module.__file__ = os.path.abspath(path)
        own = {self._module.__name__: self._module, **(modules or {})}
        self._folder = path.resolve().parent  # now, as a player may run in another
        self._room = Room(self._folder, own)
        self._surroundings = surroundings or nullcontext()
        self._choose: Callable[[Position], object] | None = None
        self._position: Position | None = None
        self._thread = 0

    def load(self) -> Callable[[Position], object]:
        if not self._choose:
            self._position, names = None, vars(self._module)
            source = self._source()
            self._run(lambda: exec(compile(source, self.path, "exec"), names))
            if not callable(choose := names.get("choose")):
                raise Problem(NO_CHOOSE.format(self.path) + ".")
            self._choose = choose
        return self._choose

    def __call__(self, position: Position) -> int:
        choose, self._position = self.load(), position
        answer = self._run(lambda: choose(position.copy()))  # The game is safe, whatever it does.
        if not isinstance(answer, int) and isinstance(answer, Integral):  # such as NumPy's
            answer = int(answer)
        try:
            return square_of(answer, position)
        except ValueError as problem:
            code = getattr(choose, "__code__", None)
            line = (
                f", line {code.co_firstlineno}"
                if code and code.co_filename == str(self.path)
                else ""
            )
            raise Problem(f"{self.path}{line}: {problem}.", *self._setting()) from None

    def whereabouts(self, doing: str) -> list[str]:
        """For another thread to ask, while the file's code runs."""
        frames = list(traceback.walk_stack(sys._current_frames().get(self._thread)))
        return [f"{place(self.path, self._folder, reversed(frames))}: {doing}", *self._setting()]

    def _source(self) -> bytes:
        try:
            return read_whole(self.path, LARGEST)
        except OSError as error:
            raise Problem(f"{self.path}: {cause(error)}.") from None

    def _input(self, prompt: object = "") -> str:
        self.is_asking = True
        try:
            return input(prompt)
        finally:
            self.is_asking = False

    def _setting(self) -> list[str]:
        return [describe(self._position)] if self._position else []

    def _run(self, action: Callable[[], Answer]) -> Answer:
        self._thread = threading.get_ident()
        self.calls += 1
        try:
            with self._room, self._surroundings:
                return action()
        except BrokenPipeError:  # Its `print` found that the reader had gone.
            raise
        except KeyboardInterrupt as stop:
            where = place(self.path, self._folder, traceback.walk_tb(stop.__traceback__))
            raise Interrupted(f"It was at {where}.", *self._setting()) from None
        except BaseException as error:  # noqa: BLE001
            raise Problem(blame(self.path, error), *self._setting()) from None
        finally:
            self.calls += 1
