"""Turns a key of a player's memory back into a position, for the page to draw."""

from tictactoe.common.pictures import marks_of, picture_of

from engine.games.vanishing import Vanishing
from engine.opponents import Rules
from engine.rules import LINES, SQUARES, Position

NO_SQUARE = -1


def picture_for(pattern: int, rules: Rules) -> dict[str, object] | None:
    """Returns None if no game has that pattern."""
    try:
        moves = _last_moves(pattern) if rules.start.MARKS_FADE else _some_order(pattern)
        position = _after(rules.start, moves)
    except (ValueError, IndexError):
        return None
    if position.pattern != pattern:
        return None
    if position.MARKS_FADE and moves:
        # With six marks, the pattern does not tell the move's number, nor which side made it.
        return dict(picture_of(position), orLater=len(moves) == 6)
    # The pattern does not tell which of the marks is the newest.
    picture = {"marks": marks_of(position), "square": NO_SQUARE, "number": len(moves)}
    return dict(picture, order="", orLater=False)


def _last_moves(pattern: int) -> list[int]:
    return [int(digit) - 1 for digit in str(pattern - Vanishing().pattern).lstrip("0")]


def _some_order(pattern: int) -> list[int]:
    """Returns moves that make those marks. Any line is finished only by the last of them."""
    movers = [square for square in SQUARES if pattern >> square & 1]
    others = [square for square in SQUARES if pattern >> 9 + square & 1]
    for last in movers:
        earlier = [square for square in movers if square != last]
        x, o = (earlier, others) if len(earlier) == len(others) else (others, earlier)
        moves = [(x, o)[count % 2][count // 2] for count in range(len(x) + len(o))]
        marks = sum([1 << square for square in earlier])
        if not any(marks & line == line for line in LINES):
            return moves + [last]
    return []


def _after(position: Position, moves: list[int]) -> Position:
    for square in moves:
        position = position.play(square)
    return position
