"""Keeps a league's table. It runs no player's code."""

from tictactoe.common.contest import COLUMNS, Outcome, Standings, pairings
from tictactoe.common.league.pace import Pace
from tictactoe.page.inside.pictures import replay_of

from engine import TYPE_CHECKING, games

if TYPE_CHECKING:
    from typing import Any


class Calls:
    """Games come in from several workers at once, but are scored in the laptop's order."""

    def __init__(self, names: list[str], games_a_side: int, rules: str, workers: int) -> None:
        self._pairs = pairings(names)
        self._games_a_side = games_a_side
        self._rules = games.named(rules)
        self._standings = Standings(names)
        self._pace = Pace(names, games_a_side, workers)
        self._slow: list[str] = []
        self._given_out = 0  # pairs
        self._outcomes: dict[tuple[str, str], list[Outcome]] = {pair: [] for pair in self._pairs}
        self._moves: dict[tuple[str, str], list[str]] = {pair: [] for pair in self._pairs}

    def next_pair(self) -> tuple[str, str] | None:
        for pair in self._pairs[self._given_out :]:
            self._given_out += 1
            if self._standings.out.isdisjoint(pair):
                return pair
        return None

    def add(self, x: str, o: str, game: "dict[str, Any]") -> bool:
        """Says whether that pair has more to play."""
        pair, standings = (x, o), self._standings
        self._moves[pair].append(game.pop("moves"))
        outcome = Outcome(cause=tuple(game.pop("cause")), **game)
        self._outcomes[pair].append(outcome)
        self._slow += self._pace.add(pair, outcome)
        while standings.played < len(self._pairs) * self._games_a_side and self._score_next():
            pass
        is_over = outcome.is_out or not standings.out.isdisjoint(pair)
        return not is_over and len(self._outcomes[pair]) < self._games_a_side

    def _score_next(self) -> bool:
        """False if that game has yet to come in."""
        place, number = divmod(self._standings.played, self._games_a_side)
        pair = self._pairs[place]
        if not self._standings.out.isdisjoint(pair):
            self._standings.add(pair, Outcome())
        elif number < len(self._outcomes[pair]):
            self._standings.add(pair, self._outcomes[pair][number])
        else:
            return False
        return True

    def table(self) -> dict[str, object]:
        return {
            "columns": COLUMNS,
            "rows": self._standings.rows(),
            "csv": [COLUMNS] + self._standings.csv_rows(),
            "played": self._standings.played,
            "total": len(self._pairs) * self._games_a_side,
            "slow": self._slow,
            "causes": [" ".join(cause) for cause in self._standings.causes],
        }

    def replay(self, x: str, o: str, number: int) -> dict[str, object] | None:
        """None if that game was not played."""
        if number >= len(self._moves.get((x, o), [])):
            return None
        game = replay_of(self._rules, self._moves[x, o][number], x, o)
        culprit = self._outcomes[x, o][number].culprit
        return dict(game, ending=f"{culprit} forfeits.") if culprit else game
