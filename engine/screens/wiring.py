"""The wiring test: three colours on every pixel, then each key lights its own."""

from engine.colors import BLUE, GREEN, OFF, RED, WHITE
from engine.rules import LETTERS, SQUARES
from engine.screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.toy import Toy

COLORS = (("red", RED), ("green", GREEN), ("blue", BLUE))
COLOR_MS = 1000


class WiringTest(Screen):
    def __init__(self, toy: "Toy") -> None:
        super().__init__(toy)
        self._stage = -1
        self._pressed: int | None = None
        self._stuck = [square for square in SQUARES if toy.down[square]]
        self.tick()

    def tick(self) -> None:
        if self.waiting or self.age < (self._stage + 1) * COLOR_MS:
            return
        self._stage += 1
        if self._stage < len(COLORS):
            self.toy.say("test " + COLORS[self._stage][0])
            return
        for square in self._stuck:
            self.toy.say(f"warning key {self._name(square)} is stuck down: look for a short")
        self.toy.say("test keys: press each one; hold one for the menu")
        self.waiting = True

    def press(self, square: int) -> None:
        self._pressed = square
        self.toy.say("test key " + self._name(square))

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

    def _name(self, square: int) -> str:
        return LETTERS[square] + " " + self.toy.key_names[square]
