"""Can a player that is made from cards be beaten? Every game that it could play is followed."""

from tictactoe.virtual.chip import Namespace

from engine import TYPE_CHECKING
from engine.rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Options = Callable[[Position], list[int]]

POSITIONS_A_PAUSE = 100


def options_of(source: str) -> "Options":
    names: dict[str, Any] = {}
    exec(source, names)
    # With this for `random`, `choose` gives all that it might choose.
    names["random"] = Namespace(choice=lambda squares: squares)
    options: Options = names["choose"]
    return options


class Losses:
    """The games that it can lose on one side. They are known once `search` has run out."""

    def __init__(self, options: "Options", side: str) -> None:
        self.count = 0
        self.shortest = ""
        self._options = options
        self._side = side

    def search(self) -> "Iterator[bool]":
        """No card minds how the grid is turned, so one position stands for all of its pattern."""
        layer = {0: (Position(), 1)}  # by pattern: a position, and the games that lead there
        while layer:
            later: dict[int, tuple[Position, int]] = {}
            for number, (position, games) in enumerate(layer.values()):
                if not position.result:
                    self._add_moves(position, games, later)
                elif position.line and position.result != self._side:
                    self.count += games
                    self.shortest = self.shortest or position.moves
                if not number % POSITIONS_A_PAUSE:
                    yield True  # There is more to do.
            layer = later

    def _add_moves(
        self, position: Position, games: int, later: dict[int, tuple[Position, int]]
    ) -> None:
        is_own, patterns = position.turn == self._side, position.patterns()
        for square in self._options(position) if is_own else position.free_squares():
            after, others = later.get(patterns[square]) or (position.play(square), 0)
            later[patterns[square]] = after, others + games
