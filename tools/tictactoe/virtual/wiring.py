"""Describes how the virtual keys and pixels are wired to the virtual chip."""

from dataclasses import dataclass
from io import BytesIO

from tictactoe.boards import pins_of

from hardware import BoardSettings
from hardware.settings import read_settings


@dataclass(frozen=True)
class Wiring:
    switches: list[tuple[str, str]]  # for each key, the two pins that its switch joins
    pixel_pin: str
    pixel_layout: list[int]
    pixel_order: str


def settings_in(file: bytes, board_id: str) -> BoardSettings:
    """Parses the file and ignores its faults, which the firmware itself will report."""
    return read_settings(BytesIO(file), board_id, pins_of(board_id).get, lambda _: None)


def wiring_for(settings: BoardSettings) -> Wiring:
    matrix = [(row, column) for row in settings.row_pins for column in settings.column_pins]
    direct = [(pin, "GND") for pin in settings.key_pins]
    extra = [(pin, "GND") for pin in settings.parts.get("extra_keys", "").split()]
    return Wiring(
        (matrix or direct) + extra,
        settings.pixel_pin,
        settings.key_pixels(),
        settings.pixel_order,
    )
