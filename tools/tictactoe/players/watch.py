"""Notices a player that has thought for too long."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from tictactoe.common.contest import PATIENCE_SECONDS
from tictactoe.players.guest import Guest

LOOK_SECONDS = 0.1


def still_running(guest: Guest) -> list[str]:
    return guest.whereabouts(
        f"it is still there after {PATIENCE_SECONDS:g} s. Does a loop never end?"
    )


@contextmanager
def watching(guests: Iterable[Guest], on_slow: Callable[[Guest], None]) -> Iterator[None]:
    """`on_slow` is called from another thread, once for each call that takes too long."""
    ended = threading.Event()

    def watch() -> None:
        since = dict.fromkeys(guests, (0, 0.0))
        while not ended.wait(LOOK_SECONDS):
            for guest, (calls, began) in since.items():
                if guest.calls != calls or guest.is_asking:
                    since[guest] = guest.calls, time.monotonic()
                elif calls % 2 and time.monotonic() - began >= PATIENCE_SECONDS:
                    since[guest] = calls, float("inf")
                    on_slow(guest)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
