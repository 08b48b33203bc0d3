"""The only code that knows about pins, flash and the serial port."""

import traceback

from engine import events, routes


class Part:
    """What the loop asks of a console, a knob, a speaker or a display."""

    NAME = ""  # for a warning
    IS_VITAL = False  # Otherwise, if it fails, the game plays on without it.

    def hear(self, event: "events.Event") -> None:
        """Something has happened."""

    def serve(self, now: int, waiting: bool) -> "routes.Route | None":
        """Once a pass: the time, and whether the toy waits for a person."""

    def stop(self) -> None:
        """The program is ending, or this part has failed."""


def trace_of(error: BaseException) -> list[str]:
    """The lines of its traceback. The last is the cause."""
    return "".join(traceback.format_exception(error)).strip().splitlines()


def last_place(trace: list[str]) -> str:
    """Where it went wrong, such as: words.py, line 3, in <module>"""
    places = [line for line in trace if line.startswith('  File "')] or [""]
    return places[-1].replace('  File "', "/").replace('"', "").split("/")[-1]


def switched_off(name: str, error: Exception) -> "events.Event":
    place = last_place(trace_of(error))
    return events.Warned(f"the {name} is off, after {repr(error)[:100]} in {place}")
