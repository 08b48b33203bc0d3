"""A match: the games of one X against one O, a move at a time."""

import random
from hashlib import sha256

from tictactoe.common.contest import move_by_move

from engine import TYPE_CHECKING, NamedTuple
from engine.memory import Memory
from engine.opponents import Rules
from engine.rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

    from tictactoe.common.contest import Chooser

    Pair = tuple[str, str]  # the names of X and O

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
        self.is_over = False
        self.position = terms.rules.start
        self.terms = terms
        self.memory = memory or Memory()
        self._on_game = on_game
        self._number = 0
        self._milliseconds = [0, 0]
        self._answer = 0
        self._game: Iterator[Position] | None = None

    def mover(self) -> str:
        return self.pair[len(self.position.moves) % 2]

    def luck(self) -> int:
        """Returns the seed for this move. No name counts, so every player has the same luck."""
        moment = f"{self.terms.seed} {self._number} {len(self.position.moves)}"
        return int.from_bytes(sha256(moment.encode()).digest()[:3], "big")

    def play_built_in(self) -> None:
        random.seed(self.luck())
        self._advance()

    def play_answer(self, move: int | list[str], milliseconds: int) -> None:
        """Takes a file's square, or the cause of its forfeit."""
        side = len(self.position.moves) % 2
        self._milliseconds[side] += milliseconds
        if isinstance(move, int):
            self._answer = move
            self._advance()
        else:
            self._end_game("OX"[side], move)

    def built_in(self, name: str, rival: str) -> "str | Chooser":
        """Returns that player as `move_by_move` takes it. The laptop has more of them."""
        return name

    def _advance(self) -> None:
        if self._game is None:
            x, o = [self._side(name, rival) for name, rival in (self.pair, reversed(self.pair))]
            self._game = move_by_move(x, o, self.terms.rules, self.memory, random.choice)
        self.position = next(self._game)
        if self.position.result:
            list(self._game)  # The opponents learn as it ends.
            self._end_game(self.position.result, [])

    def _side(self, name: str, rival: str) -> "str | Chooser":
        if name in self.terms.files:
            return lambda position: self._answer
        return self.built_in(name, rival)

    def _end_game(self, result: str, cause: list[str]) -> None:
        game = Game(self.pair, self._number, self.position.moves, result, cause, self._milliseconds)
        self.position, self._game, self._milliseconds = self.terms.rules.start, None, [0, 0]
        self._number += 1
        self.is_over = self._number == self.terms.games
        self._on_game(game)


class FirstMove(Match):
    """Loads a file, and asks it for just one move. A forfeit is the only game that it reports."""

    def play_answer(self, move: int | list[str], milliseconds: int) -> None:
        if not isinstance(move, int):
            super().play_answer(move, milliseconds)
        self.is_over = True
