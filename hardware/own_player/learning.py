"""What a player that learns is told, and how its file carries what it has learned.

A trained player ends with lines such as `# learned normal [[16,"won"],[514,"tied"]]`. The toy, the
laptop and the page all read them with this.
"""

import json

from engine import TYPE_CHECKING
from engine.rules import Position

if TYPE_CHECKING:
    Entry = tuple[int, int | str]  # a pattern and its value

SURE_ENTRIES = 220  # A dict can grow to this many in the heap that is reserved for it.
LONGEST_STRING = 12
LARGEST_NUMBER = 999_999_999  # A board holds this without using its heap.


def moves_and_ending(start: Position, moves: str, side: str) -> tuple[list[Position], str]:
    """Returns the arguments of `after_game` for one side of a finished game."""
    position, my_moves = start.copy(), []
    for letter in moves:
        position = position.play(letter)
        if position.turn != side:
            my_moves.append(position)
    if position.result == "tie":
        return my_moves, "tied"
    return my_moves, "won" if position.result == side else "lost"


def can_keep(value: object) -> bool:
    """Returns whether a line can hold that value: a whole number or a short string."""
    if type(value) is str:
        return len(value) <= LONGEST_STRING
    return type(value) is int and abs(value) <= LARGEST_NUMBER


def entries_of(line: str) -> "list[Entry]":
    """Returns the entries in a `# learned` line. Raises ValueError if it is damaged."""
    pairs = json.loads(line[line.index("[") :])
    if not all(map(_is_entry, pairs)):
        raise ValueError("not a list of entries")
    return [(pattern, value) for pattern, value in pairs]


def _is_entry(pair: object) -> bool:
    return type(pair) is list and len(pair) == 2 and type(pair[0]) is int and can_keep(pair[1])
