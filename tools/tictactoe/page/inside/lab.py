"""Games between programs, a few at a call: to train a copy, and to test a pupil's player."""

import random

from tictactoe.page.inside import board  # noqa: F401  (It must be first.)

# isort: split
from tictactoe.memory.facts import facts_of, memory_of
from tictactoe.page.inside.guest import EditorsGuest
from tictactoe.page.inside.names import facts_named, names_of

from engine import games
from engine.memory import Memory
from engine.opponents import BLOCK, GUEST, RANDOM, WIN, Opponent, Rules
from engine.player import Player
from engine.rules import LETTERS

CASUAL = Opponent([WIN, BLOCK, RANDOM], {})  # It plays like a person in a hurry.
# Classic, as O, answers the centre on an edge. That loses, but X fails to block.
LUCKY_GAME = "EBDFGCHA"


class Calls:
    def __init__(self, rules: str, facts: list[str]) -> None:
        self._rules = games.named(rules)
        self._memory = memory_of(facts_named(facts))
        self._guest = EditorsGuest()

    def train(self, count: int) -> dict[str, object]:
        score = _play(games.with_guest(self._rules, CASUAL), "learner", self._memory, count)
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

    def begin_test(self, source: str) -> None:
        """Against one opponent, whose memory is blank."""
        self._guest.write(source)
        self._memory = Memory()

    def test(self, opponent: str, count: int) -> list[int]:
        rules = games.with_guest(self._rules, self._guest.opponent)
        wins, ties, losses = _play(rules, opponent, self._memory, count)
        return [losses, ties, wins]


def _play(rules: Rules, opponent: str, memory: Memory, count: int) -> list[int]:
    """That opponent's wins, ties and losses against the guest, as X and O in turn."""
    score = [0, 0, 0]
    for number in range(count):
        own, other = ("X", "O") if number % 2 else ("O", "X")
        players = {
            own: Player(opponent, memory, random.choice, rules),
            other: Player(GUEST, memory, random.choice, rules),
        }
        position = rules.start
        while not position.result:
            position = position.play(players[position.turn].choose(position)[0])
        players[own].learn(position.result, position.moves)
        score[[own, "tie", other].index(position.result)] += 1
    return score
