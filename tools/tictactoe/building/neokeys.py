"""Draws the two kinds of NeoKey from the back, where they are soldered.

The pads' positions and names are those of Adafruit's board files, at 8 units to a millimetre.
"""

from tictactoe.building.kits import KITS, matrix_pins, printed, printed_side
from tictactoe.building.svg import (
    DATA,
    GOLD,
    GREY,
    GROUND,
    KEY,
    POWER,
    WHITE,
    YELLOW,
    arrow,
    bold,
    box,
    dot,
    heading,
    notes,
    picture,
    tag,
    text,
    wire,
)
from tictactoe.common.messages import Message, message

from engine.rules import LETTERS
from hardware.boards import BOARDS

KEY_WIDTH = 152
# This is how far each of a breakout's bottom pads is from its left edge.
BOTTOM_PADS = {"S-": 36, "S+": 56, "IN": 76, "G": 96, "VDD": 117}


def breakouts(board_id: str) -> str:
    kit = KITS[board_id]
    parts = [heading(message("drawing-breakouts", board=kit.title)), *_which_side()]
    wires = [
        wire("M177 176H640", POWER) + tag(660, 176, kit.five_volts, POWER),
        wire("M24 282V904H640", GROUND) + tag(660, 904, "GND", GROUND),
        *_data_in(board_id, 660, 302, 588),
    ]
    for square, pin in enumerate(BOARDS[board_id].key_pins.split()):
        row, column = divmod(square, 3)
        x, y = 440 - 190 * column, 196 + 236 * row
        parts += _breakout(x, y, LETTERS[square])
        wires += _breakout_wires(x, y, row, column)
        wires.append(wire(f"M{x + 56} {y + 157}v28", KEY))
        wires.append(tag(x + 56, y + 192, printed(board_id, pin), KEY))
    parts += wires + notes(
        938,
        _about_tags(board_id),
        message("drawing-switch-pads"),
        message("drawing-top-pads"),
        message("drawing-front-names"),
        message("drawing-see-circuit"),
    )
    title = message("drawing-breakouts-title", board=kit.title)
    return picture(title, 720, 1048, parts)


def _breakout(x: int, y: int, letter: str) -> list[str]:
    parts = _key(x, y, 172, letter, 56)
    for name, across in BOTTOM_PADS.items():
        parts += [_pad(x + across, y + 15), _pad(x + across, y + 157)]
        parts.append(text(x + across, y + 140, name, 11))
    return parts + _side_pads(x, y + 86, "C", "C") + _side_pads(x, y + 106, "OUT", "IN")


def _breakout_wires(x: int, y: int, row: int, column: int) -> list[str]:
    """Returns one breakout's wires. Its pads of one name are joined, so it passes power on."""
    if row == 0:
        wires = [wire(f"M{x + 117} {y + 15}V176", POWER) + dot(x + 117, 176, POWER)]
    else:
        wires = [wire(f"M{x + 117} {y + 15}v-94", POWER)]
    if row == 2:
        wires.append(wire(f"M{x + 96} {y + 157}V904", GROUND) + dot(x + 96, 904, GROUND))
    else:
        wires.append(wire(f"M{x + 96} {y + 157}v94", GROUND))
    if column < 2:
        wires += [wire(f"M{x + 10} {y + 86}h-58", GROUND), arrow(f"M{x + 10} {y + 106}h-52")]
    else:
        wires.append(wire(f"M{x + 10} {y + 86}H24", GROUND) + dot(24, y + 86, GROUND))
        if row < 2:
            wires.append(arrow(f"M{x + 10} {y + 106}H44v112H616v124H588"))
    return wires


