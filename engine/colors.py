"""Colours, as 0xRRGGBB, and effects. An effect is given the time in ms, and reads no clock."""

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

LIME = 0x90FF00
GOLD = 0xFFC000
ORANGE, SKY = 0xFF6000, 0x0060FF  # X and O. Colour-blind players can tell them apart.
RAINBOW = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, VIOLET, PINK)
RIM_ORDER = (0, 1, 2, 7, -1, 3, 6, 5, 4)  # each key's number, clockwise round the rim
NAMED = {
    "aqua": 0x00FFFF, "blue": 0x0000FF, "cyan": 0x00FFFF, "fuchsia": 0xFF00FF, "gray": 0x808080,
    "grey": 0x808080, "green": 0x008000, "lime": 0x00FF00, "magenta": 0xFF00FF, "maroon": 0x800000,
    "navy": 0x000080, "olive": 0x808000, "orange": 0xFFA500, "pink": 0xFFC0CB, "purple": 0x800080,
    "red": 0xFF0000, "silver": 0xC0C0C0, "teal": 0x008080, "white": 0xFFFFFF, "yellow": 0xFFFF00,
}  # fmt: skip

# Each cue has its own rhythm, for people who cannot tell its colour from a mark's. Each character
# is one beat, and "#" is lit.
BEAT_MS = 80
GOOD, BAD, WRONG = "#.", "#...", "##."


def name_of(color: int) -> str:
    """Returns the colour's name, or "". Of two names it picks the later: cyan, and not aqua."""
    names = [name for name in NAMED if NAMED[name] == color]
    return max(names) if names else {ORANGE: "orange", SKY: "blue"}.get(color, "")


def dim(color: int, percent: int = 12) -> int:
    """Returns the colour at that percentage of its brightness."""
    red = (color >> 16) * percent // 100
    green = (color >> 8 & 0xFF) * percent // 100
    blue = (color & 0xFF) * percent // 100
    return red << 16 | green << 8 | blue


def pulse(color: int, ms: int, lowest: int = 40) -> int:
    """Returns the colour as it fades to `lowest` per cent and back, once every 1.2 s."""
    return dim(color, min(100, lowest + abs(ms % 1200 - 600) // 8))


def blink(color: int, ms: int, period: int = 500) -> int:
    """Returns the colour for the first half of each period, and OFF for the second."""
    return color if ms % period < period // 2 else OFF


def flash(color: int, ms: int, rhythm: str) -> int:
    """Returns the colour on the rhythm's lit beats, and OFF on the others."""
    return color if rhythm[ms // BEAT_MS % len(rhythm)] == "#" else OFF


def rainbow(ms: int) -> list[int]:
    """Returns the nine colours of a rainbow that spins round a white centre."""
    return [WHITE if index < 0 else RAINBOW[(index - ms // 120) % 8] for index in RIM_ORDER]
