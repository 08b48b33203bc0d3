"""Plays a league's games. The page has several of these, and replaces one that a player ruins."""

from tictactoe.page.inside import board  # noqa: F401  (It must be first.)

# isort: split
from tictactoe.page.inside.class_files import FOLDER, read, source_of
from tictactoe.page.inside.pairing import Pairing
from tictactoe.page.inside.player import PlayerFile

from engine import games


class Calls:
    def __init__(self, rules: str, paths: dict[str, str]) -> None:
        self._rules = games.named(rules)
        self._files = {
            name: PlayerFile(name, source_of(read(path)), FOLDER + path)
            for name, path in paths.items()
        }
        self._pairing = Pairing(("", ""), {}, self._rules, 0)

    def begin(self, x: str, o: str, seed: int) -> None:
        self._pairing = Pairing((x, o), self._files, self._rules, seed)

    def play_on(self) -> dict[str, object] | None:
        """None until the game has ended."""
        outcome = self._pairing.play_on()
        return dict(outcome.__dict__, moves=self._pairing.position.moves) if outcome else None
