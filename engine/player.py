"""The computer's side of one game: it moves, and afterwards it learns."""

from engine.memory import Memory
from engine.opponents import OPPONENTS, Turn, consider, strike_out_lost, won_before
from engine.rules import Position

TYPE_CHECKING = False  # The board has no `typing`; a type checker reads this as True.
if TYPE_CHECKING:
    from collections.abc import Callable


class Player:
    def __init__(self, name: str, memory: Memory, pick: "Callable[[list[int]], int]") -> None:
        if name not in OPPONENTS:
            raise ValueError(f"there is no opponent {repr(name)}")
        self._name = name
        self._memory = memory
        self._pick = pick
        self._learns = won_before in OPPONENTS[name]
        self._unforced: list[tuple[Turn, int]] = []

    def choose(self, position: Position) -> tuple[int, str]:
        """A move, and the reason for it."""
        turn = Turn(position, self._memory)
        moves, reason = consider(self._name, turn)
        square = self._pick(moves)
        if self._learns and reason not in ("win", "block"):
            self._unforced.append((turn, turn.patterns()[square]))
        return square, reason

    def learn(self, result: str) -> int:
        """Learn from a game that ended in "X", "O" or "tie". Returns the number of new facts."""
        new = 0
        # Last move first: a power cut part-way through then leaves only proved facts.
        for turn, pattern in reversed(self._unforced):
            if result in (turn.position.turn, "tie"):
                new += self._memory.add("tied" if result == "tie" else "won", pattern)
            elif strike_out_lost in OPPONENTS[self._name]:
                # All that followed this move was forced or lost, so the move itself loses.
                new += self._memory.add("lost", pattern)
                lost = self._memory.patterns["lost"]
                if any(other not in lost for other in turn.patterns().values()):
                    break  # A way out may be left here, so the move before is not to blame.
        return new
