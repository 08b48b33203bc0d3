"""Where the toy can go. A route is a tuple: one of these, then the details named beside it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Route = tuple[Any, ...]

MENU = 1
CHOOSE = 2  # opponent
RULES = 3  # name, or None for the next set
GAME = 4  # whether X is a person, whether O is
NEXT_GAME = 5  # match
RESULT = 6  # match, the colours of its marks
FORGET = 7
WIRING = 8

# These stay on the screen that is showing.
PRESS = 9  # key
KNOB = 10  # clicks clockwise
HINT = 11
PROGRESS = 12
SOUND = 13
NOWHERE = 14
