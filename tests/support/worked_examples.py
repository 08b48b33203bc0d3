"""The examples of docs/extending.md, applied to a copy of the project."""

import re
import shutil

from support.folders import ROOT, write_files
from tictactoe.flashing.payload import game_files


def worked_example(title, folder):
    """Copies the project to that folder, and applies the diff that is under that heading."""
    for name in ("tools/tictactoe", "tools/words", "tools/page", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("node_modules"))
    write_files(folder, game_files())
    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    diff = re.search(rf"## {title}\n.*?```diff\n(.*?)```", page, re.DOTALL)[1]
    for name, hunk in re.findall(r"^@@ (\S+)\n((?:[^@].*\n)+)", diff, re.MULTILINE):
        file, lines = folder / name, hunk.splitlines()
        old, new = ("".join(f"{x[1:]}\n" for x in lines if x[0] != prefix) for prefix in "+-")
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        assert not old or text.count(old) == 1, old
        file.parent.mkdir(exist_ok=True)
        file.write_text(text.replace(old, new) if old else new, encoding="utf-8")
    return folder
