"""The toy as a whole: key events and elapsed time go in, nine colours and console lines come out.

It does what is the same on every screen, and hands the rest to the screen that is showing.
"""

from engine.colors import OFF
from engine.memory import Memory
from engine.options import Options
from engine.screens import Screen
from engine.screens.game import Game
from engine.screens.menu import Menu
from engine.screens.sweep import Sweep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

HOLD_MS = 1000
TOGETHER_MS = 50  # Keys that go down this close together are one clumsy press.


class Toy:
    def __init__(
        self,
        options: Options,
        memory: Memory,
        pick: "Callable[[list[int]], int]",
        say: "Callable[[str], None]",
    ) -> None:
        self.options = options
        self.memory = memory
        self.pick = pick
        self.say = say
        self.opponent = options.opponent
        self.screen: Screen = Sweep(self)
        self._held: int | None = None  # the newest key to go down, while it stays down
        self._since_press = 0
        self._asleep = False

    def power_on(self, key_names: list[str], down: list[bool]) -> None:
        self.key_names = key_names
        self.down = list(down)
        if True in down:
            self.test_wiring()

    def open_menu(self) -> None:
        self.screen = Menu(self)

    def start_game(self, x: str, o: str) -> None:
        self.screen = Game(self, x, o)

    def test_wiring(self) -> None:
        from engine.screens.wiring import WiringTest  # Seldom used, so not loaded at boot.

        self.screen = WiringTest(self)

    def wake(self) -> None:
        self._asleep = False
        self._since_press = 0

    def key(self, square: int, down: bool) -> None:
        self.down[square] = down
        if not down:
            if square == self._held:
                self._held = None
            self.screen.release(square)
        elif self._held is None or self._since_press >= TOGETHER_MS:
            if not self._asleep:
                self.screen.press(square)
            self.wake()
            self._held = square

    def tick(self, elapsed_ms: int) -> None:
        if self._asleep:
            return
        self._since_press += elapsed_ms
        self.screen.age += elapsed_ms
        self.screen.tick()
        if self._held is not None and self._since_press >= HOLD_MS:
            square, self._held = self._held, None  # Only once: the key may be stuck.
            self.screen.hold(square)
        if self.screen.may_sleep and self.screen.waiting:
            self._asleep = 0 < self.options.sleep_seconds * 1000 <= self._since_press

    def colors(self) -> list[int]:
        return [OFF] * 9 if self._asleep else self.screen.colors()
