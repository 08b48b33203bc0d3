"""Runs on the emulated Pico. It is the smallest program that lights a key when it is pressed."""

import time

import board
import keypad
from neopixel import NeoPixel

pins = [getattr(board, f"GP{number}") for number in range(17)]
keys = keypad.Keys(pins[2:11], value_when_pressed=False, interval=0.001, debounce_threshold=5)
pixels = NeoPixel(pins[16], 9, auto_write=False)
print("ready")

while True:
    event = keys.events.get()
    if event and event.pressed:
        pixels.fill(0)
        pixels[event.key_number] = (77, 29, 0)  # an X, as the game sends it
        pixels.show()
        print("ABCDEFGHI"[event.key_number])
    time.sleep(0.002)
