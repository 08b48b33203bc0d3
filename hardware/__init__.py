"""The only code that knows about pins, flash and the serial port. Here is what its parts share."""

import traceback

from engine import TYPE_CHECKING, events, routes
from engine.settings import Settings

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from hardware.boards import Board

    FindPin = Callable[[str], object]  # It gives the board's pin of that name, or None.

MOST_CALLS = 16  # of a traceback. All those of a recursion may not fit the heap.


class BoardSettings(Settings):
    """Each attribute is named after its key: TTT_PIXEL_PIN sets `pixel_pin`."""

    def __init__(self, board: "Board", find_pin: "FindPin") -> None:
        super().__init__()
        self.find_pin = find_pin
        self.pixel_pin = board.pixel_pin
        self.parts = dict(board.parts)  # not a setting
        self.fitted_pixels = 12 if "extra_keys" in board.parts else 9  # nor this
        self.speaker_pin = board.parts.get("speaker", "")
        self.key_pins = board.key_pins.split()
        self.row_pins: list[str] = []
        self.column_pins: list[str] = []
        self.pixel_layout = list(range(9))
        self.pixel_order = "GRB"
        self.brightness = 30
        if "display" in board.parts:
            self.answer_seconds = 15  # There is a question to read.

    def pin(self, name: str) -> "Any":
        pin = self.find_pin(name)
        if pin is None:
            raise ValueError("this board has no pin " + name)
        return pin

    def key_pixels(self) -> list[int]:
        """Those of A to I, and of the bottom row if the layout leaves them to it."""
        has_bottom_row = "extra_keys" in self.parts and max(self.pixel_layout) < 9
        return self.pixel_layout + ([9, 10, 11] if has_bottom_row else [])


class Part:
    """What the loop asks of a console, a knob, a speaker or a display."""

    NAME = ""  # for a warning
    IS_VITAL = False  # Otherwise, if it fails, the game plays on without it.

    def hear(self, event: "events.Event") -> None:
        """Something has happened."""

    def serve(self, now: int, waiting: bool) -> "routes.Route | None":
        """Once a pass: the time, and whether the toy waits for a person."""

    def stop(self) -> None:
        """The program is ending, or this part has failed."""


def trace_of(error: BaseException) -> list[str]:
    """The lines of its traceback. The last is the cause."""
    return "".join(traceback.format_exception(error, limit=MOST_CALLS)).strip().splitlines()


def last_place(trace: list[str]) -> str:
    """Where it went wrong, such as: words.py, line 3, in <module>"""
    for line in reversed(trace):
        if line.startswith('  File "'):
            _, path, rest = line.split('"', 2)
            return path.split("/")[-1] + rest
    return ""


def switched_off(name: str, error: Exception) -> "events.Event":
    place = last_place(trace_of(error))
    return events.Warned(f"the {name} is off, after {repr(error)[:100]} in {place}")
