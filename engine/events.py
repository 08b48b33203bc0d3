"""The events that the toy reports. The console, the speaker and the display each present them.

In an event, a square is its letter, and a side is "X" or "O".
"""

from engine import TYPE_CHECKING, NamedTuple

Touched = NamedTuple("Touched", [])  # There was an input, so the toy is awake.
Slept = NamedTuple("Slept", [])
MenuOpened = NamedTuple("MenuOpened", [("opponent", str)])
RulesChosen = NamedTuple("RulesChosen", [("name", str)])
SoundSwitched = NamedTuple("SoundSwitched", [("state", str)])  # "on" or "off"

GameStarted = NamedTuple("GameStarted", [("x", str), ("o", str)])
TurnBegan = NamedTuple("TurnBegan", [("side", str)])  # It is sent only for a person's turn.
OwnPlayerAboutToRun = NamedTuple("OwnPlayerAboutToRun", [])  # mine.py will block the loop.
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

# These give the opponent's progress, when a match begins and whenever it changes.
Counted = NamedTuple("Counted", [("tricks", "int | None"), ("facts", int), ("level", int)])
TricksFound = NamedTuple("TricksFound", [("tricks", int)])
LevelSet = NamedTuple("LevelSet", [("level", int), ("is_best", bool)])  # the level of `fair`
ProgressShown = NamedTuple(
    "ProgressShown",
    [("traps", "int | None"), ("facts", int), ("tricks", "int | None"), ("stars", int)],
)
ProgressHidden = NamedTuple("ProgressHidden", [])

MapOpened = NamedTuple("MapOpened", [("stars", "list[int]")])  # a count for each level
PuzzleStarted = NamedTuple(
    "PuzzleStarted",
    [("name", str), ("rules", str), ("game", str), ("moves", int), ("has_star", bool)],
)
TakenBack = NamedTuple("TakenBack", [("square", str)])
# The prize is "nothing", "star", "level", "all", or "again" if the star was already won.
Solved = NamedTuple("Solved", [("name", str), ("stars", int), ("prize", str)])

# The step is what the person must do to go on: "hold", "let go", "confirm" or "finish".
Forgetting = NamedTuple("Forgetting", [("seconds", int), ("step", str), ("stars", int)])
Kept = NamedTuple("Kept", [("is_too_soon", bool)])  # Nothing was forgotten.
Forgot = NamedTuple("Forgot", [])

ColorTested = NamedTuple("ColorTested", [("name", str)])
TestingKeys = NamedTuple("TestingKeys", [])
KeyTested = NamedTuple("KeyTested", [("name", str)])
KnobTested = NamedTuple("KnobTested", [("name", str)])  # "left" or "right"

Noted = NamedTuple("Noted", [("text", str)])  # a warning that may be a false alarm
Warned = NamedTuple("Warned", [("text", str)])
Failed = NamedTuple("Failed", [("text", str)])
Crashed = NamedTuple("Crashed", [("trace", "list[str]")])  # Its last line is the cause.
TROUBLES = (Noted, Warned, Failed)

if TYPE_CHECKING:
    from collections.abc import Callable

    Event = tuple[object, ...]  # any of the above
    Tell = Callable[[Event], None]
