"""The boards, and the settings that each starts with. The laptop command reads this file too."""

from engine import TYPE_CHECKING, NamedTuple
from engine.settings import Settings

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    FindPin = Callable[[str], object]  # It gives the board's pin of that name, or None.

PICO = "raspberry_pi_pico"
GP2_TO_10 = "GP2 GP3 GP4 GP5 GP6 GP7 GP8 GP9 GP10"
D0_TO_8 = "D0 D1 D2 D3 D4 D5 D6 D7 D8"
KEY1_TO_9 = "KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9"
MACROPAD_PARTS = {
    "extra_keys": "KEY10 KEY11 KEY12 BUTTON",  # the bottom row, and the knob's switch
    "knob": "ROTA ROTB",
    "speaker": "SPEAKER",
    "amplifier": "SPEAKER_ENABLE",
    "display": "DISPLAY",
}

Board = NamedTuple(
    "Board",
    [
        ("chip", str),
        ("key_pins", str),  # of A to I
        ("pixel_pin", str),
        ("parts", "dict[str, str]"),
        ("drive", "tuple[int, int]"),  # where in flash it starts and ends, in KiB
    ],
)
BOARDS = {
    PICO: Board("RP2040", GP2_TO_10, "GP16", {}, (1024, 2048)),
    "raspberry_pi_pico_w": Board("RP2040", GP2_TO_10, "GP16", {}, (1540, 2048)),
    "raspberry_pi_pico2": Board("RP2350", GP2_TO_10, "GP16", {}, (1024, 4096)),
    "raspberry_pi_pico2_w": Board("RP2350", GP2_TO_10, "GP16", {}, (1540, 4096)),
    "adafruit_macropad_rp2040": Board(
        "RP2040", KEY1_TO_9, "NEOPIXEL", MACROPAD_PARTS, (1024, 8192)
    ),
    "adafruit_qtpy_rp2040": Board("RP2040", D0_TO_8, "D10", {}, (1024, 8192)),
    "seeeduino_xiao_rp2040": Board("RP2040", D0_TO_8, "D10", {}, (1024, 2048)),
    "adafruit_kb2040": Board("RP2040", "D2 D3 D4 D5 D6 D7 D8 D9 D10", "A0", {}, (1024, 8192)),
    "adafruit_feather_rp2040": Board(
        "RP2040", "D4 D5 D6 D9 D10 D11 D12 D24 D25", "A0", {}, (1024, 8192)
    ),
    "waveshare_rp2040_zero": Board("RP2040", GP2_TO_10, "GP15", {}, (1024, 2048)),
}


class BoardSettings(Settings):
    """Each attribute is named after its key: TTT_PIXEL_PIN sets `pixel_pin`."""

    def __init__(self, board_id: str, find_pin: "FindPin") -> None:
        super().__init__()
        board = BOARDS.get(board_id, BOARDS[PICO])  # Any other is wired like a Pico.
        self.find_pin = find_pin
        self.pixel_pin = board.pixel_pin
        self.parts = dict(board.parts)  # not a setting
        self.fitted_pixels = 12 if "extra_keys" in board.parts else 9  # nor this
        self.speaker_pin = board.parts.get("speaker", "")
        self.key_pins = board.key_pins.split()
        self.row_pins: list[str] = []
        self.column_pins: list[str] = []
        self.pixel_layout = list(range(9))
        self.pixel_order = "GRB"
        self.brightness = 30

    def pin(self, name: str) -> "Any":
        pin = self.find_pin(name)
        if pin is None:
            raise ValueError("this board has no pin " + name)
        return pin

    def key_pixels(self) -> list[int]:
        """Those of A to I, and of the bottom row if the layout leaves them to it."""
        has_bottom_row = "extra_keys" in self.parts and max(self.pixel_layout) < 9
        return self.pixel_layout + ([9, 10, 11] if has_bottom_row else [])
