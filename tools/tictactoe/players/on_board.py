"""Checks a player's file before it goes on a board."""

import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from tictactoe.common.messages import Problem, message
from tictactoe.common.player.blame import located
from tictactoe.common.player.learned import split, without_table
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.notes import WHOLE_FILE, notes_on
from tictactoe.common.player.source import is_player, source_of
from tictactoe.common.player.tokens import statements_of
from tictactoe.files import read_at_most
from tictactoe.players.near_misses import near_miss_sentences
from tictactoe.words import words

from hardware.own_player import FILE, NO_CHOOSE
from hardware.own_player.file import NOT_UTF8

LARGEST = 64_000  # bytes of code
LARGEST_FILE = 200_000  # with its `# learned` lines, which a board reads through at power-on
OF_FILE = {
    "difference-size": "difference-size-of-file",
    "difference-memory": "difference-memory-of-file",
}


def read_player(path: Path) -> bytes:
    """Returns the file's bytes, or raises a Problem if it could not play on any board."""
    source = read_at_most(path, LARGEST_FILE + 1)
    text = without_table(source_of(source))
    for size, most in ((len(text.encode()), LARGEST), (len(source), LARGEST_FILE)):
        if size > most:
            raise Problem(f"{path} is too large for a board, at over {most:,} bytes.")
    try:
        source.decode()  # A board reads nothing but UTF-8, even in a comment.
    except UnicodeError:
        raise Problem(NOT_UTF8.format(path) + ".") from None
    if mistake := mistake_in(text, statements_of(text)):
        raise Problem(words(located(mistake.cause, str(path), mistake.line)))
    try:
        split(source_of(source), str(path))
    except Problem as damaged:
        raise Problem(words(damaged.args[0])) from None
    if not is_player(text):
        raise Problem(NO_CHOOSE.format(path) + ".")
    return source


def player_notes(content: bytes, is_on_drive: Callable[[str], bool]) -> list[str]:
    """Returns a sentence for each thing in mine.py that may go differently on a board."""

    def is_on_toy(module: str) -> bool:
        return is_on_drive(module) or module in board_modules()

    source = source_of(content)
    notes = near_miss_sentences(FILE, source)
    for line, note in notes_on(source, is_on_toy, sys.stdlib_module_names):
        if line == WHOLE_FILE:
            notes.append(words(message(OF_FILE[note["code"]], file=FILE, **note["values"])))
        else:
            notes.append(words(located(note, FILE, line)) + ".")
    return notes


@cache
def board_modules() -> set[str]:
    """Returns the names of CircuitPython's own modules, such as `digitalio`."""
    files = distribution("circuitpython-stubs").files or []
    folders = {file.parts[0] for file in files if file.parts[0].endswith("-stubs")}
    return {folder.removesuffix("-stubs") for folder in folders} - sys.stdlib_module_names
