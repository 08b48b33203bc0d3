"""Searches the whole game, which is quick on a laptop."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import cache

from tictactoe.common.best_play import minimax_moves

from engine.rules import Position

Options = Callable[[Position], list[int]]
Solution = dict[Position, tuple[int, int]]
Odds = tuple[float, float]  # The chance to lose comes second and is negated, so more is better.


def all_positions(
    options: Options = Position.free_squares, start: Position | None = None
) -> Iterator[Position]:
    """Yields each position that those moves can lead to, once, by its shortest game."""
    waiting = deque([start or Position()])
    seen = set(waiting)
    while waiting:
        position = waiting.popleft()
        yield position
        for after in () if position.result else map(position.play, options(position)):
            if after not in seen:
                seen.add(after)
                waiting.append(after)


@cache
def solve(start: Position) -> Solution:
    """Returns each position's `outcome`, and the number of moves until that win or loss.

    It works back from the wins, so it also solves games in which positions repeat.
    """
    parents = defaultdict(list)
    untested = {}
    solution: Solution = {}
    for position in all_positions(start=start):
        moves = [] if position.result else position.free_squares()
        untested[position] = len(moves)
        for move in moves:
            parents[position.play(move)].append(position)
        if position.line:
            solution[position] = 1 if position.result == position.turn else -1, 0
    waiting = deque(solution)
    while waiting:
        position = waiting.popleft()
        result, distance = solution[position]
        for parent in parents[position]:
            untested[parent] -= 1
            if parent not in solution and (result < 0 or not untested[parent]):
                solution[parent] = -result, distance + 1
                waiting.append(parent)
    return {position: solution.get(position, (0, 0)) for position in untested}


def outcome(position: Position) -> int:
    """Returns 1 if the side to move wins with best play, 0 for a tie, or -1 if it loses."""
    return 0 if position.result == "tie" else solve(type(position)())[position][0]


class Exploiter:
    """Knows what the other side may do in every position, and plays the odds.

    It looks `horizon` of its own moves ahead, and past that takes both sides to be perfect.
    """

    def __init__(self, other_side: Options, horizon: int | None = None) -> None:
        self._other_side = cache(other_side)
        self._horizon = horizon
        self._odds: dict[tuple[Position, int | None], Odds] = {}

    def moves(self, position: Position) -> list[int]:
        """Returns the moves most likely to win, and of those the least likely to lose."""
        moves = position.free_squares() if self._horizon is None else minimax_moves(position)
        odds = {move: self._odds_after(position.play(move), self._horizon) for move in moves}
        best = max(odds.values())
        return [move for move in odds if odds[move] == best]

    def winning_lines(self, side: str) -> list[str]:
        """Returns the normal games that it can win as `side`, always by its first best move."""

        def lines(position: Position) -> list[str]:
            if position.result:
                return [position.moves] if position.result == side else []
            own_turn = position.turn == side
            moves = self.moves(position)[:1] if own_turn else self._other_side(position)
            return [line for move in moves for line in lines(position.play(move))]

        return lines(Position())

    def _odds_to_move(self, position: Position, ahead: int | None) -> Odds:
        if position.result or ahead == 0:
            return max(0, outcome(position)), min(0, outcome(position))
        return max(self._odds_after(position.play(move), ahead) for move in position.free_squares())

    def _odds_after(self, position: Position, ahead: int | None) -> Odds:
        if position.result:
            return max(0, -outcome(position)), min(0, -outcome(position))
        if (position, ahead) not in self._odds:
            replies = map(position.play, self._other_side(position))
            odds = [self._odds_to_move(reply, ahead and ahead - 1) for reply in replies]
            # They are rounded so that equal chances compare equal.
            win, lose = (round(sum(column) / len(odds), 9) for column in zip(*odds))
            self._odds[position, ahead] = win, lose
        return self._odds[position, ahead]
