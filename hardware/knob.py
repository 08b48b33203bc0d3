"""The MacroPad's rotary knob. Its push switch is read as one of the keys."""

from rotaryio import IncrementalEncoder

from engine import routes
from hardware import BoardSettings, Part


class Knob(Part):
    """Turns the clicks since the last pass into a route."""

    NAME = "knob"

    def __init__(self, settings: BoardSettings) -> None:
        first, second = settings.parts["knob"].split()
        self._encoder = IncrementalEncoder(settings.pin(first), settings.pin(second))
        self._position = self._encoder.position

    def serve(self, now: int, waiting: bool) -> "routes.Route | None":
        before, self._position = self._position, self._encoder.position
        clicks = before - self._position  # It counts down when turned clockwise.
        return routes.TurnKnob(clicks) if clicks else None

    def stop(self) -> None:
        self._encoder.deinit()
