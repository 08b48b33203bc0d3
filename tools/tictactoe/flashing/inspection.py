"""Finds the faults of a drive that `flash` cannot fix. Both `flash` and `check` report them."""

import re
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from tictactoe.boards import pins_of
from tictactoe.common.decoding import text_of
from tictactoe.common.drive.boot_out import OLDEST, dotted, oldest_for
from tictactoe.common.drive.template import SETTINGS, is_unedited
from tictactoe.common.messages import Problem
from tictactoe.errors import tell
from tictactoe.files import read_at_most
from tictactoe.flashing.drives import Drive
from tictactoe.flashing.edits import bare_names, missing_settings
from tictactoe.flashing.misnamed import HEAD, misnamed
from tictactoe.flashing.template import heap_lines, settings_on
from tictactoe.players.on_board import player_notes, read_player

from engine import events
from hardware import settings as settings_file
from hardware.boards import BOARDS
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
MISNAMED = re.compile(r"setting.*|.*\.toml(\..*)?|\.env", re.IGNORECASE)


class Finding(NamedTuple):
    is_fault: bool  # If not, it is a note about something that may be harmless.
    text: str
    lines: Sequence[str] = ()  # to be pasted into a file

    def __str__(self) -> str:
        return f"- {self.text}" if self.is_fault else f"- Note: {self.text}"

    def show(self) -> None:
        for line in (self, *self.lines):
            tell(line)


def inspect(drive: Drive, player: bytes | None = None) -> list[Finding]:
    """Returns the findings. `player` is checked instead of the drive's mine.py, if it is given."""
    return [
        *_chip(drive),
        *_other_programs(drive.path),
        *_leftovers(drive.path),
        *_player(drive.path, player),
        *(Finding(*each) for each in misnamed(drive.path)),
        *_edits(drive.path),
        *settings_findings(settings_on(drive.path), drive.board_id),
    ]


def player_findings(source: bytes, is_on_drive: Callable[[str], bool]) -> list[Finding]:
    return [Finding(False, note) for note in player_notes(source, is_on_drive)]


def _player(drive: Path, source: bytes | None) -> list[Finding]:
    """Returns only notes, never faults, as the game plays whatever is wrong with mine.py."""

    def is_on_drive(module: str) -> bool:
        endings = ("", ".py", ".mpy")
        return any((drive / at / (module + end)).exists() for at in ("", "lib") for end in endings)

    try:
        if source is None and (drive / PLAYER).is_file():
            source = read_player(drive / PLAYER)
    except Problem as problem:
        return [Finding(False, problem.args[0])]
    return player_findings(source, is_on_drive) if source else []


def _edits(drive: Path) -> Iterator[Finding]:
    for name, lines in missing_settings(drive, settings_on(drive)):
        text = f"{name} is not read. To have your changes back, add these lines to {SETTINGS}:"
        yield Finding(False, text, lines)


def boot_file(drive: Path) -> str | None:
    return next((name for name in BOOT_FILES if (drive / name).is_file()), None)


def settings_findings(content: bytes, board_id: str) -> Iterator[Finding]:
    pins = pins_of(board_id)
    told: list[events.Event] = []
    find_pin = pins.get if pins else str
    settings = settings_file.read_settings(BytesIO(content), board_id, find_pin, told.append)
    for event in told:
        assert isinstance(event, events.TROUBLES)
        yield Finding(not isinstance(event, events.Noted), event.text + ".")
    for name, setting in bare_names(content):
        yield Finding(False, f"A line of {SETTINGS} begins with {name}: write {setting}.")
    if (lines := heap_lines(content, board_id)) and not is_unedited(content):
        wanted = " and ".join(f"`{line}`" for line in lines)
        yield Finding(
            False,
            f"For a quicker start, and room for a player to look ahead, add {wanted} to "
            f"{SETTINGS}: each on a line of its own, after the first line and before any [table]. "
            "Save it as UTF-8.",
        )
    if settings.keypad == "neotrellis":
        yield from _i2c(settings.i2c_pins, board_id)
    if settings.keypad != "wired":
        return
    if board_id in BOARDS:
        if settings.pixel_pin not in pins:
            yield Finding(
                True,
                f"Another setting has taken the pixels' usual pin, {BOARDS[board_id].pixel_pin}, "
                f"so the lights are off: set TTT_PIXEL_PIN in {SETTINGS}.",
            )
        return
    uses = {
        "TTT_KEY_PINS": settings.row_pins + settings.column_pins or settings.key_pins,
        "TTT_PIXEL_PIN": [settings.pixel_pin],
    }
    unset = [key for key, names in uses.items() if not set(names) <= pins.keys()]
    used = " ".join(name for names in uses.values() for name in names)
    if not pins:
        yield Finding(
            False,
            f"{board_id} is not known here, so its pins cannot be checked. "
            f"The game will use {used}: "
            "to change those, set TTT_KEY_PINS and TTT_PIXEL_PIN in settings.toml.",
        )
    elif unset:
        yield Finding(
            True,
            f"The game has no pins of its own for {board_id}: set {' and '.join(unset)} in "
            f"settings.toml. The board has {' '.join(pins)}.",
        )


