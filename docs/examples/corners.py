"""A player that loves corners. Try: tictactoe arena docs/examples/corners.py learner

The squares are numbered   0 1 2
                           3 4 5
                           6 7 8
"""

from engine.rules import Position

FAVOURITES = [0, 2, 6, 8, 4, 1, 3, 5, 7]


def choose(position: Position) -> int:
    free = position.free_squares()
    return min(free, key=FAVOURITES.index)
