"""The settings: the defaults for each board, changed by whatever settings.toml says."""

from engine.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Settings(Options):
    """Each attribute is named after its key: TTT_PIXEL_PIN sets `pixel_pin`."""

    key_pins = [f"GP{number}" for number in range(2, 11)]
    row_pins: list[str] = []
    column_pins: list[str] = []
    pixel_pin = "GP16"
    pixel_layout = [0, 1, 2, 3, 4, 5, 6, 7, 8]
    pixel_order = "GRB"
    brightness = 30
    fitted_pixels = 9  # not a setting: any beyond the grid are kept dark


class MacroPad(Settings):
    key_pins = [f"KEY{number}" for number in range(1, 10)]
    pixel_pin = "NEOPIXEL"
    fitted_pixels = 12


BOARDS = {"adafruit_macropad_rp2040": MacroPad}  # Any other is taken to be wired like a Pico.


def read_settings(
    file: bytes, board_id: str, find_pin: "Callable[[str], object]", say: "Callable[[str], None]"
) -> Settings:
    """`find_pin` gives this board's pin of that name, or None."""
    settings = BOARDS.get(board_id, Settings)()
    lines = _decoded(file).replace("\r", "\n").split("\n")
    lines = [_unquoted(line) for line in lines if line and line[0] != "#"]
    ours = [line for line in lines if line[:3].upper() == "TTT"]
    if ours:
        from hardware.settings_parser import apply  # Most boards never need it.

        apply(ours, settings, find_pin, say)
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
