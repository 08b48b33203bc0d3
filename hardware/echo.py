"""Knows the board's own lines. `cat` on a Linux port sends each of them straight back."""

from engine.normal import OPPONENTS
from engine.rules import LETTERS

# No line that can be typed begins with one of these. The last few are CircuitPython's.
BEGINNINGS = (
    "game X=", "turn ", "taken ", "learned ", "result ", "error ", "warning ", "rules ", "avoid ",
    "gone ", "score X=", "progress traps=", "progress facts=", "unbeatable", "speaker o",
    "forget? ", "forgot ", "help type ", "test red", "test green", "test blue", "test k",
    "memory facts ", "memory added ", "memory forgotten", "memory failed",
    "code.py output", "Auto-reload", "soft reboot", "Code stopped", "Code done", "Press any key",
)  # fmt: skip


def is_echo(line: str) -> bool:
    first, _, rest = line.partition(" ")
    if first == "menu":
        return rest in OPPONENTS
    if first == "hint":
        return rest in list(LETTERS)
    if first in ("X", "O"):
        return rest[:2].rstrip() in list(LETTERS)
    return any(line.startswith(beginning) for beginning in BEGINNINGS)
