"""Turns a game's moves into its position. A league comes to the same positions again and again."""

from engine import games
from engine.rules import Position

MOST_KEPT = 2000

_known: dict[str, dict[str, Position]] = {name: {} for name in games.NAMES}


def position_after(moves: str, rules: str) -> Position:
    known = _known[rules]
    if moves not in known:
        if len(known) > MOST_KEPT:
            known.clear()
        before = position_after(moves[:-1], rules) if moves else None
        known[moves] = before.play(moves[-1]) if before else games.named(rules).start
    return known[moves]
