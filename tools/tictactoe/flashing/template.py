"""Finds which of our template's heap lines a settings.toml lacks."""

import re

from tictactoe.common.drive.template import HEAP_LINES, takes_heap_lines


def heap_lines(content: bytes, board_id: str) -> list[str]:
    """Returns the heap and stack lines that CircuitPython would not find in the file.

    It reads only UTF-8, misses a key after a byte-order mark, and stops at the first [table].
    """
    text = re.split(r"(?m)^\s*\[", content.decode(errors="replace"))[0]
    keys = re.findall(r"(?m)^\s*(\w+)\s*=", text)
    wanted = HEAP_LINES if takes_heap_lines(board_id) else ()
    return [line for line in wanted if line.split()[0] not in keys]
