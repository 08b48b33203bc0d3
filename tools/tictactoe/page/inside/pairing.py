"""The games of one X against one O, a few moves at a call."""

import random

from tictactoe.common.contest import Outcome, move_by_move
from tictactoe.page.inside import board
from tictactoe.page.inside.player import Forfeit, PlayerFile

from engine import TYPE_CHECKING
from engine.memory import Memory
from engine.opponents import Rules

if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.rules import Position

CALL_SECONDS = 0.05  # Garbage is collected only between calls.


class Pairing:
    """Both sides start afresh. One that has no file is built in."""

    def __init__(
        self, pair: tuple[str, str], files: dict[str, PlayerFile], rules: Rules, seed: int
    ) -> None:
        self.pair = pair
        self.position = rules.start
        self._sides: list[str | PlayerFile] = [files.get(name, name) for name in pair]
        self._files = [files.get(name) for name in pair]
        self._rules = rules
        self._memory = Memory()
        self._game: Iterator[Position] | None = None
        random.seed(seed)
        for file in files.values():  # All of them, so that what they kept is freed.
            file.start_afresh()

    def play_on(self) -> Outcome | None:
        """None if the game needs another call."""
        if self._game is None:
            x, o = self._sides
            self.position = self._rules.start
            self._game = move_by_move(x, o, self._rules, self._memory, random.choice)
        end = board.seconds() + CALL_SECONDS
        try:
            for position in self._game:
                self.position = position
                if board.seconds() > end:
                    return None
            outcome = Outcome(str(self.position.result))
        except Forfeit as forfeit:
            words, is_out = forfeit.args
            outcome = Outcome("", self.pair["XO".index(self.position.turn)], (words,), is_out)
        x_seconds, o_seconds = [file.take_seconds() if file else 0 for file in self._files]
        outcome.seconds, self._game = (x_seconds, o_seconds), None
        return outcome
