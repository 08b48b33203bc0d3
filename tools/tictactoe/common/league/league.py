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
GROUP_SIZE = 8  # Two groups meet in a round, so only twice this many interpreters are ever open.


class League:
    def __init__(
        self, names: list[str], terms: Terms, cores: int, match_type: type[Match] = Match
    ) -> None:
        self.standings = Standings(names, terms.games)
        self.pace = Pace(names, terms.games, cores)
        self.is_loading = True
        self._terms = terms
        self._match_type = match_type
        count = ceil(len(names) / GROUP_SIZE)
        self._groups = [names[first::count] for first in range(count)]
        self.referee = Referee(self._rounds(), cores, self.standings.put_out)

    def add(self, game: Game) -> None:
        self.standings.add(game)
        self.pace.add(game)

    def _rounds(self) -> "Iterator[list[Match]]":
        """In this order, each round begins with some of the last one's interpreters."""
        on_forfeit = self.standings.note_failed_first_move
        for group in reversed(self._groups):
            files = [name for name in group if name in self._terms.files]
            yield [FirstMove((name, name), self._terms, on_forfeit) for name in files]
        self.is_loading = False
        for index, group in enumerate(self._groups):
            yield self._matches(group, group)
            for other in reversed(self._groups[index + 1 :]):
                yield self._matches(group, other) + self._matches(other, group)

    def _matches(self, as_x: list[str], as_o: list[str]) -> list[Match]:
        pairs = [(x, o) for x in as_x for o in as_o if x != o]
        pairs = [pair for pair in pairs if self.standings.out.isdisjoint(pair)]
        return [self._match_type(pair, self._terms, self.add) for pair in pairs]
