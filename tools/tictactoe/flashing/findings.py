"""What `flash`, `check` and `image` report: faults, and notes on things that may be harmless."""

from collections.abc import Sequence
from typing import NamedTuple

from tictactoe.errors import tell


class Finding(NamedTuple):
    is_fault: bool
    text: str
    lines: Sequence[str] = ()  # to be pasted into a file

    def show(self) -> None:
        tell(f"- {self.text}" if self.is_fault else f"- Note: {self.text}")
        for line in self.lines:
            tell(line)


def fault(text: str) -> Finding:
    return Finding(True, text)


def note(text: str, lines: Sequence[str] = ()) -> Finding:
    return Finding(False, text, lines)
