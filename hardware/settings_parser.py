"""Understands settings as people write them.

`os.getenv` will not do: it differs between CircuitPython versions, raises on `0.3`, misses a line
after a byte-order mark, and cannot list keys to find a misspelt one.
"""

from engine import events
from engine.opponents import OPPONENTS
from hardware.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LAYOUTS = {"rows": "0 1 2 3 4 5 6 7 8", "zigzag": "0 1 2 5 4 3 6 7 8"}
PIN_COUNTS = {"key_pins": 9, "row_pins": 3, "column_pins": 3, "pixel_pin": 1}


def _words(value: str) -> list[str]:
    for separator in ",;/[]":
        value = value.replace(separator, " ")
    return value.split()


def _number(value: str, highest: int) -> int:
    whole, _, fraction = value.replace("_", "").strip().partition(".")
    if not whole.isdigit() or fraction not in ("", "0") or len(whole) > 9 or int(whole) > highest:
        raise ValueError(f"needs a whole number from 0 to {highest}")
    return int(whole)


def _brightness(value: str) -> int:
    digits = value.rstrip("% ").replace(",", ".")
    percent = 0.0
    if digits.replace(".", "", 1).isdigit():
        percent = float(digits)
    if "." in digits and "%" not in value and percent <= 1:  # 0.3, as the neopixel library has it
        percent *= 100
    if not 0.5 < percent <= 100:
        raise ValueError("needs a percentage from 1 to 100")
    return round(percent)


def _color(value: str) -> int:
    digits = value[2:] if value.startswith("0x") else value.lstrip("#")
    if len(digits) == 3 and value[0] == "#":
        digits = "".join([digit * 2 for digit in digits])
    if len(digits) != 6 or digits.strip("0123456789abcdef") or digits == "000000":
        raise ValueError('needs a colour such as "#ff6000", and not black')
    return int(digits, 16)


def _layout(value: str) -> list[int]:
    words = _words(LAYOUTS.get(value, value))
    numbers = [_number(word, 99) for word in words if word.isdigit()]
    if len(set(numbers)) != 9 or len(words) != 9:
        raise ValueError('needs "rows", "zigzag" or nine different pixel numbers')
    return numbers


def _order(value: str) -> str:
    if "".join(sorted(value)) not in ("bgr", "bgrw"):
        raise ValueError('needs an order such as "GRB" or "GRBW"')
    return value.upper()


def _opponent(value: str) -> str:
    if value not in OPPONENTS:
        raise ValueError("needs one of " + ", ".join(sorted(OPPONENTS)))
    return value


PARSERS: "dict[str, Callable[[str], object]]" = {
    "pixel_layout": _layout,
    "pixel_order": _order,
    "brightness": _brightness,
    "x_color": _color,
    "o_color": _color,
    "opponent": _opponent,
    "think_ms": lambda value: _number(value[:-2] if value.endswith("ms") else value, 60_000),
    "sleep_seconds": lambda value: _number(value[:-1] if value.endswith("s") else value, 604_800),
}


def apply(
    lines: list[str],
    settings: Settings,
    find_pin: "Callable[[str], object]",
    tell: "events.Tell",
) -> None:
    """Change the settings as the lines say, with a warning for each that cannot be used."""

    def warn(name: str, problem: str) -> None:
        text = f"TTT_{name.upper()} {problem}: mend settings.toml"
        tell((events.WARNING, "".join([each if " " <= each <= "~" else "?" for each in text])))

    values: dict[str, str] = {}
    for line in lines:
        key, _, value = line.lower().replace("=", " ", 1).replace(":", " ", 1).partition(" ")
        if key[3:4] not in ("_", "-", "."):
            continue  # another program's, such as TTTV_PASSWORD
        name, value = key[4:], value.strip()
        value = (value[:1] + value[1:].split("#")[0]).strip()  # Only a colour starts with "#".
        if values.get(name, value) != value:
            warn(name, "is set twice, and the last one counts")
        values[name] = value

    pins: dict[str, list[str]] = {}
    for name, value in sorted(values.items()):
        try:
            if name in PIN_COUNTS:
                pins[name] = _pins(value, PIN_COUNTS[name], find_pin)
            elif name in PARSERS:
                setattr(settings, name, PARSERS[name](value))
            else:
                warn(name, "is not a setting")
        except ValueError as problem:
            warn(name, f"{problem}, so the default applies")
    _apply_pins(pins, settings, find_pin, warn)


def _pins(value: str, count: int, find_pin: "Callable[[str], object]") -> list[str]:
    names = _words(value.replace("board.", "").upper())
    if len(names) != count:
        raise ValueError(f"has {len(names)} pin names on its line and needs {count}")
    for name in names:
        if find_pin(name) is None:
            raise ValueError(f"names {name}, which is no pin of this board")
    return names


def _apply_pins(
    pins: dict[str, list[str]],
    settings: Settings,
    find_pin: "Callable[[str], object]",
    warn: "Callable[[str, str], None]",
) -> None:
    """Pins are judged together, since each may be used only once."""
    if "row_pins" in pins and "column_pins" in pins:
        if pins.pop("key_pins", None):
            warn("key_pins", "is not used, because a matrix is set")
    else:
        for name, other in (("row_pins", "COLUMN"), ("column_pins", "ROW")):
            if pins.pop(name, None):
                warn(name, f"is not used without TTT_{other}_PINS")
        pins.setdefault("key_pins", settings.key_pins)
    pins.setdefault("pixel_pin", [settings.pixel_pin])

    users: dict[object, str] = {}
    for name, pin_names in sorted(pins.items()):
        for pin_name in pin_names:
            pin = find_pin(pin_name)  # GP26 and A0 are one pin
            if pin is not None and pin in users:
                twin = users[pin].upper()
                warn(name, f"uses {pin_name}, as TTT_{twin} already does, so default pins apply")
                return
            users[pin] = name
    for name, pin_names in pins.items():
        setattr(settings, name, pin_names[0] if name == "pixel_pin" else pin_names)
