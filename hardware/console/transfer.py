"""The board's half of `tictactoe memory`: one line in, one line out. See docs/memory.md."""

from engine.books import Book, Kind
from engine.games import BOOKS
from hardware.console.lines import ADDED, ERROR, FACTS, FORGOTTEN, NOT_FORGOTTEN
from hardware.storage import FlashMemory

INDICES_PER_LINE = 400  # A fragmented heap may not fit a line with a whole page.


def answer(words: list[str], memory: FlashMemory) -> str:
    """Carries out a request, and returns the line that answers it."""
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


def _as_letters(book: Book, start: int, memory: FlashMemory) -> str:
    """Returns an answer with a letter for each byte from `start`: a kind's initial, or "."."""
    page = memory.page(book)[start : start + INDICES_PER_LINE]
    letters = bytearray(b"." * len(page))
    for kind in book.kinds:
        first, byte, initial = kind.first_index - start, kind.byte, ord(kind.name[0])
        for index in range(max(0, first), min(len(page), first + len(book.patterns))):
            if page[index] == byte:
                letters[index] = initial
    return FACTS.format(f"{book.name} {memory.state_of(book)} {start} {letters.decode()}")


def _add(book: Book, kind: Kind, numbers: list[str], memory: FlashMemory) -> str:
    """Stores the facts if all of them can be true, and returns the answer."""
    patterns = [int(number) if number.isdigit() else -1 for number in numbers]
    if not all(book.can_be_true(kind, pattern) for pattern in patterns):
        return ERROR.format("that is no true fact: use `tictactoe memory restore` on the laptop")
    if memory.can_store(book):
        for pattern in patterns:
            memory.add(book, kind, pattern)
    return ADDED.format(memory.save())
