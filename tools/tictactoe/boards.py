"""The supported boards, as the laptop knows them. A test holds this to CircuitPython's stubs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Board:
    chip: str
    pins: dict[str, int]  # Two names with one number are one pin.


_PICO_W_PINS = {
    **{f"GP{number}": number for number in (*range(23), 26, 27, 28)},
    **{f"A{number}": 26 + number for number in range(4)},
    **{f"GP{26 + number}_A{number}": 26 + number for number in range(3)},
    **{"SMPS_MODE": 23, "VBUS_SENSE": 24, "LED": 25, "VOLTAGE_MONITOR": 29},
}
_PICO_PINS = {**_PICO_W_PINS, "GP23": 23, "GP24": 24, "GP25": 25}
_MACROPAD_PINS = {
    **{f"KEY{number}": number for number in range(1, 13)},
    **{"BUTTON": 0, "ENCODER_SWITCH": 0, "LED": 13, "SPEAKER_ENABLE": 14, "SPEAKER": 16},
    **{"ENCODER_A": 17, "ROTA": 17, "ENCODER_B": 18, "ROTB": 18, "NEOPIXEL": 19},
    **{"SDA": 20, "SCL": 21, "OLED_CS": 22, "OLED_RESET": 23, "OLED_DC": 24},
    **{"SCK": 26, "MOSI": 27, "MISO": 28},
}

PICO = "raspberry_pi_pico"
BOARDS = {
    PICO: Board("RP2040", _PICO_PINS),
    "raspberry_pi_pico_w": Board("RP2040", _PICO_W_PINS),
    "raspberry_pi_pico2": Board("RP2350", _PICO_PINS),
    "raspberry_pi_pico2_w": Board("RP2350", _PICO_W_PINS),
    "adafruit_macropad_rp2040": Board("RP2040", _MACROPAD_PINS),
}
