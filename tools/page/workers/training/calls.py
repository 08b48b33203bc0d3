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
        """As X and O in turn. The score is its wins, ties and losses."""
        score = [0, 0, 0]
        for number in range(count):
            x, o = ("learner", CASUAL) if number % 2 else (CASUAL, "learner")
            result = play_game(x, o, self._rules, self._memory, random.choice).result
            endings = ["X", "tie", "O"] if x == "learner" else ["O", "tie", "X"]
            score[endings.index(str(result))] += 1
        return {"score": score, "facts": names_of(facts_of(self._memory))}
