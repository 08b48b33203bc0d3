"""A pseudo-terminal with a board on its far end, for real pyserial to open."""

import os
import select
import threading
from contextlib import contextmanager

import pytest


@contextmanager
def cable(exchange):
    """`exchange` takes what the laptop sent and gives the board's output, or None to unplug."""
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

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield os.ttyname(laptop_end)
    finally:
        finished.set()
        thread.join()
        os.close(laptop_end)
