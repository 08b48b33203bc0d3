"""Checks the pupil's code in "Make a player". The only code that it runs is made from cards."""

import json

from page.workers.tutor.goal import Losses
from page.workers.tutor.mending import mended
from tictactoe.common.messages import Message, message
from tictactoe.common.pictures import replay_of
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.notes import WHOLE_FILE, notes_on
from tictactoe.common.player.tokens import statements_of

from engine import TYPE_CHECKING
from engine.games import normal

if TYPE_CHECKING:
    from collections.abc import Iterator


def _with_line(line: int, note: Message) -> Message:
    if line == WHOLE_FILE:
        return note
    return message("difference-on-line", line=line, difference=note)


class Calls:
    def __init__(self) -> None:
        with open("board.json") as file:
            about = json.load(file)
        self._board_modules, self._python_modules = about["board modules"], about["python modules"]
        self._losses: dict[str, Losses] = {}
        self._searches: list[Iterator[bool]] = []

    def check(self, source: str) -> dict[str, object]:
        """Returns the first mistake, the source with odd characters fixed, and notes on a toy."""
        mistake = mistake_in(source, statements_of(source))
        notes = notes_on(source, lambda name: name in self._board_modules, self._python_modules)
        return {
            "mistake": {"line": mistake.line, "cause": mistake.cause} if mistake else None,
            "mended": mended(source),
            "notes": [_with_line(line, note) for line, note in notes],
        }

    def begin_judging(self, source: str) -> None:
        self._losses = {side: Losses(source, side) for side in "XO"}
        self._searches = [losses.search() for losses in self._losses.values()]

    def continue_judging(self) -> dict[str, object] | None:
        """Searches a little further, and returns the games that it can lose once all are known."""
        if any(next(search, False) for search in self._searches):
            return None
        x, o = self._losses["X"], self._losses["O"]
        player, rival = message("game-your-player"), message("game-a-rival")
        games = [(x.shortest, player, rival), (o.shortest, rival, player)]
        games = sorted([game for game in games if game[0]], key=lambda game: len(game[0]))
        lost = replay_of(normal.RULES, *games[0]) if games else None
        return {"asX": x.count, "asO": o.count, "lost": lost}
