"""Trains a copy of the learner, a few games at a call."""

import random

from tictactoe.common.contest import CASUAL, play_game
from tictactoe.common.memory.facts import facts_of, memory_of
from tictactoe.common.memory.names import facts_named, names_of

from engine import games


class Calls:
    def __init__(self, rules: str, facts: list[str]) -> None:
        self._rules = games.named(rules)
        self._memory = memory_of(facts_named(facts))

    def train(self, count: int) -> dict[str, object]:
        """Plays that many games, as X and O in turn. Returns their score, and all its facts."""
        won = lost = 0
        for number in range(count):
            x, o = ("learner", CASUAL) if number % 2 else (CASUAL, "learner")
            result = play_game(x, o, self._rules, self._memory, random.choice).result
            winner = {"X": x, "O": o}.get(str(result))
            won += winner == "learner"
            lost += winner == CASUAL
        return {"score": {"won": won, "lost": lost}, "facts": names_of(facts_of(self._memory))}
