"""Patterns as people read them: a grid such as "X../.O./...", or vanishing marks' last moves."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from engine.games.tables import FIRST_PATTERNS, LOW_BYTES
from engine.rules import LETTERS, SQUARES, VIEWS, patterns_after

GRIDS_A_ROW = 8  # to fit 80 columns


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
    spans = zip(FIRST_PATTERNS, pairwise([*FIRST_PATTERNS.values(), len(LOW_BYTES)]))
    numbers = [high * 256 + low for high, (first, end) in spans for low in LOW_BYTES[first:end]]
    return ["".join(LETTERS[int(digit) - 1] for digit in str(number)) for number in numbers]


@cache
def _patterns() -> dict[str, int]:
    return {moves: pattern for pattern, moves in enumerate(_games())}


def game_of(pattern: int) -> str:
    """The marks of that pattern of vanishing marks, oldest first."""
    return _games()[pattern]


def pattern_of_game(moves: str) -> int | None:
    """However the grid is turned. None unless an unforced move can lead there."""
    views = ("".join(LETTERS[view[LETTERS.index(move)]] for move in moves) for view in VIEWS)
    return _patterns().get(min(views))


def drawn(games: list[tuple[str, list[str]]]) -> Iterator[str]:
    """Rows of small grids. Each game has its last move in [ ], and its labels under it."""
    tiles = [[*_rows(moves), *(" " + label for label in labels), ""] for moves, labels in games]
    for start in range(0, len(tiles), GRIDS_A_ROW):
        for cells in zip(*tiles[start : start + GRIDS_A_ROW]):
            yield "".join(f"  {cell:7}" for cell in cells).rstrip()


def _rows(moves: str) -> list[str]:
    marks = {letter: "XO"[count % 2] for count, letter in enumerate(moves)}
    rows = []
    for letters in (LETTERS[:3], LETTERS[3:6], LETTERS[6:]):
        row = " " + " ".join(marks.get(letter, ".") for letter in letters) + " "
        if (at := 2 * letters.find(moves[-1])) >= 0:
            row = f"{row[:at]}[{row[at + 1]}]{row[at + 3 :]}"
        rows.append(row)
    return rows
