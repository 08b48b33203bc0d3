"""Shows the colours of A to I on the NeoPixels, at a safe brightness."""

from adafruit_ticks import ticks_diff, ticks_ms
from neopixel import NeoPixel

from engine import events
from engine.rules import SQUARES
from hardware.pins import require_pin
from hardware.settings import Settings

FRAME_MS = 20
RESEND_MS = 1000  # Noise can garble a frame, so even a still one is sent again.
# The most that a pixel's channels may add up to: its ninth of 400 mA, where 255 draws 20 mA.
PIXEL_LIMIT = 400 * 255 // 20 // 9


class Pixels:
    def __init__(self, settings: Settings, tell: "events.Tell") -> None:
        self._layout = settings.pixel_layout
        self._brightness = settings.brightness
        self._colors = [-1] * 9  # no colour at all, so the first frame is a change
        self._drawn_at = self._sent_at = ticks_ms()
        self._strip = None
        try:
            self._strip = NeoPixel(
                require_pin(settings.pixel_pin),
                max(settings.fitted_pixels, max(self._layout) + 1),
                pixel_order=settings.pixel_order,
                auto_write=False,
            )
        except ValueError as problem:
            tell(
                (
                    events.ERROR,
                    f"the lights are off, as {problem}: set TTT_PIXEL_PIN in settings.toml",
                )
            )

    def is_due(self, now: int) -> bool:
        return ticks_diff(now, self._drawn_at) >= FRAME_MS

    def show(self, colors: list[int], now: int) -> None:
        self._drawn_at = now
        if self._strip is None:
            return
        if colors != self._colors or ticks_diff(now, self._sent_at) >= RESEND_MS:
            for square in SQUARES:
                if colors[square] != self._colors[square]:
                    self._strip[self._layout[square]] = self._scaled(colors[square])
            self._strip.show()
            self._colors, self._sent_at = colors, now

    def _scaled(self, color: int) -> int:
        red, green, blue = color >> 16, color >> 8 & 0xFF, color & 0xFF
        # Each channel rounds up, by less than 1. The library rounds down, and faint cues vanish.
        percent = min(self._brightness, (PIXEL_LIMIT - 3) * 100 // (red + green + blue or 1))
        red = (red * percent + 99) // 100
        green = (green * percent + 99) // 100
        blue = (blue * percent + 99) // 100
        return red << 16 | green << 8 | blue
