from functools import cache

import pytest

from tictactoe.arena import ring
from tictactoe.search import minimax_moves

from engine.games.vanishing import Vanishing
from engine.rules import Position

PURE_METHODS = [
    (Position, "patterns"),
    (Position, "winning_moves"),
    (Position, "blocking_moves"),
    (Vanishing, "patterns"),
    (Vanishing, "forced_moves"),
]


@pytest.fixture(scope="module")
def quick_games():
    """Caches what depends only on a position, for modules that play many thousands of games."""
    with pytest.MonkeyPatch.context() as patch:
        for owner, name in PURE_METHODS:
            patch.setattr(owner, name, cache(getattr(owner, name)))
        patch.setitem(ring.STAND_INS, "minimax", cache(minimax_moves))
        yield
