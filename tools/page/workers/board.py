"""A virtual MacroPad. It provides the firmware's modules, so import it before the firmware."""

import json
import sys

from tictactoe.common.virtual.chip import Chip, Namespace
from tictactoe.common.virtual.flash import Flash
from tictactoe.common.virtual.keypad import Keypad
from tictactoe.common.virtual.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


with open("board.json") as file:
    about = json.load(file)
chip = Chip(about["id"], about["pins"], Flash())
parts = Parts(chip, "DISPLAY")

modules: "dict[str, Any]" = sys.modules
modules.update(chip.modules)
modules.update(parts.modules)
modules["keypad"] = Keypad(chip)
# This Python cannot sleep, so time simply passes.
modules["time"] = Namespace(
    sleep=lambda seconds: chip.advance(round(seconds * 1000)), monotonic=lambda: chip.now / 1000
)


def set_key(key: int, down: bool) -> None:
    chip.set_switch(about["keys"][key], "GND", down)


def lights() -> list[tuple[int, int, int]]:
    """Returns each pixel's red, green and blue. On the wire, green comes first."""
    data = chip.pins[about["pixels"]].pixel_bytes
    return [(data[at + 1], data[at], data[at + 2]) for at in range(0, len(data), 3)]


def rows() -> list[str]:
    return parts.display.rows if parts.display and parts.display.is_on else []


def hertz() -> int:
    notes = [output.frequency for output in parts.outputs.values() if output.duty_cycle]
    return sum(notes) if chip.pins[about["amplifier"]].driven_high else 0
