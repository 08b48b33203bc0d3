"""Finds the moves with the best certain result, quickly enough for the page."""

from engine.games import vanishing
from engine.games.tables import SCORES
from engine.rules import Position

# Under vanishing marks, a score's lowest bits say whether the move is sure to win or to lose.
OUTCOME_BITS = 0b11
OUTCOMES = {vanishing.SURE.byte & OUTCOME_BITS: 1, vanishing.LOST.byte & OUTCOME_BITS: -1}

_searched: dict[type, dict[object, int]] = {}  # Each type of position has its own outcomes.


def minimax_moves(position: Position) -> list[int]:
    """Returns the best moves. Where positions can repeat, it prefers the quickest win."""
    squares = position.free_squares()
    outcomes = [-_outcome(position.play(square)) for square in squares]
    if max(outcomes) == 1 and position.fading:
        return _quickest_wins(position)
    return _highest(squares, outcomes)


def _quickest_wins(position: Position) -> list[int]:
    patterns = position.patterns()
    if not patterns:
        return position.winning_moves() or position.blocking_moves()
    squares = position.free_squares()
    return _highest(squares, [SCORES[patterns[square]] for square in squares])


def _highest(squares: list[int], scores: list[int]) -> list[int]:
    return [square for square, score in zip(squares, scores) if score == max(scores)]


def _outcome(position: Position) -> int:
    """Returns 1 if the side to move wins with best play, 0 for a tie, or -1 if it loses."""
    if position.result:
        return 0 if position.result == "tie" else 1 if position.result == position.turn else -1
    if isinstance(position, vanishing.Vanishing):
        return _look_up(position.moves[-6:])
    known = _searched.setdefault(type(position), {})
    if position.value() not in known:
        best = -1
        for square in position.free_squares():
            best = max(best, -_outcome(position.play(square)))
            if best == 1:
                break
        known[position.value()] = best
    return known[position.value()]


def _look_up(recent: str) -> int:
    """Plays any forced moves after those, as the table of vanishing marks has only the others."""
    sign, seen = 1, set()
    while recent not in seen:
        seen.add(recent)
        position = vanishing.Vanishing(recent)
        if position.result:
            return -sign
        forced = position.forced_moves()
        if not forced:
            best = max([SCORES[pattern] for pattern in position.patterns().values()])
            return sign * OUTCOMES.get(best & OUTCOME_BITS, 0)
        sign, recent = -sign, position.play(forced[0]).moves[-6:]
    return 0  # The two sides block each other for ever.
