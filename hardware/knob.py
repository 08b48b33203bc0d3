"""A knob that turns. Its switch is one of the keys."""

from rotaryio import IncrementalEncoder

from engine import events, go
from hardware.pins import require_pin
from hardware.settings import Settings


class Knob:
    NAME = "knob"

    def __init__(self, settings: Settings) -> None:
        first, second = settings.parts["knob"].split()
        self._encoder = IncrementalEncoder(require_pin(first), require_pin(second))
        self._position = self._encoder.position

    def hear(self, event: "events.Event") -> None:
        pass

    def serve(self, now: int, waiting: bool, hurry: bool) -> "go.Route | None":
        before, self._position = self._position, self._encoder.position
        clicks = before - self._position  # It counts down when turned clockwise.
        return (go.KNOB, clicks) if clicks else None

    def stop(self) -> None:
        self._encoder.deinit()


PART = Knob
