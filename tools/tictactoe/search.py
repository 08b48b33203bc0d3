"""Searches of the whole game, which is quick on a laptop."""

from collections.abc import Callable, Iterator

from engine.rules import Position

Options = Callable[[Position], list[int]]

_outcomes: dict[Position, int] = {}


def all_positions(options: Options = Position.free_squares) -> Iterator[Position]:
    """Each position that those moves can lead to, once."""
    seen = set()
    waiting = [Position()]
    while waiting:
        position = waiting.pop()
        if position not in seen:
            seen.add(position)
            yield position
            if not position.result:
                waiting.extend(map(position.play, options(position)))


def outcome(position: Position) -> int:
    """With best play by both: 1 if the side to move wins, 0 for a tie, -1 if it loses."""
    if position.result:
        return 0 if position.result == "tie" else -1
    if position not in _outcomes:
        _outcomes[position] = max(-outcome(position.play(move)) for move in position.free_squares())
    return _outcomes[position]


def minimax_moves(position: Position) -> list[int]:
    best = outcome(position)
    return [move for move in position.free_squares() if -outcome(position.play(move)) == best]


class Exploiter:
    """Knows what the other side may do in every position, and plays the odds."""

    def __init__(self, other_side: Options) -> None:
        self._other_side = other_side
        self._odds: dict[Position, tuple[float, float]] = {}

    def moves(self, position: Position) -> list[int]:
        """Those most likely to win, and of them the least likely to lose."""
        odds = {move: self._odds_after(position.play(move)) for move in position.free_squares()}
        best = max(odds.values())
        return [move for move in odds if odds[move] == best]

    def winning_lines(self, side: str) -> list[str]:
        """The games that it can win as `side`, by the first of its best moves at each turn."""

        def lines(position: Position) -> list[str]:
            if position.result:
                return [position.moves] if position.result == side else []
            own_turn = position.turn == side
            moves = self.moves(position)[:1] if own_turn else self._other_side(position)
            return [line for move in moves for line in lines(position.play(move))]

        return lines(Position())

    def _odds_to_move(self, position: Position) -> tuple[float, float]:
        """The chance to win and, negated, to lose: so the larger pair is the better one."""
        if position.result:
            return 0, 0 if position.result == "tie" else -1
        return max(self._odds_after(position.play(move)) for move in position.free_squares())

    def _odds_after(self, position: Position) -> tuple[float, float]:
        if position.result:
            return 0 if position.result == "tie" else 1, 0
        if position not in self._odds:
            odds = [self._odds_to_move(position.play(move)) for move in self._other_side(position)]
            # Rounded, so that equal chances compare equal.
            win, lose = (round(sum(column) / len(odds), 9) for column in zip(*odds))
            self._odds[position] = win, lose
        return self._odds[position]
