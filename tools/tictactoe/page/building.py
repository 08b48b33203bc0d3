"""The data for the room "Build one". Its type is in tools/page/src/rooms/building/data.ts."""

from io import BytesIO
from zipfile import ZipFile, ZipInfo

from tictactoe import PROJECT
from tictactoe.building.bootloader import DRIVES, SHAPES, boot_button, dragging
from tictactoe.building.circuit import GROUNDED_LEGS, shifter, wiring
from tictactoe.building.cures import CURES, UNSUITABLE
from tictactoe.building.kits import KITS, i2c_pads, matrix_pins, printed, printed_side
from tictactoe.building.neokeys import breakouts, snap_apart
from tictactoe.common.drive import MOST_BYTES
from tictactoe.common.drive.boot_out import BOOT_OUT, OLDEST, dotted, oldest_for
from tictactoe.common.memory.wire import BAUD
from tictactoe.flashing import bytecode
from tictactoe.flashing.game_zip import in_the_way, zip_files
from tictactoe.flashing.payload import game_with_libraries
from tictactoe.flashing.settings import heap_lines

from hardware.boards import BOARDS

# In a release, these three files are beside the page, as are the images and the cases.
CARD, LICENCES, CHECKSUMS = "menu-card.svg", "LICENCES.txt", "SHA256SUMS.txt"
KINDS_OF_KEYS = ("snap-apart", "breakout")  # as case.scad names them
USB_VENDORS = (0x239A, 0x2E8A, 0x2886, 0x16D0)  # Adafruit, Raspberry Pi, Seeed and the Keybow


def image_name(board_id: str) -> str:
    return f"tictactoe-{board_id}.uf2"


def case_folder(preset: str, keys: str) -> str:
    return f"case/{preset}-{keys}/"


def table() -> dict[str, object]:
    return {
        "boards": [_board(board_id) for board_id in KITS],
        "drawings": _drawings(),
        "cardDrawing": (PROJECT / "docs" / CARD).read_text(encoding="utf-8"),
        "caseDrawing": (PROJECT / "docs/case/case.svg").read_text(encoding="utf-8"),
        "cures": CURES,
        "unsuitable": UNSUITABLE,
        "neoTrellisLine": 'TTT_KEYPAD = "neotrellis"',
        "oldest": dotted(OLDEST),
        "zipFiles": list(zip_files()),
        "gameFiles": list(game_with_libraries()),
        "inTheWay": in_the_way(),
        "bootOut": BOOT_OUT,
        "mostBytes": MOST_BYTES,
        "groundedLegs": GROUNDED_LEGS,
        "card": CARD,
        "licences": LICENCES,
        "checksums": CHECKSUMS,
        "vendors": USB_VENDORS,
        "baud": BAUD,
    }


def bytecode_zip() -> bytes:
    """Returns a ZIP of the game as `flash` compiles it. It is empty if there is no compiler."""
    game = bytecode.compiled(game_with_libraries()) if bytecode.has_compiler() else {}
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in game:
            archive.writestr(ZipInfo(name), game[name])  # ZipInfo's date is always the same.
    return content.getvalue()


def _board(board_id: str) -> dict[str, object]:
    kit, drive = KITS[board_id], BOARDS[board_id].drive
    return {
        "id": board_id,
        "title": kit.title,
        "socket": kit.socket,
        "button": kit.button,
        "bootDrive": DRIVES[BOARDS[board_id].chip],
        "image": image_name(board_id),
        "oldest": dotted(oldest_for(board_id)),
        "hasSmallDrive": bool(drive and drive[1] - drive[0] < 1024),
        "heapLines": "\n".join(heap_lines(b"", board_id)),
        "keypad": kit.keypad,
        "wiring": _pads_and_lines(board_id) if kit.is_wired else None,
    }


def _pads_and_lines(board_id: str) -> dict[str, object]:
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
        "i2cPads": i2c_pads(board_id),
        "matrixLines": "\n".join(f'TTT_{name} = "{value}"' for name, value in matrix.items()),
        "soundLine": f'TTT_SPEAKER_PIN = "{kit.spare_pin}"',
        "cases": {keys: case_folder(kit.case, keys) for keys in KINDS_OF_KEYS if kit.case},
    }


def _drawings() -> dict[str, dict[str, str]]:
    """Returns each drawing by its name, then by board. In that order they compress well."""
    wired = [board_id for board_id, kit in KITS.items() if kit.is_wired]
    return {
        "button": {board_id: boot_button(board_id) for board_id in SHAPES},
        "dragging": {board_id: dragging(board_id) for board_id in KITS},
        "shifter": {board_id: shifter(board_id) for board_id in wired},
        "switches": {board_id: wiring(board_id) for board_id in wired},
        "breakout": {board_id: breakouts(board_id) for board_id in wired},
        "snap-apart": {board_id: snap_apart(board_id) for board_id in wired},
    }
