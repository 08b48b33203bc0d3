"""Finds the faults of a settings.toml, with the firmware's own reader and the board's own pins."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from tictactoe.boards import pins_of
from tictactoe.common.drive.template import HEAP_LINES, SETTINGS, is_unedited, takes_heap_lines
from tictactoe.files import read_at_most
from tictactoe.flashing.edits import bare_names
from tictactoe.flashing.findings import Finding, fault, note

from engine import events
from hardware import BoardSettings
from hardware.boards import BOARDS
from hardware.settings import LARGEST, read_settings


def settings_on(drive: Path) -> bytes:
    """Returns the drive's file, or just enough of it to show that it is too large for a board."""
    file = drive / SETTINGS
    return read_at_most(file, LARGEST + 1) if file.is_file() else b""


def heap_lines(content: bytes, board_id: str) -> list[str]:
    """Returns the heap and stack lines that CircuitPython would not find in the file.

    It reads only UTF-8, misses a key after a byte-order mark, and stops at the first [table].
    """
    text = re.split(r"(?m)^\s*\[", content.decode(errors="replace"))[0]
    keys = re.findall(r"(?m)^\s*(\w+)\s*=", text)
    wanted = HEAP_LINES if takes_heap_lines(board_id) else ()
    return [line for line in wanted if line.split()[0] not in keys]


def settings_findings(content: bytes, board_id: str) -> Iterator[Finding]:
    pins = pins_of(board_id)
    told: list[events.Event] = []
    find_pin = pins.get if pins else str  # On an unknown board, any name may be a pin's.
    settings = read_settings(BytesIO(content), board_id, find_pin, told.append)
    for event in told:
        assert isinstance(event, events.TROUBLES)
        yield (note if isinstance(event, events.Noted) else fault)(event.text + ".")
    for name, setting in bare_names(content):
        yield note(f"A line of {SETTINGS} begins with {name}: write {setting}.")
    if (lines := heap_lines(content, board_id)) and not is_unedited(content):
        wanted = " and ".join(f"`{line}`" for line in lines)
        yield note(
            f"For a quicker start, and room for a player to look ahead, add {wanted} to "
            f"{SETTINGS}: each on a line of its own, after the first line and before any [table]. "
            "Save it as UTF-8."
        )
    if settings.keypad == "neotrellis":
        yield from _i2c_pins(settings.i2c_pins, board_id)
    elif board_id not in BOARDS:
        yield from _unlisted_boards_pins(settings, board_id)
    elif settings.keypad == "wired" and settings.pixel_pin not in pins:
        yield fault(
            f"Another setting has taken the pixels' usual pin, {BOARDS[board_id].pixel_pin}, "
            f"so the lights are off: set TTT_PIXEL_PIN in {SETTINGS}."
        )


def _i2c_pins(names: list[str], board_id: str) -> Iterator[Finding]:
    pins = pins_of(board_id)
    if pins and not set(names) <= pins.keys():
        cure = "set TTT_I2C_PINS to the pins of SDA and SCL, in that order"
        yield fault(f"The game has no I2C pins of its own for {board_id}: {cure}.")
    elif board_id in BOARDS and BOARDS[board_id].chip.startswith("RP2"):
        # The chip's pins take turns in fours: SDA and SCL of one bus, and then of the other.
        # A pin that is no GPIO, such as a Pico W's LED, belongs to the radio.
        gpios = [pins[name] for name in names if pins[name].startswith("GPIO")]
        if [int(gpio.removeprefix("GPIO")) % 4 for gpio in gpios] not in ([0, 1], [2, 3]):
            yield fault(
                f"TTT_I2C_PINS names {' and '.join(names)}, which cannot be SDA and SCL, in that "
                f"order. This board's usual ones are {BOARDS[board_id].i2c_pins}."
            )


def _unlisted_boards_pins(settings: BoardSettings, board_id: str) -> Iterator[Finding]:
    """Such a board is taken to be wired like a Pico, whose pins it may not have."""
    pins = pins_of(board_id)
    uses = {
        "TTT_KEY_PINS": settings.row_pins + settings.column_pins or settings.key_pins,
        "TTT_PIXEL_PIN": [settings.pixel_pin],
    }
    if not pins:
        used = " ".join(name for names in uses.values() for name in names)
        yield note(
            f"{board_id} is not known here, so its pins cannot be checked. The game will use "
            f"{used}: to change those, set {' and '.join(uses)} in {SETTINGS}."
        )
    elif unset := [key for key, names in uses.items() if not set(names) <= pins.keys()]:
        yield fault(
            f"The game has no pins of its own for {board_id}: set {' and '.join(unset)} in "
            f"{SETTINGS}. The board has {' '.join(pins)}."
        )
