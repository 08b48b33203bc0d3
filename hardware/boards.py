"""The boards, and how each is wired. The laptop command reads this file too."""

from engine import NamedTuple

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
        ("key_pins", str),  # the pins of A to I
        ("pixel_pin", str),
        ("parts", "dict[str, str]"),
        ("drive", "tuple[int, int]"),  # where the CIRCUITPY drive starts and ends in flash, in KiB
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
