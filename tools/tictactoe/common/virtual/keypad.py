"""A model of CircuitPython's `keypad`, which scans the keys in the background."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tictactoe.common.virtual.chip import Chip, Pin


class Event:
    def __init__(self, key_number: int, pressed: bool, timestamp: int) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = timestamp


class EventQueue:
    SIZE = 64

    def __init__(self) -> None:
        self.overflowed = False
        self._events: list[Event] = []

    def record(self, event: Event) -> None:
        if len(self._events) < self.SIZE:
            self._events.append(event)
        else:
            self.overflowed = True

    def get(self) -> Event | None:
        return self._events.pop(0) if self._events else None

    def clear(self) -> None:
        self._events, self.overflowed = [], False


class Scanner:
    """Each key has a count, which a scan moves one step up or down. At 0 the key has changed.

    The counts start at 0, so a key that is down from the start is not reported without `reset`.
    """

    def __init__(
        self, chip: "Chip", read: "Callable[[], list[bool]]", interval: float, threshold: int
    ) -> None:
        self.events = EventQueue()
        self._chip = chip
        self._read = read
        self._interval = max(1, round(interval * 1000))
        self._threshold = threshold
        self._counts = [0] * len(read())
        self._scanned_at = chip.now
        self._settled_at = -1  # the chip's `switch_changes` when a scan last changed nothing
        chip.background.append(self._catch_up)
        self._scan()

    def reset(self) -> None:
        self._counts = [-self._threshold] * len(self._counts)
        self._scan()

    def _catch_up(self) -> None:
        while self._scanned_at + self._interval <= self._chip.now:
            if self._settled_at == self._chip.switch_changes:
                self._scanned_at = self._chip.now
            else:
                self._scanned_at += self._interval
                self._scan()

    def _scan(self) -> None:
        before = list(self._counts)
        for key, is_down in enumerate(self._read()):
            step = 1 if is_down else -1
            if self._counts[key] != step * self._threshold:
                self._counts[key] += step
                if not self._counts[key]:
                    self._counts[key] = step * self._threshold
                    self.events.record(Event(key, is_down, self._chip.ticks_at(self._scanned_at)))
        self._settled_at = self._chip.switch_changes if self._counts == before else -1


class Keypad:
    """Stands in for the `keypad` module."""

    def __init__(self, chip: "Chip") -> None:
        self._chip = chip

    def Keys(
        self,
        pins: "list[Pin]",
        *,
        value_when_pressed: bool,
        interval: float = 0.02,
        debounce_threshold: int = 1,
    ) -> Scanner:
        _claim(pins, pull_up=not value_when_pressed)

        def read() -> list[bool]:
            return [pin.is_high() == value_when_pressed for pin in pins]

        return Scanner(self._chip, read, interval, debounce_threshold)

    def KeyMatrix(
        self,
        row_pins: "list[Pin]",
        column_pins: "list[Pin]",
        interval: float = 0.02,
        debounce_threshold: int = 1,
    ) -> Scanner:
        """Scans with anodes on the columns: it drives each row low in turn, and reads them."""
        _claim(row_pins + column_pins, pull_up=True)

        def read() -> list[bool]:
            return [row in column.joined_to for row in row_pins for column in column_pins]

        return Scanner(self._chip, read, interval, debounce_threshold)


def _claim(pins: "list[Pin]", pull_up: bool) -> None:
    for pin in pins:
        pin.claim()
        pin.pulled_up = pull_up
