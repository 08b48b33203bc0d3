"""A book describes one type of stored knowledge. docs/memory.md has the layout of every book.

A fact is a kind, such as "won", and a pattern. Each book has a page of bytes, and each fact has an
index in that page. The byte at that index is blank until the fact is known.
"""

from engine import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    Page = bytearray | memoryview

BLANK = 0xFF
CHUNK_SIZE = 256  # A fragmented heap may not fit a copy of a whole page.
HIGH_BITS = 0xFC  # These bits are 1 in the byte of every fact.
# A kind has a name for the console, the index of its first fact, and the byte that marks a fact as
# known. That byte differs from a blank by one bit, so a power cut cannot leave it half written.
Kind = NamedTuple("Kind", [("name", str), ("first_index", int), ("byte", int)])


class Book:
    """Says where each fact is stored, and which facts can be true."""

    def __init__(
        self,
        name: str,
        address: int,
        kinds: list[Kind],
        patterns: "Sequence[int]",
        truths: bytes,
        magic: bytes = b"",
    ) -> None:
        self.name = name
        self.address = address  # where its page starts in flash
        self.kinds = kinds
        self.patterns = patterns  # in the order in which they are stored
        # This has the byte of the fact that can be true at each index, or a blank. Only the lowest
        # two bits count, so a table can keep other data in the rest.
        self.truths = truths
        self.size = len(truths)
        # A page past byte 1,024 has its own header, which starts with these bytes.
        self.magic = magic
        # Patterns that are numbered from 0 are their own offsets, and need no table.
        is_range = isinstance(patterns, range)
        self._offsets = {} if is_range else {each: offset for offset, each in enumerate(patterns)}

    def index_of(self, kind: Kind, pattern: int) -> int | None:
        """Returns the fact's index in the page, or None if the book has no such fact."""
        if self._offsets:
            offset = self._offsets.get(pattern)
            return None if offset is None else kind.first_index + offset
        return kind.first_index + pattern if 0 <= pattern < len(self.patterns) else None

    def among(self, page: "Page", kind: Kind, patterns: "Collection[int]") -> set[int]:
        """Returns those of the patterns that the page marks as being of that kind."""
        offsets, first, byte = self._offsets, kind.first_index, kind.byte
        if offsets:
            return {
                each for each in patterns if each in offsets and page[first + offsets[each]] == byte
            }
        return {each for each in patterns if page[first + each] == byte}

    def can_be_true(self, kind: Kind, pattern: int) -> bool:
        """Returns whether a real game could teach this fact."""
        index = self.index_of(kind, pattern)
        return index is not None and self.truths[index] | HIGH_BITS == kind.byte

    def chunks(self) -> list[tuple[int, int]]:
        """Returns the start and the end of each chunk of the page."""
        starts = range(0, self.size, CHUNK_SIZE)
        return [(start, min(start + CHUNK_SIZE, self.size)) for start in starts]

    def corrupt_indices(self, page: "Page") -> list[int]:
        """Returns the index of each byte that is neither a true fact nor a blank."""
        truths, corrupt = self.truths, []
        for start, end in self.chunks():
            # A valid byte has a 0 bit only where its fact has one. Reading a chunk as one big
            # integer checks all of its bytes at once.
            ones = _as_int(truths[start:end]) | _as_int(bytes([HIGH_BITS]) * (end - start))
            if _as_int(page[start:end]) & ones != ones:
                for index in range(start, end):
                    if page[index] not in (BLANK, truths[index] | HIGH_BITS):
                        corrupt.append(index)
        return corrupt


def _as_int(data: "bytes | Page") -> int:
    return int.from_bytes(data, "big")
