"""A player that looks two moves ahead. Try: tictactoe arena docs/examples/careful.py learner"""

import random

from engine.rules import Position


def wins(position: Position) -> list[int]:
    """Returns the squares that win at once, for the side whose turn it is."""
    if position.result:
        return []
    return [each for each in position.free_squares() if position.play(each).result == position.turn]


def choose(position: Position) -> int:
    free = position.free_squares()
    safe = [square for square in free if not wins(position.play(square))]
    return random.choice(wins(position) or safe or free)
