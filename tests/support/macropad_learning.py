"""Checks a trained player on real CircuitPython, against the same file run by this Python."""

import json
import random
import re

import pytest

from dev.emulator.flashed import flashed_drive, uf2_of
from dev.emulator.macropad import MacroPad
from support.needs import need
from support.rig import NO_PAUSE

from engine.rules import LETTERS, Position

UF2 = "CIRCUITPY_MACROPAD_UF2"
MOST_GAMES = 12
PRINT_MEMORY_AT_CTRL_C = """try:
        loop.run()
    finally:
        for entry in loop.own_player.names["memory"].items():
            print("entry", *entry)"""


class Twin:
    """The file on the laptop. Its `choose` gives every square that it would pick from."""

    def __init__(self, player, is_trained=True):
        source, self.names = player.decode("utf-8-sig"), {}
        exec(source.replace("random.choice(squares)", "squares"), self.names)
        for table in re.findall(r"^# learned normal (.*)", source * is_trained, re.MULTILINE):
            self.names["memory"].update(json.loads(table))

    def squares(self, position):
        return set(self.names["choose"](position))

    def learn(self, positions, side):
        ending = {side: "won", "tie": "tied"}.get(positions[-1].result, "lost")
        self.names["after_game"]([each for each in positions[1:] if each.turn != side], ending)


def check_on_a_macropad(player, folder, source=False):
    """Asserts that a file made from cards plays its learned moves there, and learns more.

    `player` is the file's bytes, trained under normal rules. Each move must be one that its twin
    allows, and in the end the two must have the same memory.
    """
    need(UF2)
    drive = flashed_drive(folder / "drive", NO_PAUSE + "TTT_OPPONENT=mine", MacroPad.BOARD, source)
    (drive / "mine.py").write_bytes(player)
    code = (drive / "code.py").read_text()
    (drive / "code.py").write_text(code.replace("loop.run()", PRINT_MEMORY_AT_CTRL_C))
    pad = MacroPad(uf2_of(UF2), drive)
    pad.run(10_000, until="menu mine")

    twin, blank = Twin(player), Twin(player, is_trained=False)
    saved = len(twin.names["memory"])
    luck = 1.0  # the chance that an untrained player would have made such moves
    for game in range(MOST_GAMES):
        side = "XO"[game % 2]
        positions = _play(pad, side, random.Random(game))
        for before, after in zip(positions, positions[1:]):
            if before.turn == side:
                allowed, any_player = twin.squares(before), blank.squares(before)
                assert LETTERS.index(after.moves[-1]) in allowed, pad.console
                luck *= len(allowed) / len(any_player)
        twin.learn(positions, side)
        if luck < 0.01 and len(twin.names["memory"]) > saved:
            break
    else:
        pytest.fail("the games showed too little:\n" + pad.console)
    pad.type("menu\r")
    pad.run(1000, until="menu mine")
    pad.run(200)
    pad.type("\x03")
    pad.run(3000, until="KeyboardInterrupt")
    entries = re.findall(r"^entry (\d+) (\w+)", pad.console, re.MULTILINE)
    assert {int(pattern): ending for pattern, ending in entries} == twin.names["memory"]
    assert "error" not in pad.console and "warning" not in pad.console


def _play(pad, side, chance):
    """Plays one game at random against the toy's `side`, and returns every position."""
    positions, seen = [Position()], len(pad.console)

    def wait_for(pattern, count=1):
        while len(found := re.findall(pattern, pad.console[seen:], re.MULTILINE)) < count:
            pad.run(3000, until="\n")
        return found[count - 1]

    pad.type("menu c\r" if side == "X" else "menu a\r")
    while not (position := positions[-1]).result:
        if position.turn != side:
            pad.type(LETTERS[chance.choice(position.free_squares())] + "\r")
        positions.append(position.play(wait_for(r"^[XO] ([A-I])", len(positions))))
    wait_for("^result")
    return positions
