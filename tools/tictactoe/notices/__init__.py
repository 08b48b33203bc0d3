"""The notices that go with each thing that we hand out.

Those of the game, its libraries and the page's scripts come from their packages. The others are in
no package that we install, so they are kept here, as read in the sources of:

- MicroPython 1.27.0, in its "pyscript" build for the browser: runtime.txt
- CircuitPython 10.2.1, for the RP2040 and RP2350: circuitpython.txt, and wireless.txt for Wi-Fi

To upgrade either, read its sources again, update those files, and then change its version here.
"""

from collections.abc import Iterable
from pathlib import Path

from tictactoe.notices import parts

FILE = "tictactoe-licences.txt"
CIRCUITPYTHON_FILE = "circuitpython-licences.txt"


def of_game() -> str:
    return _notice("Licences of the game", parts.game())


def of_circuitpython(board_ids: Iterable[str]) -> str:
    held = parts.listed("circuitpython")
    if any(board_id.endswith("_w") for board_id in board_ids):
        held += parts.listed("wireless")
    return _notice("Licences of CircuitPython", held)


def of_page(modules: Path, packages: Iterable[str]) -> str:
    """Returns the notice for a page that has those packages, from that node_modules folder."""
    held = parts.game() + parts.listed("runtime") + [parts.npm(modules, it) for it in packages]
    return _notice("Licences of the page", held)


def _notice(title: str, held: list[parts.Part]) -> str:
    """Returns a notice in which each licence stands once, below all the parts that have it."""
    paragraphs = [_heading(title, "=")]
    for licence in dict.fromkeys(part.licence for part in held):
        paragraphs.append(_heading(f"Licence: {licence}", "-"))
        for part in held:
            if part.licence == licence:
                paragraphs.append("\n  ".join([part.name, *part.credits]))
        paragraphs.append(parts.licence_text(licence).rstrip())
    return "\n\n".join(paragraphs) + "\n"


def _heading(words: str, rule: str) -> str:
    return f"{words}\n{rule * len(words)}"
