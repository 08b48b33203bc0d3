"""Installs CircuitPython on a board that is in its bootloader."""

import time
from pathlib import Path

import requests
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from tictactoe.boards import chip_of
from tictactoe.common.messages import Problem
from tictactoe.errors import silence, tell
from tictactoe.files import read_at_most, write_synced
from tictactoe.flashing.drives import Bootloader, Drive, identify, mounted_boards
from tictactoe.flashing.uf2_file import LARGEST

from hardware.boards import BOARDS

VERSION = "10.2.1"
SERVER = "https://downloads.circuitpython.org"
WAIT_SECONDS = 60


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Carries on without output, where rich would end the program."""
        silence()


def require_source(loader: Bootloader, file: Path | None, board: str | None, offline: bool) -> None:
    """Refuses, before anything is downloaded or written, what cannot work."""
    fitting = [name for name in BOARDS if chip_of(name) == loader.chip and BOARDS[name].drive]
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
            Progress(
                *Progress.get_default_columns(), DownloadColumn(), console=_Console()
            ) as progress,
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


def install(loader: Bootloader, data: bytes) -> Drive:
    others = [board.path for board in mounted_boards() if isinstance(board, Drive)]
    tell("Installing CircuitPython. The board restarts by itself.")
    try:
        write_synced(loader.path / "firmware.uf2", data)
    except OSError:
        time.sleep(1)
        if identify(loader.path) == loader:  # A bootloader that has gone got the whole file.
            raise
    deadline = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < deadline:
        for board in (identify(loader.path), *mounted_boards()):
            if isinstance(board, Drive) and board.path not in others:
                return board
        time.sleep(0.25)
    if any(isinstance(board, Bootloader) for board in (identify(loader.path), *mounted_boards())):
        raise Problem(
            "the board is still in its bootloader, so the copy failed or its button is stuck down.",
            f"Free the button, try another cable or port, and drag the UF2 from circuitpython.org "
            f"onto {loader.path} yourself. When CIRCUITPY appears, run `tictactoe flash`.",
        )
    raise Problem(
        f"no CircuitPython drive appeared within {WAIT_SECONDS} s.",
        "Plug the board in again without BOOTSEL, open its drive, and run this again.",
    )
