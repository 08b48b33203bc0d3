"""Reads a player's file, and tells whether it defines `choose`, without running it."""

from tictactoe.common.player.learned import without_table
from tictactoe.common.player.mistakes import compile_error
from tictactoe.common.player.tokens import LONGEST, statements_of, tokens_of

LARGEST = 500_000  # The page cannot compile many more bytes in the time of a move.
UNDECODED = "\ufffd"  # The decoder puts this in place of a byte that is not UTF-8.


def read_start(path: str) -> bytes:
    """Returns the file's bytes, or just enough of them to show that it is too large."""
    with open(path, "rb") as file:
        return file.read(LARGEST + 1)


def source_of(content: bytes) -> str:
    """Returns the file as a string whose lines end in a line feed."""
    # The page's MicroPython ignores these arguments, so the page uses TextDecoder first.
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def is_utf8(source: str) -> bool:
    """Tells whether all of the code was decoded. A bad byte does no harm in a comment."""
    if "\0" in source:  # UTF-16 has these.
        return False
    if UNDECODED not in source:
        return True
    return not any(UNDECODED in token.text for token in tokens_of(without_table(source)[:LONGEST]))


def is_player(source: str) -> bool:
    """Tells whether the source defines or imports `choose`.

    A broken file counts if it has that word or cannot be decoded, so that its owner is told.
    """
    if "\ndef choose(" in "\n" + source:
        return True
    source = without_table(source)
    if len(source) > LONGEST or "\0" in source or compile_error(source):
        return "choose" in source or not is_utf8(source)
    for statement in statements_of(source):
        words = [token.text for token in statement.tokens]
        outer = [token.text for token in statement.outer]
        pairs = list(zip(outer, outer[1:]))
        if ("def", "choose") in pairs or ("choose", "=") in pairs or ("import", "*") in pairs:
            return True
        if "import" in words and "choose" in words:
            return True
    return False
