"""Gives the firmware the modules of a virtual MacroPad. Import this before any of the firmware."""

import builtins
import io
import json
import sys

from tictactoe.virtual.chip import Chip, Namespace
from tictactoe.virtual.flash import Flash
from tictactoe.virtual.keypad import Keypad
from tictactoe.virtual.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _format_exception(error: BaseException, limit: int) -> list[str]:
    """This Python has room for every call, so it needs no limit."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def _no_input(prompt: str = "") -> str:
    raise EOFError("nobody can answer `input` here")


with open("board.json") as file:
    board_id, pins = json.load(file)
flash = Flash()
chip = Chip(board_id, pins, flash)
parts = Parts(chip, "DISPLAY")

modules: "dict[str, Any]" = sys.modules
modules.update(chip.modules)
modules.update(parts.modules)
modules["keypad"] = Keypad(chip)
modules["traceback"] = Namespace(format_exception=_format_exception)
# This Python cannot sleep, so time simply passes.
modules["time"] = Namespace(
    sleep=lambda seconds: chip.advance(round(seconds * 1000)), monotonic=lambda: chip.now / 1000
)
builtins.input = _no_input  # type: ignore[assignment]
