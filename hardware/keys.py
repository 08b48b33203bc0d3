"""The keys: A to I, and then any extra ones.

Two libraries share the work. `keypad` scans the pins in the background and queues each edge with
its time, so no tap is lost while the program is busy. A press from that queue counts at once. A
release counts only when the `Debouncer` agrees, so a worn contact still makes one press.
"""

import time

import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff, ticks_ms

from engine import NamedTuple, events
from hardware import BoardSettings

Edge = NamedTuple("Edge", [("key", int), ("down", bool), ("time", int)])

SCAN_SECONDS = 0.001
SCANS = 5  # A press should light quickly, and need only outlast a spike.
BOUNCE_MS = 10  # A worn contact can open for almost this long under a finger.
BY_COLUMN = [0, 3, 6, 1, 4, 7, 2, 5, 8]


def _on_pins(names: list[str], settings: BoardSettings) -> keypad.Keys:
    """Returns a scanner for keys that each connect a pin to ground."""
    pins = [settings.pin(name) for name in names]
    return keypad.Keys(
        pins, value_when_pressed=False, interval=SCAN_SECONDS, debounce_threshold=SCANS
    )


def _in_matrix(settings: BoardSettings) -> keypad.KeyMatrix:
    """Returns a scanner for keys that are wired in rows and columns."""
    rows = [settings.pin(name) for name in settings.row_pins]
    columns = [settings.pin(name) for name in settings.column_pins]
    # Swapping the two lets `keypad` use pull-ups, since the RP2350's pull-downs are faulty.
    return keypad.KeyMatrix(columns, rows, interval=SCAN_SECONDS, debounce_threshold=SCANS)


def _is_bounce(release: Edge, edge: Edge) -> bool:
    """Returns whether the edge closes the same key again, too soon to be a new press."""
    return edge.down and edge.key == release.key and ticks_diff(edge.time, release.time) < BOUNCE_MS


class Keys:
    """Reports presses and releases. Keys whose pins cannot be used are reported and left out."""

    def __init__(self, settings: BoardSettings, tell: "events.Tell") -> None:
        rows, columns = settings.row_pins, settings.column_pins
        grid = [f"{row}+{column}" for row in rows for column in columns] or settings.key_pins
        extras = settings.parts.get("extra_keys", "").split()
        self.names = grid + extras
        self.down = [False] * len(self.names)
        # Each scanner comes with our numbers for its keys.
        self._scanners: list[tuple[keypad.Keys | keypad.KeyMatrix, list[int]]] = []
        self._release: Edge | None = None  # It is held back, as it may prove to be a bounce.
        # Only the newest edge is ever in doubt, so one Debouncer serves: it follows that key.
        self._newest_key = 0
        self._is_latched = False
        self._debouncer = Debouncer(self._is_newest_key_down, BOUNCE_MS / 1000)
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
        time.sleep(2 * SCANS * SCAN_SECONDS)
        self._read_queues()

    def is_settling(self) -> bool:
        """Returns whether a release is being held back."""
        return self._release is not None

    def scan(self) -> list[Edge]:
        """Returns the presses and releases since the last call, in order."""
        edges = []
        for edge in self._read_queues():
            self._newest_key, self._is_latched = edge.key, True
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
        # An update takes most of a millisecond, so none delays a press or runs with nothing to do.
        if not edges and (self._is_latched or self._release):
            self._update_debouncer()
            if self._release and self._debouncer.fell:
                edges.append(self._release)
                self._release = None
        return edges

    def _is_newest_key_down(self) -> bool:
        """Returns the Debouncer's input.

        A whole tap can fall between two updates. So after each edge the key is latched down, until
        the Debouncer has seen it down.
        """
        return self._is_latched or self.down[self._newest_key]

    def _update_debouncer(self) -> None:
        self._debouncer.update()
        if self._is_latched and self._debouncer.value:
            self._is_latched = False
            self._debouncer.update()  # If the key is up by now, this starts to time that.

    def _read_queues(self) -> list[Edge]:
        """Returns the edges that the scanners have queued, in order, and updates `down`."""
        edges = []
        for scanner, keys in self._scanners:
            queue = scanner.events
            while event := queue.get():
                key = keys[event.key_number]
                edges.append(Edge(key, event.pressed, event.timestamp))
                self.down[key] = event.pressed
            if queue.overflowed:  # A release may have been dropped, and no key may stick.
                queue.clear()
                edges += [Edge(key, False, edges[-1].time) for key in keys if self.down[key]]
                self.down = [down and key not in keys for key, down in enumerate(self.down)]
        if len(edges) > 1:
            now = ticks_ms()
            edges.sort(key=lambda edge: (ticks_diff(edge.time, now), not edge.down, edge.key))
        return edges
