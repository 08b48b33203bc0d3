"""What can happen. An event is a tuple: one of these kinds, then the details named beside it."""

TYPE_CHECKING = False  # The board has no `typing`; a type checker reads this as True.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Event = tuple[Any, ...]
    Tell = Callable[[Event], None]

TOUCHED = 1  # by any input, so it is awake
SLEPT = 2
MENU = 3  # opponent
RULES = 4  # name
SOUND = 5  # whether it is on
STARTED = 6  # X's name, O's name
TURN = 7  # side
AVOIDED = 8  # squares
MOVED = 9  # side, square, reason
GONE = 10  # square
REFUSED = 11  # square
HINTED = 12  # square
SCORE = 13  # X's wins, O's wins, ties
SAVED = 14  # how many facts
ENDED = 15  # result, moves, whether the computer beat a person
LEARNED = 16
COUNTED = 17  # traps or None, facts
PROGRESS = 18  # the same, on request
PROGRESS_HIDDEN = 19
UNBEATABLE = 20
FORGETTING = 21
ASKED_TO_FORGET = 22
FORGOT = 23
TESTING_COLOR = 24  # its name
TESTING_KEYS = 25
TESTED_KEY = 26  # its name
TESTED_KNOB = 27  # "left" or "right"
NOTE = 28  # text: a warning that may be about nothing
WARNING = 29  # text
ERROR = 30  # text
TROUBLES = (NOTE, WARNING, ERROR)