def snap_apart(board_id: str) -> str:
    kit = KITS[board_id]
    parts = [heading(message("drawing-snap-apart", board=kit.title)), *_which_side()]
    for square, letter in enumerate(LETTERS):
        row, column = divmod(square, 3)
        parts += _tile(420 - 160 * column, 204 + 160 * row, letter, runs_left=row != 1)
    rows, columns = matrix_pins(board_id)
    for at in range(3):
        x, y = 516 - 160 * at, 280 + 160 * at
        parts += [
            wire(f"M110 {y}H70", KEY) + tag(48, y, printed(board_id, rows[at]), KEY),
            wire(f"M{x} 663v34", KEY) + tag(x, 704, printed(board_id, columns[at]), KEY),
        ]
    parts += [
        wire("M476 217V186", POWER) + tag(476, 178, kit.five_volts, POWER),
        wire("M562 320H590v24H640", GROUND) + tag(660, 344, "GND", GROUND),
        *_data_in(board_id, 660, 300, 568),
        text(100, 184, message("drawing-no-wire"), anchor="start"),
        *notes(
            744,
            _about_tags(board_id),
            message("drawing-keep-corner"),
            message("drawing-nine-wires"),
            message("drawing-large-letters"),
            message("drawing-see-circuit"),
        ),
    ]
    title = message("drawing-snap-apart-title", board=kit.title)
    return picture(title, 720, 854, parts)


def _tile(x: int, y: int, letter: str, runs_left: bool) -> list[str]:
    parts = _key(x, y, KEY_WIDTH, letter, 46)
    for down in (13, 139):
        parts += [_pad(x + across, y + down) for across in (56, 76, 96)]
        parts += [text(x + 34, y + down, "VIN", 12), text(x + 117, y + down, "Col", 12)]
        parts.append(bold(text(x + 76, y + down - 1, "×", 16)))
    left, right = ("OUT", "In") if runs_left else ("IN", "OUT")
    return [
        *parts,
        *_side_pads(x, y + 76, "Row", "Row"),
        *_side_pads(x, y + 96, left, right),
        *_side_pads(x, y + 116, "GND", "GND"),
        arrow(f"M{x + 94} {y + 96}h-36" if runs_left else f"M{x + 58} {y + 96}h36"),
    ]


def _which_side() -> list[str]:
    """Returns the keys from the front and from the back, since a mirrored toy is hard to mend."""
    parts = [
        bold(text(20, 68, message("drawing-the-back"), 16, POWER, "start")),
        *notes(94, message("drawing-like-a-page"), message("drawing-top-right")),
        arrow("M500 88h76") + text(538, 72, message("drawing-turn-over"), 13),
        text(450, 136, message("drawing-front"), 13),
        text(626, 136, message("drawing-back"), 13),
    ]
    for square, letter in enumerate(LETTERS):
        row, column = divmod(square, 3)
        for x in (414 + 24 * column, 638 - 24 * column):
            parts.append(box(x, 52 + 24 * row, 24, 24, YELLOW if letter == "A" else GREY))
            parts.append(text(x + 12, 64 + 24 * row, letter))
    return parts


def _key(x: int, y: int, height: int, letter: str, socket_y: int) -> list[str]:
    """Returns a key. Its dark socket, centred `socket_y` below its top, shows which way is up."""
    return [
        box(x, y, KEY_WIDTH, height, YELLOW if letter == "A" else GREY, 12),
        box(x + 36, y + socket_y - 16, 88, 32, "#333", 8),
        bold(text(x + 80, y + socket_y, message("drawing-key", letter=letter), 16, WHITE)),
    ]


def _pad(x: int, y: int) -> str:
    return dot(x, y, GOLD, 6, "#333")


def _side_pads(x: int, y: int, left: str, right: str) -> list[str]:
    return [
        _pad(x + 10, y) + text(x + 20, y, left, 12, anchor="start"),
        _pad(x + 142, y) + text(x + 132, y, right, 12, anchor="end"),
    ]


def _data_in(board_id: str, x: int, y: int, end: int) -> list[str]:
    return [
        arrow(f"M{x} {y - 90}V{y}H{end}"),
        tag(x, y - 90, printed(board_id, BOARDS[board_id].pixel_pin), DATA),
        box(x - 32, y - 68, 64, 22, WHITE) + text(x, y - 57, message("drawing-shifter")),
        box(x - 32, y - 36, 64, 22, "#f3dfb0") + text(x, y - 25, "470 Ω"),
    ]


def _about_tags(board_id: str) -> Message:
    return message("drawing-labels", board=KITS[board_id].title, side=printed_side(board_id))
