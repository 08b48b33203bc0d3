"""Finds a player, tunes or words that were saved where the toy does not look for them."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path, PurePosixPath

from tictactoe.common.decoding import text_of
from tictactoe.files import read_at_most

from hardware.own_player import FILE as PLAYER

# Each file, and a regex that finds its content under another name.
SIGNATURES = {
    PLAYER: r"(?m)^def choose\b",
    "hardware/tunes.py": r"(?m)^BEAT_MS\b",
    "hardware/words.py": r"(?m)^YOU_WIN\b",
}
DOCUMENTS = (".doc", ".docx", ".ipynb", ".odt", ".pages", ".rtf")  # These are not plain text.
ADDED_BY_EDITORS = (".py", ".txt", *DOCUMENTS)
HEAD = 1 << 16  # how many of a file's bytes are searched


def misnamed(drive: Path) -> Iterator[tuple[bool, str]]:
    """Yields a finding for each such file: whether it is surely a mistake, and what to tell."""
    for path in sorted([*drive.glob("*"), *drive.glob("*/*")]):
        name = path.relative_to(drive).as_posix()
        is_hidden = name.startswith(".") or path.name.startswith(".")
        if path.is_file() and not is_hidden and name.lower() not in SIGNATURES:  # FAT ignores case.
            for wanted in SIGNATURES:
                yield from _mistaken_for(wanted, drive, name)


def _mistaken_for(wanted: str, drive: Path, name: str) -> Iterator[tuple[bool, str]]:
    path, proper = PurePosixPath(name.lower()), PurePosixPath(wanted).name
    is_there = (drive / wanted).is_file()
    has_an_extra_ending = path.stem == proper and path.suffix in ADDED_BY_EDITORS
    is_near = _is_near(path.name, proper)
    has_the_name = _letters_of(path.name) == _letters_of(proper) and "-kept" not in name
    is_document = has_the_name and path.suffix in DOCUMENTS
    is_in_its_folder = has_the_name and path.parent == PurePosixPath(wanted).parent and not is_there
    has_the_content = (is_near or not is_there) and _contains(drive / name, SIGNATURES[wanted])
    if has_an_extra_ending or is_document or is_in_its_folder or has_the_content:
        cure = f"save it as plain text, named {wanted}" if is_document else f"rename it to {wanted}"
        if has_an_extra_ending:
            cure += ". If it seems to have that name already, have your file manager show endings"
        is_sure = has_an_extra_ending or (is_near and not is_there)
        yield is_sure, f"{name} is not read, as the toy looks only for {wanted}. To use it, {cure}."


def _letters_of(name: str) -> str:
    """Returns a name's letters, without its extension or what a file manager adds to a copy."""
    return re.sub(r"copy|of|[^a-z]", "", name.partition(".")[0])


def _is_near(name: str, proper: str) -> bool:
    """Returns whether the name is a near miss, such as mien.py, mine (1).txt or Copy of mine.py.

    A "-kept" file is not one, because `flash` gave it that name.
    """
    letters = _letters_of(name)
    is_alike = SequenceMatcher(None, letters, _letters_of(proper)).ratio() >= 0.75
    return is_alike and letters != "main" and "-kept" not in name


def _contains(path: Path, regex: str) -> bool:
    try:
        return bool(re.search(regex, text_of(read_at_most(path, HEAD))))
    except OSError:  # The system's own folders may be unreadable.
        return False
