"""Reads and writes a drive's lists of the files that we wrote, which tell ours from the user's."""

import hashlib
import re
from pathlib import Path

from tictactoe.common.decoding import text_of
from tictactoe.files import content_of

MANIFEST = "tictactoe-files.txt"
HEADING = "# `tictactoe flash` wrote these files, and replaces them while they are unchanged.\n"
# The page's ZIP brings a list of its own, so that unpacking it does not overwrite the one above.
UNPACKED = "tictactoe-zip.txt"
UNPACKED_HEADING = "# The game's ZIP held these files. This list lets a later update tidy them.\n"

Entries = set[tuple[str, str]]  # path on the drive, and the SHA-256 of one version of it

# No part begins with a dot, so an entry cannot lead out of the drive.
_ENTRY = re.compile(r"^([0-9a-f]{64})  (\w[\w.-]*(?:/\w[\w.-]*)*)\r?$", re.MULTILINE)


def entry(name: str, content: bytes) -> tuple[str, str]:
    return name, hashlib.sha256(content).hexdigest()


def read_manifest(drive: Path) -> Entries:
    lists = (content_of(drive / name) or b"" for name in (MANIFEST, UNPACKED))
    text = "\n".join(map(text_of, lists))
    return {(name, digest) for digest, name in _ENTRY.findall(text)}


def manifest_bytes(entries: Entries, heading: str = HEADING) -> bytes:
    return (heading + "".join(f"{digest}  {name}\n" for name, digest in sorted(entries))).encode()
