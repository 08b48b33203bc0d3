"""`tictactoe flash`: from a board in its bag to a first game."""

import errno
from pathlib import Path

from tictactoe.errors import Problem, cause, tell
from tictactoe.flashing import payload
from tictactoe.flashing import uf2 as circuitpython
from tictactoe.flashing.drives import Bootloader, Drive, find_board, identify
from tictactoe.flashing.plan import make_plan
from tictactoe.flashing.writer import carry_out, require_room

from hardware.boards import BOARDS


def flash(
    drive: Path | None, offline: bool, uf2: Path | None, board: str | None, dry_run: bool
) -> None:
    found = find_board(drive)
    if isinstance(found, Bootloader):
        tell(f"Found an {found.chip} in its bootloader at {found.path}")
        circuitpython.require_source(found, uf2, board, offline)
        if uf2 or not dry_run:
            data = circuitpython.read(uf2) if uf2 else circuitpython.download(str(board))
            circuitpython.verify(data, found.chip, uf2 or "the download")
        if dry_run:
            tell("Would install CircuitPython, and then the game. Nothing was changed.")
            return
        found = circuitpython.install(found, data)
    elif uf2 or board:
        tell("CircuitPython is there already. To replace it, plug the board in with BOOTSEL held.")
    tell(f"Found {found}")
    found.require_recent()
    if found.board_id not in BOARDS:
        tell("This board has no pins of its own in the game: name them in settings.toml.")
    try:
        _put_game(found, offline, dry_run)
    except OSError as error:
        raise _explained(error, found) from None


def _put_game(drive: Drive, offline: bool, dry_run: bool) -> None:
    plan = make_plan(drive.path, payload.libraries(drive, offline) | payload.game_files())
    if not (plan.keep or plan.remove or plan.write):
        tell("The board is up to date. It is safe to unplug.")
        return
    require_room(drive.path, plan)
    if dry_run:
        for name, new_name in plan.keep.items():
            tell(f"Would keep your {name} as {new_name}")
        for verb, names in (("remove", plan.remove), ("write", plan.write)):
            for name in names:
                tell(f"Would {verb} {name}")
        tell("Nothing was changed.")
        return
    carry_out(drive.path, plan)
    tell(f"Files written and read back: {len(plan.write)}. Old files removed: {len(plan.remove)}.")
    tell("It is safe to unplug. When the menu lights up, press the top left key to play.")


def _explained(error: OSError, drive: Drive) -> Problem:
    if identify(drive.path) is None:
        return Problem(
            f"{drive.path} went away before the game was all there.",
            "Plug the board in again and run this again: it mends what is missing.",
        )
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return Problem(
            f"{drive.path} is read-only for you.",
            "Plug the board in again. If it has a boot.py, that may be locking the drive.",
        )
    if error.errno == errno.ENOSPC:
        return Problem(f"{drive.path} is full: move some files off it and run this again.")
    return Problem(
        f"could not write to {drive.path}: {cause(error)}.", "Run this again to mend it."
    )
