"""What the toy knows: a page of facts for each book."""

from engine import TYPE_CHECKING, books
from engine.books import BLANK, Book, Kind

if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

FIRST_FAIR_LEVEL = 2


class Memory:
    """Holds the facts in RAM. A subclass can also store them."""

    def __init__(self) -> None:
        self.changes = 0  # It counts up at each new fact, and on forgetting.
        self.fair_level = self.best_fair_level = FIRST_FAIR_LEVEL  # These are never saved.
        self.has_unsaved_star = False
        self._pages: dict[Book, books.Page] = {}
        # These facts have no index. They come from positions that the toy never reaches, but that a
        # program can set up.
        self._unindexed: dict[Kind, set[int]] = {}

    def page(self, book: Book) -> "books.Page":
        """Returns the book's page, which is loaded at its first use."""
        if book not in self._pages:
            self._pages[book] = self._load(book)
        return self._pages[book]

    def among(self, book: Book, kind: Kind, patterns: "Collection[int]") -> set[int]:
        """Returns those of the patterns that are known to be of that kind."""
        found = book.among(self.page(book), kind, patterns)
        if kind in self._unindexed:
            found |= self._unindexed[kind].intersection(patterns)
        return found

    def patterns(self, book: Book, kind: Kind) -> "Iterator[int]":
        """Returns an iterator over every pattern that is known to be of that kind."""
        row, wanted = memoryview(self.page(book))[kind.first_index :], kind.byte
        return (pattern for pattern, byte in zip(book.patterns, row) if byte == wanted)

    def count(self, book: Book) -> int:
        """Returns how many of the book's facts are known."""
        page, blank = self.page(book), bytes([BLANK])
        blanks = [bytes(page[start:end]).count(blank) for start, end in book.chunks()]
        return book.size - sum(blanks)

    def add(self, book: Book, kind: Kind, pattern: int) -> None:
        """Records a fact in RAM. `save` stores it."""
        if self.among(book, kind, [pattern]):
            return
        self.changes += 1
        index = book.index_of(kind, pattern)
        if index is None:
            self._unindexed.setdefault(kind, set()).add(pattern)
        else:
            self.page(book)[index] = kind.byte

    def save(self) -> int:
        """Stores the new facts, and returns how many it stored. RAM alone stores none."""
        return 0

    def forget(self) -> bool:
        """Drops every fact, and returns whether that worked."""
        self._pages, self._unindexed = {}, {}
        self.fair_level = self.best_fair_level = FIRST_FAIR_LEVEL
        self.changes += 1
        return True

    def _load(self, book: Book) -> "books.Page":
        return bytearray(bytes([BLANK]) * book.size)
