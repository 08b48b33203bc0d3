"""Understands each setting's value as people write it, or raises ValueError to say how."""

from engine.options import RULE_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

LIGHTS = ("pixel_layout", "pixel_order", "brightness", "x_color", "o_color")
PIN_COUNTS = {"key_pins": 9, "row_pins": 3, "column_pins": 3, "pixel_pin": 1, "speaker_pin": 1}
SWITCHES = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def words_of(value: str) -> list[str]:
    for separator in ",;/[]()":
        value = value.replace(separator, " ")
    return value.split()


def number_of(value: str, highest: int) -> int:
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


def _opponent(value: str) -> str:
    from engine.normal import OPPONENTS  # Otherwise it is not loaded before the first game.

    return _one_of(value, OPPONENTS)


def _seconds(value: str) -> int:
    return number_of(value[:-1] if value.endswith("s") else value, 604_800)


PARSERS: "dict[str, Callable[[str], object]]" = {
    "opponent": _opponent,
    "think_ms": lambda value: number_of(value[:-2] if value.endswith("ms") else value, 60_000),
    "sleep_seconds": _seconds,
    "hint_seconds": _seconds,
    "rules": lambda value: _one_of(value, RULE_NAMES),
    "sound": lambda value: _one_of(SWITCHES.get(value, value), ("on", "off")),
}
