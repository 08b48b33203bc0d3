"""Donald Michie's MENACE. Try: tictactoe arena docs/examples/menace.py random --plot curve.png

Each move has some beads, and it draws one bead to choose. A win adds beads to each move that it
made, and a loss takes one away.
"""

import random

from engine.rules import Position

REWARDS = {"won": 3, "tied": 1, "lost": -1}
FIRST_BEADS = 3

memory: dict[int, int] = {}


def beads(after: Position) -> int:
    return memory.get(after.pattern, FIRST_BEADS)


def choose(position: Position) -> int:
    squares = position.free_squares()
    counts = [beads(position.play(square)) for square in squares]
    if not sum(counts):  # The box is empty, but it still has to move.
        return random.choice(squares)
    bead = random.randrange(sum(counts))
    while bead >= counts[-1]:
        bead -= counts.pop()
    return squares[len(counts) - 1]


def after_game(my_moves: list[Position], ending: str) -> None:
    for position in my_moves:
        memory[position.pattern] = max(0, beads(position) + REWARDS[ending])
