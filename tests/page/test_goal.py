"""Checks the count of games that cards can lose against a walk through every game."""

import pytest

from page.workers.tutor.goal import Losses, options_of
from support import solver
from support.games import anything, every_game
from tictactoe.page import cards

WANTED = {
    "win": "position.winning_moves()",
    "block": "position.blocking_moves()",
    "top-row": "[0, 1, 2]",
    "square-b": "[1]",
    "opposite-the-last-move": "[8 - 'ABCDEFGHI'.index(move) for move in position.moves[-1:]]",
}


@pytest.mark.parametrize("side", "XO")
@pytest.mark.parametrize(
    "names", ["win block top-row", "square-b block", "win block opposite-the-last-move"]
)
def test_it_is_right_for_cards_that_depend_on_the_view_or_the_order_of_moves(names, side):
    lines = [f"    squares = keep(squares, {WANTED[name]})\n" for name in names.split()]
    source = "".join([cards.OPENING, cards.KEEP, cards.CHOOSE, *lines, cards.CLOSING])
    players = (options_of(source), anything)
    games = [game.moves for game in every_game(*(players if side == "X" else players[::-1]))]
    lost = [moves for moves in games if solver.result(solver.board_of(moves)) not in (side, "tie")]

    losses = Losses(source, side)
    list(losses.search())
    assert losses.count == len(lost)
    assert losses.shortest in lost and len(losses.shortest) == min(map(len, lost))
