"""Turns OpenSCAD's bare outlines of the card case into a page to print. Sizes are in mm.

case.scad echoes where each label goes. Its y runs up the page, and an SVG's runs down.
"""

import json
import math
import re
from html import escape
from typing import Any

PRINTABLE = (190, 259)  # what A4 and Letter have in common, less margins of 10
HEADER, HEADER_WIDTH = 24, 150  # above the pieces
LETTER_SIZE = 3.2


def draw(outlines: str, echoes: str) -> str:
    """Returns the page as SVG, given OpenSCAD's SVG and what it echoed."""
    cuts = outlines.partition('<path d="')[2].partition('"')[0]
    corners = [(float(x), float(y)) for x, y in re.findall(r"(\S+),(\S+)", cuts)]
    width = math.ceil(max(HEADER_WIDTH, *(x for x, _ in corners))) + 2
    height = math.ceil(max(y for _, y in corners)) + HEADER + 1
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="-1 {-HEADER} {width} {height}" font-family="DejaVu Sans, Arial, sans-serif">',
        "<title>The card case: pieces to print at 100% and cut out</title>",
        f'<rect x="-1" y="{-HEADER}" width="{width}" height="{height}" fill="#fff"/>',
        f'<path id="cuts" d="{cuts}" fill="#fff" stroke="#000" stroke-width="0.25"/>',
        *_header(fits=width <= PRINTABLE[0] and height <= PRINTABLE[1]),
        *(_dotted(*each) for each in _echoed("dotted", echoes)),
        *(_label(*each) for each in _echoed("label", echoes)),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _echoed(name: str, echoes: str) -> list[Any]:
    return [json.loads(each) for each in re.findall(f"ECHO: {name} = (.*)", echoes)]


def _header(fits: bool) -> list[str]:
    paper = "A4 or Letter" if fits else "paper LARGER than A4 or Letter"
    return [
        f'<text y="-19" font-size="4" font-weight="bold">The card case: print on {paper}</text>',
        f'<g font-size="{LETTER_SIZE}">',
        '<text y="-13">Cut along the solid lines. Dotted lines show where to glue.</text>',
        '<rect id="bar" y="-8" width="50" height="2.5"/>',
        '<text x="53" y="-5.6">This bar must measure 50 mm. If not, print at 100%.</text>',
        "</g>",
    ]


def _dotted(middle: list[float], size: list[float]) -> str:
    (x, y), (width, height) = middle, size
    return (
        f'<rect class="dotted" x="{x - width / 2:g}" y="{-y - height / 2:g}" width="{width:g}" '
        f'height="{height:g}" fill="none" stroke="#000" stroke-width="0.25" '
        'stroke-dasharray="0.4 0.8"/>'
    )


def _label(lines: list[str], middle: list[float], area: list[float]) -> str:
    """Returns the largest label that fits its area. In a tall, narrow area it reads upwards."""
    (x, y), (width, height) = middle, area
    turn = 0
    if height > 2 * width:
        turn, width, height = -90, height, width
    longest = max(len(line) for line in lines)
    # A letter is about 0.62 of its size wide, and a line is 1.2 of it high.
    size = max(0.1, min(LETTER_SIZE, width / (0.62 * longest), height / (1.2 * len(lines))))
    first = 0.35 - 0.6 * (len(lines) - 1)
    texts = "".join(
        f'<text y="{size * (first + 1.2 * index):.2f}">{escape(line)}</text>'
        for index, line in enumerate(lines)
    )
    return (
        f'<g class="label" transform="translate({x:g} {-y:g}) rotate({turn})" '
        f'font-size="{size:.2f}" text-anchor="middle">{texts}</g>'
    )
