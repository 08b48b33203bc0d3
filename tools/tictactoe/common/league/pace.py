"""Notices a player that will make a league long."""

from tictactoe.common.league.match import Game

PROOF_SECONDS = 2  # Less thought than this may be a hiccup of the machine's.
SLOW_GAME_SECONDS = 0.5
SLOW_LEAGUE_SECONDS = 60


class _Clock:
    """One player's time in one kind of game."""

    def __init__(self, games: int) -> None:
        self.left = games
        self.played = 0
        self.seconds = 0.0

    def still_needs(self) -> float:
        return self.left * self.seconds / max(1, self.played)


class Pace:
    def __init__(self, names: list[str], games_a_side: int, cores: int) -> None:
        self.warnings: list[str] = []
        self._cores = cores
        self._named: set[str] = set()
        # A match's first game is timed apart, as a file may spend it making a table.
        matches = 2 * (len(names) - 1)
        self._clocks = {
            name: (_Clock(matches), _Clock(matches * (games_a_side - 1))) for name in names
        }

    def add(self, game: Game) -> None:
        for name, milliseconds in zip(game.pair, game.milliseconds):
            clock = self._clocks[name][game.number > 0]
            clock.left -= 1
            clock.played += 1
            clock.seconds += milliseconds / 1000
            if milliseconds and name not in self._named and self._is_slow(name):
                self._named.add(name)
                self.warnings.append(self._warning(name))

    def _still_needs(self, name: str) -> float:
        return sum([clock.still_needs() for clock in self._clocks[name]])

    def _a_game(self, name: str) -> float:
        return self._still_needs(name) / max(1, sum([it.left for it in self._clocks[name]]))

    def _is_slow(self, name: str) -> bool:
        first, later = self._clocks[name]
        if first.seconds + later.seconds < PROOF_SECONDS or (later.left and not later.played):
            return False
        holds_it_up = self._still_needs(name) >= SLOW_LEAGUE_SECONDS
        return holds_it_up or self._a_game(name) >= SLOW_GAME_SECONDS

    def _warning(self, name: str) -> str:
        needs = [self._still_needs(each) for each in self._clocks]
        left = max(max(needs), sum(needs) / self._cores)  # One player can use only one core.
        return (
            f"{name} is slow: it thinks for {self._a_game(name):.2f} s a game. "
            f"At this pace the league will take about {_in_words(left)} more."
        )


def _in_words(seconds: float) -> str:
    if seconds < 120:
        return f"{max(2, round(seconds))} seconds"
    return f"{round(seconds / 60)} minutes" if seconds < 7200 else f"{round(seconds / 3600)} hours"
