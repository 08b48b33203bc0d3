"""Plays a match, which is the games of one X against one O, a move at a time."""

import random
from hashlib import sha256

from tictactoe.common.contest import Side
from tictactoe.common.messages import Message
from tictactoe.common.positions import position_after

from engine import TYPE_CHECKING, NamedTuple
from engine.memory import Memory
from engine.opponents import Rules
from engine.rules import LETTERS

if TYPE_CHECKING:
    from collections.abc import Callable, Container

    from tictactoe.common.contest import Chooser

    Pair = tuple[str, str]  # These are the names of X and O.

# Lehmer's generator uses these to turn one move's seed into the next move's.
SEED_MULTIPLIER, SEED_MODULUS = 48271, 2**31 - 1

# `files` has the names of the players that are not built in.
Terms = NamedTuple(
    "Terms", [("rules", Rules), ("games", int), ("seed", int), ("files", "Container[str]")]
)
Game = NamedTuple(
    "Game",
    [
        ("pair", "Pair"),
        ("number", int),  # The first game is 0.
        ("moves", str),
        ("result", str),  # "X", "O" or "tie"
        ("fault", "list[Message]"),  # It is empty unless the loser forfeited.
        ("milliseconds", "list[int]"),  # X and O thought for this long.
    ],
)


def _first_seed(seed: int, game_number: int) -> int:
    """Returns the seed for a game's first move. It is the same for every pair of players."""
    digest = sha256(f"{seed} {game_number}".encode()).digest()
    return int.from_bytes(digest[:4], "big") % (SEED_MODULUS - 1) + 1


class Match:
    """Calls `on_game` after each game. Learners use `memory`, which is blank by default."""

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
        self.learners: set[str] = set()  # These files are told how each game ended.
        self.memory_sizes: dict[str, int] = {}  # Each of them then says how many entries it has.
        # These describe the current game.
        self.position = terms.rules.start
        self.mover = pair[0]
        self.move_seed = _first_seed(terms.seed, 0)
        self._milliseconds = [0, 0]
        self._built_ins: dict[int, Side] = {}  # 0 is X, and 1 is O.
        self._untold: list[str] = []  # These learners have yet to hear that it has ended.

    def play_built_in(self) -> None:
        turn = len(self.position.moves) % 2
        if turn not in self._built_ins:
            who = self.built_in(self.pair[turn], self.pair[1 - turn])
            self._built_ins[turn] = Side(who, self.terms.rules, self.memory, random.choice)
        random.seed(self.move_seed)
        self._play(self._built_ins[turn].choose(self.position))

    def play_answer(self, move: int | list[Message], milliseconds: int) -> None:
        """Takes a file's square, or its size after a game. A fault forfeits the game."""
        turn = self.pair.index(self.mover)
        self._milliseconds[turn] += milliseconds
        if not isinstance(move, int):
            self._end_game("OX"[turn], move)
        elif self.position.result:
            self.memory_sizes[self.mover] = move
            self._tell_or_end(self.position.result)
        else:
            self._play(move)

    def side_of(self, name: str) -> str:
        return "XO"[self.pair.index(name)]

    def built_in(self, name: str, rival: str) -> "str | Chooser":
        """Returns that player as a Side takes it. The laptop's subclass has more players."""
        return name

    def _play(self, square: int) -> None:
        moves = self.position.moves + LETTERS[square]
        self.position = position_after(moves, self.terms.rules.name)
        self.mover = self.pair[len(moves) % 2]
        self.move_seed = self.move_seed * SEED_MULTIPLIER % SEED_MODULUS
        if self.position.result:
            self._untold = [name for name in self.pair if name in self.learners]
            self._tell_or_end(self.position.result)

    def _tell_or_end(self, result: str) -> None:
        """Gives the turn to the next file that learns, or else ends the finished game."""
        if self._untold:
            self.mover = self._untold.pop(0)
            return
        for turn in sorted(self._built_ins):
            self._built_ins[turn].learn(self.position)
        self._end_game(result, [])

    def _end_game(self, result: str, fault: list[Message]) -> None:
        game = Game(self.pair, self._number, self.position.moves, result, fault, self._milliseconds)
        self._number += 1
        self.is_over = self._number == self.terms.games
        self.position, self.mover = self.terms.rules.start, self.pair[0]
        self.move_seed = _first_seed(self.terms.seed, self._number)
        self._milliseconds, self._built_ins = [0, 0], {}
        self._on_game(game)


class FirstMove(Match):
    """Loads a file, and asks it for just one move. That is reported as a game with no result."""

    def play_answer(self, move: int | list[Message], milliseconds: int) -> None:
        self.is_over = True
        fault = [] if isinstance(move, int) else move
        self._on_game(Game(self.pair, 0, "", "", fault, [milliseconds, 0]))
