"""A part that keeps what has happened, for the labels and the tip to draw on."""

from engine import TYPE_CHECKING, events
from hardware import Part

if TYPE_CHECKING:
    from typing import Any, TypeVar

    Sort = TypeVar("Sort")

REMARKS = (events.Refused, events.TakenBack)
END_A_REMARK = (events.Moved, events.Hinted, events.GameStarted, events.PuzzleStarted)


class News(Part):
    IS_VITAL = True

    def __init__(self) -> None:
        self.remark: events.Event | None = None  # on a press that was no move
        self.troubles: list[str] = []  # until the page has been told
        self._latest: dict[type, Any] = {}

    def latest(self, sort: "type[Sort]") -> "Sort":
        event: Sort = self._latest[sort]
        return event

    def hear(self, event: "events.Event") -> None:
        self._latest[type(event)] = event
        if isinstance(event, REMARKS):
            self.remark = event
        elif isinstance(event, END_A_REMARK):
            self.remark = None
        elif isinstance(event, events.TROUBLES):
            self.troubles.append(event.text)
        elif isinstance(event, events.Crashed):
            self.troubles.append(event.trace[-1])
