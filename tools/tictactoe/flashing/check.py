"""`tictactoe check`: says what is wrong with a board's drive, and how to fix it."""

from collections.abc import Iterator
from pathlib import Path

from tictactoe.common.drive import Files, other_form
from tictactoe.common.drive.boot_out import dotted, loads_bytecode
from tictactoe.common.drive.manifest import UNPACKED, entry, read_manifest
from tictactoe.common.drive.plan import hiding_libraries, make_plan, outranking
from tictactoe.common.drive.template import SETTINGS, template_for
from tictactoe.common.messages import Problem
from tictactoe.common.player.source import is_player, source_of
from tictactoe.errors import tell
from tictactoe.files import content_of
from tictactoe.flashing import bytecode
from tictactoe.flashing.drives import Bootloader, Drive, find_board
from tictactoe.flashing.findings import Finding, fault, note
from tictactoe.flashing.inspection import inspect
from tictactoe.flashing.payload import game_files, packaged_libraries

from hardware.own_player import FILE as PLAYER

CURE = "run `tictactoe flash`"


def check(drive: Path | None) -> None:
    found = find_board(drive)
    if isinstance(found, Bootloader):
        raise Problem(f"the board at {found.path} is in its bootloader: {CURE}.")
    tell(f"Found {found}")
    findings = [*_Comparison(found).findings(), *inspect(found)]
    for finding in findings:
        finding.show()
    if faults := sum(finding.is_fault for finding in findings):
        raise Problem(f"{faults} to mend, listed above.")
    if findings:
        tell("The game and its libraries are there. The notes above may be harmless.")
    else:
        tell("The game, its libraries and the settings are all in order.")


class _Comparison:
    """Compares a drive's game and libraries with those that `flash` would put there."""

    def __init__(self, drive: Drive) -> None:
        self._drive, self._reader = drive, drive.reader
        self._recorded = read_manifest(self._reader)
        self._listed = {name for name, _ in self._recorded}
        self._libraries, sources = packaged_libraries(), game_files()
        self._is_bytecode = any(
            self._has(other_form(name)) for name in sources if not self._has(name)
        )
        self._wanted = self._as_bytecode(sources) if self._is_bytecode else sources
        self._plan = make_plan(self._reader, self._wanted, template_for(drive.board_id))
        self._edited = list(filter(self._is_edited, self._wanted))
        self._unused = self._left_by_unpacking()

    def findings(self) -> Iterator[Finding]:
        yield from self._about_version()
        yield from self._about_game()
        yield from self._about_libraries()
        if self._is_bytecode and not bytecode.has_compiler():
            yield note("With no compiler here, the game's release is not checked.")
        yield from map(self._about_edit, self._edited)
        if SETTINGS in self._plan.write:
            yield note(f"{SETTINGS} is missing, blank or old. For a new one, {CURE}.")
        yield from self._about_unpacking()

    def _has(self, name: str) -> bool:
        return (self._drive.path / name).is_file()

    def _content(self, name: str) -> bytes:
        return content_of(self._drive.path / name) or b""

    def _is_as_recorded(self, name: str) -> bool:
        return entry(name, self._content(name)) in self._recorded

    def _as_bytecode(self, sources: Files) -> Files:
        """Returns the expected files. With no compiler, bytecode on the drive's list is trusted."""
        if bytecode.has_compiler():
            return bytecode.compiled(sources)
        return {
            name: sources.get(name, self._content(name) if self._is_as_recorded(name) else b"?")
            for name in map(bytecode.name_of, sources)
        }

    def _is_edited(self, name: str) -> bool:
        """Tells whether a listed source file is no version of ours, nor the start of one."""
        if not name.endswith(".py") or name not in self._listed or self._is_as_recorded(name):
            return False
        return not self._wanted[name].startswith(self._content(name))

    def _left_by_unpacking(self) -> set[str]:
        """Returns the files that the page's ZIP has left unused, such as hidden bytecode."""
        if not self._has(UNPACKED):
            return set()
        sources = [name for name in self._wanted | self._libraries if name.endswith(".py")]
        hidden = [other_form(name) for name in sources if self._is_as_recorded(name)]
        return set(filter(self._has, hidden)) | (set(self._plan.remove) - self._libraries.keys())

    def _about_version(self) -> Iterator[Finding]:
        try:
            self._drive.require_recent()
        except Problem as problem:
            yield fault(" ".join(problem.args))
        else:
            if self._is_bytecode and not loads_bytecode(self._drive.version):
                yield fault(
                    f"CircuitPython has been updated to {dotted(self._drive.version)}, which is "
                    f"not known to load the game's bytecode. To mend it, {CURE} again."
                )

    def _about_game(self) -> Iterator[Finding]:
        plan, wanted = self._plan, self._wanted
        changed = [name for name in wanted if name in plan.write and name not in self._edited]
        missing = [name for name in changed if not self._has(name)]
        old = [name for name in plan.remove if not name.startswith("lib/")]
        rivals = outranking(self._reader, wanted) + hiding_libraries(self._reader, self._libraries)
        groups = {
            "Missing": ["the whole game"] if missing == list(wanted) else missing,
            "Stale or changed": [name for name in changed if name not in missing],
            "Left by an older release": old,
            "In the way": [name for name in rivals if name not in plan.remove],
        }
        for heading, group in groups.items():
            if names := [name for name in group if name not in self._unused]:
                yield _mendable(f"{heading}: {', '.join(names)}")

    def _about_libraries(self) -> Iterator[Finding]:
        for source, packaged in self._libraries.items():
            compiled = other_form(source)
            present = list(filter(self._has, (source, compiled)))
            if not present:
                yield _mendable(f"Missing library: {source} or .mpy")
            elif len(present) == 2 and compiled not in self._unused:
                yield _mendable(f"{source} hides {compiled}")
            elif not self._is_sound_library(present[0], packaged):
                yield _mendable(f"Stale or changed library: {present[0]}")

    def _is_sound_library(self, name: str, packaged: bytes) -> bool:
        if name.endswith(".py"):
            return self._content(name) == packaged or self._is_as_recorded(name)
        # An .mpy that somebody installed by hand is not listed, and only its header can be judged.
        has_good_header = self._content(name).startswith(bytecode.HEADER)
        return has_good_header and (name not in self._listed or self._is_as_recorded(name))

    def _about_edit(self, name: str) -> Finding:
        source, cure = source_of(self._content(name)), f"For the original, {CURE}."
        if name != "code.py" or "hardware.loop" in source:
            return note(f"{name} has been edited. {cure} That sets your version aside.")
        if is_player(source):
            return fault(f"{name} has been replaced by a player: copy it to {PLAYER}. {cure}")
        return fault(f"{name} has been replaced, so the game does not start. {cure}")

    def _about_unpacking(self) -> Iterator[Finding]:
        if self._unused:
            yield note(
                f"The game was unpacked over bytecode or older files, {len(self._unused)} in all, "
                f"which are no longer used. To tidy them, {CURE}."
            )
        is_spare = self._has(UNPACKED)
        cure = "It can be deleted." if is_spare else "Move what is in it to the top of the drive."
        for path in sorted(self._drive.path.glob("*/" + UNPACKED)):
            yield note(
                f"The game was unpacked into the folder {path.parent.name}, where a board does not "
                f"look. {cure}"
            )


def _mendable(what: str) -> Finding:
    return fault(f"{what}. To mend it, {CURE}.")
