"""The values of the settings about lights. Each raises ValueError to say how it is written."""

from hardware.settings_values import number_of, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LAYOUTS = {"rows": "0 1 2 3 4 5 6 7 8", "zigzag": "0 1 2 5 4 3 6 7 8"}
COLOR_NAMES = (
    " aqua #0ff blue #00f cyan #0ff fuchsia #f0f gray #808080 grey #808080 green #008000 lime #0f0"
    " magenta #f0f maroon #800000 navy #000080 olive #808000 orange #ffa500 pink #ffc0cb"
    " purple #800080 red #f00 silver #c0c0c0 teal #008080 white #fff yellow #ff0"
)


def _brightness(value: str) -> int:
    digits = value.rstrip("% ").replace(",", ".")
    percent = 0.0
    if digits.strip(".") and not digits.replace(".", "", 1).strip("0123456789"):
        percent = float(digits)
    if "." in digits and "%" not in value and percent <= 1:  # 0.3, as the neopixel library has it
        percent *= 100
    if not 0.5 < percent <= 100:
        raise ValueError("needs a percentage from 1 to 100")
    return round(percent)


def _color(value: str) -> int:
    if value.isalpha():
        value = COLOR_NAMES.partition(f" {value} ")[2].partition(" ")[0] or value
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
    "pixel_layout": _layout,
    "pixel_order": _order,
    "brightness": _brightness,
    "x_color": _color,
    "o_color": _color,
}
