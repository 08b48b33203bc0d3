"""Plays the first two parts of docs/lesson.md on a real toy's keys."""

import random

import pytest

from support.rig import KEYS, NO_PAUSE, Rig
from tictactoe.search import minimax_moves

from engine.rules import replay

EDGES = "BDFH"
CLASSIC, LEARNER = "e", "g"  # These keys choose them in the menu.


def careless_move(rig, pick):
    """Returns a key that neither wins nor blocks, if there is one."""
    position = replay(rig.moves())
    careless = set(position.free_squares()) - {
        *position.winning_moves(),
        *position.blocking_moves(),
    }
    return KEYS[pick(sorted(careless) or position.free_squares())]


def trick_move(rig, pick):
    """Returns a corner beside the computer's edge, and from then on a best move."""
    position = replay(rig.moves())
    if len(position.moves) == 2:
        return pick({"B": "AC", "D": "AG", "F": "CI", "H": "GI"}[position.moves[1]])
    return KEYS[pick(position.winning_moves() or minimax_moves(position))]


@pytest.mark.parametrize("seed", range(20))
def test_a_trick_keeps_beating_a_lucky_classic_but_beats_the_learner_once(seed):
    rig, pick = Rig(NO_PAUSE, seed=seed), random.Random(seed).choice

    def play(opponent, move):
        """Opens in the centre. Returns the winner, or None unless the answer is on an edge."""
        rig.type(f"menu {opponent} a e", ms=700)
        if rig.moves()[1] not in EDGES:
            return None
        return rig.finish_game(lambda _: move(rig, pick))[0]

    assert any(play(CLASSIC, careless_move) == "O" for _ in range(30))
    assert [play(opponent, trick_move) for opponent in [CLASSIC] * 3 + [LEARNER]] == ["X"] * 4
    assert play(LEARNER, trick_move) is None
    assert "avoid B D F H" in rig.console
