"""One pass of the loop. Nothing in it waits, or a press would be lost."""

from adafruit_ticks import ticks_diff, ticks_ms

from engine import events
from engine.toy import Toy
from hardware.keys import Keys
from hardware.pixels import Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.protocols import Part


class Loop:
    def __init__(
        self, keys: Keys, toy: Toy, pixels: Pixels, parts: "list[Part]", news: "list[events.Event]"
    ) -> None:
        self._toy = toy
        self._keys = keys
        self._pixels = pixels
        self._parts = parts
        self._news = news
        self._before = ticks_ms()

    def step(self) -> bool:
        """Says whether the next pass should follow at once."""
        keys, toy = self._keys, self._toy
        changed = keys.scan()
        now = ticks_ms()
        toy.tick(ticks_diff(now, self._before))
        self._before = now
        for square in changed:
            toy.key(square, keys.down[square])
        if changed or self._pixels.is_due(now):
            self._pixels.show(toy.colors(), now)  # First, so that no other part delays a light.
        for part in self._parts:
            part.serve(toy, now)
        while self._news:
            event = self._news.pop(0)
            for part in self._parts:
                part.hear(event)
        return bool(keys.settling) or ticks_ms() != now
