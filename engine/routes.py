"""A route says where to go next. A screen or a part returns one, and the toy follows it."""

from engine import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from engine.match import Match
    from engine.puzzles import Attempt

# These lead to another screen.
ToMenu = NamedTuple("ToMenu", [])
ChooseOpponent = NamedTuple("ChooseOpponent", [("name", str)])
ChooseRules = NamedTuple("ChooseRules", [("name", "str | None")])  # None picks the next.
ToMatch = NamedTuple("ToMatch", [("x_is_person", bool), ("o_is_person", bool)])
ToRematch = NamedTuple("ToRematch", [("match", "Match")])
ToResult = NamedTuple("ToResult", [("match", "Match")])
ToMap = NamedTuple("ToMap", [])
ToPuzzle = NamedTuple("ToPuzzle", [("number", int)])
ToSolving = NamedTuple("ToSolving", [("attempt", "Attempt")])
ToPrize = NamedTuple("ToPrize", [("attempt", "Attempt")])
ToForget = NamedTuple("ToForget", [])
ToWiringTest = NamedTuple("ToWiringTest", [])

# These stay on the current screen.
Press = NamedTuple("Press", [("key", int)])
TurnKnob = NamedTuple("TurnKnob", [("clicks", int)])  # Clockwise is positive.
Hint = NamedTuple("Hint", [])
SwitchSound = NamedTuple("SwitchSound", [])
ShowProgress = NamedTuple("ShowProgress", [])
Uncover = NamedTuple("Uncover", [])  # This closes the progress, which covers another screen.

if TYPE_CHECKING:
    Route = (
        ToMenu | ChooseOpponent | ChooseRules | ToMatch | ToRematch | ToResult | ToMap
        | ToPuzzle | ToSolving | ToPrize | ToForget | ToWiringTest | Press | TurnKnob | Hint
        | SwitchSound | ShowProgress | Uncover
    )  # fmt: skip
