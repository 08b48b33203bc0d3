"""Installs CircuitPython on a board that is in its bootloader."""

import struct
import time
from pathlib import Path

import requests
from rich.progress import DownloadColumn, Progress

from tictactoe.boards import chip_of
from tictactoe.errors import Problem, tell
from tictactoe.files import read_at_most, write_synced
from tictactoe.flashing.drives import Bootloader, Drive, identify, mounted_boards

from hardware.boards import BOARDS

VERSION = "10.2.1"
SERVER = "https://downloads.circuitpython.org"
LARGEST = 32 << 20  # 16 MB of flash, at 256 bytes to a block
WAIT_SECONDS = 60

BLOCK = struct.Struct("<8I476xI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
FAMILIES = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
ABSOLUTE_FAMILY = 0xE48BFF57  # RP2350 files may begin with one such block, outside their count.


def require_source(loader: Bootloader, file: Path | None, board: str | None, offline: bool) -> None:
    """Refuses, before anything is downloaded or written, what cannot work."""
    fitting = [name for name in BOARDS if chip_of(name) == loader.chip]
    if not fitting:
        raise Problem(
            f"{loader.path} is the bootloader of a {loader.chip}, not of an RP2040 or RP2350.",
            "Install CircuitPython from circuitpython.org yourself, then run this again.",
        )
    if board and board not in fitting:
        raise Problem(f"this is an {loader.chip}, so --board is one of: {', '.join(fitting)}.")
    if not file and offline:
        raise Problem("this board needs CircuitPython: with --offline, give it as --uf2 FILE.")
    if not file and not board:
        raise Problem(
            "this board needs CircuitPython first, and its bootloader does not say which it is.",
            f"Run `tictactoe flash --board ID`, with one of: {', '.join(fitting)}.",
        )


def read(file: Path) -> bytes:
    return read_at_most(file, LARGEST + 1)


def download(board: str) -> bytes:
    url = f"{SERVER}/bin/{board}/en_US/adafruit-circuitpython-{board}-en_US-{VERSION}.uf2"
    data = bytearray()
    try:
        with (
            requests.get(url, stream=True, timeout=20) as response,
            Progress(*Progress.get_default_columns(), DownloadColumn()) as progress,
        ):
            response.raise_for_status()
            length = response.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() else None
            task = progress.add_task(f"CircuitPython {VERSION}", total=total)
            for chunk in response.iter_content(1 << 16):
                data += chunk
                progress.advance(task, len(chunk))
                if len(data) > LARGEST:
                    break
    except requests.RequestException as error:
        status = error.response.status_code if error.response is not None else None
        reason = f"the server answered {status}" if status else "no connection, or it broke off"
        raise Problem(
            f"CircuitPython could not be downloaded: {reason}.",
            f"Try again, or fetch {url} and give it as --uf2 FILE.",
        ) from None
    return bytes(data)


def verify(data: bytes, chip: str, name: object) -> None:
    if not data.startswith(b"UF2\n") or len(data) > LARGEST:
        raise Problem(f"{name} is no UF2 file: get the one for your board from circuitpython.org.")
    broken = Problem(f"{name} is damaged or cut short: download it again.")
    if len(data) % BLOCK.size:
        raise broken
    numbers, totals = [], set()
    for first, second, _, _, _, number, total, family, last in BLOCK.iter_unpack(data):
        if (first, second, last) != MAGIC:
            raise broken
        if family != ABSOLUTE_FAMILY:
            if FAMILIES.get(family) != chip:
                other = FAMILIES.get(family, "unknown chip")
                raise Problem(f"{name} is for an {other}, and this board has an {chip}.")
            numbers.append(number)
            totals.add(total)
    if totals != {len(numbers)} or sorted(numbers) != list(range(len(numbers))):
        raise broken


def install(loader: Bootloader, data: bytes) -> Drive:
    others = [board.path for board in mounted_boards() if isinstance(board, Drive)]
    tell("Installing CircuitPython. The board restarts by itself.")
    try:
        write_synced(loader.path / "firmware.uf2", data)
    except OSError:
        time.sleep(1)
        if identify(loader.path) == loader:  # Otherwise it left as the copy ended, as it should.
            raise
    deadline = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < deadline:
        for board in (identify(loader.path), *mounted_boards()):
            if isinstance(board, Drive) and board.path not in others:
                return board
        time.sleep(0.25)
    raise Problem(
        f"no CircuitPython drive appeared within {WAIT_SECONDS} s.",
        "Plug the board in again without BOOTSEL, open its drive, and run this again.",
    )
