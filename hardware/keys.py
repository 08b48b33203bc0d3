"""The keys: A to I, and then any extra ones.

`keypad` scans them in the background, and queues each edge with its time. So the rest of the
program may take its time, and no tap is lost. A `Debouncer` has the other job: it holds each
release back until it has lasted, so that a worn contact still makes one press.
"""

import time

import keypad
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_diff, ticks_ms

from engine import NamedTuple, events
from hardware import BoardSettings

Edge = NamedTuple("Edge", [("key", int), ("down", bool), ("time", int)])

SCAN_SECONDS = 0.001
SCANS = 5  # A press should light soon, and need only outlast a spike.
BOUNCE_MS = 10  # A worn contact can open for longer under a finger, so a release must outlast this.
BY_COLUMN = [0, 3, 6, 1, 4, 7, 2, 5, 8]


def _on_pins(names: list[str], settings: BoardSettings) -> keypad.Keys:
    pins = [settings.pin(name) for name in names]
    return keypad.Keys(
        pins, value_when_pressed=False, interval=SCAN_SECONDS, debounce_threshold=SCANS
    )


def _in_matrix(settings: BoardSettings) -> keypad.KeyMatrix:
    """Our rows are given as its columns, which it pulls up. The RP2350's pull-downs are faulty."""
    rows = [settings.pin(name) for name in settings.row_pins]
    columns = [settings.pin(name) for name in settings.column_pins]
    return keypad.KeyMatrix(columns, rows, interval=SCAN_SECONDS, debounce_threshold=SCANS)


def _is_bounce(lifted: Edge, edge: Edge) -> bool:
    return edge.down and edge.key == lifted.key and ticks_diff(edge.time, lifted.time) < BOUNCE_MS


class Keys:
    def __init__(self, settings: BoardSettings, tell: "events.Tell") -> None:
        rows, columns = settings.row_pins, settings.column_pins
        grid = [f"{row}+{column}" for row in rows for column in columns] or settings.key_pins
        extras = settings.parts.get("extra_keys", "").split()
        self.names = grid + extras
        self.down = [False] * len(self.names)
        self._scanners: list[tuple[keypad.Keys | keypad.KeyMatrix, list[int]]] = []  # and its keys
        self._lifted: Edge | None = None  # a release that may yet prove to be a bounce
        self._debouncer = Debouncer(self.is_settling)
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
            scanner.reset()  # Only then does it report a key that is down already.
        time.sleep(2 * SCANS * SCAN_SECONDS)
        self._queued()

    def is_settling(self) -> bool:
        """Whether a release is being held back."""
        return self._lifted is not None

    def scan(self) -> list[Edge]:
        """What the keys have done since the last call, in order."""
        edges = []
        for edge in self._queued():
            lifted, self._lifted = self._lifted, None
            if lifted and _is_bounce(lifted, edge):
                continue
            if lifted:
                edges.append(lifted)
            if edge.down:
                edges.append(edge)
            else:
                self._debouncer = Debouncer(self.is_settling, BOUNCE_MS / 1000)
                self._lifted = edge
        if self._lifted:
            self._debouncer.update()
            if self._debouncer.rose:
                edges.append(self._lifted)
                self._lifted = None
        return edges

    def _queued(self) -> list[Edge]:
        edges = []
        for scanner, keys in self._scanners:
            queue = scanner.events
            while event := queue.get():
                edges.append(Edge(keys[event.key_number], event.pressed, event.timestamp))
                self.down[edges[-1].key] = event.pressed
            if queue.overflowed:  # A release may be among those dropped, and no key may stick.
                queue.clear()
                edges += [Edge(key, False, edges[-1].time) for key in keys if self.down[key]]
                self.down = [down and key not in keys for key, down in enumerate(self.down)]
        if len(edges) > 1:
            now = ticks_ms()
            edges.sort(key=lambda edge: (ticks_diff(edge.time, now), not edge.down, edge.key))
        return edges
