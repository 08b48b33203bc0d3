"""The settings, as they are on each board before settings.toml changes any."""

from engine.options import Options


class Settings(Options):
    """Each attribute is named after its key: TTT_PIXEL_PIN sets `pixel_pin`."""

    def __init__(self, keys: str, pixel_pin: str, parts: dict[str, str]) -> None:
        super().__init__()
        self.pixel_pin = pixel_pin
        self.parts = dict(parts)  # not a setting
        self.fitted_pixels = 12 if "extra_keys" in parts else 9  # nor this
        self.speaker_pin = parts.get("speaker", "")
        self.key_pins = keys.split()
        self.row_pins: list[str] = []
        self.column_pins: list[str] = []
        self.pixel_layout = list(range(9))
        self.pixel_order = "GRB"
        self.brightness = 30

    def key_pixels(self) -> list[int]:
        """Those of A to I, and of the bottom row if the layout leaves them to it."""
        has_bottom_row = "extra_keys" in self.parts and max(self.pixel_layout) < 9
        return self.pixel_layout + [9, 10, 11] * has_bottom_row
