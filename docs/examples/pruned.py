"""A search with alpha-beta pruning. Try: tictactoe arena docs/examples/pruned.py minimax

It cannot be beaten under normal rules. Under vanishing marks it sees only so far.
"""

import random

from engine.rules import Position

MOVES_AHEAD = 6  # That is enough to see any trap under normal rules.
WIN = 100


def score(position: Position, ahead: int, sure: int, enough: int) -> int:
    """Returns how good that is for the side to move, but stops at a score that is `enough`.

    The other side would never allow more than `enough`, and this side is already `sure` of so much.
    """
    if position.result or not ahead:
        return 0  # No move that wins is ever played here, so a result is a tie.
    if position.winning_moves():
        return WIN + ahead  # A win that comes sooner is better.
    for square in position.blocking_moves() or position.free_squares():
        sure = max(sure, -score(position.play(square), ahead - 1, -enough, -sure))
        if sure >= enough:
            break
    return sure


def choose(position: Position) -> int:
    if position.winning_moves():
        return position.winning_moves()[0]
    best = -2 * WIN
    squares: list[int] = []
    for square in position.free_squares():
        # One less than the best, so that a move that is just as good can be told from a worse one.
        result = -score(position.play(square), MOVES_AHEAD, -2 * WIN, 1 - best)
        if result > best:
            best, squares = result, []
        if result == best:
            squares.append(square)
    return random.choice(squares)
