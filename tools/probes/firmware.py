"""Runs on the emulated Pico: the unchanged game, with a pin that pulses at every key scan."""

import gc

from digitalio import DigitalInOut

from hardware.console import Console
from hardware.keys import Keys
from hardware.pins import require_pin

marker = DigitalInOut(require_pin("GP20"))
marker.switch_to_output()
scan = Keys.scan


def marked_scan(self: Keys) -> tuple[int, ...]:
    marker.value = True
    marker.value = False
    return scan(self)


def report_heap(self: Console, typed: str, toy: object) -> None:
    if typed == "test":
        gc.collect()
        print("heap", gc.mem_alloc(), "bytes")  # type: ignore[attr-defined]
    else:
        act(self, typed, toy)  # type: ignore[arg-type]


act = Console._act
Keys.scan = marked_scan  # type: ignore[method-assign]
Console._act = report_heap  # type: ignore[method-assign]
with open("code.py") as file:
    exec(file.read(), {"__name__": "__main__"})
