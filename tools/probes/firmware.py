"""Runs on the emulated Pico: the unchanged game, with a pin that pulses at every key scan."""

import gc

from digitalio import DigitalInOut

from engine.toy import Toy
from hardware.keys import Keys
from hardware.pins import require_pin

marker = DigitalInOut(require_pin("GP20"))
marker.switch_to_output()
scan = Keys.scan


def marked_scan(self: Keys) -> tuple[int, ...]:
    marker.value = True
    marker.value = False
    return scan(self)


def report_heap(self: Toy) -> None:
    gc.collect()
    print("heap", gc.mem_alloc(), "bytes")  # type: ignore[attr-defined]


Keys.scan = marked_scan  # type: ignore[method-assign]
Toy.test_wiring = report_heap  # type: ignore[method-assign]  # so typing `test` reports it
__import__("code").main()
