"""Runs on the emulated board: a pin is high while a move in a puzzle is judged and answered."""

import gc

import microcontroller
from digitalio import DigitalInOut

from engine.games.tables import PUZZLES
from engine.memory import Memory
from engine.puzzles import Attempt
from engine.rules import LETTERS

marker = DigitalInOut(microcontroller.pin.GPIO20)  # type: ignore[attr-defined]
marker.switch_to_output()
print("ready")

for number, row in enumerate(PUZZLES.split()):
    for solution in row.split(":")[1:]:
        attempt = Attempt(number, Memory(), min, lambda event: None)
        for index in range(0, len(solution), 2):
            gc.collect()  # The collector's pauses are measured under key to light instead.
            marker.value = True
            square = LETTERS.index(solution[index])
            assert square in attempt.right_moves()
            attempt.move(square)
            if not attempt.position.result:
                attempt.reply()
            marker.value = False
print("judged")
