"""The toy's opponent `mine`. Its code runs in another worker, so the page brings each answer."""

from engine import events
from engine.opponents import FORCED, OWN_PLAYER, Opponent, PlayerError, Step
from engine.toy import Toy
from hardware import Part


class Mine(Part):
    IS_VITAL = True

    def __init__(self, toy: Toy) -> None:
        self._toy = toy
        self.opponent = Opponent([Step(OWN_PLAYER, lambda turn: [self._square()], FORCED)], {})
        self.moves = ""
        self.is_asked = False  # The toy's time must then stand still, as it would on a board.
        self.finished: list[tuple[str, str, list[str]]] = []  # Each has rules, moves and sides.
        self._answer: int | str = 0
        self._rules = ""
        self._sides: list[str] = []

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.GameStarted):
            self.moves, self._rules = "", self._toy.rules.name
            self._sides = [side for side, name in zip("XO", event) if name == OWN_PLAYER]
        elif isinstance(event, events.GameEnded) and self._sides:
            self.finished.append((self._rules, event.moves, self._sides))
        elif isinstance(event, events.Moved):
            self.moves += event.square
        elif isinstance(event, events.OwnPlayerAboutToRun):
            self.is_asked = True

    def set_answer(self, answer: int | str) -> None:
        """Takes a square, or the words for a mistake."""
        self.is_asked, self._answer = False, answer

    def _square(self) -> int:
        if isinstance(self._answer, str):
            raise PlayerError(self._answer)
        return self._answer
