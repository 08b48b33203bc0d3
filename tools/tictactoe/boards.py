"""Looks up a board's chip and its pin names."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from hardware.boards import BOARDS


def chip_of(board_id: str) -> str:
    return BOARDS[board_id].chip


@cache
def pins_of(board_id: str) -> dict[str, str]:
    """Returns the chip's pin for each of the board's pin names, from CircuitPython's stubs.

    Two names can share a pin. The result is empty for an unknown board.
    """
    folder = Path(str(distribution("circuitpython-stubs").locate_file("board_definitions")))
    stub = folder / board_id / "__init__.pyi"
    text = stub.read_text(encoding="utf-8") if stub.is_file() else ""
    return dict(re.findall(r"^(\w+): microcontroller.Pin  # (\w+)", text, re.MULTILINE))
