"""Runs the drive's mine.py as an opponent, and explains its mistakes to a beginner."""

import builtins

from engine import TYPE_CHECKING
from engine.opponents import FORCED, OWN_PLAYER, Opponent, PlayerError, Step, Turn
from engine.rules import LETTERS, Position
from hardware import trace_of

if TYPE_CHECKING:
    from typing import Any

FILE = OWN_PLAYER + ".py"
BOM = b"\xef\xbb\xbf"  # Some editors begin a file with it, and a board cannot compile it.
# These are the kinds of wrong answer. The tools have their own wording for each.
WRONG = {
    "taken": "which is taken",
    "none": "so a `return` may be missing. It must give {}",
    "digits": "but it must give {}. The quotes make that text",
    "other": "but it must give {}",
}
NO_CHOOSE = "{} needs a function `def choose(position):` that gives a square"
NOT_UTF8 = "{} is not saved as UTF-8: use Save As, and choose that encoding"
# While the player thinks, 6 KB of heap are reserved so that the rest of the game can go on.
SPARE_PIECES, PIECE_SIZE = 24, 256
_next = next  # BUILT_INS replaces the board's own `next`.


def _stable_sorted(items: "Any", key: "Any" = None, reverse: bool = False) -> "list[Any]":
    """Returns a sorted list in which ties keep their order. A board's `sorted` mixes them."""
    result: list[Any] = []
    keys: list[Any] = []
    for item in items:
        value = key(item) if key else item
        low, high = 0, len(keys)
        while low < high:
            middle = (low + high) // 2
            if keys[middle] < value if reverse else value < keys[middle]:
                high = middle
            else:
                low = middle + 1
        keys.insert(low, value)
        result.insert(low, item)
    return result


def _next_or_default(items: "Any", *default: object) -> object:
    try:
        return _next(items)
    except StopIteration:
        if default:
            return default[0]
        raise


def _format(value: object, spec: str = "") -> str:
    return ("{:" + spec + "}").format(value)


# These work as a laptop's do. A board's own are missing, or do less.
BUILT_INS: "dict[str, Any]" = {
    "sorted": _stable_sorted,
    "next": _next_or_default,
    "format": _format,
}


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


class OwnPlayer:
    """The opponent `mine`. Its file first runs when a game needs a move, not at power-on.

    The file is compiled at once, though. That needs large blocks of heap, which games fragment.
    """

    def __init__(self) -> None:
        self.opponent = Opponent([Step(OWN_PLAYER, self._offer, FORCED)], {})
        self._names: dict[str, Any] = {}  # These are the file's globals. A mistake clears them.
        self._def_line = ""
        try:
            self._code = self._compile()
        except Exception:  # noqa: BLE001  (A game will try again, and say what is wrong.)
            self._code = None

    def _offer(self, turn: Turn) -> list[int]:
        try:
            if not self._names:
                self._load()
            answer = self._ask(turn.position.copy())  # The player may change its copy.
        except (Exception, SystemExit) as error:  # noqa: BLE001
            self._names.clear()  # This comes first, as even the message needs memory.
            raise PlayerError(self._explain(error))  # noqa: B904  (The board has no `from`.)
        try:
            return [square_of(answer, turn.position)]
        except ValueError as problem:
            kind, shown = problem.args
        self._names.clear()
        shown = shown or "an object of class " + type(answer).__name__
        why = WRONG[kind].format("a whole number from 0 to 8, or a letter from A to I")
        raise PlayerError(f"{FILE}{self._def_line}: choose gave {shown}, {why}")

    def _ask(self, position: Position) -> object:
        spare = [bytearray(PIECE_SIZE) for _ in range(SPARE_PIECES)]
        try:
            return self._names["choose"](position)
        finally:
            spare.clear()

    def _explain(self, error: BaseException) -> str:
        if isinstance(error, PlayerError):
            return str(error)
        trace = trace_of(error)
        where = self._def_line
        for line in trace:  # The innermost call comes last.
            if f'File "{FILE}",' in line:
                where = "," + line.split(",")[1]
        cause = trace[-1]
        if isinstance(error, MemoryError):
            cause = (
                "it ran out of memory, as a toy has little. "
                "Make it remember less, or make it shorter"
            )
        elif "pystack exhausted" in cause or "maximum recursion" in cause:
            cause = "it went too many calls deep for a toy. Look fewer moves ahead, or use a loop"
        return f"{FILE}{where}: {cause}"

    def _compile(self) -> "Any":
        with open(FILE, "rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    if "def choose" in line.decode() and not self._def_line:
                        self._def_line = f", line {number}"
                except UnicodeError:
                    raise PlayerError(NOT_UTF8.format(FILE))  # noqa: B904
            size = file.tell()
            file.seek(0)
            if file.read(len(BOM)) != BOM:
                file.seek(0)
            # With a size, `read` allocates only one block. The heap may not have two.
            return compile(file.read(size), FILE, "exec")

    def _load(self) -> None:
        for name, function in BUILT_INS.items():
            setattr(builtins, name, function)  # There the file's helpers find them too.
        self._names["__name__"], self._names["__file__"] = OWN_PLAYER, FILE
        exec(self._code or self._compile(), self._names)
        if not callable(self._names.get("choose")):
            raise PlayerError(NO_CHOOSE.format(FILE))
