"""Colours are 0xRRGGBB. Effects take the time in milliseconds, and never read a clock."""

OFF = 0x000000
WHITE = 0xFFFFFF
FAINT = 0x0A0A0A
RED = 0xFF0000
YELLOW = 0xFFE000
GREEN = 0x00FF00
CYAN = 0x00FFD0
BLUE = 0x0000FF
VIOLET = 0xA000FF
PINK = 0xFF4080


def dim(color: int, percent: int = 12) -> int:
    red = (color >> 16) * percent // 100
    green = (color >> 8 & 0xFF) * percent // 100
    blue = (color & 0xFF) * percent // 100
    return red << 16 | green << 8 | blue


def pulse(color: int, ms: int) -> int:
    """Rests at full for a moment, sinks to 40% and comes back, every 1.2 s."""
    return dim(color, min(100, 40 + abs(ms % 1200 - 600) // 8))


def blink(color: int, ms: int, period: int = 500) -> int:
    return color if ms % period < period // 2 else OFF


def shimmer(color: int, ms: int) -> int:
    """Quicker than any mark ever changes, so it cannot be taken for one of that colour."""
    return blink(color, ms, 160) or dim(color, 40)
