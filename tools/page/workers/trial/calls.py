"""The button "Test it": the player against each opponent, with a seed that never changes."""

from page.workers.steps import step_of
from tictactoe.common.league.match import Game, Match, Terms
from tictactoe.common.league.referee import Referee
from tictactoe.common.league.standings import points
from tictactoe.common.pictures import replay_of

from engine import TYPE_CHECKING, games
from engine.opponents import PlayerError
from engine.screens.menu import ON_THE_KNOB

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply

FILE = "mine.py"
GAMES = 50  # on each side
SEED = 1


def _stop(name: str, cause: list[str]) -> None:
    raise PlayerError(" ".join(cause))


class Calls:
    def __init__(self, rules: str) -> None:
        self._terms = Terms(games.named(rules), GAMES, SEED, [FILE])
        self._counts = {name: [0, 0, 0] for name in ON_THE_KNOB}  # wins, ties and losses
        self._lost: list[tuple[int, str, str, str]] = []  # each has its length, moves, X and O
        pairs = [pair for name in ON_THE_KNOB for pair in ((FILE, name), (name, FILE))]
        matches = [Match(pair, self._terms, self._add) for pair in pairs]
        # The first is played alone, so that what the player prints begins with whole games.
        self._referee = Referee([matches[:1], matches[1:]], 1, _stop)

    def step(self, replies: "list[tuple[str, Reply]]") -> dict[str, object]:
        step = step_of(self._referee, replies)
        counts = [self._counts[name] for name in ON_THE_KNOB]
        lost = min(self._lost)[1:] if self._lost and self._referee.is_over else None
        step["score"] = {
            "rows": [(name, [points(it[0], it[1])] + it) for name, it in zip(ON_THE_KNOB, counts)],
            "played": sum(map(sum, counts)),
            "total": len(counts) * 2 * GAMES,
            "lost": replay_of(self._terms.rules, *lost) if lost else None,
        }
        return step

    def _add(self, game: Game) -> None:
        if game.cause:
            _stop(FILE, game.cause)
        x, o = game.pair
        endings = ("X", "tie", "O") if x == FILE else ("O", "tie", "X")
        self._counts[o if x == FILE else x][endings.index(game.result)] += 1
        if game.result == endings[-1]:
            self._lost.append((len(game.moves), game.moves, x, o))
