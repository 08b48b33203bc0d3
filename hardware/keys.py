"""Nine switches, wired one to a pin or as a diode matrix, read as the squares A to I."""

import gc

from adafruit_debouncer import Debouncer
from digitalio import DigitalInOut, DriveMode, Pull

from engine import events
from engine.rules import SQUARES
from hardware.pins import require_pin
from hardware.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Keys:
    def __init__(self, settings: Settings, tell: "events.Tell") -> None:
        rows, columns = settings.row_pins, settings.column_pins
        self.names = [f"{row}+{column}" for row in rows for column in columns] or settings.key_pins
        try:
            self._is_closed = _matrix(rows, columns) or [_switch(_pulled_up(n)) for n in self.names]
        except ValueError as problem:
            tell(
                (events.ERROR, f"the keys are off, as {problem}: set TTT_KEY_PINS in settings.toml")
            )
            self._is_closed = [lambda: False] * 9
        self._debouncers = [Debouncer(is_closed) for is_closed in self._is_closed]
        self.down: list[bool] = [debouncer.value for debouncer in self._debouncers]
        self.settling = 0  # a bit for each key whose switch disagrees with its debouncer

    def scan(self) -> tuple[int, ...]:
        """The squares whose keys just went down or came up."""
        changed: tuple[int, ...] = ()
        was_settling, self.settling = self.settling, 0
        for square in SQUARES:
            closed = self._is_closed[square]()
            # A key at rest has nothing to tell its debouncer, and skipping it saves most of a scan.
            if closed != self.down[square] or was_settling >> square & 1:
                debouncer = self._debouncers[square]
                debouncer.update(closed)
                if debouncer.value != self.down[square]:
                    self.down[square] = closed
                    changed += (square,)
                elif closed != self.down[square]:
                    self.settling |= 1 << square
        if self.settling and not was_settling:
            gc.collect()  # It takes 4 ms. Spent while the debouncer waits, that delays no light.
        return changed


def _pulled_up(name: str) -> DigitalInOut:
    pin = DigitalInOut(require_pin(name))
    pin.switch_to_input(Pull.UP)  # Never down: the RP2350's pull-downs are faulty.
    return pin


def _switch(row: DigitalInOut, column: DigitalInOut | None = None) -> "Callable[[], bool]":
    if column is None:
        return lambda: not row.value

    def is_closed() -> bool:
        column.value = False
        closed = not row.value
        column.value = True
        return closed

    return is_closed


def _matrix(row_names: list[str], column_names: list[str]) -> "list[Callable[[], bool]]":
    columns = [DigitalInOut(require_pin(name)) for name in column_names]
    for column in columns:
        column.switch_to_output(True, DriveMode.OPEN_DRAIN)  # A missing diode then shorts nothing.
    return [_switch(row, column) for row in map(_pulled_up, row_names) for column in columns]
