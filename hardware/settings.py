"""The settings, as they are on each board before settings.toml changes any."""

from engine.options import Options
from hardware.boards import BOARDS, PICO


class Settings(Options):
    """Each attribute is named after its key: TTT_PIXEL_PIN sets `pixel_pin`."""

    def __init__(self, board_id: str) -> None:
        super().__init__()
        # Any other board is taken to be wired like a Pico.
        _, keys, self.pixel_pin, self.fitted_pixels = BOARDS.get(board_id, BOARDS[PICO])
        self.key_pins = keys.split()
        self.row_pins: list[str] = []
        self.column_pins: list[str] = []
        self.pixel_layout = list(range(9))
        self.pixel_order = "GRB"
        self.brightness = 30
