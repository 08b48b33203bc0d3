"""Finds whether a player made from cards can be beaten, by following every possible game."""

from tictactoe.common.player.learned import split
from tictactoe.common.virtual.chip import Namespace

from engine import TYPE_CHECKING
from engine.games import normal
from engine.rules import LETTERS, Position
from hardware.own_player import FILE

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    Options = Callable[[Position], list[int]]

POSITIONS_PER_STEP = 400


def options_of(source: str) -> "Options":
    """Returns a function that gives every move that the player might choose, with its memory."""
    names: dict[str, Any] = {}
    code, memories = split(source, FILE)
    exec(code, names)
    names.get("memory", {}).update(memories.get(normal.RULES.name, {}))
    # The cards end in `random.choice(squares)`, which now returns all of the squares.
    names["random"] = Namespace(choice=lambda squares: squares)
    options: Options = names["choose"]
    return options


class Losses:
    """Counts the games that the player can lose on one side. `search` must run to its end."""

    def __init__(self, source: str, side: str) -> None:
        self.count = 0
        self.shortest = ""
        self._options = options_of(source)
        self._side = side
        # Only through `.moves` can a card tell apart two games that left the same marks.
        self._uses_move_order = ".moves" in source
        self._known: dict[object, tuple[int, str]] = {}  # The key is the marks on the grid.
        self._visits = 0

    def search(self) -> "Iterator[bool]":
        """Yields True now and then, while there is more to do."""
        self.count, self.shortest = yield from self._losses_from(Position())

    def _losses_from(self, position: Position) -> "Generator[bool, None, tuple[int, str]]":
        """Returns the number of lost games from there, and the moves left in a shortest one."""
        self._visits += 1
        if not self._visits % POSITIONS_PER_STEP:
            yield True
        count, shortest = 0, ""
        is_own = position.turn == self._side
        for square in self._options(position) if is_own else position.free_squares():
            after = position.play(square)
            if after.result:
                games, moves = int(after.result not in (self._side, "tie")), ""
            else:
                known = self._known.get(after.value())
                games, moves = known or (yield from self._losses_from(after))
            if games and (not count or len(moves) + 1 < len(shortest)):
                shortest = LETTERS[square] + moves
            count += games
        if not self._uses_move_order:
            self._known[position.value()] = count, shortest
        return count, shortest
