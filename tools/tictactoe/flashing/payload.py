"""Gathers the files that belong on a board: the game and its libraries."""

import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

from tictactoe import PROJECT
from tictactoe.common.drive import Files, other_form
from tictactoe.common.drive.boot_out import BOOT_OUT
from tictactoe.errors import tell
from tictactoe.files import content_of, read_whole
from tictactoe.flashing import bytecode
from tictactoe.flashing.drives import Drive
from tictactoe.libraries import LIBRARIES, library_path, library_source

CIRCUP_SECONDS = 300
PATIENCE_SECONDS = 5


def game_files() -> Files:
    paths = [*PROJECT.glob("engine/**/[!.]*.py"), *PROJECT.glob("hardware/**/[!.]*.py")]
    paths = [*sorted(paths), PROJECT / "code.py"]
    return {path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in paths}


def packaged_libraries() -> Files:
    return {library_path(name): library_source(name).read_bytes() for name in LIBRARIES}


def game_with_libraries() -> Files:
    """Returns all that a board needs, as source and with code.py last."""
    return packaged_libraries() | game_files()


def libraries(drive: Drive, offline: bool, as_source: bool) -> Files:
    if not offline:
        tell("Getting the libraries with circup. A new bundle can take a minute to download.")
        # With no network, circup can still use the bundle that it downloaded last time.
        if files := _circup(drive, as_source) or _circup(drive, as_source, "--offline"):
            stale = [name for name in LIBRARIES if not _is_tested(files, name)]
            untested = sorted({name.partition(".")[0] for name in stale})
            if not untested:
                return files
            tell(
                f"circup has a version of {', '.join(untested)} that the game was not tested with."
            )
        else:
            tell("circup could not supply the libraries.")
    tell("Using the libraries that were installed with this package.")
    return packaged_libraries()


def _circup(drive: Drive, as_source: bool, *options: str) -> Files:
    """Returns the libraries that circup installs, or {} if it fails.

    circup fills a scratch folder, so that its files are written to the drive as safely as ours.
    """
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, BOOT_OUT).write_bytes(read_whole(drive.path / BOOT_OUT))
        Path(scratch, "lib").mkdir()
        # circup gets its own process, because merely importing it makes folders and a log.
        command = [sys.executable, "-u", "-c", "import circup; circup.main()", "--path", scratch]
        command += [*options, "install", "-r", str(PROJECT / "lib" / "requirements.txt")]
        command += ["--py"] if as_source else []
        if not _run_with_progress(command, scratch):
            return {}
        files = dict(filter(None, (_installed(Path(scratch), name) for name in LIBRARIES)))
    # circup exits 0 even when it has found nothing to install.
    return files if len(files) == len(LIBRARIES) else {}


def _run_with_progress(command: list[str], folder: str) -> bool:
    """Runs circup, relays its progress, and returns whether it succeeded in time."""
    with subprocess.Popen(
        command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, cwd=folder, errors="replace"
    ) as circup:

        def relay() -> None:
            for line in circup.stdout or ():
                if line.startswith(("Downloading", "Using", "Installed")):
                    tell("  circup: " + line.strip())

        reader, started = threading.Thread(target=relay), time.monotonic()
        reader.start()
        try:
            while (waited := time.monotonic() - started) < CIRCUP_SECONDS:
                with suppress(subprocess.TimeoutExpired):
                    return circup.wait(PATIENCE_SECONDS) == 0
                tell(f"  circup is still at work, after {waited + PATIENCE_SECONDS:.0f} s")
            return False
        finally:
            circup.kill()
            reader.join()


def _installed(folder: Path, name: str) -> tuple[str, bytes] | None:
    """Returns the path and the content of a module that circup has installed whole."""
    source = library_path(name)
    if not library_source(name).stat().st_size:  # An empty __init__.py has no version to check.
        return source, b""
    compiled = other_form(source)
    if (content := content_of(folder / compiled)) is not None:
        return (compiled, content) if content.startswith(bytecode.HEADER) else None
    return (source, content) if (content := content_of(folder / source)) else None


def _is_tested(files: Files, name: str) -> bool:
    """Returns whether circup's module has the tested version. circup always takes the newest."""
    source = library_path(name)
    content = files.get(other_form(source)) or files[source]
    versions = re.findall(rb'^__version__ = "(.+)"', library_source(name).read_bytes(), re.M)
    return all(re.search(rb"(?<![\d.])%s(?![\d.])" % re.escape(each), content) for each in versions)
