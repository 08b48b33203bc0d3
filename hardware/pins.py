"""This very board's pins, by name."""

import board
from digitalio import DigitalInOut, Pull
from microcontroller import Pin


def find_pin(name: str) -> Pin | None:
    pin = getattr(board, name, None)
    return pin if isinstance(pin, Pin) else None


def require_pin(name: str) -> Pin:
    pin = find_pin(name)
    if pin is None:
        raise ValueError("this board has no pin " + name)
    return pin


def pulled_up(name: str) -> DigitalInOut:
    pin = DigitalInOut(require_pin(name))
    pin.switch_to_input(Pull.UP)  # Never down: the RP2350's pull-downs are faulty.
    return pin
