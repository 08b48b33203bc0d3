"""This very board: its pins by name, and the settings on its drive."""

import board
from microcontroller import Pin

from hardware.settings import Settings, read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def find_pin(name: str) -> Pin | None:
    pin = getattr(board, name, None)
    return pin if isinstance(pin, Pin) else None


def require_pin(name: str) -> Pin:
    pin = find_pin(name)
    if pin is None:
        raise ValueError("this board has no pin " + name)
    return pin


def load_settings(say: "Callable[[str], None]") -> Settings:
    try:
        with open("settings.toml", "rb") as file:
            content = file.read()
    except OSError:  # The file is optional.
        content = b""
    return read_settings(content, board.board_id, find_pin, say)
