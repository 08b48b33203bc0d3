"""Finds tunes and words that work, but probably not as the user meant."""

import ast
from collections.abc import Iterator

from tictactoe.flashing.values import Values

from hardware.game_captions import COLUMNS


def doubts_about(name: str, content: bytes) -> Iterator[str]:
    """Yields a note for each doubtful value. The file must be known to have no mistake."""
    values = Values(ast.parse(content))
    notes = values.known.get("HERTZ")
    for key, value in values.known.items():
        where, strings = f"{name}, line {values.nodes[key].lineno}: {key}", _strings_in(value)
        rows = [row.replace("{}", "9") for string in strings for row in string.split("\n")]
        if name.endswith("words.py") and any(len(row) > COLUMNS for row in rows):
            yield f"{where} is cut short, as a row has room for {COLUMNS} letters."
        elif isinstance(notes, dict) and any(
            row.strip(".") and notes.keys().isdisjoint(row) for row in rows
        ):
            yield f"{where} is silent, as the notes are the capitals A to J."


def _strings_in(value: object) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [string for each in value for string in _strings_in(each)]
    return [value] if isinstance(value, str) else []
