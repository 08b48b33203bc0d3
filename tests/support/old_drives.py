"""Makes drives that hold an earlier game, for `flash` and the page's ZIP to update."""

import hashlib
import shutil

from support.folders import SAMPLES, write_files
from tictactoe.flashing import payload

FROZEN = SAMPLES / "drive-v1"


def put_frozen_game(drive):
    """Copies the whole list that a release's `flash` wrote, with a few of the files on it."""
    shutil.copytree(FROZEN, drive, dirs_exist_ok=True)
    return drive


def put_older_source(drive):
    """Writes a made-up game as source. It has a module where there is now a package."""
    files = {
        name: b"# old\n" + content
        for name, content in payload.game_with_libraries().items()
        if not name.startswith("hardware/console/")
    }
    files |= {"gone/a.py": b"a", "engine/b.py": b"b", "hardware/console.py": b"c"}
    lines = (FROZEN / "tictactoe-files.txt").read_text().splitlines()[:1]
    lines += [f"{hashlib.sha256(files[name]).hexdigest()}  {name}" for name in sorted(files)]
    files["tictactoe-files.txt"] = "\n".join([*lines, ""]).encode()
    return write_files(drive, files)
