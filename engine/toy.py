"""The toy as a whole: inputs and elapsed time go in, colours and events come out.

This file does what is the same on every screen: holds, clumsy presses and sleep.
"""

from engine import events, go
from engine.colors import OFF, WHITE, blink, dim
from engine.memory import Memory
from engine.navigator import Navigator
from engine.options import Options
from engine.progress import SHOW_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import opponents

HOLD_MS = 2000
HOLD_WARNING_MS = 1000
TOGETHER_MS = 50  # Keys that go down this close together are one clumsy press.
BOTTOM_LIGHT = dim(WHITE, 20)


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
        self._down = list(down)
        self._navigator = Navigator(options, memory, pick, tell, key_names, self._down)
        self._tell = tell
        self._sleep_ms = options.sleep_seconds * 1000
        self._later: go.Route | None = None  # asked for while the screen was busy
        self._held: int | None = None  # the newest key to go down, while it stays down
        self._hold: go.Route | None = None  # where holding it leads
        self._opponent_before_press = options.opponent
        self._since_press = 0
        self._asleep = False

    def is_waiting(self) -> bool:
        """For a person, so typed input can be taken now."""
        return self._navigator.screen.waiting and self._navigator.progress.is_ready()

    def key(self, key: int, down: bool) -> None:
        navigator = self._navigator
        self._down[key] = down
        if not down:
            if key == self._held:
                self._held = self._hold = None
            navigator.follow(navigator.screen.release(key))
        elif self._held is None or self._since_press >= TOGETHER_MS:
            self._held = key
            if self._wake():
                self._hold = navigator.screen.hold(key) if key < 9 else None
                self._opponent_before_press = navigator.opponent
                self._request(navigator.press(key))
        if self._hold == (go.FORGET,) and self._down.count(True) > 1:
            self._hold = None

    def obey(self, route: "go.Route") -> None:
        """Input from a part. What is typed counts even if it also wakes the toy."""
        if self._wake() or route[0] != go.KNOB:
            self._request(route)

    def restart(self) -> None:
        self._wake()
        self._later = None
        self._navigator.restart()

    def tick(self, elapsed_ms: int) -> None:
        navigator = self._navigator
        navigator.progress.step()
        if self._asleep:
            return
        self._since_press += elapsed_ms
        navigator.screen.age += elapsed_ms
        navigator.follow(navigator.screen.tick())
        if navigator.progress_ms:
            self._shorten_progress(elapsed_ms)
        screen = navigator.screen
        if screen.busy:
            return
        if self._later:
            route, self._later = self._later, None
            navigator.follow(route)
        elif self._hold:
            if self._since_press >= HOLD_MS:
                self._finish_hold()
        elif screen.waiting and 0 < self._sleep_ms <= self._since_press // screen.patience:
            self._asleep = True
            self._tell((events.SLEPT,))

    def colors(self) -> list[int]:
        """Of A to I, and then of the bottom row."""
        navigator = self._navigator
        if self._asleep:
            return [OFF] * 12
        if navigator.progress_ms:
            return navigator.progress.colors(SHOW_MS - navigator.progress_ms) + [OFF] * 3
        colors = navigator.screen.colors()
        if self._hold and self._held is not None and self._since_press >= HOLD_WARNING_MS:
            colors = [dim(color) for color in colors]
            colors[self._held] = blink(WHITE, self._since_press, 200)
        return colors + [BOTTOM_LIGHT if route else OFF for route in navigator.screen.bottom_row()]

    def _wake(self) -> bool:
        """Says whether the screen was in sight: if not, a press only brings it back."""
        was_in_sight = not (self._asleep or self._navigator.progress_ms)
        self._asleep, self._since_press, self._hold = False, 0, None
        self._tell((events.TOUCHED,))
        if self._navigator.progress_ms:
            self._shorten_progress(SHOW_MS)
        return was_in_sight

    def _shorten_progress(self, ms: int) -> None:
        self._navigator.progress_ms = max(0, self._navigator.progress_ms - ms)
        if not self._navigator.progress_ms:
            self._tell((events.PROGRESS_HIDDEN,))

    def _finish_hold(self) -> None:
        navigator = self._navigator
        screen, route = navigator.screen, self._hold
        self._hold = None  # Only once: the key may be stuck.
        navigator.opponent = self._opponent_before_press
        navigator.follow(route)
        if navigator.screen is screen:
            navigator.open_menu()  # which shows that the press's choice is undone

    def _request(self, route: "go.Route | None") -> None:
        if self._navigator.screen.busy:
            self._later = route or self._later
        else:
            self._navigator.follow(route)
