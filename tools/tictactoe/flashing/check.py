"""`tictactoe check`: what is wrong with a board's drive, and the cure."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from tictactoe.boards import pins_of
from tictactoe.errors import Problem, tell
from tictactoe.files import content_of
from tictactoe.flashing.drives import Bootloader, Drive, find_board
from tictactoe.flashing.manifest import entry, read_manifest
from tictactoe.flashing.payload import MPY_HEADER, game_files, packaged_libraries
from tictactoe.flashing.plan import OUTRANKING, SETTINGS, make_plan

from hardware.settings_file import read_settings

CURE = "run `tictactoe flash`"


def check(drive: Path | None) -> None:
    found = find_board(drive)
    if isinstance(found, Bootloader):
        raise Problem(f"the board at {found.path} is in its bootloader: {CURE}.")
    tell(f"Found {found}")
    faults = [*_version(found), *_files(found.path), *_libraries(found.path), *_settings(found)]
    for fault in faults:
        tell("- " + fault)
    if faults:
        raise Problem(f"{len(faults)} to mend, listed above.")
    tell("The game, its libraries and the settings are all in order.")


def _version(drive: Drive) -> Iterator[str]:
    try:
        drive.require_recent()
    except Problem as problem:
        yield " ".join(problem.args)


def _files(drive: Path) -> Iterator[str]:
    wanted = game_files()
    plan = make_plan(drive, wanted)
    changed = [name for name in wanted if name in plan.write]
    missing = [name for name in changed if not (drive / name).is_file()]
    groups = {
        "Missing": missing,
        "Stale or changed": [name for name in changed if name not in missing],
        "Left by an older release": [name for name in plan.remove if not name.startswith("lib/")],
        "In the way": [name for name in OUTRANKING if (drive / name).exists()],
    }
    if missing == list(wanted):
        groups["Missing"] = ["the whole game"]
    for fault, names in groups.items():
        if names:
            yield f"{fault}: {', '.join(names)}. To mend it, {CURE}."


def _libraries(drive: Path) -> Iterator[str]:
    recorded = read_manifest(drive)
    for source, packaged in packaged_libraries().items():
        compiled = source.removesuffix(".py") + ".mpy"
        present = [name for name in (source, compiled) if (drive / name).is_file()]
        if not present:
            yield f"Missing library: {source} or .mpy. To mend it, {CURE}."
        elif len(present) == 2:
            yield f"{source} hides {compiled}. To mend it, {CURE}."
        else:
            name, content = present[0], (drive / present[0]).read_bytes()
            known = content == packaged or entry(name, content) in recorded
            # An .mpy that somebody installed by hand can be judged only by its header.
            by_hand = name == compiled and name not in dict(recorded)
            if not (known or by_hand) or name == compiled and not content.startswith(MPY_HEADER):
                yield f"Stale or changed library: {name}. To mend it, {CURE}."


def _settings(drive: Drive) -> list[str]:
    # The pins of a board that we do not know are all taken on trust.
    pins = pins_of(drive.board_id)
    warnings: list[tuple[int, str]] = []
    content = content_of(drive.path / SETTINGS) or b""
    read_settings(BytesIO(content), drive.board_id, pins.get if pins else str, warnings.append)
    return [text + "." for _, text in warnings]
