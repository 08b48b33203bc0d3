"""The game, in pure Python. It knows no pins: time, chance and presses are passed in."""
