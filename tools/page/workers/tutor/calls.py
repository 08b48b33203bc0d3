"""Checks the pupil's code in "Make a player". The only code that it runs is made from cards."""

import json

from page.workers.tutor.goal import Losses
from page.workers.tutor.grids import picture_for
from page.workers.tutor.mending import mended
from tictactoe.common.messages import Message, Problem, message
from tictactoe.common.pictures import replay_of
from tictactoe.common.player import learned
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.near_misses import near_misses_in
from tictactoe.common.player.notes import WHOLE_FILE, notes_on, notes_on_memory
from tictactoe.common.player.source import LARGEST
from tictactoe.common.player.tokens import statements_of

from engine import TYPE_CHECKING, games
from engine.games import normal
from hardware.own_player import FILE

if TYPE_CHECKING:
    from collections.abc import Iterator

    from hardware.own_player.learning import Entry


def _with_line(line: int, note: Message) -> Message:
    if line == WHOLE_FILE:
        return note
    return message("difference-on-line", line=line, difference=note)


def _first_mistake(source: str) -> dict[str, object] | None:
    code = learned.without_table(source)
    if mistake := mistake_in(code, statements_of(code)):
        return {"line": mistake.line, "cause": mistake.cause}
    try:
        learned.split(source, FILE)
    except Problem as damaged:
        return {name: damaged.args[0]["values"][name] for name in ("line", "cause")}
    return None


class Calls:
    def __init__(self) -> None:
        with open("board.json") as file:
            about = json.load(file)
        self._board_modules, self._python_modules = about["board modules"], about["python modules"]
        self._losses: dict[str, Losses] = {}
        self._searches: list[Iterator[bool]] = []

    def check(self, source: str) -> dict[str, object]:
        """Returns the first mistake, the source mended, any near misses, and notes on a toy."""
        notes = notes_on(source, lambda name: name in self._board_modules, self._python_modules)
        mistake = _first_mistake(source)
        return {
            "mistake": mistake,
            "hasTable": not mistake and learned.split(source, FILE)[0] != source,
            "mended": mended(source),
            "nearMisses": [_with_line(line, cause) for line, cause in near_misses_in(source)],
            "notes": [_with_line(line, note) for line, note in notes],
        }

    def split(self, source: str, file: str) -> dict[str, object]:
        """Returns a file's code, and the entries of its memory for each set of rules."""
        code, memories = learned.split(source, file)
        return {"code": code, "memories": {at: list(memories[at].items()) for at in memories}}

    def join(self, code: str, memories: "dict[str, list[Entry]]") -> str:
        return learned.joined(code, {at: dict(memories[at]) for at in memories}, LARGEST)

    def notes_on_memory(self, count: int) -> list[Message]:
        return notes_on_memory(count)

    def pictures(self, rules: str, patterns: list[int]) -> list[dict[str, object] | None]:
        return [picture_for(pattern, games.named(rules)) for pattern in patterns]

    def begin_judging(self, source: str) -> None:
        self._losses = {side: Losses(source, side) for side in "XO"}
        self._searches = [losses.search() for losses in self._losses.values()]

    def continue_judging(self) -> dict[str, object] | None:
        """Searches a little further, and returns the games that it can lose once all are known."""
        if any(next(search, False) for search in self._searches):
            return None
        x, o = self._losses["X"], self._losses["O"]
        player, rival = message("game-your-player"), message("game-a-rival")
        losses = [(x.shortest, player, rival), (o.shortest, rival, player)]
        losses = sorted([game for game in losses if game[0]], key=lambda game: len(game[0]))
        lost = replay_of(normal.RULES, *losses[0]) if losses else None
        return {"asX": x.count, "asO": o.count, "lost": lost}
