"""`tictactoe check`: what is wrong with a board's drive, and the cure."""

from collections.abc import Iterator
from pathlib import Path

from tictactoe.errors import Problem, tell
from tictactoe.flashing.drives import Bootloader, Drive, find_board
from tictactoe.flashing.inspection import Finding, inspect
from tictactoe.flashing.manifest import entry, read_manifest
from tictactoe.flashing.payload import MPY_HEADER, game_files, packaged_libraries
from tictactoe.flashing.plan import make_plan, outranking

CURE = "run `tictactoe flash`"


def check(drive: Path | None) -> None:
    found = find_board(drive)
    if isinstance(found, Bootloader):
        raise Problem(f"the board at {found.path} is in its bootloader: {CURE}.")
    tell(f"Found {found}")
    mendable = [*_version(found), *_files(found.path), *_libraries(found.path)]
    findings = [*(Finding(True, text) for text in mendable), *inspect(found)]
    for finding in findings:
        tell(finding)
    if faults := sum(finding.is_fault for finding in findings):
        raise Problem(f"{faults} to mend, listed above.")
    if findings:
        tell("The game and its libraries are there. The notes above may be harmless.")
    else:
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
        "In the way": outranking(drive, wanted),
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
