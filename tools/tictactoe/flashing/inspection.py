"""Finds the faults of a drive that `flash` cannot fix. Both `flash` and `check` report them."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from tictactoe.common.decoding import text_of
from tictactoe.common.drive.boot_out import OLDEST, dotted, oldest_for
from tictactoe.common.drive.template import SETTINGS
from tictactoe.common.messages import Problem
from tictactoe.files import read_at_most
from tictactoe.flashing.drives import Drive
from tictactoe.flashing.edits import missing_settings
from tictactoe.flashing.findings import Finding, fault, note
from tictactoe.flashing.misnamed import HEAD, misnamed
from tictactoe.flashing.settings import settings_findings, settings_on
from tictactoe.players.on_board import player_notes, read_player

from hardware.own_player import FILE as PLAYER

BOOT_FILES = ("boot.py", "boot.txt")
BOOT_EFFECTS = {
    r"usb_cdc\.disable|console\s*=\s*False": "turn off the console, which `tictactoe memory` needs",
    r"remount\s*\(": "lock the drive against this laptop",
    r"disable_usb_drive": "hide the drive",
    r"\bnvm\b": "overwrite what the game has learned",
}
UNLOCK = (
    "To free a drive that it locks, press Ctrl-C and then Enter on the board's serial console, "
    'type `import os; os.rename("{0}", "old-{0}")`, and plug the board in again. '
    "With no console, start it in safe mode, which skips that file."
)
# The libraries try to import these, and work without them.
OPTIONAL_IMPORTS = ("typing", "types", "circuitpython_typing")
LIKE_SETTINGS = re.compile(r"setting.*|.*\.toml(\..*)?|\.env", re.IGNORECASE)


def inspect(drive: Drive, player: bytes | None = None) -> list[Finding]:
    """Returns the findings. `player` is checked instead of the drive's mine.py, if it is given."""
    return [
        *_chip(drive),
        *_other_programs(drive.path),
        *_leftovers(drive.path),
        *_player(drive.path, player),
        *misnamed(drive.path),
        *_edits(drive.path),
        *settings_findings(settings_on(drive.path), drive.board_id),
    ]


def player_findings(source: bytes, is_on_drive: Callable[[str], bool]) -> list[Finding]:
    return [note(text) for text in player_notes(source, is_on_drive)]


def _player(drive: Path, source: bytes | None) -> list[Finding]:
    """Returns only notes, never faults, as the game plays whatever is wrong with mine.py."""

    def is_on_drive(module: str) -> bool:
        endings = ("", ".py", ".mpy")
        return any((drive / at / (module + end)).exists() for at in ("", "lib") for end in endings)

    try:
        if source is None and (drive / PLAYER).is_file():
            source = read_player(drive / PLAYER)
    except Problem as problem:
        return [note(problem.args[0])]
    return player_findings(source, is_on_drive) if source else []


def _edits(drive: Path) -> Iterator[Finding]:
    for name, lines in missing_settings(drive, settings_on(drive)):
        text = f"{name} is not read. To have your changes back, add these lines to {SETTINGS}:"
        yield note(text, lines)


def boot_file(drive: Path) -> str | None:
    return next((name for name in BOOT_FILES if (drive / name).is_file()), None)


def why_too_old(board_id: str, version: tuple[int, ...]) -> str | None:
    oldest = oldest_for(board_id)
    if oldest > OLDEST and version < oldest:
        return (
            f"Before CircuitPython {dotted(oldest)} a Pico W has too little free RAM for the game."
        )
    return None


def _chip(drive: Drive) -> Iterator[Finding]:
    if reason := why_too_old(drive.board_id, drive.version):
        yield fault(
            f"{reason} Copy your files off it, plug it in with BOOTSEL held, and run "
            f"`tictactoe flash --board {drive.board_id}`."
        )
    if drive.chip.startswith("samd21"):
        yield fault("A SAMD21 has too little RAM for the game: use an RP2040 or RP2350.")
    elif drive.chip and not drive.chip.startswith("rp2"):
        yield note(f"It is untried on {drive.chip}, where a power cut may cost its memory.")


def _other_programs(drive: Path) -> Iterator[Finding]:
    if name := boot_file(drive):
        source = re.sub(r"#.*", "", text_of(read_at_most(drive / name, HEAD)))
        effects = [effect for regex, effect in BOOT_EFFECTS.items() if re.search(regex, source)]
        does = f", and seems to {', and '.join(effects)}" if effects else ""
        unlock = " " + UNLOCK.format(name) if "remount" in source else ""
        yield note(
            f"{name} runs before the game{does}. The game needs none: unless another program "
            f"does, rename it and plug the board in again.{unlock}"
        )
    for name in ("main.py", "main.txt"):
        if (drive / name).is_file():
            yield note(
                f"{name} does not run while the game's code.py is there, and does no harm. "
                "To run it again, rename code.py."
            )


def _leftovers(drive: Path) -> Iterator[Finding]:
    for folder in (drive, drive / "lib"):
        for path in sorted(folder.iterdir()) if folder.is_dir() else []:
            name = path.relative_to(drive).as_posix()
            if re.sub(r"\.m?py$", "", path.name.lower()) in OPTIONAL_IMPORTS:
                yield note(
                    f"The game's libraries will import {name}, which they do not need. "
                    "If the game does not start, rename it."
                )
            elif _is_misnamed_settings(path, name):
                yield note(
                    f"{name} is not read. Settings count only in a file named exactly {SETTINGS}, "
                    "at the top of the drive: put them there."
                )


def _is_misnamed_settings(path: Path, name: str) -> bool:
    if name.lower() == SETTINGS:
        return path.is_dir()
    if not path.is_file() or not LIKE_SETTINGS.fullmatch(path.name) or path.name.startswith("._"):
        return False
    is_near_miss = path.name.lower().startswith(SETTINGS)
    return is_near_miss or "ttt" in text_of(read_at_most(path, HEAD)).lower()
