"""The computer's side of one game: it moves, and afterwards it learns."""

from engine import opponents
from engine.memory import Memory
from engine.opponents import FORCED, NORMAL, REMEMBERED, Rules, Turn, consider
from engine.rules import Position


class Player:
    def __init__(
        self, name: str, memory: Memory, pick: "opponents.Pick", rules: Rules = NORMAL
    ) -> None:
        if name not in rules.opponents:
            raise ValueError(f"there is no opponent {repr(name)}")
        self.remembered = False  # whether its latest move came from memory
        self._opponent = rules.opponents[name]
        self._memory = memory
        self._pick = pick
        self._choices: dict[str, opponents.Choices] = {}  # by side

    def choose(self, position: Position) -> tuple[int, str]:
        """A move, and the reason for it."""
        turn = Turn(position, self._memory)
        moves, (reason, _, sort) = consider(self._opponent, turn)
        square = self._pick(moves)
        self.remembered = sort == REMEMBERED
        choices = self._choices.setdefault(position.turn, [])
        if self._opponent[1] and sort != FORCED:
            choices.append((square, turn.patterns()))
        return square, reason

    def learn(self, result: str | None) -> int:
        """Learn from a game that ended in "X", "O" or "tie". Returns the number of new facts."""
        new = 0
        for side, choices in self._choices.items():
            ending = "tied" if result == "tie" else "won" if result == side else "lost"
            if result in ("X", "O", "tie") and ending in self._opponent[1]:
                new += sum(self._opponent[1][ending](self._memory, choices))
        return new
