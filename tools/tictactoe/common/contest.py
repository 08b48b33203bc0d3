"""Plays one game between two programs."""

from tictactoe.common.best_play import minimax_moves

from engine import TYPE_CHECKING
from engine.memory import Memory
from engine.opponents import Rules
from engine.player import Player
from engine.rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.opponents import Pick

    Chooser = Callable[[Position], int]

CASUAL = "casual"  # This player wins or blocks if it can, like a person in a hurry.


def casual_moves(position: Position) -> list[int]:
    return position.winning_moves() or position.blocking_moves() or position.free_squares()


# These players stand in for a person. Each takes any of the moves that its function gives.
STAND_INS = {CASUAL: casual_moves, "minimax": minimax_moves}


class Side:
    """Plays one side of one game. `who` is a function, or names a stand-in or an opponent."""

    def __init__(self, who: "str | Chooser", rules: Rules, memory: Memory, pick: "Pick") -> None:
        is_an_opponent = isinstance(who, str) and who not in STAND_INS
        self._opponent = Player(str(who), memory, pick, rules) if is_an_opponent else None
        self._who = who
        self._memory = memory
        self._pick = pick

    def choose(self, position: Position) -> int:
        if self._opponent:
            return self._opponent.choose(position)[0]
        if isinstance(self._who, str):
            return self._pick(STAND_INS[self._who](position))
        return self._who(position)

    def learn(self, end: Position) -> None:
        """Lets an opponent learn from the game, as it would from one against a person."""
        if self._opponent:
            self._opponent.learn(end.result, end.moves)
            self._memory.save()


def play_game(
    x: "str | Chooser", o: "str | Chooser", rules: Rules, memory: Memory, pick: "Pick"
) -> Position:
    """Returns the last position, after both sides have learned from the game."""
    sides = [Side(who, rules, memory, pick) for who in (x, o)]
    position = rules.start
    while not position.result:
        position = position.play(sides[len(position.moves) % 2].choose(position))
    for side in sides:
        side.learn(position)
    return position
