"""Lists a folder's files, without the litter that systems and editors leave there."""

import os

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

LITTER = ("__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini")


def files_in(
    root: str, real_path: "Callable[[str], str]", enough: int | None = None
) -> tuple[list[str], list[tuple[str, str]]]:
    """Returns the files, the nearest first, and each subfolder that gave none, with the reason."""
    files: list[str] = []
    faults = []
    folders, seen = [""], set()
    while folders and (enough is None or len(files) < enough):
        folder = folders.pop(0)
        place = os.path.join(root, folder)
        if real_path(place) in seen:  # A link may lead round in a circle.
            continue
        seen.add(real_path(place))
        try:
            names = sorted([name for name in os.listdir(place) if not _is_litter(name)])
        except OSError:
            faults.append((folder[:-1], "this folder cannot be read"))
            continue
        if folder and not names:
            faults.append((folder[:-1], "this folder is empty"))
        is_a_python = folder and "pyvenv.cfg" in names  # A pupil may hand that in too.
        for name in [] if is_a_python else names:
            if os.path.isdir(place + name):
                folders.append(folder + name + "/")
            elif os.path.isfile(place + name):
                files.append(folder + name)
    return files, faults


def _is_litter(name: str) -> bool:
    """Word keeps a ~$ file beside each one that is open."""
    return name.startswith(".") or name.startswith("~$") or name in LITTER
