"""Runs on the emulated Pico: the unchanged game, with a pin that pulses at every key scan."""

import gc

from digitalio import DigitalInOut

from engine import go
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


def obey_or_report(self: Toy, route: "go.Route") -> None:
    if route == (go.WIRING,):  # so typing `test` reports the heap
        gc.collect()
        print("heap", gc.mem_alloc(), "bytes")  # type: ignore[attr-defined]
    else:
        obey(self, route)


obey = Toy.obey
Keys.scan = marked_scan  # type: ignore[method-assign]
Toy.obey = obey_or_report  # type: ignore[method-assign]
with open("code.py") as file:
    exec(file.read(), {"__name__": "__main__"})
