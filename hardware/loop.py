"""One pass of the loop. Nothing in it waits, or a press would be lost."""

import time

from adafruit_ticks import ticks_diff, ticks_ms

from engine import events, go
from engine.colors import OFF, RED
from engine.toy import Toy
from hardware.keys import Keys
from hardware.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.protocols import Part

FAULT_MS = 2000


class Loop:
    def __init__(
        self, keys: Keys, toy: Toy, pixels: Pixels, parts: "list[Part]", news: "list[events.Event]"
    ) -> None:
        self._keys = keys
        self._toy = toy
        self._pixels = pixels
        self._parts = parts
        self._news = news
        self._before = ticks_ms()
        self._failed = False

    def step(self) -> bool:
        """Says whether the next pass should follow at once."""
        keys, toy = self._keys, self._toy
        if self._failed:
            self._failed = False
            toy.obey((go.MENU,))
        changed = keys.scan()
        now = ticks_ms()
        toy.tick(ticks_diff(now, self._before))
        self._before = now
        for key in changed:
            toy.key(key, keys.down[key])
        if changed or self._pixels.is_due(now):
            self._pixels.show(toy.colors(), now)  # First, so that no other part delays a light.
        self._serve_parts(now, toy.is_waiting())
        return bool(keys.settling or self._news) or ticks_ms() != now

    def recover(self, error: Exception) -> None:
        """Prints what went wrong and shows a red cross. The next pass opens the menu."""
        import traceback

        self._failed = True
        for line in "".join(traceback.format_exception(error)).strip().split("\n"):
            self._news.append((events.ERROR, repr(line)[1:-1]))
        for _ in range(FAULT_MS // 20):  # Long enough to be seen, and never a tight loop.
            try:
                self._serve_parts(ticks_ms(), False)
                self._pixels.show([RED, OFF] * 4 + [RED], ticks_ms())
            except Exception:  # noqa: BLE001  (The fault may lie in these very parts.)
                self._news.clear()
            time.sleep(0.02)

    def stop(self) -> None:
        """The pixels would keep their colours after the program has ended."""
        self._pixels.show([OFF] * 9, ticks_ms())
        for part in self._parts:
            part.stop()

    def _serve_parts(self, now: int, waiting: bool) -> None:
        hurry = bool(self._keys.settling or self._news)
        while self._news:
            event = self._news.pop(0)
            for part in self._parts:
                part.hear(event)
        for part in self._parts:
            route = part.serve(now, waiting, hurry)
            if route:
                self._toy.obey(route)
