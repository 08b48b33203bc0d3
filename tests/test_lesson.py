"""The first two parts of docs/lesson.md on a real toy's keys."""

import random

import pytest

from support.rig import KEYS, NO_PAUSE, Rig
from tictactoe.search import minimax_moves

from engine.rules import replay

EDGES = "BDFH"


def lets_it_win(rig, pick):
    position = replay(rig.moves())
    careless = set(position.free_squares()) - {
        *position.winning_moves(),
        *position.blocking_moves(),
    }
    return KEYS[pick(sorted(careless) or position.free_squares())]


def plays_the_trick(rig, pick):
    position = replay(rig.moves())
    if len(position.moves) == 2:
        return pick({"B": "AC", "D": "AG", "F": "CI", "H": "GI"}[position.moves[1]])
    return KEYS[pick(position.winning_moves() or minimax_moves(position))]


@pytest.mark.parametrize("seed", range(20))
def test_parts_1_and_2(seed):
    rig, pick = Rig(NO_PAUSE, seed=seed), random.Random(seed).choice

    def game(opponent, how):
        rig.type(f"menu {opponent} a e", ms=700)
        return rig.moves()[1] in EDGES and rig.finish_game(lambda _: how(rig, pick))[0]

    assert any(game("e", lets_it_win) == "O" for _ in range(30))
    assert [game(opponent, plays_the_trick) for opponent in "eeeg"] == ["X"] * 4
    assert not game("g", plays_the_trick) and "avoid B D F H" in rig.console
