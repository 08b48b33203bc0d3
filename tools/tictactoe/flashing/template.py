"""settings.toml as we write it, with the lines that give the game and a player more room."""

import codecs
import hashlib
import re
from pathlib import Path

from tictactoe.files import read_at_most

from hardware.boards import BOARDS
from hardware.settings import LARGEST

SETTINGS = "settings.toml"
# CircuitPython reads these itself. A heap that does not fit ends in safe mode, and the file
# outlasts an update. So this one is well under the least that any of the boards has had, 126 KB.
ROOM = {"CIRCUITPY_HEAP_START_SIZE": 98304, "CIRCUITPY_PYSTACK_SIZE": 4096}
ROOM_HEADING = (
    "# A quicker start, and room for mine.py to look ahead. Leave these two as they are.\n"
)
# The fingerprints of earlier releases' templates. When ours changes, add its old forms.
RELEASED = (
    "e0397f57550667c4c58df5f5842d27c82eaae09d96afe64f6b665ed85432ee2a",
    "5ddb50877ad061eacb7b6e3551e5a4b6729f672e08d020defbbcb3dbb58861b9",
    "073a003bbc091ee240dde1f4f5ac851ff3f9c8b51a81c766e97636e303f55a7f",
)


def template_for(board_id: str) -> bytes:
    """Nothing is known of the RAM of a board that is not ours."""
    text = Path(__file__).with_name(SETTINGS).read_bytes()
    room = ROOM_HEADING + "".join(f"{line}\n" for line in room_lines(b"", board_id)) + "\n"
    return room.encode() + text if board_id in BOARDS else text


def settings_on(drive: Path) -> bytes:
    """No more than it takes to see that a board would find it too large."""
    file = drive / SETTINGS
    return read_at_most(file, LARGEST + 1) if file.is_file() else b""


def is_unedited(content: bytes) -> bool:
    """Whether it is blank or a template. CircuitPython puts an empty one on every new drive."""
    ours = [b"", *(template_for(board_id) for board_id in ("", *BOARDS))]
    return len(content) <= LARGEST and _fingerprint(content) in (
        *RELEASED,
        *map(_fingerprint, ours),
    )


def room_lines(content: bytes, board_id: str) -> list[str]:
    """Those that it lacks. CircuitPython looks no further than the first [table]."""
    text = re.split(r"(?m)^\s*\[", content.decode(errors="replace"))[0]
    keys = re.findall(r"(?m)^\s*(\w+)\s*=", text)
    return [
        f"{key} = {size}" for key, size in ROOM.items() if key not in keys and board_id in BOARDS
    ]


def _fingerprint(content: bytes) -> str:
    """It stays the same if an editor only saves the file in its own way."""
    return hashlib.sha256(b" ".join(content.removeprefix(codecs.BOM_UTF8).split())).hexdigest()
