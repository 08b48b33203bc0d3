"""What is said to a board about its memory. The other end is in hardware/console/transfer.py.

No bytes travel here. A talk is a generator: it yields a request, and is sent the answer, or "" if
none came in time. pyserial carries it for the laptop, and Web Serial for the page.
This file also runs on MicroPython.
"""

from tictactoe.common.memory.facts import KINDS, Contents, Facts

from engine import TYPE_CHECKING
from engine.books import Book
from engine.games import BOOKS
from hardware.console.transfer import PLACES_A_LINE

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    Result = TypeVar("Result")
    Talk = Generator["Request", str, Result]

BAUD = 115_200  # Never 1200: closing the port at that rate starts the bootloader.
ANSWER_SECONDS = 4.0
START_SECONDS = 6.0
PATTERNS_A_LINE = 20  # well within the console's line limit
CLEAR_LINE = "\x15"  # Ctrl-U drops whatever somebody left half typed.
RELOAD = "\x04"  # Ctrl-D leaves CircuitPython's prompt, and runs code.py again.
PROMPT = ">>>"
TOO_OLD = "error that is no memory request"
TITLE_START, TITLE_END = "\x1b]", "\x1b\\"


class NoAnswer(Exception):
    """The board is not running the game."""


class NotUnderstood(Exception):
    """The answer was garbled, or is from a later release."""


class Request:
    """What to type, and how to know its answer among whatever else the board prints."""

    def __init__(self, typed: str, seconds: float, beginnings: tuple[str, ...]) -> None:
        self.typed = typed
        self.seconds = seconds
        self._beginnings = beginnings
        self._unfinished = ""

    def answer_in(self, heard: bytes) -> str:
        """Takes the next bytes from the board. Gives "" until the answer has come."""
        *lines, self._unfinished = (self._unfinished + "".join(map(chr, heard))).split("\n")
        if PROMPT + " " in self._unfinished:  # The prompt ends no line.
            lines.append(PROMPT)
        for line in map(_without_titles, lines):
            if any(line.startswith(beginning) for beginning in self._beginnings):
                return line
        return ""


def _without_titles(line: str) -> str:
    """CircuitPython sets the terminal's title in mid-line. Opening the port can flush its start."""
    *titled, rest = line.split(TITLE_END)
    line = "".join(part.rpartition(TITLE_START)[0] for part in titled) + rest
    return line.lstrip("\\").strip()


def read() -> "Talk[Contents]":
    first, *later = BOOKS  # Every release answers for the first, and in a list.
    state, facts = yield from _read_list(first)
    states = {first: state}
    for book in later:
        if found := (yield from _read_letters(book)):
            states[book], more = found
            facts |= more
    return Contents(states, facts)


def add(facts: Facts) -> "Talk[int]":
    """Says how many were saved."""
    saved = 0
    for request in add_requests(facts):
        words = yield from _ask(request, "memory added")
        saved += _number(words[-1])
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


def _read_list(book: Book) -> "Talk[tuple[str, Facts]]":
    """The answer is like `memory facts flash won 16 530 tied lost 8194 end`."""
    words = (yield from _ask("read", "memory facts"))[2:]
    names = [kind.name for kind in book.kinds]
    headings = [word for word in words[1:] if not _is_number(word)]
    _require(headings == names + ["end"] and words[1] == names[0] and words[-1] == "end")
    facts, heading = set(), ""
    for word in words[1:]:
        if word in headings:
            heading = word
        else:
            _require(int(word) in book.patterns)
            facts.add((heading, int(word)))
    return words[0], facts


def _read_letters(book: Book) -> "Talk[tuple[str, Facts] | None]":
    """Each answer is like `memory facts stars flash 0 ..s.s end`. None if the game is too old."""
    letters, initials = "", "".join(kind.name[0] for kind in book.kinds)
    for start in range(0, book.size, PLACES_A_LINE):
        words = yield from _ask(f"read {book.name} {start}", "memory facts", TOO_OLD)
        if words[0] == "error" and not start:
            return None
        _require(len(words) == 7)
        name, state, first_place, row, closing = words[2:]
        _require((name, first_place, closing) == (book.name, str(start), "end"))
        _require(len(row) == min(PLACES_A_LINE, book.size - start))
        _require(not row.strip("." + initials))
        letters += row
    return state, {
        (kind.name, pattern)
        for kind in book.kinds
        for pattern, letter in zip(book.patterns, letters[kind.first_place :])
        if letter == kind.name[0]
    }


def _ask(request: str, *answers: str) -> "Talk[list[str]]":
    typed = f"{CLEAR_LINE}memory {request}\r"
    answer = yield Request(typed, ANSWER_SECONDS, answers + (PROMPT,))
    if answer.startswith(PROMPT):
        # Typing at a stopped board opened its prompt, where even flashing starts nothing.
        if not (yield Request(CLEAR_LINE + RELOAD, START_SECONDS, ("menu ", "test "))):
            raise NoAnswer
        answer = yield Request(typed, ANSWER_SECONDS, answers)
    if not answer:
        raise NoAnswer
    return answer.split()


def _is_number(word: str) -> bool:
    return len(word) <= 6 and not word.strip("0123456789")


def _number(word: str) -> int:
    _require(_is_number(word))
    return int(word)


def _require(is_as_expected: bool) -> None:
    if not is_as_expected:
        raise NotUnderstood
