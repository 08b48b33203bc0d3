"""mine.py on the drive, as an opponent. It is a beginner's, so each mistake gets plain words."""

import builtins

from engine import TYPE_CHECKING
from engine.opponents import FORCED, OWN_PLAYER, Opponent, PlayerError, Step, Turn
from engine.rules import LETTERS, Position
from hardware import trace_of

if TYPE_CHECKING:
    from typing import Any

FILE = OWN_PLAYER + ".py"
BOM = b"\xef\xbb\xbf"  # Some editors begin a file with it, and a board cannot compile it.
WANTED = "a whole number from 0 to 8, or a letter from A to I"
NO_CHOOSE = "{} needs a function `def choose(position):` that gives a square"
NOT_UTF8 = "{} is not saved as UTF-8: use Save As, and choose that encoding"
TOO_DEEP = "it went too many calls deep for a toy. Look fewer moves ahead, or use a loop"
TOO_BIG = "it ran out of memory, as a toy has little. Make it remember less, or make it shorter"
# While the player thinks, 6 KB are kept from it for the rest of the game.
SPARE_PIECES, PIECE_SIZE = 24, 256
_next = next  # The board's own is about to be replaced.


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
    """What `choose` meant, or a ValueError that says what is wrong with it."""
    square = answer
    if isinstance(answer, str) and answer.upper() in list(LETTERS):
        square = LETTERS.index(answer.upper())
    if not isinstance(square, int) or isinstance(square, bool) or not 0 <= square < 9:
        why = "but it must give " + WANTED
        if answer is None:
            why = "so a `return` may be missing. It must give " + WANTED
        elif isinstance(answer, str) and answer.isdigit():
            why += ". The quotes make that text"
    elif position.at(square):
        why = "which is taken"
    else:
        return square
    try:
        shown = repr(answer)[:30]
    except (Exception, SystemExit):  # noqa: BLE001  (The player's own `__repr__` may fail.)
        shown = "an object of class " + type(answer).__name__
    raise ValueError(f"choose gave {shown}, {why}")


def _cause_of(error: BaseException, last_line: str) -> str:
    if isinstance(error, MemoryError):
        return TOO_BIG
    is_too_deep = "pystack exhausted" in last_line or "maximum recursion" in last_line
    return TOO_DEEP if is_too_deep else last_line


class OwnPlayer:
    """The file is not run until a game needs a move, so no mistake in it can spoil a power-on.

    It is compiled at once, though. That needs the heap in large pieces, and games break it up.
    """

    def __init__(self) -> None:
        self.opponent = Opponent([Step(OWN_PLAYER, self._offer, FORCED)], {})
        self._names: dict[str, Any] = {}  # the file's own. After a mistake it starts afresh.
        self._def_line = ""
        try:
            self._code = self._compile()
        except Exception:  # noqa: BLE001  (A game will try again, and say what is wrong.)
            self._code = None

    def _offer(self, turn: Turn) -> list[int]:
        try:
            if not self._names:
                self._load()
            answer = self._ask(turn.position.copy())  # So the game is safe from it.
        except (Exception, SystemExit) as error:  # noqa: BLE001
            self._names.clear()  # First, since even the message needs memory.
            raise PlayerError(self._explain(error))  # noqa: B904  (The board has no `from`.)
        try:
            return [square_of(answer, turn.position)]
        except ValueError as problem:
            self._names.clear()
            raise PlayerError(f"{FILE}{self._def_line}: {problem}")  # noqa: B904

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
        places = [line.split(",")[1] for line in trace if f'File "{FILE}",' in line]
        place = "," + places[-1] if places else self._def_line
        return f"{FILE}{place}: {_cause_of(error, trace[-1])}"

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
            # Read by its size, the file needs one piece of the heap. A second may be too much.
            return compile(file.read(size), FILE, "exec")

    def _load(self) -> None:
        for name, function in BUILT_INS.items():
            setattr(builtins, name, function)  # There the file's helpers find them too.
        self._names["__name__"], self._names["__file__"] = OWN_PLAYER, FILE
        exec(self._code or self._compile(), self._names)
        if not callable(self._names.get("choose")):
            raise PlayerError(NO_CHOOSE.format(FILE))
