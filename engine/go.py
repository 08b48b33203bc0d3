"""Where the toy can go. A route is a tuple: one of these, then the details named beside it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Route = tuple[Any, ...]

MENU = 1
CHOOSE = 2  # opponent
GAME = 3  # whether X is a person, whether O is
RESULT = 4  # the last position, its colours, who is a person, whether it taught
FORGET = 5
WIRING = 6
MENU_KEY = 7  # square: the menu, with this key pressed
PRESS = 8  # square: a typed key
NOWHERE = 9
