"""The wiring test: three colours on every pixel, then each key lights its own."""

from engine import events
from engine.colors import BLUE, GREEN, OFF, RED, WHITE
from engine.rules import LETTERS, SQUARES
from engine.screens import Screen

COLORS = (("red", RED), ("green", GREEN), ("blue", BLUE))
COLOR_MS = 1000


class WiringTest(Screen):
    def __init__(self, names: list[str], down: list[bool], tell: "events.Tell") -> None:
        super().__init__()
        self._names = [letter + " " + name for letter, name in zip(LETTERS, names)]
        self._tell = tell
        self._stage = -1
        self._pressed: int | None = None
        self._stuck = [square for square in SQUARES if down[square]]
        self.tick()

    def tick(self) -> None:
        if self.waiting or self.age < (self._stage + 1) * COLOR_MS:
            return
        self._stage += 1
        if self._stage < len(COLORS):
            self._tell((events.TESTING_COLOR, COLORS[self._stage][0]))
            return
        for square in self._stuck:
            self._tell(
                (events.WARNING, f"key {self._names[square]} is stuck down: look for a short")
            )
        self._tell((events.TESTING_KEYS,))
        self.waiting = True

    def press(self, square: int) -> None:
        self._pressed = square
        self._tell((events.TESTED_KEY, self._names[square]))

    def release(self, square: int) -> None:
        if square in self._stuck:
            self._stuck.remove(square)

    def colors(self) -> list[int]:
        if not self.waiting:
            return [COLORS[self._stage][1]] * 9
        colors = [RED if square in self._stuck else OFF for square in SQUARES]
        if self._pressed is not None:
            colors[self._pressed] = WHITE
        return colors
