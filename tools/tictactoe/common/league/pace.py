"""Notices a player that will make a league long. This file also runs on MicroPython."""

from tictactoe.common.contest import Outcome

PROOF_SECONDS = 2  # Less thought than this may be a hiccup of the machine's.
SLOW_GAME_SECONDS = 0.5
SLOW_LEAGUE_SECONDS = 60


class Pace:
    def __init__(self, names: list[str], games: int, workers: int = 1) -> None:
        self._games_each = 2 * (len(names) - 1) * games
        self._workers = workers
        self._played = dict.fromkeys(names, 0)
        self._seconds = dict.fromkeys(names, 0.0)
        self._named: set[str] = set()

    def add(self, pair: tuple[str, str], outcome: Outcome) -> list[str]:
        """Gives a warning for each player that this game shows to be slow."""
        if not outcome.result and not any(outcome.seconds):
            return []
        for name, seconds in zip(pair, outcome.seconds):
            if self._played[name]:  # In its first game it may work out a table, once.
                self._seconds[name] += seconds
            self._played[name] += 1
        slow = [name for name in pair if name not in self._named and self._is_slow(name)]
        self._named.update(slow)
        return [self._warning(name) for name in slow]

    def _a_game(self, name: str) -> float:
        return self._seconds[name] / max(1, self._played[name] - 1)

    def _still_needs(self, name: str) -> float:
        return self._a_game(name) * (self._games_each - self._played[name])

    def _is_slow(self, name: str) -> bool:
        if self._seconds[name] < PROOF_SECONDS or self._played[name] == self._games_each:
            return False
        holds_it_up = self._still_needs(name) >= SLOW_LEAGUE_SECONDS
        return holds_it_up or self._a_game(name) >= SLOW_GAME_SECONDS

    def _warning(self, name: str) -> str:
        left = sum([self._still_needs(each) for each in self._played]) / self._workers
        return (
            f"{name} is slow: it thinks for {self._a_game(name):.2f} s a game. "
            f"At this pace the league will take about {_in_words(left)} more."
        )


def _in_words(seconds: float) -> str:
    if seconds < 120:
        return f"{max(2, round(seconds))} seconds"
    return f"{round(seconds / 60)} minutes" if seconds < 7200 else f"{round(seconds / 3600)} hours"
