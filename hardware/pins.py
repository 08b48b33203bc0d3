"""This very board: its pins by name, and the settings on its drive."""

import board
from microcontroller import Pin

from engine import events
from hardware.settings import Settings
from hardware.settings_file import read_settings


def find_pin(name: str) -> Pin | None:
    pin = getattr(board, name, None)
    return pin if isinstance(pin, Pin) else None


def require_pin(name: str) -> Pin:
    pin = find_pin(name)
    if pin is None:
        raise ValueError("this board has no pin " + name)
    return pin


def load_settings(tell: "events.Tell") -> Settings:
    try:
        with open("settings.toml", "rb") as file:
            return read_settings(file, board.board_id, find_pin, tell)
    except OSError:  # The file is optional.
        return Settings(board.board_id)
