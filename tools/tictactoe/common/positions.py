"""Turns the moves that the referee and a player exchange into positions, and checks them."""

from engine import games
from engine.rules import SQUARES, Position

CACHE_SIZE = 5000

_caches: dict[str, dict[str, Position]] = {name: {} for name in games.NAMES}


def position_after(moves: str, rules: str) -> Position:
    """Returns the position after those moves. It is cached, as a league repeats positions."""
    cache = _caches[rules]
    if moves not in cache:
        if len(cache) > CACHE_SIZE:
            cache.clear()
        before = position_after(moves[:-1], rules) if moves else None
        cache[moves] = before.play(moves[-1]) if before else games.named(rules).start
    return cache[moves]


def is_legal(move: object, position: Position) -> bool:
    """Tells whether the move is the number of a free square."""
    taken = position.mine | position.theirs
    return type(move) is int and move in SQUARES and not taken >> move & 1
