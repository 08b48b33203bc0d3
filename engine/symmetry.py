"""Patterns: one number for a position, however the grid is turned or mirrored."""

from engine.rules import SQUARES, Position

# Where each square lands in the eight views of the grid.
VIEWS = (
    (0, 1, 2, 3, 4, 5, 6, 7, 8),
    (2, 5, 8, 1, 4, 7, 0, 3, 6),
    (8, 7, 6, 5, 4, 3, 2, 1, 0),
    (6, 3, 0, 7, 4, 1, 8, 5, 2),
    (2, 1, 0, 5, 4, 3, 8, 7, 6),
    (0, 3, 6, 1, 4, 7, 2, 5, 8),
    (6, 7, 8, 3, 4, 5, 0, 1, 2),
    (8, 5, 2, 7, 4, 1, 6, 3, 0),
)


def patterns_after(position: Position, moves: list[int]) -> dict[int, int]:
    """For each move, the pattern that it leads to.

    A view has the mover's marks in bits 0 to 8 and the other side's in bits 9 to 17.
    The pattern is the smallest of the eight views.
    """
    mine = [square for square in SQUARES if position.mine >> square & 1]
    theirs = [square for square in SQUARES if position.theirs >> square & 1]
    smallest = [1 << 18] * 9
    for view in VIEWS:
        before = 0
        for square in mine:
            before |= 1 << view[square]
        for square in theirs:
            before |= 1 << 9 + view[square]
        for square in moves:
            after = before | 1 << view[square]
            if after < smallest[square]:
                smallest[square] = after
    return {square: smallest[square] for square in moves}
