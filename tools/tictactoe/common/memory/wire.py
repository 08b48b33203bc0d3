"""The protocol for reading and changing a toy's memory. hardware/console/transfer.py answers it.

This module does no I/O. A `Talk` is a generator that yields a request and is sent the answer, or ""
if none came in time. The laptop drives it with pyserial, and the page with Web Serial.
"""

from tictactoe.common.memory.facts import KINDS, Contents, Facts, can_be_true

from engine import TYPE_CHECKING
from engine.books import Book
from engine.games import BOOKS
from hardware.console.transfer import INDICES_PER_LINE

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    Result = TypeVar("Result")
    Talk = Generator["Request", str, Result]

BAUD = 115_200  # Closing the port at 1200 baud would start the bootloader.
ANSWER_SECONDS = 4.0
START_SECONDS = 6.0
PATTERNS_A_LINE = 20  # well within the console's line limit
CLEAR_LINE = "\x15"  # Ctrl-U drops whatever somebody left half typed.
RELOAD = "\x04"  # Ctrl-D leaves CircuitPython's prompt, and runs code.py again.
PROMPT = ">>>"
UNKNOWN_REQUEST = "error that is no memory request"
TITLE_START, TITLE_END = "\x1b]", "\x1b\\"


class NoAnswer(Exception):
    """The board is not running the game."""


class TooOld(Exception):
    """The game on the board lacks one of the books. Updating it keeps the memory."""


class NotUnderstood(Exception):
    """The answer was garbled, or is from a later release."""


class Request:
    """Holds what to type, and picks the answer out of whatever else the board prints."""

    def __init__(self, typed: str, seconds: float, prefixes: tuple[str, ...]) -> None:
        self.typed = typed
        self.seconds = seconds
        self._prefixes = prefixes
        self._unfinished = ""

    def answer_in(self, heard: bytes) -> str:
        """Takes the next bytes from the board. Returns the answer, or "" until it has come."""
        *lines, self._unfinished = (self._unfinished + "".join(map(chr, heard))).split("\n")
        if PROMPT + " " in self._unfinished:  # No newline follows the prompt.
            lines.append(PROMPT)
        for line in map(_without_titles, lines):
            if any(line.startswith(prefix) for prefix in self._prefixes):
                return line
        return ""


def _without_titles(line: str) -> str:
    """Removes the escape sequences with which CircuitPython sets a terminal's title.

    One can come in mid-line, and opening the port can discard its start.
    """
    *titled, rest = line.split(TITLE_END)
    line = "".join(part.rpartition(TITLE_START)[0] for part in titled) + rest
    return line.lstrip("\\").strip()


def read() -> "Talk[Contents]":
    contents = Contents({}, set())
    for book in BOOKS:
        state, facts = yield from _read_book(book)
        contents.states[book] = state
        contents.facts.update(facts)
    _require(all(map(can_be_true, contents.facts)))
    return contents


def add(facts: Facts) -> "Talk[int]":
    """Saves the facts, and returns how many were written."""
    saved = 0
    for request in add_requests(facts):
        words = yield from _ask(request, "memory added")
        _require(len(words[-1]) <= 6 and not words[-1].strip("0123456789"))
        saved += int(words[-1])
    return saved


def forget() -> "Talk[bool]":
    words = yield from _ask("forget yes", "memory forgotten", "memory failed")
    return words == ["memory", "forgotten"]


def add_requests(facts: Facts) -> "Iterator[str]":
    for kind in KINDS:
        patterns = [str(pattern) for each, pattern in sorted(facts) if each == kind]
        for start in range(0, len(patterns), PATTERNS_A_LINE):
            some = " ".join(patterns[start : start + PATTERNS_A_LINE])
            yield f"add {kind} {some} end"


def _read_book(book: Book) -> "Talk[tuple[str, Facts]]":
    """Returns a book's state and facts. An answer is like `memory facts stars flash 0 ..s. end`."""
    letters, initials = "", "".join(kind.name[0] for kind in book.kinds)
    for start in range(0, book.size, INDICES_PER_LINE):
        words = yield from _ask(f"read {book.name} {start}", "memory facts", UNKNOWN_REQUEST)
        if words[0] == "error" and not start:
            raise TooOld
        _require(len(words) == 7)
        name, state, offset, row, closing = words[2:]
        _require((name, offset, closing) == (book.name, str(start), "end"))
        _require(len(row) == min(INDICES_PER_LINE, book.size - start))
        _require(not row.strip("." + initials))
        letters += row
    return state, {
        (kind.name, pattern)
        for kind in book.kinds
        for pattern, letter in zip(book.patterns, letters[kind.first_index :])
        if letter == kind.name[0]
    }


def _ask(request: str, *answers: str) -> "Talk[list[str]]":
    typed = f"{CLEAR_LINE}memory {request}\r"
    answer = yield Request(typed, ANSWER_SECONDS, answers + (PROMPT,))
    if answer.startswith(PROMPT):
        # Typing at a stopped board opened its prompt. Restart it, as even flashing would not.
        if not (yield Request(CLEAR_LINE + RELOAD, START_SECONDS, ("menu ", "test "))):
            raise NoAnswer
        answer = yield Request(typed, ANSWER_SECONDS, answers)
    if not answer:
        raise NoAnswer
    return answer.split()


def _require(is_as_expected: bool) -> None:
    if not is_as_expected:
        raise NotUnderstood
