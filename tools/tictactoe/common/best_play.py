"""Scores each move by how the game ends if both sides then play perfectly."""

from engine.games.tables import SCORES
from engine.rules import Position

WIN = 100  # A move that wins at once scores this. A win that is one move further scores one less.
# The table of vanishing marks ranks each move: from 0 for the quickest loss, through a tie, up to
# the quickest win. tools/dev/make_tables.py writes it.
TIED_RANK, TOP_RANK = 10, 21

_searched: dict[type, dict[object, int]] = {}  # Where marks stay, a position is searched once.


def scores_of(position: Position) -> dict[int, int]:
    """Returns each free square's score: above 0 if it wins, 0 if it ties, below 0 if it loses."""
    # Where marks vanish there are too many games to search, but the unforced moves have a table.
    if position.MARKS_FADE and (patterns := position.patterns()):
        moves_left = position.MOST_MOVES - len(position.moves) - 1
        return {square: _look_up(pattern, moves_left) for square, pattern in patterns.items()}
    return {square: _score(position.play(square)) for square in position.free_squares()}


def minimax_moves(position: Position) -> list[int]:
    """Returns the moves with the best result. Where positions can repeat, it wins the soonest."""
    scores = scores_of(position)
    best = max(scores.values())
    if best > 0 and position.fading:
        return [square for square in sorted(scores) if scores[square] == best]
    least = 1 if best > 0 else 0 if best == 0 else -WIN
    return [square for square in sorted(scores) if scores[square] >= least]


def _score(after: Position) -> int:
    """Returns the score of the move that led to that position."""
    if after.result:
        return 0 if after.result == "tie" else -WIN if after.result == after.turn else WIN
    if after.MARKS_FADE:
        return _search(after)
    known = _searched.setdefault(type(after), {})
    if after.value() not in known:
        known[after.value()] = _search(after)
    return known[after.value()]


def _search(after: Position) -> int:
    reply = WIN if after.winning_moves() else max(scores_of(after).values())
    if reply == 0:
        return 0
    return 1 - reply if reply > 0 else -1 - reply


def _look_up(pattern: int, moves_left: int) -> int:
    rank = (SCORES[pattern] - ord(" ")) // 4
    wins = rank > TIED_RANK
    distance = 2 * (TOP_RANK - rank) if wins else 2 * rank + 1
    if rank == TIED_RANK or distance > moves_left:
        return 0
    return WIN - distance if wins else distance - WIN
