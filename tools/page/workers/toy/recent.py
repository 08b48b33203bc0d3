"""A part that keeps the latest events, for the keys' labels and the tip to draw on."""

from engine import TYPE_CHECKING, events
from hardware import Part

if TYPE_CHECKING:
    from typing import Any, TypeVar

    EventType = TypeVar("EventType")

REJECTIONS = (events.Refused, events.TakenBack)
CLEAR_A_REJECTION = (events.Moved, events.Hinted, events.GameStarted, events.PuzzleStarted)


class RecentEvents(Part):
    IS_VITAL = True

    def __init__(self) -> None:
        self.rejection: events.Event | None = None  # why the last press was not a move
        self.troubles: list[str] = []  # console lines that the page has not yet been sent
        self.has_had_a_hint = False  # in the latest puzzle
        self._latest: dict[type, Any] = {}

    def latest(self, event_type: "type[EventType]") -> "EventType":
        event: EventType = self._latest[event_type]
        return event

    def hear(self, event: "events.Event") -> None:
        self._latest[type(event)] = event
        if isinstance(event, (events.Hinted, events.PuzzleStarted)):
            self.has_had_a_hint = isinstance(event, events.Hinted)
        if isinstance(event, REJECTIONS):
            self.rejection = event
        elif isinstance(event, CLEAR_A_REJECTION):
            self.rejection = None
        elif isinstance(event, events.TROUBLES):
            self.troubles.append(event.text)
        elif isinstance(event, events.Crashed):
            self.troubles.append(event.trace[-1])
