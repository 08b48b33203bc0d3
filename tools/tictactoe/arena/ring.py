"""Games between any two players, on the laptop."""

import random
from collections.abc import Callable, Mapping

from tictactoe.common.contest import CASUAL, casual_moves, play_game
from tictactoe.search import Exploiter, Options, minimax_moves

from engine.games import normal
from engine.memory import Memory
from engine.opponents import Rules, Turn
from engine.rules import Position

Chooser = Callable[[Position], int]
FADING_HORIZON = 2  # of its own moves: a game that goes round in circles has no end to look to
STAND_INS: dict[str, Options] = {CASUAL: casual_moves, "minimax": minimax_moves}
NAMES = [*normal.OPPONENTS, *STAND_INS, "exploiter"]


class Arena:
    def __init__(
        self,
        seed: int | None,
        rules: Rules = normal.RULES,
        memory: Memory | None = None,
        guests: Mapping[str, Chooser] | None = None,
    ) -> None:
        self.memory = memory or Memory()
        self._rules = rules
        self._guests = guests or {}
        self._chance = random.Random(seed)
        self._exploiters: dict[str, Exploiter] = {}  # by victim
        self._exploiters_know = self.memory.changes, self.memory.fair_level

    def play(self, x: str, o: str) -> Position:
        sides = self._side(x, o), self._side(o, x)
        return play_game(*sides, self._rules, self.memory, self._chance.choice)

    def _side(self, name: str, victim: str) -> str | Chooser:
        if name in self._rules.opponents or name == CASUAL:
            return name
        if name in self._guests:
            return self._guests[name]
        options = STAND_INS.get(name) or self.exploiter(victim).moves
        return lambda position: self._chance.choice(options(position))

    def exploiter(self, victim: str) -> Exploiter:
        def options(position: Position) -> list[int]:
            if victim in self._rules.opponents:
                return Turn(self._rules.opponents[victim], position, self.memory).moves
            if victim in self._guests:  # It cannot see into a file, so it expects anything.
                return position.free_squares()
            return STAND_INS.get(victim, minimax_moves)(position)

        if self._exploiters_know != (known := (self.memory.changes, self.memory.fair_level)):
            self._exploiters, self._exploiters_know = {}, known
        if victim not in self._exploiters:
            horizon = FADING_HORIZON if self._rules.start.MARKS_FADE else None
            self._exploiters[victim] = Exploiter(options, horizon)
        return self._exploiters[victim]
