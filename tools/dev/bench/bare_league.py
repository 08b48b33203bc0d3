"""Plays a league's games in one interpreter, with no referee and no limits.

This is the baseline on the laptop and in the page, so it also runs on MicroPython.
"""

import tictactoe  # noqa: F401  (On a laptop, this makes `engine` importable.)

from engine import TYPE_CHECKING
from engine.rules import Position

if TYPE_CHECKING:
    from typing import Any


class Calls:
    def __init__(self, sources: list[str]) -> None:
        self._choosers = []
        for source in sources:
            names: dict[str, Any] = {}
            exec(source, names)
            self._choosers.append(names["choose"])

    def play(self, x: int, o: int, games: int) -> None:
        sides = {"X": self._choosers[x], "O": self._choosers[o]}
        for _ in range(games):
            position = Position()
            while not position.result:
                position = position.play(sides[position.turn](position))
