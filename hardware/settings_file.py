"""Finds our lines in settings.toml, however it was saved."""

from engine import events
from hardware.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def read_settings(
    file: bytes, board_id: str, find_pin: "Callable[[str], object]", tell: "events.Tell"
) -> Settings:
    """`find_pin` gives this board's pin of that name, or None."""
    settings = Settings(board_id)
    lines = _decoded(file).replace("\r", "\n").split("\n")
    lines = [_unquoted(line) for line in lines if line and line[0] != "#"]
    ours = [line for line in lines if line[:3].upper() == "TTT"]
    if ours:
        from hardware.settings_parser import apply  # Most boards never need it.

        apply(ours, settings, find_pin, tell)
    return settings


def _decoded(file: bytes) -> str:
    if file[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16; the first byte tells which way round
        high = file[0] & 1
        codes = [file[at + high] << 8 | file[at + 1 - high] for at in range(2, len(file) - 1, 2)]
        return "".join([chr(code) for code in codes])
    try:
        return file.decode()
    except UnicodeError:  # A Windows code page, with curly quotes at 0x91 to 0x94.
        return "".join([" " if 0x91 <= code <= 0x94 else chr(code) for code in file])


def _unquoted(line: str) -> str:
    """Without quotes of any kind, a byte-order mark or odd spaces: no setting needs them."""
    for noise in "\"'\u2018\u2019\u201c\u201d\u201e\ufeff\u00a0\t":
        line = line.replace(noise, " ")
    return line.strip()
