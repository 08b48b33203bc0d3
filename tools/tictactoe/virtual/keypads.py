"""The keypads that a virtual board can have. Each takes presses, and shows colours."""

from dataclasses import dataclass
from functools import partial
from io import BytesIO

from tictactoe.boards import pins_of
from tictactoe.common.virtual.chip import Chip, Namespace
from tictactoe.virtual.i2c import Cable, Device, I2c, Rgb
from tictactoe.virtual.is31fl3731 import Is31fl3731
from tictactoe.virtual.seesaw import Seesaw

from hardware import BoardSettings
from hardware.settings import read_settings

# The game uses these keys of a ready-made keypad, as rows and columns with the USB at the top.
PLACES = [(row, column) for row in range(4) for column in range(3)]
KEYBOW_SWITCHES = [4 * column + 3 - row for row, column in PLACES]
TRELLIS_BUTTONS = [4 * row + column for row, column in PLACES]


@dataclass(frozen=True)
class Wiring:
    """Switches and NeoPixels on the board's own pins."""

    switches: list[tuple[str, str]]  # for each key, the two pins that its switch joins
    pixel_pin: str
    pixel_layout: list[int]
    pixel_order: str


def settings_in(file: bytes, board_id: str) -> BoardSettings:
    """Parses the file and ignores its faults, which the firmware itself will report."""
    return read_settings(BytesIO(file), board_id, pins_of(board_id).get, lambda _: None)


def keypad_for(chip: Chip, settings: BoardSettings) -> "Wired | Keybow | NeoTrellis":
    if settings.keypad == "keybow":
        return Keybow(chip)
    if settings.keypad == "neotrellis":
        return NeoTrellis(chip, settings.i2c_pins)
    if settings.keypad == "trellis_m4":
        switches = [(f"ROW{row}", f"COL{column}") for row, column in PLACES]
        pixels = [8 * row + column for row, column in PLACES]
        return Wired(chip, Wiring(switches, "NEOPIXEL", pixels, "GRB"))
    matrix = [(row, column) for row in settings.row_pins for column in settings.column_pins]
    direct = [(pin, "GND") for pin in settings.key_pins]
    extra = [(pin, "GND") for pin in settings.parts.get("extra_keys", "").split()]
    pixel_wiring = settings.pixel_pin, settings.key_pixels(), settings.pixel_order
    return Wired(chip, Wiring((matrix or direct) + extra, *pixel_wiring))


class Wired:
    def __init__(self, chip: Chip, wiring: Wiring) -> None:
        self._chip = chip
        self.wiring = wiring
        self.key_count = len(wiring.switches)

    def set_key(self, key: int, down: bool) -> None:
        self._chip.set_switch(*self.wiring.switches[key], down)

    def colors(self) -> list[Rgb]:
        """Returns each key's colour, decoded from the bytes last sent down the pixel wire."""
        order, pin = self.wiring.pixel_order, self._chip.pins.get(self.wiring.pixel_pin)
        data = pin.pixel_bytes if pin else b""  # The settings may leave the pixels with no pin.
        colors = []
        for number in self.wiring.pixel_layout:
            channels = dict(zip(order, data[number * len(order) :]))
            red, green, blue = (channels.get(name, 0) + channels.get("W", 0) for name in "RGB")
            colors.append((red, green, blue))
        return colors


class Keybow:
    key_count = len(PLACES)

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self.cable = _connect(chip, ["SDA", "SCL"], Is31fl3731())

    def set_key(self, key: int, down: bool) -> None:
        self._chip.set_switch(f"SW{KEYBOW_SWITCHES[key]}", "GND", down)

    def colors(self) -> list[Rgb]:
        lights = self.cable.lights()
        return [lights[switch] for switch in KEYBOW_SWITCHES]


class NeoTrellis:
    key_count = len(PLACES)

    def __init__(self, chip: Chip, pins: list[str]) -> None:
        self._seesaw = Seesaw(lambda: chip.now)
        chip.advance(100)  # It has started by the time that CircuitPython has.
        self.cable = _connect(chip, pins, self._seesaw)

    def set_key(self, key: int, down: bool) -> None:
        self._seesaw.set_button(TRELLIS_BUTTONS[key], down)

    def colors(self) -> list[Rgb]:
        lights = self.cable.lights()
        return [lights[button] for button in TRELLIS_BUTTONS]


def _connect(chip: Chip, pins: list[str], device: Device) -> Cable:
    """Wires the device to the pins of SDA and SCL, and gives the chip a `busio`."""
    cable, (sda, scl) = Cable(device), (chip.pins[name] for name in pins)
    chip.modules["busio"] = Namespace(I2C=partial(I2c, {(sda, scl): cable}))
    return cable
