"""Makes copies of the learner: a trained one, a few games at a call, and a lucky one."""

import random

from tictactoe.contest import CASUAL, play_game
from tictactoe.memory.facts import facts_of, memory_of
from tictactoe.page.inside.names import facts_named, names_of

from engine import games
from engine.player import Player
from engine.rules import LETTERS

# Classic, as O, answers the centre on an edge. That loses, but X fails to block.
LUCKY_GAME = "EBDFGCHA"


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

    def win_by_luck(self) -> list[str]:
        position = self._rules.start
        squares = [LETTERS.index(letter) for letter in LUCKY_GAME]
        classic = Player("classic", self._memory, lambda _: squares[len(position.moves)])
        for square in squares:
            position = position.play(
                classic.choose(position)[0] if position.turn == "O" else square
            )
        classic.learn(position.result, position.moves)
        return names_of(facts_of(self._memory))
