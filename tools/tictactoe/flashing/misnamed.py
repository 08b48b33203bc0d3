"""Finds a player that was saved where the toy does not look for it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path, PurePosixPath

from tictactoe.common.decoding import text_of
from tictactoe.files import read_at_most
from tictactoe.flashing.findings import Finding, fault, note

from hardware.own_player import FILE as PLAYER

SIGNATURE = re.compile(r"^def choose\b", re.MULTILINE)
DOCUMENTS = (".doc", ".docx", ".ipynb", ".odt", ".pages", ".rtf")  # These are not plain text.
ADDED_BY_EDITORS = (".py", ".txt", *DOCUMENTS)
HEAD = 1 << 16  # how many of a file's bytes are searched


def misnamed(drive: Path) -> Iterator[Finding]:
    """Yields a finding for each such file. It is a fault only if it is surely a mistake."""
    for path in sorted([*drive.glob("*"), *drive.glob("*/*")]):
        name = path.relative_to(drive).as_posix()
        is_hidden = name.startswith(".") or path.name.startswith(".")
        if path.is_file() and not is_hidden and name.lower() != PLAYER:  # FAT ignores case.
            yield from _mistaken(drive, name)


def _mistaken(drive: Path, name: str) -> Iterator[Finding]:
    path, is_there = PurePosixPath(name.lower()), (drive / PLAYER).is_file()
    has_an_extra_ending = path.stem == PLAYER and path.suffix in ADDED_BY_EDITORS
    is_near = _is_near(path.name)
    has_the_name = _letters_of(path.name) == _letters_of(PLAYER) and "-kept" not in name
    is_document = has_the_name and path.suffix in DOCUMENTS
    is_in_its_place = has_the_name and "/" not in name and not is_there
    has_the_content = (is_near or not is_there) and _holds_a_player(drive / name)
    if has_an_extra_ending or is_document or is_in_its_place or has_the_content:
        cure = f"save it as plain text, named {PLAYER}" if is_document else f"rename it to {PLAYER}"
        if has_an_extra_ending:
            cure += ". If it seems to have that name already, have your file manager show endings"
        is_sure = has_an_extra_ending or (is_near and not is_there)
        text = f"{name} is not read, as the toy looks only for {PLAYER}. To use it, {cure}."
        yield fault(text) if is_sure else note(text)


def _letters_of(name: str) -> str:
    """Returns a name's letters, without its extension or what a file manager adds to a copy."""
    return re.sub(r"copy|of|[^a-z]", "", name.partition(".")[0])


def _is_near(name: str) -> bool:
    """Returns whether the name is a near miss, such as mien.py, mine (1).txt or Copy of mine.py.

    A "-kept" file is not one, because `flash` gave it that name.
    """
    letters = _letters_of(name)
    is_alike = SequenceMatcher(None, letters, _letters_of(PLAYER)).ratio() >= 0.75
    return is_alike and letters != "main" and "-kept" not in name


def _holds_a_player(path: Path) -> bool:
    try:
        return bool(SIGNATURE.search(text_of(read_at_most(path, HEAD))))
    except OSError:  # The system's own folders may be unreadable.
        return False
