"""What the room "Build one" is given: each board's facts, pictures and files."""

from base64 import b64encode
from urllib.parse import quote
from xml.etree import ElementTree

from tictactoe import PROJECT
from tictactoe.building import diagrams
from tictactoe.building.bootloader import DRIVES
from tictactoe.building.circuit import GROUNDED_LEGS
from tictactoe.building.kits import KITS, matrix_pins, printed, printed_side
from tictactoe.common.memory.wire import BAUD
from tictactoe.flashing.drives import OLDEST, dotted, oldest_for
from tictactoe.flashing.game_zip import zip_files
from tictactoe.flashing.template import room_lines

from hardware.boards import BOARDS, PICO

# These three, the images and the cases are beside the page in a release.
CARD, LICENCES, CHECKSUMS = "menu-card.svg", "LICENCES.txt", "SHA256SUMS.txt"
KINDS_OF_KEYS = ("snap-apart", "breakout")  # as case.scad names them
CASE_ALT = "A box with a board face up in it, and above it the lid and four screws."
USB_VENDORS = (0x239A, 0x2E8A, 0x2886)  # Adafruit, Raspberry Pi and Seeed


def image_name(board_id: str) -> str:
    return f"tictactoe-{board_id}.uf2"


def case_folder(preset: str, keys: str) -> str:
    return f"case/{preset}-{keys}/"


def table() -> dict[str, object]:
    case = b64encode((PROJECT / "docs/case/case.png").read_bytes()).decode()
    return {
        "boards": [_board(board_id) for board_id in KITS],
        "pictures": {
            "card": _drawing((PROJECT / "docs" / CARD).read_text(encoding="utf-8")),
            "case": {"src": "data:image/png;base64," + case, "alt": CASE_ALT},
        },
        "roomLines": "\n".join(room_lines(b"", PICO)),
        "oldest": dotted(OLDEST),
        "zipFiles": list(zip_files()),
        "groundedLegs": GROUNDED_LEGS,
        "card": CARD,
        "licences": LICENCES,
        "checksums": CHECKSUMS,
        "vendors": USB_VENDORS,
        "baud": BAUD,
    }


def _board(board_id: str) -> dict[str, object]:
    kit, (start, end) = KITS[board_id], BOARDS[board_id].drive
    drawn = {"button": diagrams.boot_button, "dragging": diagrams.dragging}
    if kit.is_wired:
        drawn |= {"switches": diagrams.wiring, "breakout": diagrams.breakouts}
        drawn |= {"snap-apart": diagrams.snap_apart, "shifter": diagrams.shifter}
    return {
        "id": board_id,
        "title": kit.title,
        "socket": kit.socket,
        "button": kit.button,
        "bootDrive": DRIVES[BOARDS[board_id].chip],
        "image": image_name(board_id),
        "pictures": {name: _drawing(draw(board_id)) for name, draw in drawn.items()},
        "oldest": dotted(oldest_for(board_id)),
        "hasSmallDrive": end - start < 1024,
        "isWired": kit.is_wired,
    } | (_wiring(board_id) if kit.is_wired else {})


def _wiring(board_id: str) -> dict[str, object]:
    board, kit = BOARDS[board_id], KITS[board_id]
    rows, columns = matrix_pins(board_id)
    matrix = {
        "ROW_PINS": " ".join(rows),
        "COLUMN_PINS": " ".join(columns),
        "PIXEL_LAYOUT": "zigzag",
    }
    return {
        "keyPads": [printed(board_id, pin) for pin in board.key_pins.split()],
        "pixelPad": printed(board_id, board.pixel_pin),
        "printedSide": printed_side(board_id),
        "fiveVolts": kit.five_volts,
        "rowPads": [printed(board_id, pin) for pin in rows],
        "columnPads": [printed(board_id, pin) for pin in columns],
        "sparePad": printed(board_id, kit.spare_pin),
        "matrixLines": "\n".join(f'TTT_{name} = "{value}"' for name, value in matrix.items()),
        "soundLine": f'TTT_SPEAKER_PIN = "{kit.spare_pin}"',
        "cases": {keys: case_folder(kit.case, keys) for keys in KINDS_OF_KEYS if kit.case},
    }


def _drawing(svg: str) -> dict[str, str]:
    title = ElementTree.fromstring(svg).findtext("{*}title", "")
    return {"src": "data:image/svg+xml," + quote(svg, safe=" =/:,\"'<>"), "alt": title}
