"""Copying to and from a real toy, by the laptop's own talks. The page carries their bytes."""

from page.workers import board  # noqa: F401  (It must be first.)

# isort: split
from tictactoe.common.memory import wire
from tictactoe.common.memory.facts import Contents, Facts, can_be_true, part_in
from tictactoe.common.memory.names import facts_named, names_of
from tictactoe.common.messages import Problem

from engine import TYPE_CHECKING
from engine.games import STARS
from hardware.storage import FLASH, NEWER, RAM

if TYPE_CHECKING:
    from typing import Any

    Step = dict[str, Any]  # the next request, or else the outcome

NO_ANSWER = (
    "That board is not running the game. Unplug it, plug it in again, and press Connect. "
    "If its menu does not light up, put the game on it first."
)
NOT_UNDERSTOOD = (
    "The toy's answer was not understood. Close any other program that uses the toy, and press "
    "Connect. If it happens again, get the newest version of this page."
)
TOO_NEW = (
    "This toy's memory is in a newer format, so nothing was copied. Get the newest version of "
    "this page, and put its game on the toy."
)
WAS_STOPPED = "The toy was stopped at its >>> prompt, so its game was started again."
TOO_OLD = (
    "This toy has an older game, with no stars. Put the new game on it, and then copy again. "
    "What it has learned stays."
)
CANNOT_SAVE = (
    "This toy cannot save all that it is given. Press Copy to the page, so that nothing is lost. "
    "Then plug it in again, and copy to it again. If this message comes back, make the toy "
    "forget, by holding key G in its menu, and copy to it once more."
)


def _read() -> "wire.Talk[Contents]":
    held = yield from wire.read()
    if NEWER in held.states.values():
        raise Problem(TOO_NEW)
    # Older firmware took stray bytes for facts.
    return Contents(held.states, set(filter(can_be_true, held.facts)))


def _lasting(facts: Facts, held: Contents) -> Facts:
    """Those that this toy would keep through a power cut."""
    books = [book for book, state in held.states.items() if state == FLASH]
    return {fact for book in books for fact in part_in(book, facts)}


def _outcome(held: Contents, has_failed: bool = False) -> "Step":
    notes = []
    if STARS not in held.states:
        notes.append(TOO_OLD)
    if has_failed or RAM in held.states.values():
        notes.append(CANNOT_SAVE)
    return {"facts": names_of(held.facts), "notes": notes}


def look() -> "wire.Talk[Step]":
    return _outcome((yield from _read()))


def give(hers: Facts) -> "wire.Talk[Step]":
    """It is judged by reading back, as the toy may learn one of these by itself meanwhile."""
    before = yield from _read()
    offered = _lasting(hers, before) - before.facts
    yield from wire.add(offered)
    after = yield from _read()
    added = _lasting(offered & after.facts, after)
    left = hers - before.facts - added
    return _outcome(after, added != offered) | {"added": names_of(added), "left": names_of(left)}


class Calls:
    """One talk. The page types each request, and passes on what it hears."""

    def __init__(self, to_give: list[str] | None) -> None:
        self._talk = look() if to_give is None else give(facts_named(to_give))
        self._request = next(self._talk)
        self._was_stopped = False

    def request(self) -> "Step":
        return {"typed": self._request.typed, "seconds": self._request.seconds}

    def hear(self, heard: list[int]) -> "Step | None":
        answer = self._request.answer_in(bytes(heard))
        return self.go_on(answer) if answer else None

    def go_on(self, answer: str = "") -> "Step":
        self._was_stopped |= answer.startswith(wire.PROMPT)
        try:
            self._request = self._talk.send(answer)
            return self.request()
        except StopIteration as end:
            outcome: Step = end.value
            if self._was_stopped:
                outcome["notes"].append(WAS_STOPPED)
            return outcome
        except wire.NoAnswer:
            trouble = NO_ANSWER
        except wire.NotUnderstood:
            trouble = NOT_UNDERSTOOD
        raise Problem(trouble)
