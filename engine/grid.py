"""The base class of a match and of a puzzle."""

from engine import events
from engine.rules import LETTERS, Position


class Grid:
    """Holds the position, makes moves in it, and reports each one as an event."""

    def __init__(self, position: Position, human_sides: list[str], tell: "events.Tell") -> None:
        self.position = position
        self._human_sides = human_sides
        self._tell = tell

    def is_persons_turn(self) -> bool:
        return not self.position.result and self.position.turn in self._human_sides

    def announce_turn(self) -> None:
        if self.is_persons_turn():
            self._tell(events.TurnBegan(self.position.turn))

    def move(self, square: int, reason: str = "") -> None:
        side = self.position.turn
        self.position = self.position.play(square)
        self._tell(events.Moved(side, LETTERS[square], reason))
        if self.position.gone is not None:
            self._tell(events.Vanished(LETTERS[self.position.gone]))
        self.announce_turn()

    def refuse(self, square: int) -> None:
        """Reports a press on a square that is taken."""
        self._tell(events.Refused(LETTERS[square], self.position.is_fading(square)))
        self.announce_turn()
