"""Runs on the emulated board as mine.py, and prints how deep a recursive search can go."""

from engine.rules import Position


def deepest(position: Position, depth: int, best: int) -> int:
    try:
        return max(best, deepest(position, depth + 1, best))
    except RuntimeError:
        return depth


def choose(position: Position) -> int:
    print(deepest(position, 1, 0), "calls")
    return position.free_squares()[0]
