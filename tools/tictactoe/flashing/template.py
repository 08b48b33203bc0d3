"""The settings.toml that we write, with the lines that enlarge the heap and the stack."""

import re
from pathlib import Path

from tictactoe.common.decoding import text_of
from tictactoe.files import read_at_most

from hardware.boards import BOARDS, PICO
from hardware.settings import LARGEST

SETTINGS = "settings.toml"
# CircuitPython reads these itself. A heap that does not fit ends in safe mode, and the file
# outlasts an update. So the heap is well under 126 KB, the least that a listed board has had.
HEAP_SETTINGS = {"CIRCUITPY_HEAP_START_SIZE": 98304, "CIRCUITPY_PYSTACK_SIZE": 4096}
HEAP_HEADING = (
    "# A quicker start, and room for mine.py to look ahead. Leave these two as they are.\n"
)


def template_for(board_id: str) -> bytes:
    """Returns a board's file. An unlisted board's RAM is unknown, so it gets no heap lines."""
    text = Path(__file__).with_name(SETTINGS).read_bytes()
    heap = HEAP_HEADING + "".join(f"{line}\n" for line in heap_lines(b"", board_id)) + "\n"
    return heap.encode() + text if board_id in BOARDS else text


def settings_on(drive: Path) -> bytes:
    """Returns the drive's file, or just enough of it to show that it is too large for a board."""
    file = drive / SETTINGS
    return read_at_most(file, LARGEST + 1) if file.is_file() else b""


def is_unedited(content: bytes) -> bool:
    """Returns whether the file is our template, or is blank as on every new drive."""
    ours = (b"", template_for(""), template_for(PICO))  # Every listed board gets the Pico's.
    return len(content) <= LARGEST and _lines(content) in map(_lines, ours)


def heap_lines(content: bytes, board_id: str) -> list[str]:
    """Returns the heap and stack lines that CircuitPython would not find in the file.

    It reads only UTF-8, misses a key after a byte-order mark, and stops at the first [table].
    """
    text = re.split(r"(?m)^\s*\[", content.decode(errors="replace"))[0]
    keys = re.findall(r"(?m)^\s*(\w+)\s*=", text)
    return [
        f"{key} = {size}"
        for key, size in HEAP_SETTINGS.items()
        if key not in keys and board_id in BOARDS
    ]


def _lines(content: bytes) -> list[str]:
    """Returns the lines that are not blank, which stay the same however an editor saves them."""
    return [line.strip() for line in text_of(content).splitlines() if line.strip()]
