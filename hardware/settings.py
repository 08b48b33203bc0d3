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
    lines = [line.strip() for line in _plain_text(file).split("\n")]
    ours = [line for line in lines if line[:3].upper() == "TTT"]
    if ours:
        from hardware.settings_parser import apply  # Most boards never need it.

        apply(ours, settings, find_pin, say)
    return settings


def _plain_text(file: bytes) -> str:
    """The file without what editors add or vary: encoding, line ends and kinds of quote."""
    if file[:2] in (b"\xff\xfe", b"\xfe\xff"):  # UTF-16; the first byte tells which way round
        high = file[0] & 1
        codes = [file[at + high] << 8 | file[at + 1 - high] for at in range(2, len(file) - 1, 2)]
        text = "".join([chr(code) for code in codes])
    else:
        try:
            text = file.decode()
        except UnicodeError:  # A Windows code page, with curly quotes at 0x91 to 0x94.
            text = "".join([" " if 0x91 <= code <= 0x94 else chr(code) for code in file])
    for noise in "\"'\u2018\u2019\u201c\u201d\u201e\ufeff\u00a0\t":
        text = text.replace(noise, " ")
    return text.replace("\r", "\n")
