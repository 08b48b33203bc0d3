"""The boards that need no settings. The firmware and the laptop command both read this table."""

PICO = "raspberry_pi_pico"
GP2_TO_10 = "GP2 GP3 GP4 GP5 GP6 GP7 GP8 GP9 GP10"
KEY1_TO_9 = "KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9"

# By board ID: the chip, the pins of A to I, the pixels' pin, and how many pixels there are.
BOARDS = {
    PICO: ("RP2040", GP2_TO_10, "GP16", 9),
    "raspberry_pi_pico_w": ("RP2040", GP2_TO_10, "GP16", 9),
    "raspberry_pi_pico2": ("RP2350", GP2_TO_10, "GP16", 9),
    "raspberry_pi_pico2_w": ("RP2350", GP2_TO_10, "GP16", 9),
    "adafruit_macropad_rp2040": ("RP2040", KEY1_TO_9, "NEOPIXEL", 12),
}
