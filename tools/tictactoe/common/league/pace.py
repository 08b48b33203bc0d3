"""Notices a player that will make a league long."""

from tictactoe.common.league.match import Game
from tictactoe.common.messages import Message, message

ENOUGH_SECONDS = 2  # Less thinking time than this may only mean that the machine was busy.
SLOW_GAME_SECONDS = 0.5
SLOW_LEAGUE_SECONDS = 60


class _Clock:
    """One player's time in one kind of game."""

    def __init__(self, games: int) -> None:
        self.left = games
        self.played = 0
        self.seconds = 0.0

    def seconds_left(self) -> float:
        return self.left * self.seconds / max(1, self.played)


class Pace:
    """Times the games, and adds one warning for each slow player to `warnings`."""

    def __init__(self, names: list[str], games_a_side: int, cores: int) -> None:
        self.warnings: list[list[Message]] = []
        self._cores = cores
        self._warned: set[str] = set()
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
            if milliseconds and name not in self._warned and self._is_slow(name):
                self._warned.add(name)
                self.warnings.append(self._warning(name))

    def _seconds_left(self, name: str) -> float:
        return sum([clock.seconds_left() for clock in self._clocks[name]])

    def _seconds_per_game(self, name: str) -> float:
        games_left = sum([clock.left for clock in self._clocks[name]])
        return self._seconds_left(name) / max(1, games_left)

    def _is_slow(self, name: str) -> bool:
        first, later = self._clocks[name]
        if first.seconds + later.seconds < ENOUGH_SECONDS or (later.left and not later.played):
            return False
        delays_the_league = self._seconds_left(name) >= SLOW_LEAGUE_SECONDS
        return delays_the_league or self._seconds_per_game(name) >= SLOW_GAME_SECONDS

    def _warning(self, name: str) -> list[Message]:
        needs = [self._seconds_left(each) for each in self._clocks]
        left = max(max(needs), sum(needs) / self._cores)  # One player can use only one core.
        slow = message("game-slow", name=name, seconds=self._seconds_per_game(name))
        return [slow, _time_left(left)]


def _time_left(seconds: float) -> Message:
    if seconds < 120:
        return message("game-seconds-left", count=max(2, round(seconds)))
    if seconds < 7200:
        return message("game-minutes-left", count=round(seconds / 60))
    return message("game-hours-left", count=round(seconds / 3600))
