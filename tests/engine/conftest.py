from functools import cache

import pytest

from tictactoe import search
from tictactoe.arena import ring

from engine.games.vanishing import Vanishing
from engine.rules import Position

# Each of these depends only on the value of a position.
CACHED = {
    (owner, name): cache(getattr(owner, name))
    for owner, name in [
        (Position, "patterns"),
        (Position, "winning_moves"),
        (Position, "blocking_moves"),
        (Vanishing, "patterns"),
        (Vanishing, "forced_moves"),
        (search, "outcome"),
        (search, "minimax_moves"),
    ]
}


_play, _played = Position.play, {}


def cached_play(position, square):
    """Stands in for `Position.play`. It is keyed by the game, as equal positions differ in that."""
    if position.MARKS_FADE:  # These games seldom repeat.
        return _play(position, square)
    key = position.moves, square
    if key not in _played:
        _played[key] = _play(position, square)
    return _played[key]


@pytest.fixture
def quick_games(monkeypatch):
    """Caches the engine's and the search's pure functions, for tests of many thousands of games."""
    for (owner, name), cached in CACHED.items():
        monkeypatch.setattr(owner, name, cached)
    monkeypatch.setattr(Position, "play", cached_play)
    monkeypatch.setitem(ring.STAND_INS, "minimax", search.minimax_moves)
