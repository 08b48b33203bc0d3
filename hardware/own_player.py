"""Runs the drive's mine.py as an opponent, and explains its mistakes to a beginner."""

import builtins
import sys

from engine import TYPE_CHECKING, events, games
from engine.opponents import FORCED, OWN_PLAYER, Opponent, PlayerError, Step, Turn
from engine.rules import LETTERS, Position
from hardware import Part, trace_of
from hardware.own_learning import LEARNED, entries_of, moves_and_ending, rules_of

if TYPE_CHECKING:
    from collections.abc import Iterator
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
DAMAGED = "{}, line {}: this `#learned` line is damaged. Delete it, or save the player again"
LEARNED_TOO_MUCH = "{}: what it learned under {} rules is too much for this toy. Train it less"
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


def _explain(error: BaseException, where: str) -> str:
    """Returns the error in plain words, at the file's line in its traceback, or else at `where`."""
    if isinstance(error, PlayerError):
        return str(error)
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


def _lines_in_file() -> "Iterator[str]":
    """Yields the file's lines, however they end. The whole file may not fit the heap."""
    with open(FILE, "rb") as file:
        if file.read(len(BOM)) != BOM:
            file.seek(0)
        lines = [b""]
        try:
            while piece := file.read(PIECE_SIZE):
                lines = (lines[-1] + piece).splitlines(True)
                for line in lines[:-1]:  # The last may go on in the next piece.
                    yield line.decode().rstrip("\r\n")
            yield lines[-1].decode().rstrip("\r\n")
        except UnicodeError:
            raise PlayerError(NOT_UTF8.format(FILE))  # noqa: B904  (The board has no `from`.)


class OwnPlayer(Part):
    """The opponent `mine`. Its file first runs when a game needs a move, not at power-on.

    The file is compiled at once, though. That needs large blocks of heap, which games fragment.
    It is also a part, so that it hears how each game ends.
    """

    IS_VITAL = True

    def __init__(self, tell: "events.Tell") -> None:
        self.opponent = Opponent([Step(OWN_PLAYER, self._offer, FORCED)], {})
        self._tell = tell
        self._names: dict[str, Any] = {}  # These are the file's globals. A mistake clears them.
        self._modules = dict(sys.modules)  # Any later module is one of the file's helpers.
        self._def_lines = {"choose": "", "after_game": ""}
        self._rules = games.RULES[0]  # those of its latest move
        self._recalled: list[str] = []  # the rules whose `#learned` lines have been read
        self._sides: list[str] = []  # those that it plays in this game
        self._finished: list[tuple[str, str]] = []  # moves and a side, for `after_game`
        self._is_announced = False  # whether the other parts expect the loop to block
        try:
            self._code = self._compile()
        except Exception:  # noqa: BLE001  (A game will try again, and say what is wrong.)
            self._code = None

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.GameStarted):
            self._sides = [side for side, name in zip("XO", event) if name == OWN_PLAYER]
        elif isinstance(event, events.GameEnded) and self._learns():
            self._finished = [(event.moves, side) for side in self._sides]
        elif isinstance(event, events.OwnPlayerAboutToRun):
            self._is_announced = True

    def serve(self, now: int, waiting: bool) -> None:
        """Calls `after_game` once the result's tune is over, or else before the next move."""
        is_announced, self._is_announced = self._is_announced, False
        if self._finished and is_announced:
            self._learn()
        elif self._finished and waiting:
            self._tell(events.OwnPlayerAboutToRun())

    def is_to_blame(self, error: Exception) -> bool:
        """Returns whether an error in the loop is the player's, wherever it was raised."""
        has_filled_the_heap = isinstance(error, MemoryError) and bool(self._names)
        return has_filled_the_heap or isinstance(error, PlayerError)

    def take_blame(self, error: Exception) -> None:
        """Frees the player, and reports what it did wrong."""
        self._free()
        self._tell(events.Touched())  # A sleeping toy would not show the message.
        self._tell(events.Failed(_explain(error, "")))

    def _offer(self, turn: Turn) -> list[int]:
        try:
            if not self._names:
                self._load()
            self._recall(turn.position)
            answer = self._call("choose", turn.position.copy())  # The player may change its copy.
        except (Exception, SystemExit) as error:  # noqa: BLE001
            raise self._mistake(error, "choose")  # noqa: B904
        try:
            return [square_of(answer, turn.position)]
        except ValueError as problem:
            kind, shown = problem.args
        self._free()
        shown = shown or "an object of class " + type(answer).__name__
        why = WRONG[kind].format("a whole number from 0 to 8, or a letter from A to I")
        raise PlayerError(f"{FILE}{self._def_lines['choose']}: choose gave {shown}, {why}")

    def _learns(self) -> bool:
        return callable(self._names.get("after_game"))

    def _learn(self) -> None:
        try:
            while self._finished:
                moves, side = self._finished.pop(0)
                self._call("after_game", *moves_and_ending(self._rules.start, moves, side))
        except (Exception, SystemExit) as error:  # noqa: BLE001
            raise self._mistake(error, "after_game")  # noqa: B904

    def _recall(self, position: Position) -> None:
        """Puts the file's `#learned` entries for this position's rules in `memory`, once."""
        self._rules = [each for each in games.RULES if type(each.start) is type(position)][0]
        name, memory = self._rules.name, self._names.get("memory")
        if name in self._recalled:
            return
        self._recalled.append(name)
        if not (self._learns() and isinstance(memory, dict)):
            return
        try:
            for number, line in enumerate(_lines_in_file(), 1):  # noqa: B007
                if line.startswith(LEARNED) and rules_of(line) == name:
                    memory.update(entries_of(line))
        except ValueError:
            raise PlayerError(DAMAGED.format(FILE, number))  # noqa: B904
        except MemoryError:
            memory.clear()
            raise PlayerError(LEARNED_TOO_MUCH.format(FILE, name))  # noqa: B904

    def _call(self, function: str, *arguments: object) -> object:
        spare = [bytearray(PIECE_SIZE) for _ in range(SPARE_PIECES)]
        try:
            return self._names[function](*arguments)
        finally:
            spare.clear()

    def _mistake(self, error: BaseException, function: str) -> PlayerError:
        """Frees the player, and returns the error in plain words."""
        self._free()  # This comes first, as even the message needs memory.
        return PlayerError(_explain(error, self._def_lines[function]))

    def _free(self) -> None:
        """Drops all that the file and its helpers hold, so that its next move starts afresh."""
        self._names.clear()
        self._recalled.clear()
        self._finished.clear()
        sys.modules.clear()
        sys.modules.update(self._modules)

    def _compile(self) -> "Any":
        return compile(self._read_code(), FILE, "exec")

    def _read_code(self) -> str:
        """Returns the file without its `#learned` lines. Every other line keeps its number."""
        code: list[str] = []
        for number, line in enumerate(_lines_in_file(), 1):
            if line and not line.startswith(LEARNED):
                code += [""] * (number - 1 - len(code)) + [line]
            for function, where in self._def_lines.items():
                if "def " + function in line and not where:
                    self._def_lines[function] = f", line {number}"
        return "\n".join(code)

    def _load(self) -> None:
        for name, function in BUILT_INS.items():
            setattr(builtins, name, function)  # There the file's helpers find them too.
        self._names["__name__"], self._names["__file__"] = OWN_PLAYER, FILE
        exec(self._code or self._compile(), self._names)
        if not callable(self._names.get("choose")):
            raise PlayerError(NO_CHOOSE.format(FILE))
