"""`tictactoe image`: writes one UF2 that holds CircuitPython and a drive with the game on it."""

import tempfile
from pathlib import Path

import folder2uf2

from tictactoe import notices
from tictactoe.boards import chip_of
from tictactoe.common.drive import Files
from tictactoe.common.drive.boot_out import dotted
from tictactoe.common.drive.manifest import HEADING, MANIFEST, entry, manifest_bytes
from tictactoe.common.drive.template import SETTINGS, is_unedited, template_for
from tictactoe.common.messages import Problem
from tictactoe.errors import tell
from tictactoe.files import read_at_most, replace_whole, require_folder
from tictactoe.flashing import bytecode, circuitpython, payload, uf2_file
from tictactoe.flashing.inspection import player_findings, why_too_old
from tictactoe.flashing.settings import settings_findings
from tictactoe.flashing.uf2_file import PAGE, SECTOR, Firmware
from tictactoe.players.on_board import read_player

from hardware import settings as settings_file
from hardware.boards import BOARDS
from hardware.own_player import FILE as PLAYER

LABEL = slice(43, 54)  # in a FAT volume's first sector


def image(
    out: Path,
    board: str,
    uf2: Path | None,
    settings: Path | None,
    offline: bool,
    source: bool,
    player: Path | None,
) -> None:
    _drive_of(board)  # This refuses a board that can have no image, before anything else is read.
    files = {SETTINGS: _settings(settings, board)}
    if player:
        files[PLAYER] = read_player(player)
        for note in player_findings(files[PLAYER], lambda module: False):
            note.show()
    _require_replaceable(out)
    firmware = firmware_for(board, uf2, offline)
    data = image_of(board, firmware, files, source)
    replace_whole(out, data)

    version = dotted(firmware.version)
    tell(f"Wrote {out} ({len(data) / 1e6:.1f} MB): CircuitPython {version} and the game.")
    tell(f"It is for {board} only.")
    tell(
        "Plug the board in with BOOTSEL held (on a MacroPad, the knob; on a Keybow, BOOT), and "
        "drag the file onto it."
    )
    tell("That replaces every file on the board's CIRCUITPY drive. What it has learned stays.")
    if settings:
        tell(f"All of {settings} is in it: mind any passwords before you share it.")


def image_of(board: str, firmware: Firmware, own_files: Files, source: bool = False) -> bytes:
    """Returns the UF2.

    `own_files` belong to the user, so they stay off our list of files. So do the notices, which
    `flash` would otherwise remove.
    """
    start, end = _drive_of(board)
    game = payload.game_with_libraries()
    if bytecode.is_wanted(firmware.version, source):
        game = bytecode.compiled(game)
    files = own_files | game | {MANIFEST: manifest_bytes({entry(*each) for each in game.items()})}
    files[notices.FILE] = notices.of_game().encode()
    files[notices.CIRCUITPYTHON_FILE] = notices.of_circuitpython([board]).encode()
    volume = _volume(files, end - start)
    drive = {start + at: volume[at : at + PAGE] for at in range(0, len(volume), PAGE)}
    return uf2_file.pack(firmware.family, firmware.pages | drive)


def _drive_of(board: str) -> tuple[int, int]:
    """Returns where the board's drive starts and ends in flash, if an image can hold it."""
    if not (drive := BOARDS[board].drive):
        raise Problem(
            f"{board} can have no image, as its drive is on a chip of its own.",
            "Install CircuitPython from circuitpython.org, and then run `tictactoe flash`.",
        )
    return drive[0] * 1024, drive[1] * 1024


def _settings(file: Path | None, board: str) -> bytes:
    content = read_at_most(file, settings_file.LARGEST + 1) if file else b""
    if is_unedited(content):
        return template_for(board)
    findings = list(settings_findings(content, board))
    if faults := [each.text for each in findings if each.is_fault]:
        raise Problem(f"{file} has faults, so no image was written.", *faults)
    for note in findings:
        note.show()
    return content


def _require_replaceable(out: Path) -> None:
    if out.suffix.lower() != ".uf2":
        raise Problem(f"the name of {out} must end in .uf2.")
    require_folder(out)
    if out.exists():
        old = read_at_most(out, uf2_file.LARGEST) if out.is_file() else b"?"
        if old and not (old.startswith(b"UF2\n") and HEADING.encode() in old):
            raise Problem(f"{out} is not an image that this command wrote: choose another name.")


def firmware_for(board: str, file: Path | None, offline: bool = False) -> Firmware:
    if offline and not file:
        raise Problem("an image needs CircuitPython: with --offline, give it as --uf2 FILE.")
    name = file or "the download"
    data = circuitpython.read(file) if file else circuitpython.download(board)
    firmware = uf2_file.verify(data, chip_of(board), name, board)
    cure = f"Get the UF2 from circuitpython.org/board/{board}."
    if reason := why_too_old(board, firmware.version):
        raise Problem(f"{name} is too old. {reason}", cure)
    nvm_at = _drive_of(board)[0] - SECTOR
    for offset, page in firmware.pages.items():
        if not 0 <= offset < nvm_at or offset % PAGE or len(page) > PAGE:
            raise Problem(f"{name} holds more than CircuitPython, and could harm the memory.", cure)
    return firmware


def _volume(files: Files, size: int) -> bytes:
    """Returns a FAT volume as CircuitPython would format it, up to its last used sector."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        builder = folder2uf2.FatBuilder(folder2uf2.Geometry(size // folder2uf2.SECTOR))
        try:
            builder.layout(folder2uf2.build_tree(scratch))
        except ValueError:
            raise Problem("this board's drive is too small for the game and your files.") from None
    builder.image[LABEL] = builder.label.ljust(11).encode()  # fsck.fat checks this copy.
    return bytes(builder.image[: builder.used_bytes()])
