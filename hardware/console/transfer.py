"""The board's half of `tictactoe memory`: one line in, one line out. See docs/memory.md."""

from engine.books import Book, Kind
from engine.games import BOOKS
from hardware.console.lines import ADDED, ERROR, FACTS, FORGOTTEN, NOT_FORGOTTEN
from hardware.storage import FlashMemory

NUMBERS_PER_PIECE = 32
PLACES_A_LINE = 400  # A fragmented heap may not fit a line with a whole page.


def answer(words: list[str], memory: FlashMemory) -> list[str]:
    """Returns the answer to a request. It is in pieces, as the first book's can be long."""
    return _as_numbers(BOOKS[0], memory) if words == ["read"] else [_short_answer(words, memory)]


def _short_answer(words: list[str], memory: FlashMemory) -> str:
    if words == ["forget", "yes"]:
        return FORGOTTEN if memory.forget() else NOT_FORGOTTEN
    for book in BOOKS:
        if len(words) == 3 and words[:2] == ["read", book.name] and words[2].isdigit():
            return _as_letters(book, min(int(words[2]), book.size), memory)
        for kind in book.kinds:
            # Without the closing word, a line cut off inside a number could name another fact.
            if len(words) > 3 and words[:2] == ["add", kind.name] and words[-1] == "end":
                return _add(book, kind, words[2:-1], memory)
    return ERROR.format("that is no memory request: use `tictactoe memory` on the laptop")


def _as_numbers(book: Book, memory: FlashMemory) -> list[str]:
    """Returns an answer that names each kind of fact and lists its patterns."""
    opening, closing = FACTS.split("{}")
    pieces = [opening + memory.state_of(book)]
    for kind in book.kinds:
        pieces.append(" " + kind.name)
        patterns = memory.patterns(book, kind)
        # The patterns are taken in batches, as a list of all may not fit a fragmented heap.
        while batch := [pattern for _, pattern in zip(range(NUMBERS_PER_PIECE), patterns)]:
            pieces.append((" {}" * len(batch)).format(*batch))
    return pieces + [closing]


def _as_letters(book: Book, start: int, memory: FlashMemory) -> str:
    """Returns an answer with a letter for each byte from `start`: a kind's initial, or "."."""
    page = memory.page(book)[start : start + PLACES_A_LINE]
    letters = bytearray(b"." * len(page))
    for kind in book.kinds:
        first, byte, initial = kind.first_place - start, kind.byte, ord(kind.name[0])
        for index in range(max(0, first), min(len(page), first + len(book.patterns))):
            if page[index] == byte:
                letters[index] = initial
    return FACTS.format(f"{book.name} {memory.state_of(book)} {start} {letters.decode()}")


def _add(book: Book, kind: Kind, numbers: list[str], memory: FlashMemory) -> str:
    """Stores the facts if all of them can be true, and returns the answer."""
    patterns = [int(number) if number.isdigit() else -1 for number in numbers]
    if not all(book.can_be_true(kind, pattern) for pattern in patterns):
        return ERROR.format("that is no true fact: use `tictactoe memory restore` on the laptop")
    if memory.has_room_for(book):
        for pattern in patterns:
            memory.add(book, kind, pattern)
    return ADDED.format(memory.save())
