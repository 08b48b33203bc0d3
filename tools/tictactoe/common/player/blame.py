"""Builds the messages that say what went wrong while a player ran: where, why, and any cure.

A *fault* is a list of messages. Its first message always has the values `file` and `line`.
"""

from tictactoe.common.messages import Message, message
from tictactoe.common.portable import IS_MICROPYTHON

from engine.rules import Position

PATIENCE_SECONDS = 5  # A player has this long for one move.
LONGEST_ERROR = 300  # Text from a player is cut to this length. Fluent refuses a very long value.

_MISSING_NAME = (
    message("fault-hint-small-python") if IS_MICROPYTHON else message("fault-hint-spelling")
)
# An error gets the first hint whose key is in its text. The two Pythons word their errors
# differently, so some hints have two keys.
HINTS = (
    ("KeyError", message("fault-hint-key")),
    ("method' object is not subscriptable", message("fault-hint-square-brackets")),
    ("method' object isn't subscriptable", message("fault-hint-square-brackets")),
    ("bound_method", message("fault-hint-no-brackets")),
    ("'method'", message("fault-hint-no-brackets")),
    ("t callable", message("fault-hint-not-callable")),  # This is in "not" and in "isn't".
    ("before assignment", message("fault-hint-global")),
    ("UnboundLocalError", message("fault-hint-global")),
    ("name 'random'", message("fault-hint-import-random")),
    ("NameError", message("fault-hint-name")),
    ("takes 0 positional", message("fault-hint-parameter")),
    ("'Position' object has no", message("fault-hint-attribute")),
    ("'Vanishing' object has no", message("fault-hint-attribute")),
    ("no module named", message("fault-hint-module-in-page")),
    ("No module named", message("fault-hint-module")),
    ("import name", _MISSING_NAME),
    ("AttributeError: module", _MISSING_NAME),
    ("only slices with step", message("fault-hint-slice")),
    ("IndexError", message("fault-hint-index")),
    ("recursion", message("fault-hint-recursion")),
    ("pystack", message("fault-hint-stack")),
)


class InputRefused(EOFError):
    """`input` raises this where nobody can answer."""


class MissingFile(OSError):
    """The page's `open` raises this with the path, which MicroPython's own error lacks."""


def located(
    cause: Message | list[Message] | str,
    file: str,
    line: int = 0,
    helper: str = "",
    helper_line: int = 0,
) -> Message:
    """Returns the first message of a fault. `line` is 0 if it is not known."""
    if helper:
        cause = message("fault-in-helper", helper=helper, line=helper_line, cause=cause)
    return message("fault", file=file, line=line, cause=cause)


def explain_error(error: BaseException, module_hints: dict[str, Message]) -> Message:
    """Returns the cause and any cure. `module_hints` has a cure for each import known to fail."""
    if isinstance(error, MemoryError):
        return message("fault-out-of-memory")
    if isinstance(error, InputRefused):
        return message("fault-input-error")
    if isinstance(error, MissingFile):
        return message("fault-missing-file", path=repr(error.args[0])[:LONGEST_ERROR])
    text = _text_of(error)
    has_nulls = "cannot contain null bytes" in text  # Python 3.10 makes that a ValueError.
    if has_nulls or (isinstance(error, SyntaxError) and "utf-8" in text.lower()):
        return message("fault-helper-not-utf8")
    hints = []
    if isinstance(error, (ImportError, AttributeError)):
        hints = [hint for module, hint in module_hints.items() if f"'{module}'" in text]
    hints += [hint for key, hint in HINTS if key in text]
    if hints:
        return message("fault-error-with-hint", error=text, hint=hints[0])
    return message("fault-error", error=text)


def explain_answer(answer: object, kind: str, printed: str) -> list[Message]:
    """Returns the cause and any cure. `kind` and `printed` come from the toy's `square_of`."""
    name = type(answer).__name__[:LONGEST_ERROR]
    shown = printed or message("fault-answer-unprintable", name=name)
    cause = [message("fault-answer", kind=kind, answer=shown)]
    if isinstance(answer, list):
        cause.append(message("fault-hint-list"))
    elif isinstance(answer, Position):
        cause.append(message("fault-hint-position"))
    return cause


def describe(position: Position) -> Message:
    """Returns whose turn it was, the moves so far, and the free squares. Or else, the game."""
    if position.result:
        return message("fault-after-the-game", moves=position.moves)
    side, free = position.turn, str(position.free_squares())
    if position.moves:
        return message("fault-after-moves", side=side, moves=position.moves, free=free)
    return message("fault-on-empty-grid", side=side, free=free)


def _text_of(error: BaseException) -> str:
    """Returns Python's own text for the error, ended like a sentence."""
    name = type(error).__name__[:LONGEST_ERROR]
    try:
        text = f"{name}: {str(error)[:LONGEST_ERROR]}".rstrip(": ")
    except Exception:  # noqa: BLE001  (The player's own exception class may be broken too.)
        text = name
    return text if text[-1] in ".?!" else text + "."
