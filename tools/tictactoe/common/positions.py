"""Positions and moves, as they cross between the referee and a player."""

from engine import games
from engine.rules import SQUARES, Position

MOST_KEPT = 5000

_known: dict[str, dict[str, Position]] = {name: {} for name in games.NAMES}


def position_after(moves: str, rules: str) -> Position:
    """A league comes to the same positions again and again, so they are kept."""
    known = _known[rules]
    if moves not in known:
        if len(known) > MOST_KEPT:
            known.clear()
        before = position_after(moves[:-1], rules) if moves else None
        known[moves] = before.play(moves[-1]) if before else games.named(rules).start
    return known[moves]


def is_legal(move: object, position: Position) -> bool:
    """Tells whether it is the number of a free square."""
    return (
        type(move) is int and move in SQUARES and not (position.mine | position.theirs) >> move & 1
    )
