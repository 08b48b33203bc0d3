"""The computer's side of one game."""

from engine import opponents
from engine.games import normal
from engine.memory import Memory
from engine.opponents import Rules, Turn
from engine.rules import Position


class Player:
    """Chooses an opponent's moves, and remembers them so that it can learn from the result."""

    def __init__(
        self, name: str, memory: Memory, pick: "opponents.Pick", rules: Rules = normal.RULES
    ) -> None:
        if name not in rules.opponents:
            raise ValueError(f"there is no opponent {repr(name)}")
        self._opponent = rules.opponents[name]
        self._memory = memory
        self._pick = pick
        self._chosen: dict[str, list[int]] = {}  # by side: the patterns of its unforced moves

    def choose(self, position: Position) -> tuple[int, str]:
        """Returns a square to play, and the reason for it."""
        turn = self.think(position)
        return self.decide(turn), turn.reason

    def think(self, position: Position) -> Turn:
        """Returns the moves that the opponent likes best."""
        return Turn(self._opponent, position, self._memory, self._pick)

    def decide(self, turn: Turn) -> int:
        """Picks one of those moves, remembers it for the lesson, and returns its square."""
        square = self._pick(turn.moves)
        chosen = self._chosen.setdefault(turn.position.turn, [])
        if self._opponent.lessons and turn.category != opponents.FORCED and turn.patterns():
            chosen.append(turn.patterns()[square])
        return square

    def learn(self, result: str | None, moves: str = "") -> int:
        """Learns from a game that ended in "X", "O" or "tie". Returns the number of new facts."""
        before, lessons = self._memory.changes, self._opponent.lessons
        for side, chosen in self._chosen.items():
            ending = "tied" if result == "tie" else "won" if result == side else "lost"
            if result in ("X", "O", "tie") and ending in lessons:
                lessons[ending](self._memory, chosen, moves)
        return self._memory.changes - before
