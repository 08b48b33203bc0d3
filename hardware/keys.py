"""The keys: A to I, and then any extra ones.

Two libraries share the work. `keypad` scans the pins in the background and queues each edge with
its time, so no tap is lost while the program is busy. A press from that queue counts at once. A
release counts only when the key's `Debouncer` agrees, so a worn contact still makes one press.
"""

import time

import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from engine import NamedTuple, events
from hardware import BoardSettings

Edge = NamedTuple("Edge", [("key", int), ("down", bool), ("time", int)])

SCAN_MS = 1
SCANS = 5  # A press should light quickly, and need only outlast a spike.
BOUNCE_MS = 10  # A worn contact can open for almost this long under a finger.
BY_COLUMN = [0, 3, 6, 1, 4, 7, 2, 5, 8]


def _on_pins(names: list[str], settings: BoardSettings) -> keypad.Keys:
    """Returns a scanner for keys that each connect a pin to ground."""
    pins = [settings.pin(name) for name in names]
    return keypad.Keys(
        pins, value_when_pressed=False, interval=SCAN_MS / 1000, debounce_threshold=SCANS
    )


def _in_matrix(settings: BoardSettings) -> keypad.KeyMatrix:
    """Returns a scanner for keys that are wired in rows and columns."""
    rows = [settings.pin(name) for name in settings.row_pins]
    columns = [settings.pin(name) for name in settings.column_pins]
    # Swapping the two lets `keypad` use pull-ups, since the RP2350's pull-downs are faulty.
    return keypad.KeyMatrix(columns, rows, interval=SCAN_MS / 1000, debounce_threshold=SCANS)


def _is_bounce(release: Edge, edge: Edge) -> bool:
    """Returns whether the edge closes the same key again, too soon to be a new press."""
    return edge.down and edge.key == release.key and ticks_diff(edge.time, release.time) < BOUNCE_MS


class Switch:
    """One key's contact, with the Debouncer that watches it."""

    def __init__(self) -> None:
        self.is_closed = False
        # A whole tap can fall between two updates, so a press is latched until it is debounced.
        self._is_latched = False
        self._debouncer = Debouncer(self._read, BOUNCE_MS / 1000)

    def set(self, is_closed: bool) -> None:
        self.is_closed = is_closed
        if is_closed:
            self._is_latched = True

    def update(self) -> bool:
        """Updates the Debouncer, and returns whether it now agrees with the contact."""
        self._debouncer.update()
        is_down = self._debouncer.value
        if is_down:
            self._is_latched = False
        return bool(is_down == self._read())

    def _read(self) -> bool:
        return self.is_closed or self._is_latched


class Keys:
    """Reports presses and releases. Keys whose pins cannot be used are reported and left out."""

    def __init__(self, settings: BoardSettings, tell: "events.Tell") -> None:
        rows, columns = settings.row_pins, settings.column_pins
        grid = [f"{row}+{column}" for row in rows for column in columns] or settings.key_pins
        extras = settings.parts.get("extra_keys", "").split()
        self.names = grid + extras
        # Each scanner comes with our numbers for its keys.
        self._scanners: list[tuple[keypad.Keys | keypad.KeyMatrix, list[int]]] = []
        self._unsettled: set[int] = set()  # the keys whose Debouncers have yet to catch up
        self._release: Edge | None = None  # It is held back, as it may prove to be a bounce.
        try:
            if rows:
                self._scanners.append((_in_matrix(settings), BY_COLUMN))
            else:
                self._scanners.append((_on_pins(grid, settings), list(range(9))))
        except ValueError as problem:
            cure = "set TTT_KEY_PINS in settings.toml"
            tell(events.Failed(f"the keys are off, as {problem}: {cure}"))
        try:
            if extras:
                self._scanners.append((_on_pins(extras, settings), list(range(9, len(self.names)))))
        except ValueError as problem:
            tell(events.Warned(f"the bottom keys are off, as {problem}"))
        for scanner, _ in self._scanners:
            scanner.reset()  # Without this it would not report a key that is down already.
        # The scanners need a few scans to find those keys, and the switches are built meanwhile.
        ready_at = ticks_add(ticks_ms(), 2 * SCANS * SCAN_MS)
        self._switches = [Switch() for _ in self.names]
        time.sleep(max(0, ticks_diff(ready_at, ticks_ms())) / 1000)
        self._read_queues()
        self.down_at_start = [switch.is_closed for switch in self._switches]

    def is_settling(self) -> bool:
        """Returns whether a release is being held back."""
        return self._release is not None

    def scan(self) -> list[Edge]:
        """Returns the presses and releases since the last call, in order."""
        edges = []
        for edge in self._read_queues():
            release, self._release = self._release, None
            # Edges can wait in the queue, so only their own times tell a bounce from a second tap.
            if release and _is_bounce(release, edge):
                continue
            if release:
                edges.append(release)  # A later edge may not overtake it.
            if edge.down:
                edges.append(edge)
            else:
                self._release = edge
        if self._unsettled and not edges:  # Debouncing waits, so that a press lights first.
            self._unsettled = {key for key in self._unsettled if not self._switches[key].update()}
            if self._release and self._release.key not in self._unsettled:
                edges.append(self._release)
                self._release = None
        return edges

    def _read_queues(self) -> list[Edge]:
        """Returns the edges that the scanners have queued, in order, and sets the switches."""
        edges = []
        for scanner, keys in self._scanners:
            queue = scanner.events
            while event := queue.get():
                edges.append(self._record(keys[event.key_number], event.pressed, event.timestamp))
            if queue.overflowed:  # A release may have been dropped, and no key may stick.
                queue.clear()
                for key in keys:
                    if self._switches[key].is_closed:
                        edges.append(self._record(key, False, edges[-1].time))
        if len(edges) > 1:
            now = ticks_ms()
            edges.sort(key=lambda edge: (ticks_diff(edge.time, now), not edge.down, edge.key))
        return edges

    def _record(self, key: int, is_down: bool, ticks: int) -> Edge:
        """Sets the key's switch, and returns the edge."""
        self._switches[key].set(is_down)
        self._unsettled.add(key)
        return Edge(key, is_down, ticks)
