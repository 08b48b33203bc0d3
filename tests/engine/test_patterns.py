"""`position.pattern`, which saved players are keyed by. Its numbers may never change."""

from hashlib import sha256

import pytest

from support import solver, vanishing_solver
from tictactoe.search import all_positions

from engine.games.vanishing import Vanishing
from engine.rules import Position, replay


def normal_shape(moves):
    return solver.shape(solver.board_of(moves))


def vanishing_shape(moves):
    return vanishing_solver.shape(vanishing_solver.state_of(moves))


@pytest.mark.parametrize(
    ("start", "shape_of", "count", "span", "frozen"),
    [
        (Position(), normal_shape, 765, range(2**18), "91df3e573a38f069"),
        (Vanishing(), vanishing_shape, 9190, range(1_000_000, 2_000_000), "af50f80af26239bd"),
    ],
    ids=["normal", "vanishing"],
)
def test_each_shape_has_one_pattern_of_its_own_for_ever(start, shape_of, count, span, frozen):
    pairs = {(each.pattern, shape_of(each.moves)) for each in all_positions(start=start)}
    patterns, shapes = map(set, zip(*pairs))
    assert len(pairs) == len(patterns) == len(shapes) == count
    assert min(patterns) in span and max(patterns) in span
    assert sha256(repr(sorted(pairs)).encode()).hexdigest()[:16] == frozen


def test_a_few_patterns_worked_out_by_hand():
    assert [replay(moves).pattern for moves in ("", "E", "I", "EA")] == [0, 16, 1, 1 + (16 << 9)]
    patterns = [Vanishing(moves).pattern for moves in ("", "E", "IE", "EABHGCF")]
    assert patterns == [1_000_000, 1_000_005, 1_000_015, 1_128_736]


def test_the_facts_use_the_same_patterns():
    for position in all_positions():
        if not position.result:
            played = {square: position.play(square).pattern for square in position.free_squares()}
            assert position.patterns() == played
