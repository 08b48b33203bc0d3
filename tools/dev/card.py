"""Draws the menu as a card to print at A6, from the firmware's own table of keys."""

from html import escape

import tictactoe  # noqa: F401  (It makes the firmware importable.)

from engine.rules import LETTERS
from engine.screens.menu import KEYS, Menu
from engine.settings import Settings
from hardware.game_captions import called
from hardware.words import NOTES

STARTS = {
    "x": "you go first",
    "friends": "two players",
    "o": "it goes first",
    "watch": "it plays itself",
}
FOOTNOTES = (
    "Pick an opponent, then start from the top row.",
    "In a game, hold any key for 2 s to come back.",
    "Quick green: it won there. Slow red: it lost there.",
    "Puzzles: hold I, pick a level. White keys count your",
    "moves. Win with no slip and no hint for a gold star.",
    "To forget, stars too: hold G 5 s, let go, press E.",
)


def _text(x: int, y: int, words: str, style: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" class="{style}">{escape(words)}</text>'


def _tint(color: int) -> str:
    """The key's light, pale enough to print black on."""
    channels = color.to_bytes(3, "big")
    return "#" + bytes(150 + each * 105 // max(channels) for each in channels).hex()


def card() -> str:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="105mm" height="148mm" '
        'viewBox="0 0 420 592" font-family="DejaVu Sans, Arial, sans-serif" font-size="14">',
        "<title>The menu, as a card to print at A6</title>",
        "<style>.big{font-size:24px;font-weight:bold} .name{font-size:15px;font-weight:bold} "
        ".note{font-size:12px} .hold{font-size:12px;font-style:italic}</style>",
        '<rect x="1" y="1" width="418" height="590" rx="12" fill="#fff" stroke="#999"/>',
        _text(210, 46, "Tic-tac-toe", "big"),
    ]
    colors = Menu(lambda _: None, "learner", False, Settings(), False, False).colors()
    for square, (job, held) in enumerate(KEYS):
        x, y = 18 + square % 3 * 130, 68 + square // 3 * 122
        parts += [
            f'<rect x="{x}" y="{y}" width="124" height="114" rx="10" '
            f'fill="{_tint(job.color or colors[square])}" stroke="#333"/>',
            _text(x + 10, y + 20, LETTERS[square], "note", "start"),
            _text(x + 62, y + 48, called(job.name), "name"),
            _text(x + 62, y + 68, (STARTS | NOTES).get(job.name, ""), "note"),
        ]
        if held.name:
            hold = called(held.name)
            parts.append(f'<path d="M{x} {y + 84}h124" stroke="#333" stroke-dasharray="3 3"/>')
            parts.append(_text(x + 62, y + 103, "hold: " + hold, "hold"))
    parts += [_text(24, 456 + 23 * at, line, "", "start") for at, line in enumerate(FOOTNOTES)]
    return "\n".join([*parts, "</svg>", ""])
