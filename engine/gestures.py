"""Turns key edges into presses and holds, and puts the toy to sleep when nobody is there."""

from engine import events, routes
from engine.colors import WHITE, blink, dim

HOLD_MS = 2000
HOLD_WARNING_MS = 1000
TOGETHER_MS = 50  # Keys that go down this close together are one clumsy press.
BAG_KEYS = 3  # Fingers rarely hold this many keys down at once, but a school bag does.
BAG_MS = 30_000  # After that, the toy assumes for this long that it is in a bag.


class Gestures:
    """Tracks which keys are down, and for how long. It works the same on every screen."""

    def __init__(self, down: list[bool], tell: "events.Tell") -> None:
        self.down = list(down)
        self.is_asleep = False
        self.is_behind = False  # It is True while queued edges are being replayed.
        self._tell = tell
        self.held: int | None = None  # the newest key to go down, while it stays down
        self.hold: routes.Route | None = None  # where holding it leads
        self._idle_ms = 0  # since the last input
        self._now = 0
        self._pressed_at: dict[int, int] = {}  # when each key that is down was pressed
        self._in_a_bag_until = 0

    def press(self, key: int, hold: "routes.Route | None") -> bool:
        """Records a press, and returns whether it counts. Holding the key leads to `hold`."""
        self.down[key], self._pressed_at[key] = True, self._now
        if sum(self.down) >= BAG_KEYS:
            self._in_a_bag_until = self._now + BAG_MS
        counts = False
        if self.held is None or self._idle_ms >= TOGETHER_MS:
            self.held = key
            counts = self.wake()  # A press that wakes the toy does nothing else.
            self.hold = hold if counts else None
        if isinstance(self.hold, routes.ToForget) and self.are_several_down():
            self.hold = None
        return counts

    def release(self, key: int) -> None:
        self.down[key] = False
        self._pressed_at.pop(key, None)
        if key == self.held:
            self.held = self.hold = None

    def are_several_down(self) -> bool:
        return sum(self.down) > 1

    def is_in_a_bag(self) -> bool:
        """Returns whether so many keys were down lately that presses are probably accidents."""
        return self._now < self._in_a_bag_until

    def may_be_a_hold(self) -> bool:
        """Returns whether a key is down, but not for so long that it must be stuck."""
        return bool(self._pressed_at) and self._now - max(self._pressed_at.values()) < HOLD_MS

    def is_busy(self) -> bool:
        """Returns whether the computer should wait before it moves.

        The person may be holding a key to leave, or may have tapped while it was thinking.
        """
        return self.is_behind or self.may_be_a_hold()

    def wake(self) -> bool:
        """Wakes the toy, and returns whether it was awake already."""
        was_awake = not self.is_asleep
        self.reset()
        self._tell(events.Touched())
        return was_awake

    def reset(self) -> None:
        self.is_asleep, self._idle_ms, self.hold = False, 0, None

    def tick(self, elapsed_ms: int, is_behind: bool) -> "routes.Route | None":
        """Advances the time. Returns a hold's route, once, when the hold is complete."""
        self.is_behind = is_behind
        self._now += elapsed_ms
        self._idle_ms += elapsed_ms
        if self._idle_ms < HOLD_MS:
            return None
        route, self.hold = self.hold, None
        return route

    def sleep_after(self, ms: int) -> None:
        """Puts the toy to sleep if there has been no input for that long."""
        if self.hold is None and self._idle_ms >= ms:
            self.is_asleep = True
            self._tell(events.Slept())

    def is_warning(self) -> bool:
        """Returns whether a press is about to become a hold."""
        return self.hold is not None and self._idle_ms >= HOLD_WARNING_MS

    def with_warning(self, colors: list[int]) -> list[int]:
        """Returns the colours. If a hold is near, they are dimmed and its key blinks."""
        if self.held is not None and self.is_warning():
            colors = [dim(color) for color in colors]
            colors[self.held] = blink(WHITE, self._idle_ms, 200)
        return colors
