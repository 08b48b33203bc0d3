"""One pass of the loop. Nothing in it waits, or a press would be lost."""

import time

from adafruit_ticks import ticks_diff, ticks_ms

from engine import events
from engine.colors import OFF
from engine.toy import Toy
from hardware import heap
from hardware.keys import Keys
from hardware.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.protocols import Part

# Left to itself, the heap would collect once it is full, in the middle of a pass.
COLLECT_MS = 500
AFTER_NEWS_MS = 60  # Drawing and counting follow news, and make garbage fast.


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
        self._since_collection = 0
        self._failed = False

    def step(self) -> bool:
        """Says whether the next pass should follow at once."""
        keys, toy = self._keys, self._toy
        if self._failed:
            self._failed = False
            toy.restart()
        changed = keys.scan()
        now = ticks_ms()
        if self._since_collection >= COLLECT_MS and not (changed or keys.settling):
            self._since_collection = 0
            heap.collect()  # in a pass of its own
            return True
        elapsed, self._before = ticks_diff(now, self._before), now
        self._since_collection += elapsed
        toy.tick(elapsed)
        for key in changed:
            toy.key(key, keys.down[key])
            if not keys.down[key]:  # A finger has just left, so now a collection delays no light.
                self._since_collection = COLLECT_MS
        if changed or self._pixels.is_due(now):
            self._pixels.show(toy.colors(), now)  # First, so that no other part delays a light.
        if self._news:
            self._since_collection = max(self._since_collection, COLLECT_MS - AFTER_NEWS_MS)
        self._serve_parts(now, toy.is_waiting())
        return bool(keys.settling or self._news) or ticks_ms() != now

    def recover(self, error: Exception) -> None:
        """Prints what went wrong and shows a red cross. The next pass opens the menu."""
        self._failed = True
        try:
            from hardware import faults

            faults.show(error, self._news, self._serve_parts, self._pixels)
        except MemoryError:
            time.sleep(2)  # A fault that recurs must never make a tight loop.

    def stop(self) -> None:
        """The pixels would keep their colours after the program has ended."""
        self._pixels.show([OFF] * 12, ticks_ms())
        for part in self._parts:
            part.stop()

    def _serve_parts(self, now: int, waiting: bool) -> None:
        hurry = bool(self._keys.settling or self._news)
        news = list(self._news) if self._news else ()
        self._news.clear()
        for part in self._parts:
            try:
                for event in news:
                    part.hear(event)
                route = part.serve(now, waiting, hurry)
            except Exception as error:
                if part is self._parts[0]:  # The console is how faults are told.
                    raise
                from hardware import faults

                self._parts = [each for each in self._parts if each is not part]
                self._news.append(faults.drop(part, error))
                continue
            if route:
                self._toy.obey(route)
