"""Runs the drive's mine.py as an opponent, and explains its mistakes to a beginner."""

import builtins
import gc
import sys

from engine import TYPE_CHECKING
from engine.opponents import FORCED, OWN_PLAYER, Opponent, PlayerError, Step, Turn
from engine.rules import LETTERS, Position
from hardware import RESERVE_SIZE, trace_of
from hardware.own_player.built_ins import BUILT_INS as BUILT_INS
from hardware.own_player.file import FILE as FILE
from hardware.own_player.file import line_of, read_code

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# These are the kinds of wrong answer. The tools have their own wording for each.
WRONG = {
    "taken": "which is taken",
    "none": "so a `return` may be missing. It must give {}",
    "digits": "but it must give {}. The quotes make that text",
    "other": "but it must give {}",
}
NO_CHOOSE = "{} needs a function `def choose(position):` that gives a square"


def square_of(answer: object, position: Position) -> int:
    """Returns the free square that `choose` meant, or raises ValueError(key in WRONG, repr)."""
    square = answer
    kind = "none" if answer is None else "other"
    if isinstance(answer, str):
        if answer.isdigit():
            kind = "digits"
        elif len(answer) == 1:
            square = LETTERS.find(answer.upper())
    if isinstance(square, int) and type(square) is not bool and square in range(9):
        if not position.at(square):
            return square
        kind = "taken"
    try:
        shown = repr(answer)[:30]
    except (Exception, SystemExit):  # noqa: BLE001  (The player's own `__repr__` may fail.)
        shown = ""
    raise ValueError(kind, shown)


def _explain(error: BaseException, where: str) -> str:
    """Returns the error in plain words, at the file's line in its traceback, or else at `where`."""
    trace = trace_of(error)
    for line in trace:  # The innermost call comes last.
        if f'File "{FILE}",' in line:
            where = "," + line.split(",")[1]
    cause = trace[-1]
    if isinstance(error, MemoryError):
        cause = (
            "it ran out of memory, as a toy has little. Make it remember less, or make it shorter"
        )
    elif "pystack exhausted" in cause or "maximum recursion" in cause:
        cause = "it went too many calls deep for a toy. Look fewer moves ahead, or use a loop"
    return f"{FILE}{where}: {cause}"


class OwnPlayer:
    """The opponent `mine`. Its file first runs when a game needs a move, not at power-on.

    The file is compiled at once, though. That needs large blocks of heap, which games fragment.
    """

    def __init__(self, reserve: list[bytes]) -> None:
        self.opponent = Opponent([Step(OWN_PLAYER, self._offer, FORCED)], {})
        self.names: dict[str, Any] = {}  # These are the file's globals. A mistake clears them.
        self.may_learn = False
        self.before_move: Callable[[Position], None] | None = None
        self._modules: dict[str, Any] = {}  # the firmware's own, from before the file first ran
        self.reserve = reserve  # a large block of heap, for its code or else for its `memory`
        self._code = self._try_to_compile()
        if not (self._code and self.may_learn):
            reserve.clear()
            self._code = self._code or self._try_to_compile()

    def is_to_blame(self, error: Exception) -> bool:
        """Returns whether an error in the loop is the player's, wherever it was raised."""
        has_filled_the_heap = isinstance(error, MemoryError) and bool(self.names or self.reserve)
        return has_filled_the_heap or isinstance(error, PlayerError)

    def free_after(self, error: BaseException, function: str = "") -> PlayerError:
        """Drops all that the file and its helpers hold, and returns the error in plain words."""
        has_run = bool(self.names)
        self.names.clear()  # This comes first, as even the message needs memory.
        if isinstance(error, MemoryError):
            self.reserve.clear()
        if self._modules:
            sys.modules.clear()
            sys.modules.update(self._modules)
        if has_run and self.may_learn and not self.reserve:
            try:  # noqa: SIM105  (The board has no contextlib.)
                self.reserve.append(bytes(RESERVE_SIZE))  # Its next `memory` needs that gap again.
            except MemoryError:
                pass
        if isinstance(error, PlayerError):
            return error
        return PlayerError(_explain(error, function and line_of(function)))

    def _offer(self, turn: Turn) -> list[int]:
        try:
            if not self.names:
                self._load()
            if self.before_move:
                self.before_move(turn.position)
            answer = self.names["choose"](turn.position.copy())  # The player may change its copy.
        except (Exception, SystemExit) as error:  # noqa: BLE001
            raise self.free_after(error, "choose")  # noqa: B904  (The board has no `from`.)
        try:
            return [square_of(answer, turn.position)]
        except ValueError as problem:
            kind, shown = problem.args
        shown = shown or "an object of class " + type(answer).__name__
        why = WRONG[kind].format("a whole number from 0 to 8, or a letter from A to I")
        where = line_of("choose")
        raise self.free_after(PlayerError(f"{FILE}{where}: choose gave {shown}, {why}"))

    def _try_to_compile(self) -> "Any":
        try:
            return self._compile()
        except Exception:  # noqa: BLE001  (A game will try again, and say what is wrong.)
            return None

    def _compile(self) -> "Any":
        code = read_code()
        self.may_learn = b"after_game" in code or b"import *" in code
        gc.collect()  # What is kept then fills the smallest gaps, and splits no large one.
        return compile(code, FILE, "exec")

    def _load(self) -> None:
        try:
            self._modules = self._modules or dict(sys.modules)
        except MemoryError:  # No gap is large enough. A smaller memory is better than none.
            self.reserve.clear()
            self._modules = dict(sys.modules)
        for name, function in BUILT_INS.items():
            setattr(builtins, name, function)  # There the file's helpers find them too.
        self.names["__name__"], self.names["__file__"] = OWN_PLAYER, FILE
        exec(self._code or self._compile(), self.names)
        if not callable(self.names.get("choose")):
            raise PlayerError(NO_CHOOSE.format(FILE))
