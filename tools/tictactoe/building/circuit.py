"""Draws the whole circuit for plain switches, and the part of it that NeoKeys need too."""

from tictactoe.building.kits import KITS, printed, printed_side
from tictactoe.building.svg import (
    DATA,
    GREY,
    GROUND,
    KEY,
    POWER,
    WHITE,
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

GROUNDED_LEGS = (1, 4, 5, 7, 9, 10, 12, 13)  # An input that is left open picks up noise.
OPEN_LEGS = (6, 8, 11)  # These are the unused outputs.


def wiring(board_id: str) -> str:
    kit = KITS[board_id]
    parts = [
        heading(message("drawing-circuit", board=kit.title)),
        *_board_and_shifter(board_id),
        *_switches(board_id),
        *_pixels(),
        *_legend(
            message("drawing-pixel-chain"),
            message("drawing-capacitor-and-neokeys"),
        ),
    ]
    title = message("drawing-circuit-title", board=kit.title)
    return picture(title, 720, 664, parts)


def shifter(board_id: str) -> str:
    """Returns the circuit without keys, because NeoKeys are not wired as plain switches are."""
    kit = KITS[board_id]
    parts = [
        heading(message("drawing-shifter-circuit", board=kit.title)),
        *_board_and_shifter(board_id),
        *_three_wires(),
        *_legend(
            message("drawing-capacitor"),
            message("drawing-see-neokeys"),
        ),
    ]
    title = message("drawing-shifter-title", board=kit.title)
    return picture(title, 720, 664, parts)


def _board_and_shifter(board_id: str) -> list[str]:
    kit = KITS[board_id]
    return [
        *notes(
            52,
            message("drawing-find-pads"),
            message("drawing-names-printed", side=printed_side(board_id), board=kit.title),
        ),
        box(150, 100, 150, 440, GREY, 12),
        bold(text(225, 520, kit.title)),
        wire("M160 486H90v10", GROUND) + _ground(90, 496) + tag(182, 486, "GND", GROUND),
        *_power(kit.five_volts),
        *_chip(),
        wire("M280 330H405V278M435 278V376", DATA),
        tag(268, 330, printed(board_id, BOARDS[board_id].pixel_pin), DATA),
        box(427, 318, 16, 40, "#f3dfb0") + text(450, 338, "470 Ω", anchor="start"),
    ]


def _legend(*more: Message) -> list[str]:
    return [
        _ground(28, 566),
        text(44, 574, message("drawing-ground-mark"), anchor="start"),
        *notes(
            598,
            message("drawing-shifter-from-above"),
            *more,
        ),
    ]


def _ground(x: int, y: int) -> str:
    return wire(f"M{x} {y}v6m-9 0h18m-15 4h12m-9 4h6", GROUND)


def _switches(board_id: str) -> list[str]:
    parts = [wire("M28 130V486H90", GROUND), dot(90, 486, GROUND)]
    for at, pin in enumerate(BOARDS[board_id].key_pins.split()):
        y = 130 + 40 * at
        parts += [
            wire(f"M28 {y}H56l28 -13", GROUND) + dot(28, y, GROUND) + dot(56, y, GROUND),
            wire(f"M88 {y}H160", KEY) + dot(88, y, KEY),
            text(120, y - 13, message("drawing-key", letter=LETTERS[at])),
            tag(182, y, printed(board_id, pin), KEY),
        ]
    return parts


def _power(five_volts: str) -> list[str]:
    return [
        wire("M280 130H640V456M640 410H600M375 130V192", POWER),
        dot(375, 130, POWER) + dot(640, 410, POWER),
        tag(268, 130, five_volts, POWER),
        text(335, 118, "5 V", color=POWER),
        wire("M626 456h28", POWER) + text(656, 442, "+"),
        wire("M626 466h28M640 466V526M640 510H600", GROUND) + dot(640, 510, GROUND),
        _ground(640, 526),
        text(660, 461, "100 µF", anchor="start"),
    ]


def _chip() -> list[str]:
    """Returns the shifter, with its legs numbered anticlockwise from the notch as on the chip."""
    parts = [
        box(355, 204, 220, 62, "#333"),
        dot(355, 235, WHITE, 9),
        text(326, 235, message("drawing-notch"), 13),
        bold(text(465, 235, message("drawing-shifter-chip"), color=WHITE)),
        wire("M405 170H596V190", GROUND) + _ground(596, 190),
    ]
    for leg in range(1, 15):
        is_below = leg <= 7
        x = 375 + 30 * (leg - 1 if is_below else 14 - leg)
        parts.append(box(x - 5, 266 if is_below else 192, 10, 12, "#ccc", 0))
        parts.append(text(x, 256 if is_below else 213, str(leg), 13, WHITE))
        if leg in OPEN_LEGS:
            parts.append(text(x, 287 if is_below else 182, "×", 16))
        if leg in GROUNDED_LEGS and is_below:
            parts.append(wire(f"M{x} 278v8", GROUND) + _ground(x, 286))
        elif leg in GROUNDED_LEGS:
            parts.append(wire(f"M{x} 192V170", GROUND) + dot(x, 170, GROUND))
    return parts


def _pixels() -> list[str]:
    parts = [
        box(390, 376, 210, 164, WHITE),
        wire("M435 376V416H555v22H415v22H555v22H415v22H535", DATA),
        text(414, 389, "DIN", 13, DATA),
        text(520, 388, message("drawing-pixels"), 13),
        text(618, 398, "5 V", 13, POWER) + text(619, 498, "GND", 13),
    ]
    for square, letter in enumerate(LETTERS):
        x, y = 435 + square % 3 * 50, 416 + square // 3 * 44
        parts.append(dot(x, y, "#ffe2c8", 15, "#333") + text(x, y, letter))
    return parts


def _three_wires() -> list[str]:
    return [
        box(380, 422, 160, 76, WHITE),
        wire("M435 376V422", DATA)
        + dot(435, 422, DATA)
        + text(412, 396, message("drawing-data"), color=DATA),
        wire("M600 410H560v30H540", POWER) + dot(540, 440, POWER),
        text(600, 398, "5 V", color=POWER),
        wire("M600 510H560v-30H540", GROUND) + dot(540, 480, GROUND) + text(600, 498, "GND"),
        bold(text(460, 460, message("drawing-to-neokeys"), 16)),
    ]
