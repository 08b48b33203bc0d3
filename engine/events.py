"""What can happen. The console words it, the speaker sounds it and the display draws it.

Here a square is its letter, and a side is "X" or "O".
"""

from engine import TYPE_CHECKING, NamedTuple

Touched = NamedTuple("Touched", [])  # by any input, so it is awake
Slept = NamedTuple("Slept", [])
MenuOpened = NamedTuple("MenuOpened", [("opponent", str)])
RulesChosen = NamedTuple("RulesChosen", [("name", str)])
SoundSwitched = NamedTuple("SoundSwitched", [("state", str)])  # "on" or "off"

GameStarted = NamedTuple("GameStarted", [("x", str), ("o", str)])
TurnBegan = NamedTuple("TurnBegan", [("side", str)])  # a person's
Pondering = NamedTuple("Pondering", [])  # The guest is about to think, and the loop stands still.
Avoided = NamedTuple("Avoided", [("squares", str)])
Moved = NamedTuple("Moved", [("side", str), ("square", str), ("reason", str)])
Vanished = NamedTuple("Vanished", [("square", str)])
Refused = NamedTuple("Refused", [("square", str), ("is_fading", bool)])
Hinted = NamedTuple("Hinted", [("square", str)])
Scored = NamedTuple("Scored", [("x", int), ("o", int), ("ties", int)])
Saved = NamedTuple("Saved", [("facts", int)])
GameEnded = NamedTuple("GameEnded", [("result", str), ("moves", str), ("beat_a_person", bool)])
Learned = NamedTuple("Learned", [])
BecameUnbeatable = NamedTuple("BecameUnbeatable", [])

# Where the opponent stands, as a match begins and when that changes.
Counted = NamedTuple("Counted", [("tricks", "int | None"), ("facts", int), ("level", int)])
TricksFound = NamedTuple("TricksFound", [("total", int)])
LevelSet = NamedTuple("LevelSet", [("level", int), ("is_best", bool)])  # fair's
ProgressShown = NamedTuple(
    "ProgressShown",
    [("traps", "int | None"), ("facts", int), ("tricks", "int | None"), ("stars", int)],
)
ProgressHidden = NamedTuple("ProgressHidden", [])

MapOpened = NamedTuple("MapOpened", [("stars", "list[int]")])  # of each level
PuzzleStarted = NamedTuple(
    "PuzzleStarted",
    [("name", str), ("rules", str), ("game", str), ("moves", int), ("has_star", bool)],
)
TakenBack = NamedTuple("TakenBack", [("square", str)])
# Its prize is "nothing", "again" for a star that was there, "star", "level" or "all".
Solved = NamedTuple("Solved", [("name", str), ("stars", int), ("prize", str)])

# Its step is what the person must do to go on: "hold", "let go", "confirm" or "finish".
Forgetting = NamedTuple("Forgetting", [("seconds", int), ("step", str), ("stars", int)])
Kept = NamedTuple("Kept", [("is_too_soon", bool)])  # Nothing was forgotten.
Forgot = NamedTuple("Forgot", [])

ColorTested = NamedTuple("ColorTested", [("name", str)])
TestingKeys = NamedTuple("TestingKeys", [])
KeyTested = NamedTuple("KeyTested", [("name", str)])
KnobTested = NamedTuple("KnobTested", [("way", str)])  # "left" or "right"

Noted = NamedTuple("Noted", [("text", str)])  # a warning that may be about nothing
Warned = NamedTuple("Warned", [("text", str)])
Failed = NamedTuple("Failed", [("text", str)])
Crashed = NamedTuple("Crashed", [("trace", "list[str]")])  # Its last line is the cause.
TROUBLES = (Noted, Warned, Failed)

if TYPE_CHECKING:
    from collections.abc import Callable

    Event = tuple[object, ...]  # any of the above
    Tell = Callable[[Event], None]
