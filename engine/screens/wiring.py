"""The wiring test: three colours on every pixel, then each key lights its own."""

from engine import events, routes
from engine.colors import BLUE, GREEN, OFF, RED, WHITE
from engine.screens import Screen

COLORS = (("red", RED), ("green", GREEN), ("blue", BLUE))
COLOR_MS = 1000
LABELS = list("ABCDEFGHI") + ["left", "middle", "right", "knob"]


class WiringTest(Screen):
    """Tests every pixel and key, including those of the bottom row."""

    def __init__(self, tell: "events.Tell", names: list[str], down: list[bool]) -> None:
        super().__init__(tell)
        self._names = [label + " " + name for label, name in zip(LABELS, names)]
        self._stage = -1
        self._pressed = -1
        self._stuck = [key for key, is_down in enumerate(down) if is_down]
        self.tick()

    def tick(self) -> None:
        if self.waiting or self.age < (self._stage + 1) * COLOR_MS:
            return
        self._stage += 1
        if self._stage < len(COLORS):
            self.tell(events.ColorTested(COLORS[self._stage][0]))
            return
        for key in self._stuck:
            self.tell(events.Warned(f"key {self._names[key]} is stuck down: look for a short"))
        self.tell(events.TestingKeys())
        self.waiting = True

    def press(self, square: int) -> None:
        self._pressed = square
        self.tell(events.KeyTested(self._names[square]))

    def press_extra(self, key: int) -> None:
        self.press(key)

    def release(self, key: int) -> None:
        if key in self._stuck:
            self._stuck.remove(key)

    def turn_knob(self, clicks: int) -> None:
        self.tell(events.KnobTested("right" if clicks > 0 else "left"))

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return ()

    def colors(self) -> list[int]:
        if not self.waiting:
            return [COLORS[self._stage][1]] * 12
        return [
            WHITE if key == self._pressed else RED if key in self._stuck else OFF
            for key in range(12)
        ]
