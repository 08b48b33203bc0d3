"""Fills build/release/ with all that a person with no Python needs. It is a whole site."""

import argparse
import hashlib
import sys
import tempfile
from pathlib import Path

from dev import case, lesson
from dev.card import card
from tictactoe import PROJECT, notices
from tictactoe.building.kits import KITS
from tictactoe.common.drive import Files
from tictactoe.common.drive.boot_out import dotted
from tictactoe.common.drive.template import SETTINGS, template_for
from tictactoe.common.messages import Problem
from tictactoe.errors import cause, tell, warn
from tictactoe.files import content_of, sealed
from tictactoe.flashing import circuitpython, uf2_file
from tictactoe.flashing.image import firmware_for, image_of
from tictactoe.page import building, command, npm
from tictactoe.page.building import CARD, CHECKSUMS, LICENCES

from hardware.boards import BOARDS

OUT = PROJECT / "build/release"
WITH_IMAGES = [board_id for board_id, board in BOARDS.items() if board.drive]


def release(out: Path, uf2s: Path | None) -> None:
    """Makes every file of a release, and only then writes them."""
    _require_replaceable(out)
    sources = _circuitpython_in(uf2s) if uf2s else dict.fromkeys(WITH_IMAGES)
    modules = npm.install()
    files = _cases() | {CARD: card().encode()}
    files |= {name: html.encode() for name, html in lesson.pages().items()}
    files |= {building.image_name(board): _image(board, file) for board, file in sources.items()}
    licences = f"{command.licences(modules)}\n{notices.of_circuitpython(sources)}"
    # The byte order mark lets a browser read the authors' names, whatever the host says.
    files[LICENCES] = licences.encode("utf-8-sig")
    files["index.html"] = sealed(command.html_of(modules, beside=[*files, CHECKSUMS]).encode())
    files[CHECKSUMS] = "".join(sorted(_checksum(*each) for each in files.items())).encode()
    _replace_folder(out, files)
    tell(f"Wrote {out}, with images for {len(sources)} of the {len(WITH_IMAGES)} boards.")
    tell("Open its index.html, or put the whole folder on any static host.")


def _circuitpython_in(folder: Path) -> dict[str, Path | None]:
    """Returns the folder's UF2s by board. A file is known by its contents, and not its name."""
    found: dict[str, Path | None] = {}
    for file in sorted(folder.iterdir()):
        if file.suffix.lower() != ".uf2" or file.name.startswith("."):
            continue
        board = uf2_file.verify(circuitpython.read(file), None, file).board_id
        if board not in WITH_IMAGES:
            raise Problem(f"{file} is for {board}, for which there is no image: move it.")
        if board in found:
            raise Problem(f"{found[board]} and {file} are both for {board}: move one of them.")
        found[board] = file
    if not found:
        raise Problem(f"{folder} has no .uf2 file: get each board's from circuitpython.org.")
    return found


def _image(board: str, file: Path | None) -> bytes:
    try:
        firmware = firmware_for(board, file)
    except Problem as problem:
        if file:
            raise
        cure = "Try again, or get the UF2s from circuitpython.org, and give their folder as --uf2s."
        raise Problem(problem.args[0], cure) from None
    tell(f"{KITS[board].title}: CircuitPython {dotted(firmware.version)}")
    return image_of(board, firmware, {SETTINGS: template_for(board)})


def _cases() -> Files:
    files: Files = {}
    with tempfile.TemporaryDirectory() as scratch:
        for preset in sorted({kit.case for kit in KITS.values() if kit.case}):
            for keys in building.KINDS_OF_KEYS:
                case.build(Path(scratch), [f"board={preset}", f"keys={keys}"])
                folder = building.case_folder(preset, keys)
                files |= {folder + at: Path(scratch, at).read_bytes() for at in case.FILES.values()}
    return files


def _checksum(name: str, content: bytes) -> str:
    """Returns a line as `sha256sum --check` reads it."""
    return f"{hashlib.sha256(content).hexdigest()}  {name}\n"


def _require_replaceable(out: Path) -> None:
    if out.is_symlink() or out.is_file():
        raise Problem(f"{out} is not a plain folder: move it away.")
    listed = (content_of(out / CHECKSUMS) or b"").decode(errors="replace")
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        is_ours = path.is_dir() or name == CHECKSUMS or path.name == ".DS_Store"
        if not is_ours and _checksum(name, path.read_bytes()) not in listed:
            raise Problem(f"{path} is not as a release wrote it, and would be lost: move it away.")


def _replace_folder(out: Path, files: Files) -> None:
    """Leaves the old release or the new one, and never a part of either."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name, content in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def main(arguments: list[str], out: Path = OUT) -> int:
    parser = argparse.ArgumentParser(prog="make release", description=__doc__)
    parser.add_argument("--uf2s", type=Path, metavar="DIR", help="CircuitPython; else downloaded")
    options = parser.parse_args(arguments)
    try:
        release(out, options.uf2s)
        return 0
    except Problem as problem:
        lines = problem.args
    except OSError as error:
        lines = (f"{error.filename or out}: {cause(error)}.",)
    warn(f"No release was written: {lines[0]}", *lines[1:])
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
