"""MicroPython for the browser, from its makers. It is fetched once, checked, and cached."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import platformdirs
import requests

from tictactoe.errors import Problem, tell
from tictactoe.files import LARGEST, content_of, read_whole, replace_whole

PACKAGE = "@micropython/micropython-webassembly-pyscript@1.27.0"
SERVER = "https://cdn.jsdelivr.net"
HASHES = {
    "micropython.mjs": "c2be87e7ba24e3b47d133022b009a66bff07f4720aa23d816d216ef8cc47014c",
    "micropython.wasm": "06338c955b03c5700aa0069015d3e392d76836ef8e2ce25bedbe59b88ccd373c",
}
NPM_SECONDS = 60

Files = dict[str, bytes]


def runtime(archive: Path | None) -> Files:
    cache = platformdirs.user_cache_path("tictactoe", appauthor=False)
    if archive:
        files = _unpacked(archive)
        if not _is_genuine(files):
            raise Problem(f"{archive} is not the runtime.", _how_to_get_it())
    elif _is_genuine(files := {name: content_of(cache / name) or b"" for name in HASHES}):
        return files
    else:
        tell("Getting MicroPython for the browser, once.")
        found = next(filter(_is_genuine, (get() for get in (_from_npm, _from_server))), None)
        if not found:
            raise Problem("MicroPython for the browser could not be fetched.", _how_to_get_it())
        files = found
    with suppress(OSError, Problem):  # Without a cache it is only slower next time.
        cache.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            replace_whole(cache / name, content)
    return files


def _how_to_get_it() -> str:
    return f"Anywhere that is online, run `npm pack {PACKAGE}`. Give its .tgz as --runtime FILE."


def _is_genuine(files: Files) -> bool:
    return {name: hashlib.sha256(data).hexdigest() for name, data in files.items()} == HASHES


def _unpacked(archive: Path) -> Files:
    packed = BytesIO(read_whole(archive))
    with suppress(tarfile.TarError, KeyError, EOFError), tarfile.open(fileobj=packed) as package:
        members = {name: package.extractfile("package/" + name) for name in HASHES}
        return {name: member.read(LARGEST) for name, member in members.items() if member}
    return {}


def _from_npm() -> Files:
    with tempfile.TemporaryDirectory() as scratch, suppress(OSError, subprocess.SubprocessError):
        if npm := shutil.which("npm"):
            command = [npm, "pack", "--ignore-scripts", PACKAGE]
            subprocess.run(command, cwd=scratch, capture_output=True, timeout=NPM_SECONDS)
            for archive in Path(scratch).glob("*.tgz"):
                return _unpacked(archive)
    return {}


def _from_server() -> Files:
    with suppress(requests.RequestException):
        urls = {name: f"{SERVER}/npm/{PACKAGE}/{name}" for name in HASHES}
        return {name: requests.get(url, timeout=20).content for name, url in urls.items()}
    return {}
