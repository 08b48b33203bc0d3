"""Runs a league. No player's code runs in this worker."""

from page.workers.steps import step_of
from tictactoe.common.league.league import League
from tictactoe.common.league.match import Game, Terms
from tictactoe.common.league.standings import COLUMNS
from tictactoe.common.messages import message, name_of
from tictactoe.common.pictures import replay_of
from tictactoe.common.positions import position_after

from engine import TYPE_CHECKING, games

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply

MOST_OPEN = 16  # Each open player has a worker of about 10 MB.


class Calls(League):
    def __init__(
        self, built_in: list[str], files: list[str], rules: str, count: int, seed: int, cores: int
    ) -> None:
        self._rules = games.named(rules)
        self._new_games: list[tuple[str, str, str]] = []
        self._late_forfeits: dict[tuple[str, str, str], str] = {}  # `after_game` went wrong.
        super().__init__(
            built_in + files, Terms(self._rules, count, seed, set(files)), MOST_OPEN, cores
        )

    def add(self, game: Game) -> None:
        super().add(game)
        self._new_games.append((game.pair[0], game.pair[1], game.moves))
        if game.fault and position_after(game.moves, self._rules.name).result:
            self._late_forfeits[self._new_games[-1]] = game.pair[game.result == "X"]

    def step(self, replies: "list[tuple[str, Reply]]") -> dict[str, object]:
        """Returns a step with its new games. Kept here, they would slow the garbage collector."""
        step = step_of(self.referee, replies)
        step["games"], self._new_games = self._new_games, []
        return step

    def table(self) -> dict[str, object]:
        return {
            "columns": COLUMNS,
            "rows": self.standings.rows(),
            "csv": [COLUMNS] + self.standings.csv_rows(),
            "played": self.standings.played(),
            "total": self.standings.total,
            "isOver": self.referee.is_over,
            "stage": self.stage,
            "slow": self.pace.warnings,
            "causes": self.standings.causes(),
        }

    def replay(self, x: str, o: str, moves: str | None) -> dict[str, object] | None:
        """Returns the game's replay, or None if it was neither played nor forfeited."""
        game = replay_of(self._rules, moves or "", x, o)
        if forfeiters := [name for name in (x, o) if name in self.standings.forfeiters()]:
            ending = [message("game-all-forfeited", name=name) for name in forfeiters]
            return dict(game, ending=ending)
        if name := self._late_forfeits.get((x, o, moves or "")):
            return dict(game, ending=message("game-forfeited", name=name_of(name)))
        return None if moves is None else game
