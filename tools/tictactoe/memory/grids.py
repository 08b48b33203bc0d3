"""Patterns as people read them: three rows of X, O and dots, such as "X../.O./..."."""

from engine.rules import SQUARES, Position
from engine.symmetry import patterns_after


def grid_of(pattern: int) -> str:
    mover, other = pattern & 0o777, pattern >> 9
    x, o = (mover, other) if mover_of(pattern) == "X" else (other, mover)
    marks = "".join("X" if x >> at & 1 else "O" if o >> at & 1 else "." for at in SQUARES)
    return "/".join((marks[:3], marks[3:6], marks[6:]))


def mover_of(pattern: int) -> str:
    return "X" if pattern.bit_count() % 2 else "O"


def pattern_of(grid: str) -> int | None:
    """The pattern of a grid, however it is turned. None unless X and O have taken turns."""
    marks = grid.replace("/", "")
    x, o = ([at for at in SQUARES if marks[at] == side] for side in "XO")
    if not x or len(x) - len(o) not in (0, 1):
        return None
    (last, *mover), other = (x, o) if len(x) > len(o) else (o, x)
    before = Position(sum(1 << at for at in mover), sum(1 << at for at in other))
    return patterns_after(before, [last])[last]
