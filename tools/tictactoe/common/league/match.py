"""A match: the games of one X against one O, a move at a time."""

import random
from hashlib import sha256

from tictactoe.common.contest import Side
from tictactoe.common.positions import position_after

from engine import TYPE_CHECKING, NamedTuple
from engine.memory import Memory
from engine.opponents import Rules
from engine.rules import LETTERS

if TYPE_CHECKING:
    from collections.abc import Callable, Container

    from tictactoe.common.contest import Chooser

    Pair = tuple[str, str]  # the names of X and O

# These make Lehmer's generator, which turns one move's luck into the next one's.
LUCK_MULTIPLIER, LUCK_MODULUS = 48271, 2**31 - 1

# `files` has the names of the players that are not built in.
Terms = NamedTuple(
    "Terms", [("rules", Rules), ("games", int), ("seed", int), ("files", "Container[str]")]
)
Game = NamedTuple(
    "Game",
    [
        ("pair", "Pair"),
        ("number", int),  # from 0
        ("moves", str),
        ("result", str),  # "X", "O" or "tie"
        ("cause", "list[str]"),  # It is empty unless the loser forfeited.
        ("milliseconds", "list[int]"),  # that X and O thought for
    ],
)


def _first_luck(seed: int, game_number: int) -> int:
    """No name goes into it, so every player has the same luck."""
    digest = sha256(f"{seed} {game_number}".encode()).digest()
    return int.from_bytes(digest[:4], "big") % (LUCK_MODULUS - 1) + 1


class Match:
    """Opponents that learn share `memory`, which is blank unless it is given."""

    def __init__(
        self,
        pair: "Pair",
        terms: Terms,
        on_game: "Callable[[Game], None]",
        memory: Memory | None = None,
    ) -> None:
        self.pair = pair
        self.terms = terms
        self.memory = memory or Memory()
        self._on_game = on_game
        self.is_over = False
        self._number = 0
        # These are of the game in play.
        self.position = terms.rules.start
        self.mover = pair[0]
        self.luck = _first_luck(terms.seed, 0)  # the seed for the next move
        self._milliseconds = [0, 0]
        self._built_ins: dict[int, Side] = {}  # 0 is X, and 1 is O.

    def play_built_in(self) -> None:
        turn = len(self.position.moves) % 2
        if turn not in self._built_ins:
            who = self.built_in(self.pair[turn], self.pair[1 - turn])
            self._built_ins[turn] = Side(who, self.terms.rules, self.memory, random.choice)
        random.seed(self.luck)
        self._play(self._built_ins[turn].choose(self.position))

    def play_answer(self, move: int | list[str], milliseconds: int) -> None:
        """Takes a file's square, or the cause of its forfeit."""
        turn = len(self.position.moves) % 2
        self._milliseconds[turn] += milliseconds
        if isinstance(move, int):
            self._play(move)
        else:
            self._end_game("OX"[turn], move)

    def built_in(self, name: str, rival: str) -> "str | Chooser":
        """Returns that player as a Side takes it. The laptop has more of them."""
        return name

    def _play(self, square: int) -> None:
        moves = self.position.moves + LETTERS[square]
        self.position = position_after(moves, self.terms.rules.name)
        self.mover = self.pair[len(moves) % 2]
        self.luck = self.luck * LUCK_MULTIPLIER % LUCK_MODULUS
        if self.position.result:
            for turn in sorted(self._built_ins):
                self._built_ins[turn].learn(self.position)
            self._end_game(self.position.result, [])

    def _end_game(self, result: str, cause: list[str]) -> None:
        game = Game(self.pair, self._number, self.position.moves, result, cause, self._milliseconds)
        self._number += 1
        self.is_over = self._number == self.terms.games
        self.position, self.mover = self.terms.rules.start, self.pair[0]
        self.luck = _first_luck(self.terms.seed, self._number)
        self._milliseconds, self._built_ins = [0, 0], {}
        self._on_game(game)


class FirstMove(Match):
    """Loads a file, and asks it for just one move. That is reported as a game with no result."""

    def play_answer(self, move: int | list[str], milliseconds: int) -> None:
        self.is_over = True
        cause = [] if isinstance(move, int) else move
        self._on_game(Game(self.pair, 0, "", "", cause, [milliseconds, 0]))
