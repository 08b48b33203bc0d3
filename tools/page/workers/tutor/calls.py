"""What "Make a player" asks as the pupil works. It runs no code but what the cards make."""

import json

from page.workers.tutor.goal import Losses
from page.workers.tutor.mending import mended
from tictactoe.common.pictures import replay_of
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.notes import notes_on
from tictactoe.common.player.tokens import statements_of

from engine import TYPE_CHECKING
from engine.games import normal
from hardware.own_player import FILE

if TYPE_CHECKING:
    from collections.abc import Iterator


class Calls:
    def __init__(self) -> None:
        with open("board.json") as file:
            about = json.load(file)
        self._board_modules, self._python_modules = about["board modules"], about["python modules"]
        self._losses: dict[str, Losses] = {}
        self._searches: list[Iterator[bool]] = []

    def check(self, source: str) -> dict[str, object]:
        mistake = mistake_in(source, statements_of(source))
        notes = notes_on(source, lambda name: name in self._board_modules, self._python_modules)
        return {
            "mistake": f"{FILE}, line {mistake.line}: {mistake.words}" if mistake else "",
            "mended": mended(source),
            "lacks": [
                f"line {line}: {words}." if line else f"it {words}." for line, words in notes
            ],
        }

    def begin_judging(self, source: str) -> None:
        self._losses = {side: Losses(source, side) for side in "XO"}
        self._searches = [losses.search() for losses in self._losses.values()]

    def judge_on(self) -> dict[str, object] | None:
        """None until it knows."""
        if any(next(search, False) for search in self._searches):
            return None
        x, o = self._losses["X"], self._losses["O"]
        games = [(x.shortest, "your player", "a rival"), (o.shortest, "a rival", "your player")]
        games = sorted([game for game in games if game[0]], key=lambda game: len(game[0]))
        lost = replay_of(normal.RULES, *games[0]) if games else None
        return {"asX": x.count, "asO": o.count, "lost": lost}
