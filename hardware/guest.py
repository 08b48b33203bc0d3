"""mine.py on the drive, as an opponent. It is a beginner's, so each mistake gets plain words."""

from engine import TYPE_CHECKING
from engine.opponents import FORCED, GUEST, GuestError, Opponent, Step, Turn
from engine.rules import LETTERS, Position
from hardware import trace_of

if TYPE_CHECKING:
    from collections.abc import Callable

FILE = GUEST + ".py"
WANTED = "a whole number from 0 to 8, or a letter from A to I"
NO_CHOOSE = "{} needs a function `def choose(position):` that gives a square"
NOT_UTF8 = "{} is not saved as UTF-8: use Save As, and choose that encoding"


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
    raise ValueError(f"choose gave {repr(answer)[:30]}, {why}")


class Guest:
    """The file is not run until a game needs a move, so no mistake in it can spoil a power-on."""

    def __init__(self) -> None:
        self.opponent = Opponent([Step(GUEST, self._offer, FORCED)], {})
        self._choose: Callable[[Position], object] | None = None
        self._def_line = ""

    def _offer(self, turn: Turn) -> list[int]:
        try:
            self._choose = self._choose or self._load()
            answer = self._choose(turn.position.copy())  # The game is safe, whatever it does.
        except GuestError:
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001
            lines = trace_of(error)
            places = [line.split(",")[1] for line in lines if f'File "{FILE}",' in line]
            place = "," + places[-1] if places else self._def_line
            raise GuestError(f"{FILE}{place}: {lines[-1]}")  # noqa: B904  (The board has no `from`.)
        try:
            return [square_of(answer, turn.position)]
        except ValueError as problem:
            raise GuestError(f"{FILE}{self._def_line}: {problem}")  # noqa: B904

    def _load(self) -> "Callable[[Position], object]":
        with open(FILE, "rb") as file:
            try:
                source = file.read().decode().replace("\ufeff", "")
            except UnicodeError:
                raise GuestError(NOT_UTF8.format(FILE))  # noqa: B904
        before, found, _ = source.partition("def choose")
        self._def_line = ", line " + str(before.count("\n") + 1) if found else ""
        names: dict[str, object] = {"__name__": GUEST}
        exec(compile(source, FILE, "exec"), names)
        choose = names.get("choose")
        if not callable(choose):
            raise GuestError(NO_CHOOSE.format(FILE))
        return choose
