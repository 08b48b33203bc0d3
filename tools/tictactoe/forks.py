"""Finds forks: the positions where classic or learner has a choice, under the normal rules."""

from functools import cache

from engine.rules import CENTRE, Position


def forced_moves(position: Position) -> list[int]:
    return position.winning_moves() or position.blocking_moves()


def choices(fork: Position) -> dict[int, Position]:
    """Returns the position after each of the computer's choices, keyed by pattern."""
    patterns = fork.patterns()
    moves = fork.free_squares() if fork.moves else [CENTRE]
    return {patterns[square]: fork.play(square) for square in reversed(moves)}


@cache
def next_forks(position: Position) -> list[Position]:
    """Returns the forks that a person can steer to, through the computer's forced replies."""
    found = []
    for reply in [] if position.result else map(position.play, position.free_squares()):
        if not reply.result:
            forced = forced_moves(reply)
            found += [each for move in forced for each in next_forks(reply.play(move))]
            found += [] if forced else [reply]
    return found


def first_forks() -> list[Position]:
    return [Position(), *next_forks(Position())]


@cache
def example_games() -> dict[int, Position]:
    """Returns, for each pattern that a fact can be about, a game whose last move leads to it."""
    examples: dict[int, Position] = {}
    waiting = first_forks()
    for fork in waiting:
        for pattern, position in choices(fork).items():
            if pattern not in examples:
                examples[pattern] = position
                waiting += next_forks(position)
    return examples
