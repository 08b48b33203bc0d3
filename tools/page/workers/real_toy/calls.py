"""Copies facts to and from a real toy, with wire.py's protocol. The page does the I/O."""

from page.workers import board  # noqa: F401  (It installs the modules that the firmware imports.)

# isort: split
from tictactoe.common.memory import wire
from tictactoe.common.memory.facts import Contents, Facts, part_in
from tictactoe.common.memory.names import facts_named, names_of
from tictactoe.common.messages import Problem, message

from engine import TYPE_CHECKING
from hardware.storage import FLASH, NEWER, RAM

if TYPE_CHECKING:
    from typing import Any

    Step = dict[str, Any]  # the next request, or else the outcome


def _read() -> "wire.Talk[Contents]":
    held = yield from wire.read()
    if NEWER in held.states.values():
        raise Problem(message("transfer-too-new"))
    return held


def _lasting(facts: Facts, held: Contents) -> Facts:
    """Returns the facts that this toy would keep through a power cut."""
    books = [book for book, state in held.states.items() if state == FLASH]
    return {fact for book in books for fact in part_in(book, facts)}


def _outcome(held: Contents, has_failed: bool = False) -> "Step":
    cannot_save = has_failed or RAM in held.states.values()
    notes = [message("transfer-cannot-save")] if cannot_save else []
    return {"facts": names_of(held.facts), "notes": notes}


def look() -> "wire.Talk[Step]":
    return _outcome((yield from _read()))


def give(facts: Facts) -> "wire.Talk[Step]":
    """Adds the facts, and then reads back, as the toy may learn one of them by itself meanwhile."""
    before = yield from _read()
    offered = _lasting(facts, before) - before.facts
    yield from wire.add(offered)
    after = yield from _read()
    added = _lasting(offered & after.facts, after)
    left = facts - before.facts - added
    return _outcome(after, added != offered) | {"added": names_of(added), "left": names_of(left)}


class Calls:
    """Runs one transfer. The page types each request, and passes on what the toy prints."""

    def __init__(self, to_give: list[str] | None) -> None:
        self._talk = look() if to_give is None else give(facts_named(to_give))
        self._request = next(self._talk)
        self._was_stopped = False

    def request(self) -> "Step":
        return {"typed": self._request.typed, "seconds": self._request.seconds}

    def receive(self, heard: list[int]) -> "Step | None":
        """Takes bytes from the toy. Returns the next step, or None until the answer is complete."""
        answer = self._request.answer_in(bytes(heard))
        return self.advance(answer) if answer else None

    def advance(self, answer: str = "") -> "Step":
        """Returns the step that follows an answer. The answer is "" if none came in time."""
        self._was_stopped |= answer.startswith(wire.PROMPT)
        try:
            self._request = self._talk.send(answer)
            return self.request()
        except StopIteration as end:
            outcome: Step = end.value
            if self._was_stopped:
                outcome["notes"].append(message("transfer-was-stopped"))
            return outcome
        except wire.NoAnswer:
            trouble = message("transfer-no-answer")
        except wire.TooOld:
            trouble = message("transfer-too-old")
        except wire.NotUnderstood:
            trouble = message("transfer-not-understood")
        raise Problem(trouble)
