"""A league: every player meets every other, on both sides."""

from math import ceil

from tictactoe.common.league.match import FirstMove, Game, Match, Terms
from tictactoe.common.league.pace import Pace
from tictactoe.common.league.referee import Referee
from tictactoe.common.league.standings import Standings

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

MOST_PLAYERS = 300
TOO_MANY = f"a league can have at most {MOST_PLAYERS} players. Split them into several."


class League:
    """`most_open` is the number of interpreters that may be open, and `cores` of those running."""

    def __init__(
        self,
        names: list[str],
        terms: Terms,
        most_open: int,
        cores: int,
        match_type: type[Match] = Match,
    ) -> None:
        self.standings = Standings(names, terms.games)
        self.pace = Pace(names, terms.games, cores)
        self.is_loading = True
        self._terms = terms
        self._match_type = match_type
        self.referee = Referee(self._rounds(names, most_open), cores, self.standings.put_out)

    def add(self, game: Game) -> None:
        self.standings.add(game)
        self.pace.add(game)

    def _rounds(self, names: list[str], most_open: int) -> "Iterator[list[Match]]":
        on_forfeit = self.standings.note_failed_first_move
        for files in _split([name for name in names if name in self._terms.files], most_open):
            yield [FirstMove((name, name), self._terms, on_forfeit) for name in files]
        self.is_loading = False
        # Two groups meet in each round. In a group's first round, its players also meet each other.
        groups = _split(names, most_open // 2)
        unmet = set(range(len(groups)))
        for one in range(len(groups)):
            for other in range(one + 1, len(groups)) if len(groups) > 1 else [one]:
                meetings = {(one, other), (other, one)}
                meetings |= {(index, index) for index in (one, other) if index in unmet}
                unmet -= {one, other}
                yield self._matches([(groups[x], groups[o]) for x, o in sorted(meetings)])

    def _matches(self, meetings: list[tuple[list[str], list[str]]]) -> list[Match]:
        pairs = [(x, o) for as_x, as_o in meetings for x in as_x for o in as_o if x != o]
        pairs = [pair for pair in pairs if self.standings.out.isdisjoint(pair)]
        return [self._match_type(pair, self._terms, self.add) for pair in pairs]


def _split(names: list[str], most: int) -> list[list[str]]:
    """Returns as few groups as can be, of about one size."""
    count = ceil(len(names) / most)
    return [names[first::count] for first in range(count)]