def _i2c(names: list[str], board_id: str) -> Iterator[Finding]:
    pins = pins_of(board_id)
    if pins and not set(names) <= pins.keys():
        cure = "set TTT_I2C_PINS to the pins of SDA and SCL, in that order"
        yield Finding(True, f"The game has no I2C pins of its own for {board_id}: {cure}.")
    elif board_id in BOARDS and BOARDS[board_id].chip.startswith("RP2"):
        # The chip's pins take turns in fours: SDA and SCL of one bus, and then of the other.
        # A pin that is no GPIO, such as a Pico W's LED, belongs to the radio.
        gpios = [pins[name] for name in names if pins[name].startswith("GPIO")]
        if [int(gpio.removeprefix("GPIO")) % 4 for gpio in gpios] not in ([0, 1], [2, 3]):
            yield Finding(
                True,
                f"TTT_I2C_PINS names {' and '.join(names)}, which cannot be SDA and SCL, in that "
                f"order. This board's usual ones are {BOARDS[board_id].i2c_pins}.",
            )


def why_too_old(board_id: str, version: tuple[int, ...]) -> str | None:
    oldest = oldest_for(board_id)
    if oldest > OLDEST and version < oldest:
        return (
            f"Before CircuitPython {dotted(oldest)} a Pico W has too little free RAM for the game."
        )
    return None


def _chip(drive: Drive) -> Iterator[Finding]:
    if reason := why_too_old(drive.board_id, drive.version):
        yield Finding(
            True,
            f"{reason} Copy your files off it, plug it in with BOOTSEL held, and run "
            f"`tictactoe flash --board {drive.board_id}`.",
        )
    if drive.chip.startswith("samd21"):
        yield Finding(True, "A SAMD21 has too little RAM for the game: use an RP2040 or RP2350.")
    elif drive.chip and not drive.chip.startswith("rp2"):
        yield Finding(
            False, f"It is untried on {drive.chip}, where a power cut may cost its memory."
        )


def _other_programs(drive: Path) -> Iterator[Finding]:
    if name := boot_file(drive):
        source = re.sub(r"#.*", "", text_of(read_at_most(drive / name, HEAD)))
        effects = [effect for regex, effect in BOOT_EFFECTS.items() if re.search(regex, source)]
        does = f", and seems to {', and '.join(effects)}" if effects else ""
        unlock = " " + UNLOCK.format(name) if "remount" in source else ""
        yield Finding(
            False,
            f"{name} runs before the game{does}. The game needs none: unless another program "
            f"does, rename it and plug the board in again.{unlock}",
        )
    for name in ("main.py", "main.txt"):
        if (drive / name).is_file():
            yield Finding(
                False,
                f"{name} does not run while the game's code.py is there, and does no harm. "
                "To run it again, rename code.py.",
            )


def _leftovers(drive: Path) -> Iterator[Finding]:
    for folder in (drive, drive / "lib"):
        for path in sorted(folder.iterdir()) if folder.is_dir() else []:
            name = path.relative_to(drive).as_posix()
            if re.sub(r"\.m?py$", "", path.name.lower()) in OPTIONAL_IMPORTS:
                yield Finding(
                    False,
                    f"The game's libraries will import {name}, which they do not need. "
                    "If the game does not start, rename it.",
                )
            elif _is_misnamed_settings(path, name):
                yield Finding(
                    False,
                    f"{name} is not read. Settings count only in a file named exactly {SETTINGS}, "
                    "at the top of the drive: put them there.",
                )


def _is_misnamed_settings(path: Path, name: str) -> bool:
    if name.lower() == SETTINGS:
        return path.is_dir()
    if not path.is_file() or not MISNAMED.fullmatch(path.name) or path.name.startswith("._"):
        return False
    is_near_miss = path.name.lower().startswith(SETTINGS)
    return is_near_miss or "ttt" in text_of(read_at_most(path, HEAD)).lower()
