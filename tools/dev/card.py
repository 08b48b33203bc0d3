"""Draws the menu as a card to print at A6, from the firmware's own table of keys."""

from tictactoe.building.svg import text_element
from tictactoe.common.messages import Message, message, name_of
from tictactoe.words import words

from engine.rules import LETTERS
from engine.screens.menu import KEYS, Menu
from engine.settings import Settings

NOTES_ON_STARTING = {
    "x": message("drawing-card-x"),
    "friends": message("drawing-card-friends"),
    "o": message("drawing-card-o"),
    "watch": message("drawing-card-watch"),
}
FOOTNOTES = message("drawing-card-footnotes")


def _text(
    x: int, y: int, content: str | Message, style: str, anchor: str = "middle", line: int = 0
) -> str:
    attributes = f'x="{x}" y="{y}" text-anchor="{anchor}" class="{style}"'
    return text_element("text", attributes, content, line)


def _tint(color: int) -> str:
    """Returns the colour of a key's light, made pale enough to print black on."""
    channels = color.to_bytes(3, "big")
    return "#" + bytes(150 + each * 105 // max(channels) for each in channels).hex()


def card() -> str:
    """Returns the card as SVG source."""
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="105mm" height="148mm" '
        'viewBox="0 0 420 592" font-family="DejaVu Sans, Arial, sans-serif" font-size="14">',
        text_element("title", "", message("drawing-card-title")),
        "<style>.big{font-size:24px;font-weight:bold} .name{font-size:15px;font-weight:bold} "
        ".note{font-size:12px} .hold{font-size:12px;font-style:italic}</style>",
        '<rect x="1" y="1" width="418" height="590" rx="12" fill="#fff" stroke="#999"/>',
        _text(210, 46, message("drawing-card-heading"), "big"),
    ]
    colors = Menu(lambda _: None, "learner", False, Settings(), False, False).colors()
    for square, (job, held) in enumerate(KEYS):
        x, y = 18 + square % 3 * 130, 68 + square // 3 * 122
        note = NOTES_ON_STARTING.get(job.name, message("name-note", name=job.name))
        parts += [
            f'<rect x="{x}" y="{y}" width="124" height="114" rx="10" '
            f'fill="{_tint(job.color or colors[square])}" stroke="#333"/>',
            _text(x + 10, y + 20, LETTERS[square], "note", "start"),
            _text(x + 62, y + 48, name_of(job.name), "name"),
            _text(x + 62, y + 68, note, "note"),
        ]
        if held.name:
            hold = message("drawing-card-hold", name=held.name)
            parts.append(f'<path d="M{x} {y + 84}h124" stroke="#333" stroke-dasharray="3 3"/>')
            parts.append(_text(x + 62, y + 103, hold, "hold"))
    for line in range(len(words(FOOTNOTES).splitlines())):
        parts.append(_text(24, 456 + 23 * line, FOOTNOTES, "", "start", line))
    return "\n".join([*parts, "</svg>", ""])
