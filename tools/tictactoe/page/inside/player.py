"""A player's file, as the page runs it: each move is timed, and each mistake gets plain words."""

import stopwatch  # type: ignore[import-not-found]  # worker.js makes it.

from tictactoe.common.player.loops import Reporter, watched
from tictactoe.common.player.mistakes import FILE, helper_in, line_in, mistake_in
from tictactoe.page.inside import board
from tictactoe.page.inside.own_world import OwnWorld

from engine import TYPE_CHECKING
from engine.rules import Position
from hardware.guest import NOT_UTF8, square_of

if TYPE_CHECKING:
    from typing import Any

NEEDS_CHOOSE = "it needs a function `def choose(position):`, spelt just so, that gives a square."
# By a part of Python's own message. The first that fits is added to it.
HINTS = (
    ("bound_method", "Are the brackets () missing after a name?"),
    ("name 'random'", "Put `import random` at the top."),
    ("NameError", "Is it spelt just as where it was made? Text, such as a letter, needs quotes."),
    ("takes 0 positional", "Does its `def` name what it is given, as in `def choose(position):`?"),
    ("'Position' object has no", "Check its spelling against the list of what `position` has."),
    ("'Vanishing' object has no", "Check its spelling against the list of what `position` has."),
    ("module", "This small Python may not have it."),
    ("IndexError", "Is the list empty, or shorter than that?"),
    ("recursion", "Does a function call itself for ever?"),
    ("pystack", "Does a function call itself for ever?"),
    ("ENOENT", "There is no such file."),
)


class Forfeit(Exception):
    """Its arguments are the message, and whether the player cannot go on at all."""


class PlayerFile:
    def __init__(self, name: str, source: str, path: str = "/" + FILE) -> None:
        self._seconds = 0.0
        self._name = name
        self._source = source
        self._path = path
        self._code: Any = None
        self._names: dict[str, Any] = {}
        self._world: OwnWorld | None = None

    def start_afresh(self) -> None:
        self._names, self._world = {}, None

    def take_seconds(self) -> float:
        """That it has thought for, since this was last asked."""
        seconds, self._seconds = self._seconds, 0
        return seconds

    def __call__(self, position: Position) -> int:
        self._code = self._code or self._compile()
        self._world = self._world or OwnWorld(self._path.rpartition("/")[0] or "/")
        stopwatch.start(self._name)
        try:
            with self._world:
                answer = self._ask(position.copy())
        finally:
            stopwatch.stop()
        try:
            return square_of(answer, position)
        except ValueError as problem:
            where = f'after the moves "{position.moves}"' if position.moves else "on the empty grid"
            words = f"{problem}. That was {where}."
            raise Forfeit(self._told(self._line_of_answer(), words), False)  # noqa: B904

    def _lines_with(self, words: str) -> list[int]:
        lines = enumerate(self._source.lower().split("\n"), 1)
        return [number for number, text in lines if words in text.split("#")[0]]

    def _line_of_choose(self) -> int:
        return min(self._lines_with("def choose") or [0])

    def _line_of_answer(self) -> int:
        returns = self._lines_with("return ")
        return returns[0] if len(returns) == 1 else self._line_of_choose()

    def _told(self, line: int, words: str) -> str:
        return f"{self._name}, line {line}: {words}" if line else f"{self._name}: {words}"

    def _compile(self) -> "Any":
        if "\0" in self._source:
            raise Forfeit(NOT_UTF8.format(self._name) + ".", True)
        if mistake := mistake_in(self._source):
            raise Forfeit(self._told(*mistake), True)
        return compile(watched(self._source), FILE, "exec")

    def _ask(self, position: Position) -> object:
        is_loaded = bool(self._names)
        try:
            if not is_loaded:
                names = dict(Reporter(stopwatch.at).names, __name__="mine", __file__=self._path)
                exec(self._code, names)
                if not callable(names.get("choose")):
                    raise Forfeit(self._told(self._line_of_choose(), NEEDS_CHOOSE), True)
                self._names, is_loaded = names, True
            began = board.seconds()
            answer = self._names["choose"](position)
            self._seconds += board.seconds() - began
            return answer
        except Forfeit:
            raise
        except BaseException as error:  # noqa: BLE001
            cause = f"{type(error).__name__}: {str(error)[:300]}".rstrip(": ")
            hint = next((". " + hint for part, hint in HINTS if part in cause), "")
            is_out = not is_loaded or isinstance(error, MemoryError)
            line = line_in(error) or self._line_of_choose()
            raise Forfeit(self._told(line, helper_in(error) + cause + hint), is_out)  # noqa: B904
