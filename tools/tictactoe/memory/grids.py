"""Patterns as people read them: a grid such as "X../.O./...", or vanishing marks' last moves."""

from functools import cache
from itertools import pairwise

from engine.rules import LETTERS, SQUARES, VIEWS, patterns_after
from engine.vanishing import ending_of
from engine.vanishing_tables import ENDINGS, FIRST_PLACES

SHOWN_AS = {"won": "won", "tied": "tied", "lost": "lost", "sure": "sure", "doomed": "lost"}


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
    return patterns_after(sum(1 << at for at in mover), sum(1 << at for at in other), [last])[last]


@cache
def _games() -> list[str]:
    digits = {ending_of(number): number for number in range(1000)}
    endings = [digits[ENDINGS[at : at + 2]] for at in range(0, len(ENDINGS), 2)]
    spans = zip(FIRST_PLACES, pairwise([*FIRST_PLACES.values(), len(endings)]))
    shapes = [start * 1000 + each for start, (first, end) in spans for each in endings[first:end]]
    return ["".join(LETTERS[int(digit) - 1] for digit in str(shape)) for shape in shapes]


@cache
def _places() -> dict[str, int]:
    return {moves: place for place, moves in enumerate(_games())}


def game_of(place: int) -> str:
    """The marks of that pattern of vanishing marks, oldest first."""
    return _games()[place]


def place_of(moves: str) -> int | None:
    """However the grid is turned. None unless an unforced move can lead there."""
    views = ("".join(LETTERS[view[LETTERS.index(move)]] for move in moves) for view in VIEWS)
    return _places().get(min(views))
