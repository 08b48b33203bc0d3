"""The toy as a whole: key events and elapsed time go in, nine colours and events come out.

It does what is the same on every screen, and it alone changes the screen.
"""

from engine import events, go, opponents
from engine.colors import OFF, WHITE, blink, dim
from engine.memory import Memory
from engine.options import Options
from engine.screens import Screen
from engine.screens.game import HUMAN, Game
from engine.screens.menu import Menu
from engine.screens.result import Result
from engine.screens.sweep import Sweep

HOLD_MS = 2000
HOLD_WARNING_MS = 1000
TOGETHER_MS = 50  # Keys that go down this close together are one clumsy press.


class Toy:
    def __init__(
        self,
        options: Options,
        memory: Memory,
        pick: "opponents.Pick",
        tell: "events.Tell",
        key_names: list[str],
        down: list[bool],
    ) -> None:
        self._options = options
        self._memory = memory
        self._pick = pick
        self._tell = tell
        self._key_names = key_names
        self._down = list(down)
        self._opponent = options.opponent
        self._rules = opponents.NORMAL
        self._screen: Screen = Sweep()
        self._held: int | None = None  # the newest key to go down, while it stays down
        self._hold: go.Route | None = None  # where holding it leads
        self._opponent_before = self._opponent
        self._since_press = 0
        self._asleep = False
        if True in down:
            self.follow((go.WIRING,))

    def is_waiting(self) -> bool:
        """For a person, so typed input can be taken now."""
        return self._screen.waiting

    def follow(self, route: "go.Route | None") -> None:
        if not route:
            return
        to, tell = route[0], self._tell
        if to == go.GAME:
            names = [HUMAN if is_person else self._opponent for is_person in route[1:]]
            self._screen = Game(names, self._rules, self._options, self._memory, self._pick, tell)
        elif to == go.RESULT:
            self._screen = Result(tell, *route[1:])
        elif to == go.FORGET:
            from engine.screens.forget import Forget  # Seldom used, so not loaded at boot.

            self._screen = Forget(self._memory, self._down, tell)
        elif to == go.WIRING:
            from engine.screens.wiring import WiringTest

            self._screen = WiringTest(self._key_names, self._down, tell)
        elif to == go.PRESS:
            self.follow(self._screen.press(route[1]))
        elif to != go.NOWHERE:
            if to == go.CHOOSE:
                self._opponent = route[1]
            self._screen = Menu(self._opponent, self._options, tell)
            if to == go.MENU_KEY:
                self.follow(self._screen.press(route[1]))

    def obey(self, route: "go.Route") -> None:
        """Input from anywhere but the keys. It wakes the toy, and also counts."""
        self._wake()
        self.follow(route)

    def key(self, key: int, down: bool) -> None:
        self._down[key] = down
        if not down:
            if key == self._held:
                self._held = self._hold = None
            self.follow(self._screen.release(key))
        elif self._held is None or self._since_press >= TOGETHER_MS:
            counts = not self._asleep
            self._wake()
            self._held = key
            if counts:
                self._hold, self._opponent_before = self._screen.hold(key), self._opponent
                self.follow(self._screen.press(key))
        if self._hold == (go.FORGET,) and self._down.count(True) > 1:
            self._hold = None

    def tick(self, elapsed_ms: int) -> None:
        if self._asleep:
            return
        screen = self._screen
        self._since_press += elapsed_ms
        screen.age += elapsed_ms
        self.follow(screen.tick())
        if self._hold and self._since_press >= HOLD_MS:
            route, self._hold = self._hold, None  # Only once: the key may be stuck.
            self._opponent = self._opponent_before
            self.follow(route)
        wait_ms = self._options.sleep_seconds * 1000
        if self._screen.waiting and 0 < wait_ms <= self._since_press // screen.patience:
            self._asleep = not self._hold

    def colors(self) -> list[int]:
        if self._asleep:
            return [OFF] * 9
        colors = self._screen.colors()
        if self._hold and self._held is not None and self._since_press >= HOLD_WARNING_MS:
            colors = [dim(color) for color in colors]
            colors[self._held] = blink(WHITE, self._since_press, 200)
        return colors

    def _wake(self) -> None:
        self._asleep = False
        self._since_press = 0
        self._hold = None
