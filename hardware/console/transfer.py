"""The board's half of `tictactoe memory`: one line in, one line out. See docs/memory.md."""

from engine.books import Book, Kind
from engine.games import BOOKS
from hardware.console.lines import ADDED, ERROR, FACTS, FORGOTTEN, NOT_FORGOTTEN
from hardware.storage import FlashMemory

NUMBERS_A_PIECE = 32
PLACES_A_LINE = 400  # A well-used heap may have no room for a line with all.


def answer(words: list[str], memory: FlashMemory) -> list[str]:
    """In pieces, as the first book's answer can be long."""
    return _listed(BOOKS[0], memory) if words == ["read"] else [_short_answer(words, memory)]


def _short_answer(words: list[str], memory: FlashMemory) -> str:
    if words == ["forget", "yes"]:
        return FORGOTTEN if memory.forget() else NOT_FORGOTTEN
    for book in BOOKS:
        if len(words) == 3 and words[:2] == ["read", book.name] and words[2].isdigit():
            return _spelt(book, min(int(words[2]), book.size), memory)
        for kind in book.kinds:
            # Without the closing word, a line cut off inside a number could name another fact.
            if len(words) > 3 and words[:2] == ["add", kind.name] and words[-1] == "end":
                return _add(book, kind, words[2:-1], memory)
    return ERROR.format("that is no memory request: use `tictactoe memory` on the laptop")


def _listed(book: Book, memory: FlashMemory) -> list[str]:
    """Each kind, and its patterns."""
    opening, closing = FACTS.split("{}")
    pieces = [opening + memory.state_of(book)]
    for kind in book.kinds:
        pieces.append(" " + kind.name)
        patterns = memory.patterns(book, kind)
        # It takes the next few each time. A list of all may not fit a well-used heap.
        while some := [pattern for _, pattern in zip(range(NUMBERS_A_PIECE), patterns)]:
            pieces.append((" {}" * len(some)).format(*some))
    return pieces + [closing]


def _spelt(book: Book, start: int, memory: FlashMemory) -> str:
    """A letter for each place from there."""
    page = memory.page(book)[start : start + PLACES_A_LINE]
    letters = bytearray(b"." * len(page))
    for kind in book.kinds:
        first, byte, initial = kind.first_place - start, kind.byte, ord(kind.name[0])
        for at in range(max(0, first), min(len(page), first + len(book.patterns))):
            if page[at] == byte:
                letters[at] = initial
    return FACTS.format(f"{book.name} {memory.state_of(book)} {start} {letters.decode()}")


def _add(book: Book, kind: Kind, numbers: list[str], memory: FlashMemory) -> str:
    patterns = [int(number) if number.isdigit() else -1 for number in numbers]
    if not all(book.can_be_true(kind, pattern) for pattern in patterns):
        return ERROR.format("that is no true fact: use `tictactoe memory restore` on the laptop")
    if memory.has_room_for(book):
        for pattern in patterns:
            memory.add(book, kind, pattern)
    return ADDED.format(memory.save())
