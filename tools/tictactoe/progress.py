"""Shows progress on stderr: a bar in a terminal, or else a line now and then."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

QUIET_SECONDS = 5


@contextmanager
def showing_progress(
    total: int, doing: str, done: str, with_bar: bool = True
) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the count so far."""
    console = Console(stderr=True)
    if with_bar and console.is_terminal:
        with Progress(console=console, transient=True) as bar:
            task = bar.add_task(doing, total=total)
            yield lambda count: bar.update(task, completed=count)
        return
    printed_at = time.monotonic()

    def print_now_and_then(count: int) -> None:
        nonlocal printed_at
        if time.monotonic() - printed_at >= QUIET_SECONDS:
            printed_at = time.monotonic()
            print(f"{done} {count:,} of {total:,}", file=sys.stderr, flush=True)

    yield print_now_and_then
