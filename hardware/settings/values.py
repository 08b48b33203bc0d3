"""Parses each setting's value as people write it. A ValueError says what the setting needs."""

from engine import TYPE_CHECKING, games
from engine.colors import NAMED
from hardware import BoardSettings
from hardware.boards import BOARDS, PICO

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from hardware import FindPin

    Warn = Callable[[str, str], None]

LAYOUTS = {"rows": "0 1 2 3 4 5 6 7 8", "zigzag": "0 1 2 5 4 3 6 7 8"}
PIN_COUNTS = {"key_pins": 9, "row_pins": 3, "column_pins": 3, "pixel_pin": 1, "speaker_pin": 1}
SWITCHES = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def words_of(value: str) -> list[str]:
    """Returns the items of a list, whichever brackets and separators it is written with."""
    for separator in ",;/[]()":
        value = value.replace(separator, " ")
    return value.split()


def number_of(value: str, highest: int) -> int:
    """Returns a whole number from 0 to `highest`, written in base 10, 16, 8 or 2."""
    whole, _, fraction = value.replace("_", "").strip("+ ").partition(".")
    base = {"0x": 16, "0o": 8, "0b": 2}.get(whole[:2], 10)
    digits = whole if base == 10 else whole[2:]
    valid = 0 < len(digits) < 33 and not digits.strip("0123456789abcdef"[:base])
    if not valid or fraction not in ("", "0") or int(digits, base) > highest:
        raise ValueError(f"needs a whole number from 0 to {highest}")
    return int(digits, base)


def _one_of(value: str, choices: "Iterable[str]") -> str:
    if value not in choices:
        raise ValueError("needs one of " + ", ".join(sorted(choices)))
    return value


def _seconds(value: str) -> int:
    return number_of(value[:-1] if value.endswith("s") else value, 604_800)


def _brightness(value: str) -> int:
    """Returns a percentage, from a value such as 30, 30% or 0.3."""
    digits = value.rstrip("% ").replace(",", ".")
    percent = 0.0
    if digits.strip(".") and not digits.replace(".", "", 1).strip("0123456789"):
        percent = float(digits)
    # The neopixel library writes 30% as 0.3.
    if "." in digits and "%" not in value and percent <= 1:
        percent *= 100
    if not 0.5 < percent <= 100:
        raise ValueError("needs a percentage from 1 to 100")
    return round(percent)


def _color(value: str) -> int:
    """Returns 0xRRGGBB, from a name, hex digits, one number or three numbers."""
    if value in NAMED:
        return NAMED[value]
    words, digits = words_of(value.replace("rgb", "")), value.lstrip("#")
    if len(digits) == 3 and value[0] == "#":
        digits = "".join([digit * 2 for digit in digits])
    try:
        if len(words) == 3:
            red, green, blue = [number_of(word, 255) for word in words]
            color = red << 16 | green << 8 | blue
        else:
            is_hex = len(digits) == 6 and not digits.strip("0123456789abcdef")
            color = number_of("0x" + digits if is_hex else value, 0xFFFFFF)
    except ValueError:
        color = 0
    if not color:
        raise ValueError('needs a colour such as "red", "#ff6000" or [255, 96, 0], and not black')
    return color


def _layout(value: str) -> list[int]:
    """Returns the pixel numbers of A to I."""
    words = words_of(LAYOUTS.get(value, value))
    numbers = [number_of(word, 99) for word in words if word.isdigit()]
    if len(set(numbers)) != 9 or len(words) != 9:
        raise ValueError('needs "rows", "zigzag" or nine different pixel numbers')
    return numbers


def _order(value: str) -> str:
    if "".join(sorted(value)) not in ("bgr", "bgrw"):
        raise ValueError('needs an order such as "GRB" or "GRBW"')
    return value.upper()


PARSERS: "dict[str, Callable[[str], object]]" = {
    "opponent": lambda value: _one_of(value, games.OPPONENT_NAMES),
    "think_ms": lambda value: number_of(value[:-2] if value.endswith("ms") else value, 60_000),
    "sleep_seconds": _seconds,
    "hint_seconds": _seconds,
    "rules": lambda value: _one_of(value, games.NAMES),
    "sound": lambda value: _one_of(SWITCHES.get(value, value), ("on", "off")),
    "pixel_layout": _layout,
    "pixel_order": _order,
    "brightness": _brightness,
    "x_color": _color,
    "o_color": _color,
}


def apply_pins(values: dict[str, str], settings: BoardSettings, warn: "Warn") -> None:
    """Applies the pin settings. They are checked together, as a pin may be used only once."""
    find_pin = settings.find_pin
    pins = _valid_pin_names(values, find_pin, warn)
    if "row_pins" in pins and "column_pins" in pins:
        if pins.pop("key_pins", None):
            warn("key_pins", "is not used, because a matrix is set")
    else:
        for name, other in (("row_pins", "COLUMN"), ("column_pins", "ROW")):
            if pins.pop(name, None):
                warn(name, f"is not used without TTT_{other}_PINS")
        pins.setdefault("key_pins", settings.key_pins)
    taken = [find_pin(pin) for names in pins.values() for pin in names]
    if "pixel_pin" not in pins and find_pin(settings.pixel_pin) in taken:
        # The keys use this board's pixel pin. A file written for a Pico expects the Pico's.
        pins["pixel_pin"] = [BOARDS[PICO].pixel_pin]
    pins.setdefault("pixel_pin", [settings.pixel_pin])

    users: dict[object, str] = {}
    for name, pin_names in sorted(pins.items()):
        for pin_name in pin_names:
            pin = find_pin(pin_name)  # Two names, such as GP26 and A0, can be one pin.
            if pin is not None and pin in users:
                twin = users[pin].upper()
                warn(name, f"uses {pin_name}, as TTT_{twin} already does, so default pins apply")
                return
            users[pin] = name
    for name, pin_names in pins.items():
        setattr(settings, name, pin_names[0] if PIN_COUNTS[name] == 1 else pin_names)
    # A built-in part gives way to a setting that names one of its pins.
    for part, names in list(settings.parts.items()):
        if any(find_pin(pin) in users for pin in names.split()):
            del settings.parts[part]
    if "speaker_pin" not in pins and "speaker" not in settings.parts:
        settings.speaker_pin = ""


def _valid_pin_names(
    values: dict[str, str], find_pin: "FindPin", warn: "Warn"
) -> dict[str, list[str]]:
    """Returns the pin names of each setting that is valid, and warns of the others."""
    pins = {}
    for name, value in sorted(values.items()):
        names, count = words_of(value.replace("board.", "").upper()), PIN_COUNTS[name]
        unknown = [each for each in names if find_pin(each) is None]
        if len(names) != count:
            warn(name, f"has {len(names)} pin names and needs {count}, so the default applies")
        elif unknown:
            problem = f"names {unknown[0][:24]}, which is no pin of this board"
            warn(name, problem + ", so the default applies")
        else:
            pins[name] = names
    return pins
