"""settings.toml as we write it, with the lines that give the game and a player more room."""

import codecs
import hashlib
import re
from pathlib import Path

from tictactoe.files import read_at_most

from hardware.boards import BOARDS, PICO
from hardware.settings import LARGEST

SETTINGS = "settings.toml"
# CircuitPython reads these itself. A heap that does not fit ends in safe mode, and the file
# outlasts an update. So this one is well under the least that any of the boards has had, 126 KB.
HEAP_SETTINGS = {"CIRCUITPY_HEAP_START_SIZE": 98304, "CIRCUITPY_PYSTACK_SIZE": 4096}
HEAP_HEADING = (
    "# A quicker start, and room for mine.py to look ahead. Leave these two as they are.\n"
)
# The fingerprints of earlier releases' templates. When ours changes, add its old forms.
RELEASED = (
    "cc7af816e91b4bd814ca98ea00f042521cbc1bbe7b1f807c4d4da99e56c79e6b",
    "5ab2466d406cd8c804045557631d0382d70134858ddc4f8a482a91f7157ab410",
    "6816e5121c2f2b67449b288ae4690cc9121d06cc8a7f336ff2dcda2a32b1b9ad",
)


def template_for(board_id: str) -> bytes:
    """Nothing is known of the RAM of a board that is not ours."""
    text = Path(__file__).with_name(SETTINGS).read_bytes()
    room = HEAP_HEADING + "".join(f"{line}\n" for line in heap_lines(b"", board_id)) + "\n"
    return room.encode() + text if board_id in BOARDS else text


def settings_on(drive: Path) -> bytes:
    """No more than it takes to see that a board would find it too large."""
    file = drive / SETTINGS
    return read_at_most(file, LARGEST + 1) if file.is_file() else b""


def is_unedited(content: bytes) -> bool:
    """Whether it is blank or a template. CircuitPython puts an empty one on every new drive."""
    ours = (b"", template_for(""), template_for(PICO))  # Every board of ours gets the same.
    known = (*RELEASED, *map(_fingerprint, ours))
    return len(content) <= LARGEST and _fingerprint(content) in known


def heap_lines(content: bytes, board_id: str) -> list[str]:
    """Those that it lacks. CircuitPython looks no further than the first [table]."""
    text = re.split(r"(?m)^\s*\[", content.decode(errors="replace"))[0]
    keys = re.findall(r"(?m)^\s*(\w+)\s*=", text)
    return [
        f"{key} = {size}"
        for key, size in HEAP_SETTINGS.items()
        if key not in keys and board_id in BOARDS
    ]


def _fingerprint(content: bytes) -> str:
    """It stays the same if an editor only saves the file in its own way."""
    lines = [line.strip() for line in content.removeprefix(codecs.BOM_UTF8).splitlines()]
    return hashlib.sha256(b"\n".join(filter(None, lines))).hexdigest()
