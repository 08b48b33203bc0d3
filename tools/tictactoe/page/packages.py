"""MicroPython for the browser, and CodeMirror. Each is fetched once, checked, and cached.

A line of packages.txt is an npm package with its version, a file in it, and that file's SHA-256.
Each of CodeMirror's packages has two lines: its script, and its licence.
"""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import platformdirs
import requests

from tictactoe.common.messages import Problem
from tictactoe.errors import tell
from tictactoe.files import LARGEST, content_of, read_whole, replace_whole

SERVER = "https://cdn.jsdelivr.net"
NPM_SECONDS = 60


class Pin(NamedTuple):
    package: str
    file: str
    sha256: str

    def name(self) -> str:
        return self.package.rpartition("@")[0]

    def is_licence(self) -> bool:
        return self.file == "LICENSE"

    def archive(self) -> str:
        """As `npm pack` names it."""
        return self.package.lstrip("@").replace("/", "-").replace("@", "-") + ".tgz"


PINS = [Pin(*line.split()) for line in Path(__file__).with_suffix(".txt").read_text().splitlines()]
RUNTIME = [pin for pin in PINS if pin.name().startswith("@micropython/")]
EDITOR = [pin for pin in PINS if pin not in RUNTIME]

Files = dict[Pin, bytes]


def runtime_and_editor(archive: Path | None) -> tuple[Files, Files]:
    """The editor's archives are looked for beside the runtime's."""
    return runtime(archive), editor(archive.parent if archive else None)


def runtime(archive: Path | None) -> Files:
    if archive:
        files = {pin: _unpacked(archive, pin) for pin in RUNTIME}
        if not _is_genuine(files):
            raise Problem(f"{archive} is not the runtime.", _how_to_get_it())
        return _cached(files)
    if files := _get(RUNTIME, "MicroPython for the browser", None):
        return files
    raise Problem("MicroPython for the browser could not be fetched.", _how_to_get_it())


def editor(folder: Path | None) -> Files:
    """It is empty if it cannot be had. Its archives are looked for in that folder."""
    return _get(EDITOR, "the editor, CodeMirror", folder)


def npm_pack(pins: list[Pin]) -> list[str]:
    return ["npm", "pack", *dict.fromkeys(pin.package for pin in pins)]


def _how_to_get_it() -> str:
    command = " ".join(npm_pack(RUNTIME))
    return f"Anywhere that is online, run `{command}`. Give its .tgz as --runtime FILE."


def _get(pins: list[Pin], title: str, folder: Path | None) -> Files:
    if _is_genuine(files := {pin: content_of(_in_cache(pin)) or b"" for pin in pins}):
        return files
    if folder and _is_genuine(files := _from_folder(pins, folder)):
        return _cached(files)
    tell(f"Getting {title}, once.")
    fetched = (get(pins) for get in (_from_npm, _from_server))
    return _cached(next(filter(_is_genuine, fetched), {}))


def _in_cache(pin: Pin) -> Path:
    ending = ".txt" if pin.is_licence() else ".js"
    name = pin.file if pin in RUNTIME else pin.archive().replace(".tgz", ending)
    return platformdirs.user_cache_path("tictactoe", appauthor=False) / name


def _cached(files: Files) -> Files:
    with suppress(OSError, Problem):  # Without a cache it is only slower next time.
        for pin, content in files.items():
            _in_cache(pin).parent.mkdir(parents=True, exist_ok=True)
            replace_whole(_in_cache(pin), content)
    return files


def _is_genuine(files: Files) -> bool:
    hashes = {pin: hashlib.sha256(content).hexdigest() for pin, content in files.items()}
    return bool(files) and all(pin.sha256 == found for pin, found in hashes.items())


def _unpacked(archive: Path, pin: Pin) -> bytes:
    packed = BytesIO(read_whole(archive))
    with suppress(tarfile.TarError, KeyError, EOFError), tarfile.open(fileobj=packed) as package:
        if member := package.extractfile("package/" + pin.file):
            return member.read(LARGEST)
    return b""


def _from_folder(pins: list[Pin], folder: Path) -> Files:
    with suppress(OSError):
        return {pin: _unpacked(folder / pin.archive(), pin) for pin in pins}
    return {}


def _from_npm(pins: list[Pin]) -> Files:
    with tempfile.TemporaryDirectory() as scratch, suppress(OSError, subprocess.SubprocessError):
        if npm := shutil.which("npm"):
            command = [npm, *npm_pack(pins)[1:], "--ignore-scripts", "--fetch-retries=0"]
            subprocess.run(command, cwd=scratch, capture_output=True, timeout=NPM_SECONDS)
            return _from_folder(pins, Path(scratch))
    return {}


def _from_server(pins: list[Pin]) -> Files:
    with suppress(requests.RequestException):
        urls = {pin: f"{SERVER}/npm/{pin.package}/{pin.file}" for pin in pins}
        return {pin: requests.get(url, timeout=20).content for pin, url in urls.items()}
    return {}
