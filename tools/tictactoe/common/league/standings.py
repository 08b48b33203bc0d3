"""Keeps a league's table, which does not depend on the order in which the games come in."""

from tictactoe.common.league.match import Game
from tictactoe.common.messages import Message, message

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    Row = tuple[int, str, list[int]]  # A row has a rank, a name and its counts.

COLUMNS = ["player", "points", "wins", "ties", "losses", "forfeits"]
WINS, TIES, LOSSES, FORFEITS = range(4)
FORMULA_STARTS = ("=", "+", "-", "@")


def points(wins: int, ties: int) -> int:
    return 2 * wins + ties


class Standings:
    """Counts each player's wins, ties, losses and forfeits.

    A player that is out forfeits even the games that it has played. Otherwise its rivals' points
    would depend on who had met it first.
    """

    def __init__(self, names: list[str], games_a_side: int) -> None:
        self.total = len(names) * (len(names) - 1) * games_a_side
        self.out: set[str] = set()  # They could not be loaded, or were stopped.
        self._never_moved: set[str] = set()  # They forfeit all, until they make a legal move.
        self._games_a_pair = 2 * games_a_side
        self._faults: dict[str, list[Message]] = {}
        # These are each player's counts in all, and against each rival.
        self._totals = {name: [0, 0, 0, 0] for name in names}
        self._against: dict[str, dict[str, list[int]]] = {name: {} for name in names}

    def add(self, game: Game) -> None:
        x, o = game.pair
        for side, name, rival in (("X", x, o), ("O", o, x)):
            column = TIES if game.result == "tie" else WINS if game.result == side else LOSSES
            self._count(name, rival, column)
            if game.fault and column == LOSSES:
                self._count(name, rival, FORFEITS)
                self._faults.setdefault(name, game.fault)
        self._never_moved.difference_update(game.pair[: len(game.moves)])

    def note_failed_first_move(self, name: str, fault: list[Message]) -> None:
        self._never_moved.add(name)
        self._faults[name] = fault

    def put_out(self, name: str, fault: list[Message]) -> None:
        if name not in self.out:
            self.out.add(name)
            self._faults[name] = fault

    def have_met(self, name: str, rival: str) -> bool:
        """Tells whether they have played all their games, on both sides."""
        return sum(self._against[name].get(rival, [])[:FORFEITS]) == self._games_a_pair

    def forfeiters(self) -> set[str]:
        """Returns the players that forfeit all their games."""
        return self.out | self._never_moved

    def rows(self) -> "list[Row]":
        """Returns the table, the best player first. Players with equal points share a rank."""
        forfeiters = self.forfeiters()
        table = [(name, self._counts(name, forfeiters)) for name in self._totals]
        table.sort(key=lambda row: (-row[1][0], -row[1][1], row[0]))
        all_points = [counts[0] for _, counts in table]
        return [(all_points.index(counts[0]) + 1, name, counts) for name, counts in table]

    def played(self) -> int:
        """Returns the number of games that are decided, by play or by forfeit."""
        forfeiters = self.forfeiters()
        return sum([sum(self._counts(name, forfeiters)[1:4]) for name in self._totals]) // 2

    def csv_rows(self) -> list[list[str]]:
        """Returns the table as strings, with any name that looks like a formula escaped."""
        return [
            ["'" + name if name.lstrip()[:1] in FORMULA_STARTS else name] + list(map(str, counts))
            for _, name, counts in self.rows()
        ]

    def causes(self) -> list[list[Message]]:
        """Returns a heading, followed by one fault, for each player that forfeits."""
        causes, forfeiters = [], self.forfeiters()
        for name in sorted(self._faults):
            if name in forfeiters:
                heading = message("forfeit-all", name=name)
            else:
                heading = message("forfeit-some", name=name)
            causes.append([heading] + self._faults[name])
        return causes

    def _count(self, name: str, rival: str, column: int) -> None:
        self._totals[name][column] += 1
        self._against[name].setdefault(rival, [0, 0, 0, 0])[column] += 1

    def _counts(self, name: str, forfeiters: set[str]) -> list[int]:
        if name in forfeiters:
            games = self._games_a_pair * (len(self._totals) - 1)
            return [0, 0, 0, games, games]
        counts = list(self._totals[name])
        for rival in forfeiters:
            for column, count in enumerate(self._against[name].get(rival, [])):
                counts[column] -= count
            counts[WINS] += self._games_a_pair
        return [points(counts[WINS], counts[TIES])] + counts
