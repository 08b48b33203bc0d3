"""What is on each key, in words, as the console tells it. Lights alone say nothing to a reader."""

from engine import games
from engine.rules import LETTERS, SQUARES
from engine.screens.menu import KEYS
from hardware.game_captions import called

# The first word of a line, and the scene that it begins.
SCENES = {
    "menu": "menu", "game": "game", "turn": "game", "result": "over", "solved": "over",
    "stars": "map", "puzzle": "ready", "test": "test", "forget?": "forget",
}  # fmt: skip


class Labels:
    def __init__(self) -> None:
        self.scene = ""
        self.rules = games.NAMES[0]
        self._position = games.RULES[0].start
        self._hinted = ""
        self._stars: list[str] = []

    def hear(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        self.scene = SCENES.get(word, self.scene)
        if word == "rules":
            self.rules = rest
        elif word == "stars":
            self._stars = rest.split()
        elif word == "hint":
            self._hinted = rest
        elif word == "game":
            self._position = games.named(self.rules).start
        elif word == "puzzle":
            _, rules, game, _ = rest.split()
            self._position = games.named(rules).start
            self._play(game.strip("-"))
        elif word in ("X", "O"):
            self._play(rest[0])

    def of_keys(self) -> list[tuple[str, str]]:
        """For A to L: a short label, and a smaller one. A bottom key's counts while it is lit."""
        jobs = ("puzzles", "progress", "rules") if self.scene == "menu" else ("menu", "hint", "map")
        return self._of_grid() + [(job, "") for job in jobs]

    def _of_grid(self) -> list[tuple[str, str]]:
        if self.scene == "menu":
            names = [[called(job.name) for job in key] for key in KEYS]
            return [(press, hold and "hold: " + hold) for press, hold in names]
        if self.scene == "map":
            return [
                (f"level {at + 1}", stars + " of 9 stars") for at, stars in enumerate(self._stars)
            ]
        if self.scene in ("game", "over"):
            return [self._of_square(square) for square in SQUARES]
        return [("", "")] * 9

    def _of_square(self, square: int) -> tuple[str, str]:
        mark = self._position.at(square)
        if mark:
            return mark, "goes next" if self._position.is_fading(square) else ""
        return "", "hint" if LETTERS[square] == self._hinted else ""

    def _play(self, letters: str) -> None:
        self._hinted = ""
        for letter in letters:
            self._position = self._position.play(letter)
