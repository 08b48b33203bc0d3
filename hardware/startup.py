"""What happens once, at power-on: the settings are read, and each part is given its pins."""

import sys

import board
from neopixel import NeoPixel

from engine import events
from engine.options import Options
from hardware.keys import Keys
from hardware.pins import find_pin, pulled_up, require_pin
from hardware.pixels import Pixels
from hardware.settings import Settings
from hardware.settings_file import read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.protocols import Part, Switch

USED_ONCE = "startup boards pins settings settings_file settings_parser settings_values"
USED_ONCE += " settings_lights settings_pins first"


def start(tell: "events.Tell") -> "tuple[Options, Keys, Pixels, list[Part]]":
    try:
        with open("settings.toml", "rb") as file:
            settings = read_settings(file, board.board_id, find_pin, tell)
    except OSError:  # The file is optional.
        settings = read_settings(None, board.board_id, find_pin, tell)
    keys, pixels = _build_keys(settings, tell), _build_pixels(settings, tell)
    parts = _build_parts(settings, tell)
    options = Options()  # The rest of the settings have now done their work.
    for name in list(options.__dict__):
        setattr(options, name, getattr(settings, name))
    for name in USED_ONCE.split():  # Left loaded, they would take a sixth of the heap in use.
        if sys.modules.pop("hardware." + name, None):
            delattr(sys.modules["hardware"], name)
    return options, keys, pixels, parts


def _build_keys(settings: Settings, tell: "events.Tell") -> Keys:
    rows, columns = settings.row_pins, settings.column_pins
    names = [f"{row}+{column}" for row in rows for column in columns] or settings.key_pins
    switches: list[Switch] = []
    try:
        if rows:
            from hardware.matrix import crossings

            switches += crossings(rows, columns)
        else:
            switches += [pulled_up(name) for name in names]
    except ValueError as problem:
        tell((events.ERROR, f"the keys are off, as {problem}: set TTT_KEY_PINS in settings.toml"))
        return Keys([], names)
    try:
        extra_names = settings.parts.get("extra_keys", "").split()
        return Keys(switches + [pulled_up(name) for name in extra_names], names + extra_names)
    except ValueError as problem:
        tell((events.WARNING, f"the bottom keys are off, as {problem}"))
        return Keys(switches, names)


def _build_pixels(settings: Settings, tell: "events.Tell") -> Pixels:
    layout, strip = settings.key_pixels(), None
    try:
        pin, count = require_pin(settings.pixel_pin), max(settings.fitted_pixels, max(layout) + 1)
        strip = NeoPixel(pin, count, pixel_order=settings.pixel_order, auto_write=False)
    except ValueError as problem:
        text = f"the lights are off, as {problem}: set TTT_PIXEL_PIN in settings.toml"
        tell((events.ERROR, text))
    return Pixels(strip, layout, settings.brightness)


def _build_parts(settings: Settings, tell: "events.Tell") -> "list[Part]":
    """Each is a file in hardware/, loaded only if the board has it. One that fails is left out."""
    parts = []
    for name, wanted in (
        ("knob", "knob" in settings.parts),
        ("speaker", settings.speaker_pin),
        ("screen", "screen" in settings.parts),  # last, as it draws in what is left of a pass
    ):
        try:
            if wanted:
                parts.append(__import__("hardware." + name, None, None, ["PART"]).PART(settings))
        except Exception as error:  # noqa: BLE001
            from hardware.faults import part_failed

            tell(part_failed(name, error))
    return parts
