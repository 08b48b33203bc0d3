"""The toy as a whole: key events and elapsed time go in, nine colours and events come out.

It does what is the same on every screen, and it alone changes the screen.
"""

from engine import events, go, opponents
from engine.colors import OFF
from engine.memory import Memory
from engine.options import Options
from engine.screens import Screen
from engine.screens.forget import Forget
from engine.screens.game import HUMAN, Game
from engine.screens.menu import Menu
from engine.screens.result import Result
from engine.screens.sweep import Sweep

HOLD_MS = 1000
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
            self._screen = Forget(self._memory, tell)
        elif to == go.WIRING:
            from engine.screens.wiring import WiringTest  # Seldom used, so not loaded at boot.

            self._screen = WiringTest(self._key_names, self._down, tell)
        else:
            if to == go.CHOOSE:
                self._opponent = route[1]
            self._screen = Menu(self._opponent, self._options, tell)
            if to == go.MENU_KEY:
                self.tap(route[1])

    def wake(self) -> None:
        self._asleep = False
        self._since_press = 0

    def tap(self, square: int) -> None:
        self.follow(self._screen.press(square))

    def key(self, square: int, down: bool) -> None:
        self._down[square] = down
        if not down:
            if square == self._held:
                self._held = None
            self.follow(self._screen.release(square))
        elif self._held is None or self._since_press >= TOGETHER_MS:
            if not self._asleep:
                self.tap(square)
            self.wake()
            self._held = square

    def tick(self, elapsed_ms: int) -> None:
        if self._asleep:
            return
        self._since_press += elapsed_ms
        self._screen.age += elapsed_ms
        self.follow(self._screen.tick())
        if self._held is not None and self._since_press >= HOLD_MS:
            square, self._held = self._held, None  # Only once: the key may be stuck.
            self.follow(self._screen.hold(square))
        if self._screen.may_sleep and self._screen.waiting:
            self._asleep = 0 < self._options.sleep_seconds * 1000 <= self._since_press

    def colors(self) -> list[int]:
        return [OFF] * 9 if self._asleep else self._screen.colors()
