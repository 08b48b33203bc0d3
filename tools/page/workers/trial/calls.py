"""Plays the pupil's player against each opponent, with a fixed seed, for "Test it"."""

from page.workers.steps import step_of
from tictactoe.common.league.match import Game, Match, Terms
from tictactoe.common.league.referee import Referee
from tictactoe.common.league.standings import points
from tictactoe.common.messages import Message, Problem
from tictactoe.common.pictures import replay_of

from engine import TYPE_CHECKING, games
from engine.screens.menu import ON_THE_KNOB
from hardware.own_player import FILE

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply

GAMES = 50  # It plays this many on each side.
SEED = 1


def _stop(name: str, fault: list[Message]) -> None:
    raise Problem(fault)


class Calls:
    def __init__(self, rules: str) -> None:
        self._terms = Terms(games.named(rules), GAMES, SEED, [FILE])
        self._counts = {name: [0, 0, 0] for name in ON_THE_KNOB}  # These are wins, ties, losses.
        self._lost: list[tuple[int, str, str, str]] = []  # Each has its length, moves, X and O.
        pairs = [pair for name in ON_THE_KNOB for pair in ((FILE, name), (name, FILE))]
        matches = [Match(pair, self._terms, self._add) for pair in pairs]
        # The first is played alone, so that what the player prints begins with whole games.
        self._referee = Referee([matches[:1], matches[1:]], 1, _stop)

    def step(self, replies: "list[tuple[str, Reply]]") -> dict[str, object]:
        """Returns a step with the score so far, and at the end the shortest lost game."""
        step = step_of(self._referee, replies)
        counts = [self._counts[name] for name in ON_THE_KNOB]
        rows = [[points(wins, ties), wins, ties, losses] for wins, ties, losses in counts]
        lost = min(self._lost)[1:] if self._lost and self._referee.is_over else None
        step["score"] = {
            "rows": list(zip(ON_THE_KNOB, rows)),
            "played": sum(map(sum, counts)),
            "total": len(counts) * 2 * GAMES,
            "lost": replay_of(self._terms.rules, *lost) if lost else None,
        }
        return step

    def _add(self, game: Game) -> None:
        if game.fault:
            _stop(FILE, game.fault)
        x, o = game.pair
        endings = ("X", "tie", "O") if x == FILE else ("O", "tie", "X")
        self._counts[o if x == FILE else x][endings.index(game.result)] += 1
        if game.result == endings[-1]:
            self._lost.append((len(game.moves), game.moves, x, o))
