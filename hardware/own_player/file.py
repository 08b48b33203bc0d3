"""Reads the drive's mine.py. With its `# learned` lines, the whole file may not fit the heap."""

from engine import TYPE_CHECKING, games
from engine.opponents import OWN_PLAYER, PlayerError

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

FILE = OWN_PLAYER + ".py"
LEARNED = "# learned "
BOM = b"\xef\xbb\xbf"  # Some editors begin a file with it, and a board cannot compile it.
NOT_UTF8 = "{} is not saved as UTF-8: use Save As, and choose that encoding"
READ_SIZE = 128


def _open() -> "BinaryIO":
    file = open(FILE, "rb")  # noqa: SIM115  (The caller closes it.)
    if file.read(len(BOM)) != BOM:
        file.seek(0)
    return file


def lines_in_file() -> "Iterator[str]":
    """Yields each line with its ending, which may be LF, CRLF or CR."""
    lines = [b""]
    try:
        with _open() as file:
            while piece := file.read(READ_SIZE):
                lines = (lines[-1] + piece).splitlines(True)
                for line in lines[:-1]:  # The last may go on in the next piece.
                    yield line.decode()
        yield lines[-1].decode()
    except UnicodeError:
        raise PlayerError(NOT_UTF8.format(FILE))  # noqa: B904  (The board has no `from`.)


def line_of(function: str) -> str:
    """Returns ", line 5" if the function is defined there, or "" if it is defined elsewhere."""
    for number, line in enumerate(lines_in_file(), 1):
        if f"def{function}(" in line.replace(" ", ""):
            return f", line {number}"
    return ""


def rules_of(line: str) -> str:
    """Returns the name of the rules in a `# learned` line, or "" for any other line."""
    if not line.startswith(LEARNED):
        return ""
    name, _, table = line[len(LEARNED) :].partition(" ")
    return name if name in games.NAMES and table.startswith("[") else ""


def read_code() -> bytes:
    """Returns the file without its `# learned` lines."""
    size = skipped = 0
    later = ""  # any code that was typed after those lines
    for line in lines_in_file():
        if rules_of(line) or (skipped and not line.strip()):
            skipped += 1
        elif skipped or later:
            later += "#\n" * skipped + line  # An error must still name the right line.
            skipped = 0
        else:
            size += len(line.encode())
    with _open() as file:
        # With a size, `read` allocates only one block. The heap may not have two.
        return file.read(size) + later.encode()
