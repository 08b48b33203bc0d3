"""Finds O's answer to a wrong move in a puzzle. A real toy only flashes the key red."""

from tictactoe.common.best_play import scores_of

from engine.rules import Position
from engine.screens import Screen
from engine.screens.puzzles import Puzzle

SHOW_MS = 2500  # It stays for this long after the red flash, or until the next move.


def refute(tried: Position) -> Position:
    """Returns the position after O's best reply."""
    scores = scores_of(tried)
    return tried.play(max(sorted(scores), key=lambda square: scores[square]))


def refutation_on(screen: Screen) -> Position | None:
    """Returns the position after the wrong move and its reply, while those are to be shown."""
    if not (isinstance(screen, Puzzle) and screen.waiting and screen.wrong_until):
        return None
    if screen.age >= screen.wrong_until + SHOW_MS:
        return None
    return refute(screen.attempt.position.play(screen.wrong))
