"""The button "Test it": her player against each opponent, with a seed that never changes."""

from tictactoe.page.inside import board  # noqa: F401  (It must be first.)

# isort: split
from tictactoe.common.contest import Standings
from tictactoe.common.player.mistakes import FILE
from tictactoe.page.inside.pairing import Pairing
from tictactoe.page.inside.pictures import replay_of
from tictactoe.page.inside.player import PlayerFile

from engine import TYPE_CHECKING, games
from engine.opponents import GuestError
from engine.screens.menu import ON_THE_KNOB

if TYPE_CHECKING:
    from collections.abc import Iterator

GAMES = 50  # on each side
SEED = 20_250_301


class Calls:
    def __init__(self, rules: str, source: str) -> None:
        self._rules = games.named(rules)
        self._files = {FILE: PlayerFile(FILE, source)}
        self._standings = {name: Standings([FILE, name]) for name in ON_THE_KNOB}
        self._lost: tuple[str, str, str] | None = None  # the shortest: its moves, X and O
        self._work = self._play_all()

    def play_on(self) -> dict[str, object]:
        """Gives the score so far."""
        next(self._work, None)
        rows = [
            (opponent, counts[:4])
            for opponent in ON_THE_KNOB
            for _, name, counts in self._standings[opponent].rows()
            if name == FILE
        ]
        played, total = (
            sum([each.played for each in self._standings.values()]),
            len(rows) * 2 * GAMES,
        )
        lost = replay_of(self._rules, *self._lost) if self._lost and played == total else None
        return {"rows": rows, "played": played, "total": total, "lost": lost}

    def _play_all(self) -> "Iterator[None]":
        pairs = [pair for name in ON_THE_KNOB for pair in ((FILE, name), (name, FILE))]
        for number, pair in enumerate(pairs):
            pairing = Pairing(pair, self._files, self._rules, SEED * (number + 1) % (1 << 30))
            for _ in range(GAMES):
                while not (outcome := pairing.play_on()):
                    yield
                if outcome.cause:
                    raise GuestError(outcome.cause[0])
                self._standings[ON_THE_KNOB[number // 2]].add(pair, outcome)
                self._note_any_loss(pairing)
                yield

    def _note_any_loss(self, pairing: Pairing) -> None:
        (x, o), game = pairing.pair, pairing.position
        has_lost = game.result == ("O" if x == FILE else "X")
        if has_lost and (not self._lost or len(game.moves) < len(self._lost[0])):
            self._lost = game.moves, x, o
