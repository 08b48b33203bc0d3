"""Messages for a person, as data. The catalogue in tools/words/ has their wording."""

from engine import TYPE_CHECKING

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


class Problem(Exception):
    """A failure that the user can act on. Each argument is one line: the cause, then the cure.

    A line is a message. Code that runs only on the laptop may use an English string instead.
    """
