"""The shapes that the drawings are made of. Each function returns SVG source.

A drawing is in English, and each element with words has its message in `data-` attributes, so that
the page can put it in another language. A plain string, such as a pad's name, is not translated.
"""

from html import escape

from tictactoe.common.messages import Message
from tictactoe.words import words

KEY, GROUND, POWER, DATA = "#0050d8", "#222", "#c00", "#070"  # the wires' colours
GOLD, YELLOW, GREY, WHITE = "#e0b040", "#ffe680", "#eee", "#fff"


def text_element(name: str, attributes: str, content: str | Message, line: int = 0) -> str:
    """Returns an element that shows a string, or one line of a message whose values are strings."""
    if isinstance(content, str):
        return f"<{name} {attributes}>{escape(content)}</{name}>"
    data = {"code": content["code"], **content["values"]} | ({"line": str(line)} if line else {})
    source = [attributes, *(f'data-{key}="{escape(value)}"' for key, value in data.items())]
    english = words(content).split("\n")[line]
    return f"<{name} {' '.join(source).strip()}>{escape(english)}</{name}>"


def picture(title: Message, width: int, height: int, parts: list[str]) -> str:
    """Returns a whole drawing. The title describes it for those who cannot see it."""
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        'font-family="DejaVu Sans, Arial, sans-serif" text-anchor="middle">',
        text_element("title", "", title),
        '<marker id="arrow" refX="5" refY="2.5" markerWidth="5" markerHeight="5" orient="auto">'
        f'<path d="M0 0L5 2.5L0 5z" fill="{DATA}"/></marker>',
        f'<rect width="{width}" height="{height}" fill="{WHITE}"/>',
        *parts,
        "</svg>\n",
    ]
    return "\n".join(lines)


def text(
    x: float,
    y: float,
    content: str | Message,
    size: int = 14,
    color: str = "",
    anchor: str = "",
    line: int = 0,
) -> str:
    """Returns a line of text, black and centred unless told otherwise. `y` is its middle."""
    attributes = f'x="{x:g}" y="{y + size // 3 + 1:g}" font-size="{size}"'
    attributes += f' fill="{color}"' if color else ""
    attributes += f' text-anchor="{anchor}"' if anchor else ""
    return text_element("text", attributes, content, line)


def bold(part: str) -> str:
    return f'<g font-weight="bold">{part}</g>'


def heading(content: Message) -> str:
    return bold(text(20, 24, content, 18, anchor="start"))


def notes(y: float, *lines: Message) -> list[str]:
    return [text(20, y + 22 * at, line, anchor="start") for at, line in enumerate(lines)]


def box(x: float, y: float, width: float, height: float, fill: str, corner: int = 4) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{corner}" '
        f'fill="{fill}" stroke="#333"/>'
    )


def dot(x: float, y: float, color: str, radius: float = 4, edge: str = "none") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{color}" stroke="{edge}"/>'


def wire(path: str, color: str) -> str:
    return f'<path d="{path}" stroke="{color}" stroke-width="2" fill="none"/>'


def arrow(path: str) -> str:
    return f'<g marker-end="url(#arrow)">{wire(path, DATA)}</g>'


def tag(x: float, y: float, name: str, color: str) -> str:
    """Returns the label of a board's pad. Its frame tells pad 2 from the shifter's leg 2."""
    label = bold(text(x, y, name, color=WHITE))
    return f'<g class="pad">{box(x - 27, y - 11, 54, 22, color, 11)}{label}</g>'
