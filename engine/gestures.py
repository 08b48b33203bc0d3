"""What fingers mean, on any screen: a press, a clumsy press, a hold, or that nobody is there."""

from engine import events, routes
from engine.colors import WHITE, blink, dim

HOLD_MS = 2000
HOLD_WARNING_MS = 1000
TOGETHER_MS = 50  # Keys that go down this close together are one clumsy press.
CRUSH_KEYS = 3  # Fingers rarely hold so many down at once, and a bag often does.
CALM_MS = 30_000


class Gestures:
    def __init__(self, down: list[bool], tell: "events.Tell") -> None:
        self.down = list(down)
        self.is_asleep = False
        self.is_behind = False  # Edges from the past are still to be played.
        self._tell = tell
        self.held: int | None = None  # the newest key to go down, while it stays down
        self.hold: routes.Route | None = None  # where holding it leads
        self._idle_ms = 0  # since the last input
        self._now = 0
        self._pressed_at: dict[int, int] = {}  # of the keys that are down
        self._calm_from = 0

    def press(self, key: int, hold: "routes.Route | None") -> bool:
        """Says whether it counts. If it stays down, it will lead to `hold`."""
        self.down[key], self._pressed_at[key] = True, self._now
        if sum(self.down) >= CRUSH_KEYS:
            self._calm_from = self._now + CALM_MS
        counts = False
        if self.held is None or self._idle_ms >= TOGETHER_MS:
            self.held = key
            counts = self.wake()
            self.hold = hold if counts else None
        if isinstance(self.hold, routes.ToForget) and self.is_squeezed():
            self.hold = None
        return counts

    def release(self, key: int) -> None:
        self.down[key] = False
        self._pressed_at.pop(key, None)
        if key == self.held:
            self.held = self.hold = None

    def is_squeezed(self) -> bool:
        return sum(self.down) > 1

    def is_in_a_bag(self) -> bool:
        return self._now < self._calm_from

    def may_be_a_hold(self) -> bool:
        """Whether a key is down, and not yet for so long that it must be stuck."""
        return bool(self._pressed_at) and self._now - max(self._pressed_at.values()) < HOLD_MS

    def is_busy(self) -> bool:
        """Then the computer waits: the person may be leaving, or have tapped while it thought."""
        return self.is_behind or self.may_be_a_hold()

    def wake(self) -> bool:
        """Says whether it was awake already. A press that wakes it does nothing else."""
        was_awake = not self.is_asleep
        self.reset()
        self._tell(events.Touched())
        return was_awake

    def reset(self) -> None:
        self.is_asleep, self._idle_ms, self.hold = False, 0, None

    def tick(self, elapsed_ms: int, is_behind: bool) -> "routes.Route | None":
        """Gives the route of a hold that has lasted long enough, once."""
        self.is_behind = is_behind
        self._now += elapsed_ms
        self._idle_ms += elapsed_ms
        if self._idle_ms < HOLD_MS:
            return None
        route, self.hold = self.hold, None
        return route

    def sleep_after(self, ms: int) -> None:
        if self.hold is None and self._idle_ms >= ms:
            self.is_asleep = True
            self._tell(events.Slept())

    def is_warning(self) -> bool:
        """That a press is about to become a hold."""
        return self.hold is not None and self._idle_ms >= HOLD_WARNING_MS

    def with_warning(self, colors: list[int]) -> list[int]:
        """Those colours, or else the warning's."""
        if self.held is not None and self.is_warning():
            colors = [dim(color) for color in colors]
            colors[self.held] = blink(WHITE, self._idle_ms, 200)
        return colors
