"""Converts patterns to and from what people read: a grid such as "X../.O./...", or moves."""

from engine.games.tables import FIRST_PATTERNS, LOW_BYTES
from engine.rules import LETTERS, SQUARES, VIEWS, patterns_after


def _games() -> list[str]:
    """Returns the moves of every pattern of vanishing marks, from the firmware's tables."""
    starts = sorted(FIRST_PATTERNS.values()) + [len(LOW_BYTES)]
    spans = zip(sorted(FIRST_PATTERNS), starts, starts[1:])
    numbers = [high * 256 + low for high, start, end in spans for low in LOW_BYTES[start:end]]
    return ["".join(LETTERS[int(digit) - 1] for digit in str(number)) for number in numbers]


_GAMES = _games()
_PATTERNS = {moves: pattern for pattern, moves in enumerate(_GAMES)}


def grid_of(pattern: int) -> str:
    mover, other = pattern & 0o777, pattern >> 9
    x, o = (mover, other) if mover_of(pattern) == "X" else (other, mover)
    marks = "".join("X" if x >> at & 1 else "O" if o >> at & 1 else "." for at in SQUARES)
    return "/".join((marks[:3], marks[3:6], marks[6:]))


def marks_in(pattern: int) -> int:
    return bin(pattern).count("1")


def mover_of(pattern: int) -> str:
    return "X" if marks_in(pattern) % 2 else "O"


def pattern_of(grid: str) -> int | None:
    """Returns a grid's pattern, however it is turned, or None unless X and O have taken turns."""
    marks = grid.replace("/", "")
    x, o = ([at for at in SQUARES if marks[at] == side] for side in "XO")
    if not x or len(x) - len(o) not in (0, 1):
        return None
    (last, *mover), other = (x, o) if len(x) > len(o) else (o, x)
    return patterns_after(sum(1 << at for at in mover), sum(1 << at for at in other), [last])[last]


def game_of(pattern: int) -> str:
    """Returns the moves in a pattern of vanishing marks, oldest first."""
    return _GAMES[pattern]


def pattern_of_game(moves: str) -> int | None:
    """Returns the pattern of these moves, or None unless an unforced move can lead there."""
    views = ("".join(LETTERS[view[LETTERS.index(move)]] for move in moves) for view in VIEWS)
    return _PATTERNS.get(min(views))
