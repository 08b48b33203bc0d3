"""What to do about an exception. Loaded at the first one."""

import time
import traceback

from adafruit_ticks import ticks_ms

from engine import events
from engine.colors import OFF, RED
from hardware.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.protocols import Part

CROSS = [RED, OFF] * 5 + [OFF] * 2
SHOW_MS = 2000


def show(
    error: Exception,
    news: "list[events.Event]",
    serve_parts: "Callable[[int, bool], None]",
    pixels: Pixels,
) -> None:
    """Prints it, and shows a red cross for long enough to be seen."""
    for line in "".join(traceback.format_exception(error)).strip().split("\n"):
        news.append((events.ERROR, repr(line)[1:-1]))
    for _ in range(SHOW_MS // 20):
        try:
            serve_parts(ticks_ms(), False)
            pixels.show(CROSS, ticks_ms())
        except Exception:  # noqa: BLE001  (The fault may lie in these very parts.)
            news.clear()
        time.sleep(0.02)


def part_failed(name: str, error: Exception) -> "events.Event":
    return events.WARNING, f"the {name} is off, after {repr(error)}"


def drop(part: "Part", error: Exception) -> "events.Event":
    try:  # noqa: SIM105  (The board has no contextlib.)
        part.stop()
    except Exception:  # noqa: BLE001
        pass
    return part_failed(part.NAME, error)
