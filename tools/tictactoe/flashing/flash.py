"""`tictactoe flash`: installs CircuitPython if need be, and then the game."""

import errno
import sys
from pathlib import Path

from tictactoe.common.drive import Files
from tictactoe.common.drive.plan import make_plan
from tictactoe.common.drive.template import template_for
from tictactoe.common.messages import Problem
from tictactoe.errors import cause, tell
from tictactoe.flashing import bytecode, circuitpython, payload, uf2_file
from tictactoe.flashing.drives import Bootloader, Drive, find_board, identify
from tictactoe.flashing.inspection import UNLOCK, boot_file, inspect
from tictactoe.flashing.writer import carry_out, require_space
from tictactoe.players.on_board import read_player


def flash(
    drive: Path | None,
    offline: bool,
    uf2: Path | None,
    board: str | None,
    dry_run: bool,
    source: bool = False,
    player: Path | None = None,
) -> None:
    player_source = read_player(player) if player else None
    found = find_board(drive)
    if isinstance(found, Bootloader):
        tell(f"Found an {found.chip} in its bootloader at {found.path}")
        circuitpython.require_source(found, uf2, board, offline)
        if uf2 or not dry_run:
            data = circuitpython.read(uf2) if uf2 else circuitpython.download(str(board))
            uf2_file.verify(data, found.chip, uf2 or "the download", board)
        if dry_run:
            tell("Would install CircuitPython, and then the game. Nothing was changed.")
            return
        found = circuitpython.install(found, data)
    elif uf2 or board:
        tell("CircuitPython is there already. To replace it, plug the board in with BOOTSEL held.")
    tell(f"Found {found}")
    found.require_recent()
    try:
        is_synced = _put_game(found, _files_for(found, offline, source), player_source, dry_run)
    except OSError as error:
        raise _explained(error, found) from None
    findings = inspect(found, player_source)
    for finding in findings:
        finding.show()
    if dry_run:
        tell("Nothing was changed.")
        return
    # Other systems may hold back part of a write, whatever they have been asked.
    is_safe = is_synced and sys.platform == "linux"
    tell("It is safe to unplug." if is_safe else "Eject the drive before you unplug the board.")
    if player_source:
        tell(f"To play against {player}, hold the top middle key for 2 s in the menu.")
    if any(finding.is_fault for finding in findings):
        tell("Mend what is listed above, and then run `tictactoe check`.")
    else:
        tell("When the menu lights up, press the top left key. If it stays dark, plug it in again.")


def _files_for(drive: Drive, offline: bool, source: bool) -> Files:
    as_bytecode = bytecode.is_wanted(drive.version, source)
    files = payload.libraries(drive, offline, not as_bytecode) | payload.game_files()
    return bytecode.compiled(files) if as_bytecode else files


def _put_game(drive: Drive, files: Files, player: bytes | None, dry_run: bool) -> bool:
    """Updates the drive, and returns whether every write is known to have been synced."""
    plan = make_plan(drive.reader, files, template_for(drive.board_id), player)
    if plan.is_empty:
        tell("The board is up to date.")
        return True
    require_space(drive.path, plan)
    if dry_run:
        for name, new_name in plan.keep.items():
            tell(f"Would keep your {name} as {new_name}")
        for verb, names in (("remove", plan.remove + plan.remove_last), ("write", plan.write)):
            for name in names:
                tell(f"Would {verb} {name}")
        return True
    is_synced = carry_out(drive.path, plan)
    tell(f"Files written and read back: {len(plan.write)}. Old files removed: {len(plan.remove)}.")
    return is_synced


def _explained(error: OSError, drive: Drive) -> Problem:
    if identify(drive.path) is None:
        return Problem(
            f"{drive.path} went away before the game was all there.",
            "Plug the board in again and run this again: it mends what is missing.",
        )
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        if name := boot_file(drive.path):
            return Problem(f"{drive.path} is read-only, and it has a {name}.", UNLOCK.format(name))
        return Problem(
            f"{drive.path} is read-only for you.",
            "Plug the board in again. If that does not help, have your system repair the drive.",
        )
    if error.errno == errno.ENOSPC:
        return Problem(f"{drive.path} is full: move some files off it and run this again.")
    return Problem(
        f"could not write to {drive.path}: {cause(error)}.", "Run this again to mend it."
    )
