"""Provides the laptop's built-in players, and plays games between them."""

import random
from functools import cached_property
from typing import TYPE_CHECKING

from tictactoe.common.best_play import minimax_moves
from tictactoe.common.contest import STAND_INS, play_game
from tictactoe.common.league.match import Match
from tictactoe.search import Exploiter

from engine.games import normal
from engine.memory import Memory
from engine.opponents import Rules, Turn
from engine.rules import Position

if TYPE_CHECKING:
    from tictactoe.common.contest import Chooser

    from engine.opponents import Pick

# Where marks vanish a game may never end, so the exploiter looks only this many of its moves ahead.
FADING_HORIZON = 2
NAMES = [*normal.OPPONENTS, *STAND_INS, "exploiter"]


def seed_or_any(seed: int | None) -> int:
    return random.SystemRandom().getrandbits(64) if seed is None else seed


class Arena:
    """Plays games between built-in players, which share one memory."""

    def __init__(
        self,
        seed: int | None,
        rules: Rules = normal.RULES,
        memory: Memory | None = None,
    ) -> None:
        self.memory = memory or Memory()
        self._rules = rules
        self._random = random.Random(seed)
        self._exploiters: dict[str, Exploiter] = {}  # The key is the victim's name.
        self._memory_version = self.memory.changes, self.memory.fair_level

    def play(self, x: str, o: str) -> Position:
        pick = self._random.choice
        sides = self.side(x, o, pick), self.side(o, x, pick)
        return play_game(*sides, self._rules, self.memory, pick)

    def side(self, name: str, victim: str, pick: "Pick") -> "str | Chooser":
        """Returns that player as `play_game` takes it."""
        if name in self._rules.opponents or name in STAND_INS:
            return name
        options = self.exploiter(victim).moves
        return lambda position: pick(options(position))

    def exploiter(self, victim: str) -> Exploiter:
        def options(position: Position) -> list[int]:
            if victim in self._rules.opponents:
                return Turn(self._rules.opponents[victim], position, self.memory).moves
            if victim not in NAMES:  # It cannot see into a file, so it expects anything.
                return position.free_squares()
            return STAND_INS.get(victim, minimax_moves)(position)

        version = self.memory.changes, self.memory.fair_level
        if version != self._memory_version:  # The victim has learned, so the odds are out of date.
            self._exploiters, self._memory_version = {}, version
        if victim not in self._exploiters:
            horizon = FADING_HORIZON if self._rules.start.MARKS_FADE else None
            self._exploiters[victim] = Exploiter(options, horizon)
        return self._exploiters[victim]


class LaptopMatch(Match):
    """A match in which the exploiter can play too."""

    def built_in(self, name: str, rival: str) -> "str | Chooser":
        return self._arena.side(name, rival, random.choice)

    @cached_property
    def _arena(self) -> Arena:
        return Arena(0, self.terms.rules, self.memory)
