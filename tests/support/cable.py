"""Provides a pseudo-terminal for pyserial to open, and boards for the far end of that cable."""

import os
import re
import select
import threading
from contextlib import contextmanager

import pytest

from tictactoe.virtual.board import VirtualBoard


def virtual_toy(nvm, typed=b"", unplug=lambda: False):
    boards = []

    def exchange(data):
        if not boards:  # A coroutine belongs to the thread that makes it.
            boards.append(VirtualBoard(nvm))
            data = typed + data
        boards[0].chip.serial.send(data)
        boards[0].run(60)
        output = "".join(line + "\r\n" for line in boards[0].read_lines())
        return None if unplug() else b"\x1b]0;code.py\x1b\\" * bool(output) + output.encode()

    return exchange


def old_toy(nvm, books):
    """Answers as firmware did that could spell out only these books, and refused the others."""
    toy = virtual_toy(nvm)

    def exchange(data):
        request = re.search(rb"memory read (\w+)", data)
        if request and request[1].decode() not in books:
            return b"error that is no memory request: use `tictactoe memory` on the laptop\r\n"
        return toy(data)

    return exchange


def emulated_toy(board):
    def exchange(data):
        seen = len(board.output)
        board.type(data.decode())
        board.run(5)
        return bytes(board.output[seen:])

    return exchange


@contextmanager
def cable(exchange):
    """Yields a port's name. `exchange` maps input to the board's output, or to None to unplug."""
    tty = pytest.importorskip("tty", reason="this system has no pseudo-terminals")
    board_end, laptop_end = os.openpty()
    tty.setraw(laptop_end)
    finished = threading.Event()

    def serve():
        try:
            while not finished.is_set():
                ready, _, _ = select.select([board_end], [], [], 0.002)
                output = exchange(os.read(board_end, 512) if ready else b"")
                if output is None:
                    break
                os.write(board_end, output)
        finally:
            os.close(board_end)

    thread = threading.Thread(target=serve, daemon=True)
    thread.start()
    try:
        yield os.ttyname(laptop_end)
    finally:
        finished.set()
        thread.join(60)
        os.close(laptop_end)
        assert not thread.is_alive()
