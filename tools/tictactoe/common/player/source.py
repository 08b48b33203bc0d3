"""Reads a player's file, and tells whether it defines `choose`, without running it."""

from tictactoe.common.player.mistakes import compile_error
from tictactoe.common.player.tokens import LONGEST, statements_of

LARGEST = 500_000  # bytes. The page cannot compile much more in the time of a move.
TOO_LARGE = f"is too large, at over {LARGEST:,} bytes: trim it, or move its table to a data file."


def read_start(path: str) -> bytes:
    """Returns the file, or just enough of it to show that it is too large."""
    with open(path, "rb") as file:
        return file.read(LARGEST + 1)


def source_of(content: bytes) -> str:
    # MicroPython ignores these arguments, so the page passes each file through TextDecoder first.
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def is_player(source: str) -> bool:
    """A broken file counts if it has the word, so that its owner is told what is wrong."""
    if "\ndef choose(" in "\n" + source:
        return True
    if len(source) > LONGEST or "\0" in source or compile_error(source):
        return "choose" in source.replace("\0", "")
    for statement in statements_of(source):
        words = [token.text for token in statement.tokens]
        outer = [token.text for token in statement.outer]
        pairs = list(zip(outer, outer[1:]))
        if ("def", "choose") in pairs or ("choose", "=") in pairs or ("import", "*") in pairs:
            return True
        if "import" in words and "choose" in words:
            return True
    return False
