"""Runs on the emulated board: a pin is high while an opponent, or alpha-beta, chooses a move."""

import gc
import random

import board
import microcontroller
from digitalio import DigitalInOut

from engine import games
from engine.player import Player
from engine.rules import LETTERS, LINES, SQUARES
from hardware.storage import FlashMemory


def alpha_beta(mine: int, theirs: int, alpha: int, beta: int) -> int:
    for line in LINES:
        if theirs & line == line:
            return -1
    if mine | theirs == 0o777:
        return 0
    for square in SQUARES:
        if not (mine | theirs) >> square & 1:
            alpha = max(alpha, -alpha_beta(theirs, mine | 1 << square, -beta, -alpha))
            if alpha >= beta:
                break
    return alpha


marker = DigitalInOut(
    microcontroller.pin.GPIO20  # type: ignore[attr-defined]
)
marker.switch_to_output()
memory = FlashMemory(microcontroller.nvm, print)
for book in games.BOOKS:
    memory.page(book)  # The toy does this when rules are chosen.
if display := getattr(board, "DISPLAY", None):
    display.auto_refresh = False  # The toy does this too. A redraw of the console takes 34 ms.
print("ready")

with open("games.txt") as file:
    for line in file:
        rules_name, _, moves = line.strip().partition(" ")
        rules = games.named(rules_name)
        position = rules.start
        for letter in moves:
            position = position.play(LETTERS.index(letter))
        for name in rules.opponents:
            player = Player(name, memory, random.choice, rules)
            gc.collect()  # The collector's pauses are measured under key to light instead.
            marker.value = True
            player.choose(position)
            marker.value = False

marker.value = True
alpha_beta(0, 1 << 4, -1, 1)
marker.value = False
print("chosen")
