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
# A file has only as many matches open as it can load in this time, which bounds its tables' memory.
LOADING_MS = 2000
LOADING, PLAYING, CHECKING = "loading", "playing", "checking"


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
        self.stage = LOADING
        self.referee = Referee(self._rounds(), cores, self.standings.put_out)
        self._names = names
        self._files = [name for name in names if name in terms.files]
        self._terms = terms
        self._most_open = most_open
        self._match_type = match_type

    def add(self, game: Game) -> None:
        self.standings.add(game)
        self.pace.add(game)

    def _rounds(self) -> "Iterator[list[Match]]":
        for files in _split(self._files, self._most_open):
            yield [FirstMove((name, name), self._terms, self._note_first_move) for name in files]
        out_at_first = set(self.standings.out)
        self.stage = PLAYING
        yield from self._scored_rounds()
        self.stage = CHECKING
        yield from self._unscored_rounds(out_at_first)

    def _note_first_move(self, game: Game) -> None:
        name = game.pair[0]
        self.referee.limit_matches(name, LOADING_MS // max(1, game.milliseconds[0]))
        if game.cause:
            self.standings.note_failed_first_move(name, game.cause)

    def _scored_rounds(self) -> "Iterator[list[Match]]":
        """Two groups meet in each round. In a group's first, its players also meet each other."""
        groups = _split(self._names, self._most_open // 2)
        indexes = range(len(groups))
        unmet = set(indexes)
        for one, other in [(a, b) for a in indexes for b in indexes if a < b] or [(0, 0)]:
            meetings = {(one, other), (other, one)} | {(at, at) for at in unmet & {one, other}}
            unmet -= {one, other}
            pairs = [(x, o) for a, b in meetings for x in groups[a] for o in groups[b] if x != o]
            pairs = [pair for pair in pairs if self.standings.out.isdisjoint(pair)]
            yield [self._match_type(pair, self._terms, self.add) for pair in pairs]

    def _unscored_rounds(self, done: set[str]) -> "Iterator[list[Match]]":
        """Plays the matches that were called off, to see whether the rival would be stopped too.

        Otherwise, of several files that hang only against each other, the last would get away.
        """
        out = self.standings.out
        while stopped := sorted(out - done):
            done.update(stopped)
            for name in self._files:
                unmet = [rival for rival in stopped if not self.standings.have_met(name, rival)]
                for rivals in _split(unmet, self._most_open - 1):
                    for pairs in ([(name, it) for it in rivals], [(it, name) for it in rivals]):
                        if name not in out:
                            yield [Match(pair, self._terms, lambda game: None) for pair in pairs]


def _split(names: list[str], most: int) -> list[list[str]]:
    """Returns as few groups as can be, of about one size."""
    count = ceil(len(names) / most)
    return [names[first::count] for first in range(count)]
