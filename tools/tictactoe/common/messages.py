"""Messages for a person, as data. The catalogue in tools/words/ has their wording."""

from engine import TYPE_CHECKING
from engine.rules import LETTERS

if TYPE_CHECKING:
    from typing import Any

    Message = dict[str, Any]
else:
    Message = dict  # MicroPython has no `typing`.


def message(code: str, **values: object) -> Message:
    """A value is a string, a number, another message, or a list of messages to be run together."""
    return {"code": code, "values": values}


def name_of(name: str | Message) -> Message:
    """Returns the title of an opponent, rules or a menu item. Any other name is unchanged."""
    return message("name", name=name)


def one_of(squares: list[int]) -> Message | str:
    """Returns the squares as a choice, such as "A, C or G"."""
    letters = [LETTERS[square] for square in squares]
    others = ", ".join(letters[:-1])
    return message("one-of", others=others, last=letters[-1]) if others else letters[-1]


class Problem(Exception):
    """A failure that the user can act on. Each argument is one line: the cause, then the cure.

    A line is a message. Code that runs only on the laptop may use an English string instead.
    """
