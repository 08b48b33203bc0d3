"""What can happen. An event is a tuple: one of these kinds, then the details named beside it."""

TYPE_CHECKING = False  # The board has no `typing`; a type checker reads this as True.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Event = tuple[Any, ...]
    Tell = Callable[[Event], None]

MENU = 1  # opponent
STARTED = 2  # X's name, O's name
TURN = 3  # side
MOVED = 4  # side, square, reason
REFUSED = 5  # square
SAVED = 6  # how many facts
ENDED = 7  # result, moves
ASKED_TO_FORGET = 8
FORGOT = 9
TESTING_COLOR = 10  # its name
TESTING_KEYS = 11
TESTED_KEY = 12  # its name
WARNING = 13  # text
ERROR = 14  # text
NOTE = 15  # text: a warning that may be about nothing
TROUBLES = (NOTE, WARNING, ERROR)
