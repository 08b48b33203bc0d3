"""What the toy knows: a page of facts for each book."""

from engine import TYPE_CHECKING, books
from engine.books import BLANK, Book, Kind

if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

FIRST_FAIR_LEVEL = 2


class Memory:
    """It is held in RAM. A subclass can make it last."""

    def __init__(self) -> None:
        self.changes = 0  # one more for each new fact, and for forgetting
        self.fair_level = self.best_fair_level = FIRST_FAIR_LEVEL  # never saved
        self.has_unsaved_star = False
        self._pages: dict[Book, books.Page] = {}
        # From positions that the toy never comes to, but a program can set up.
        self._placeless: dict[Kind, set[int]] = {}

    def page(self, book: Book) -> "books.Page":
        if book not in self._pages:
            self._pages[book] = self._load(book)
        return self._pages[book]

    def among(self, book: Book, kind: Kind, patterns: "Collection[int]") -> set[int]:
        """Those of these patterns that are known to be of that kind."""
        found = book.among(self.page(book), kind, patterns)
        if kind in self._placeless:
            found |= self._placeless[kind].intersection(patterns)
        return found

    def patterns(self, book: Book, kind: Kind) -> "Iterator[int]":
        """All that are known to be of that kind."""
        row, wanted = memoryview(self.page(book))[kind.first_place :], kind.byte
        return (pattern for pattern, byte in zip(book.patterns, row) if byte == wanted)

    def count(self, book: Book) -> int:
        page, blank = self.page(book), bytes([BLANK])
        return book.size - sum([bytes(page[at:end]).count(blank) for at, end in book.stretches()])

    def add(self, book: Book, kind: Kind, pattern: int) -> None:
        if self.among(book, kind, [pattern]):
            return
        self.changes += 1
        place = book.place(kind, pattern)
        if place is None:
            self._placeless.setdefault(kind, set()).add(pattern)
        else:
            self.page(book)[place] = kind.byte

    def save(self) -> int:
        """Makes the new facts outlive a power cut, if it can, and says how many."""
        return 0

    def forget(self) -> bool:
        """Drops every fact, and says whether that worked."""
        self._pages, self._placeless = {}, {}
        self.fair_level = self.best_fair_level = FIRST_FAIR_LEVEL
        self.changes += 1
        return True

    def _load(self, book: Book) -> "books.Page":
        return bytearray(bytes([BLANK]) * book.size)
