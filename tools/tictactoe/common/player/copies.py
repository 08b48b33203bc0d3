"""Copies a player's folder, so that what it does there reaches no rival and no other match."""

import os

# All matches share one copy of a folder with more bytes than this, or the disk would fill.
LARGEST_UNSHARED = 1_000_000


class Copies:
    """One copy of `files` for each match, made in `scratch`. They are relative to `folder`."""

    def __init__(self, folder: str, files: list[str], scratch: str) -> None:
        self.scratch = scratch
        self._folder = folder
        self.files = [file for file in files if _can_be_read(os.path.join(folder, file))]
        sizes = [os.stat(os.path.join(folder, file))[6] for file in self.files]
        self._is_shared = sum(sizes) > LARGEST_UNSHARED

    def make(self, match: int) -> str:
        """Returns the path of that match's copy, which has the same name as the folder."""
        top = os.path.join(self.scratch, "shared" if self._is_shared else str(match))
        copy = os.path.join(top, os.path.basename(self._folder))
        for file in [] if os.path.isdir(copy) else self.files:
            target = os.path.join(copy, file)
            _make_folder(os.path.dirname(target))
            with open(os.path.join(self._folder, file), "rb") as old, open(target, "wb") as new:
                while piece := old.read(1 << 16):
                    new.write(piece)
        return copy

    def discard(self, match: int) -> None:
        _remove(os.path.join(self.scratch, str(match)))


def _can_be_read(path: str) -> bool:
    try:
        with open(path, "rb"):
            return True
    except OSError:
        return False


# MicroPython has neither `os.makedirs` nor `shutil`.


def _make_folder(path: str) -> None:
    if not os.path.isdir(path):
        _make_folder(os.path.dirname(path))
        os.mkdir(path)


def _remove(path: str) -> None:
    """Deletes a file or a tree. Whatever is still in use is left until the player ends."""
    try:
        os.remove(path)  # This removes a link too, so no link is followed.
    except OSError:
        try:
            for name in os.listdir(path):
                _remove(os.path.join(path, name))
            os.rmdir(path)
        except OSError:
            pass
