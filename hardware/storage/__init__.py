"""The memory in flash. Every fact has a byte of its own, and every byte is written once.

docs/memory.md has the layout and the reasons.
"""

from engine import TYPE_CHECKING, books, events
from engine.books import BLANK, Book
from engine.memory import Memory
from hardware.storage import sector
from hardware.storage.sector import HEADERS_SIZE, VERSION, Sector, bits_apart

if TYPE_CHECKING:
    from hardware.own_player import OwnPlayer

SMALLEST = 1024  # The first header covers this many bytes. A book past them has its own header.
MAGIC = b"TTTMEM"
FORGOTTEN_AT, FORGOTTEN_END = 48, 64
# The "forgotten" mark counts once this many of its 128 bits are 0. Fewer are stray bits, which
# still leave five blank bytes to set the mark with.
FORGOTTEN_BITS = 12
# These say where facts are kept. Flash in a newer format is left alone.
FLASH, RAM, NEWER = "flash", "ram", "newer"
FAULTS = (OSError, RuntimeError, ValueError, MemoryError)
CURE = "back up, forget, restore"


class FlashMemory(Memory):
    """A memory that outlasts a power cut. If flash cannot be used, it warns and uses RAM."""

    def __init__(self, nvm: "sector.Nvm | None", tell: "events.Tell") -> None:
        super().__init__()
        self._sector = Sector(nvm)
        # Every page is a view of this buffer. It is made now, before the heap is fragmented.
        self._image = bytearray(sector.SIZE)
        self._tell = tell
        self._state = FLASH
        # These books cannot use flash, though the others can.
        self._book_states: dict[Book, str] = {}
        self._headers: set[bytes] = set()  # the magic bytes of each header that is in flash
        self._has_warned = False
        self.own_player: OwnPlayer | None = None  # It may be the one that has filled the heap.
        try:
            self._find_header()
        except FAULTS as problem:
            self._state = RAM
            self._warn_of(problem)

    def can_store(self, book: Book) -> bool:
        """Returns whether the book's facts can be saved in flash."""
        self.page(book)  # Loading the page finds out.
        return self._state == FLASH and book not in self._book_states

    def state_of(self, book: Book) -> str:
        """Returns FLASH if every known fact would outlast a power cut, else RAM or NEWER."""
        if self.can_store(book):
            return RAM if self._unsaved(book) else FLASH
        return self._book_states.get(book, self._state)

    def save(self) -> int:
        """Writes every fact that flash lacks, so a failed write is retried. Returns how many."""
        saved = 0
        try:
            for book in filter(self.can_store, self._pages):
                for index in self._unsaved(book):
                    self._write_headers(book)
                    saved += self._sector.write_once(book.address + index, self.page(book)[index])
        except FAULTS as problem:
            self._warn_of(problem)
        return saved

    def forget(self) -> bool:
        """Drops every fact and erases the flash. Returns whether that worked."""
        super().forget()
        if self._sector.size < SMALLEST:
            return True  # Nothing was ever saved.
        was_ours, self._headers, self._book_states = MAGIC in self._headers, set(), {}
        try:
            # A power cut in the erase could leave some facts, so the mark is written first.
            if was_ours:
                for address in range(FORGOTTEN_AT, FORGOTTEN_END):
                    self._sector.write_once(address, 0)
            self._sector.erase(self._image)
        except FAULTS as problem:
            self._tell(events.Failed(f"flash was not cleared ({problem}): old facts may come back"))
            self._state = RAM
            return False
        self._state = FLASH
        return True

    def _find_header(self) -> None:
        """Checks what the flash holds, and finishes any erase that a power cut interrupted."""
        size = self._sector.size
        if size < SMALLEST:
            raise OSError(f"this board has {size} bytes of nvm, and needs {SMALLEST}")
        version = self._sector.version(0, MAGIC)
        if version > VERSION:
            self._state = NEWER
            self._warn("the memory is in a newer format, so nothing is saved: update")
        elif version and not self._is_marked_forgotten():
            self._headers.add(MAGIC)
        elif version:
            self._sector.erase(self._image)  # The power went while it was forgetting.
        elif not self._sector.is_blank(FORGOTTEN_AT, size):
            self._warn("nvm holds other data, which the first lesson will replace")

    def _is_marked_forgotten(self) -> bool:
        mark = self._sector.read(FORGOTTEN_AT, FORGOTTEN_END)
        return bits_apart(mark, bytes([BLANK]) * len(mark)) >= FORGOTTEN_BITS

    def _find_header_of(self, book: Book) -> None:
        """Checks whether a book with its own header can use its part of the flash."""
        start, end = book.address - HEADERS_SIZE, book.address + book.size
        is_ours = MAGIC in self._headers  # If not, the first save clears everything.
        version = self._sector.version(start, book.magic) if is_ours else 0
        if self._sector.size < end:
            self._keep_in_ram(book, RAM, f"need {end} bytes of nvm, so they last until power-off")
        elif version > VERSION:
            self._keep_in_ram(book, NEWER, "are in a newer format, so none is saved: update")
        elif version:
            self._headers.add(book.magic)
        elif is_ours and not self._sector.is_unused(start, end):
            # An erase would free the space, but would put the other facts at risk.
            self._keep_in_ram(book, RAM, "are not saved, as other data is in the way: " + CURE)

    def _write_headers(self, book: Book) -> None:
        """Writes any header that the book needs and the flash lacks."""
        if MAGIC not in self._headers:
            if not self._sector.is_unused(0, self._sector.size):
                self._sector.erase(bytearray(sector.SIZE))  # It has no facts of ours.
            self._sector.write_header(0, MAGIC)
            self._headers.add(MAGIC)
        if book.magic and book.magic not in self._headers:
            self._sector.write_header(book.address - HEADERS_SIZE, book.magic)
            self._headers.add(book.magic)

    def _load(self, book: Book) -> "books.Page":
        """Returns the book's page, read from flash, with any corrupt bytes blanked."""
        page = memoryview(self._image)[book.address : book.address + book.size]
        try:
            if self._state == FLASH and book.magic:
                self._find_header_of(book)
            for start, end in book.chunks():
                page[start:end] = self._stored(book, start, end)
        except FAULTS as problem:
            self._warn_of(problem)
            self._book_states[book] = RAM
            return super()._load(book)
        corrupt = book.corrupt_indices(page)
        for index in corrupt:
            page[index] = BLANK
        if corrupt:
            self._warn(f"{len(corrupt)} bytes of the memory are spoiled: {CURE}")
        return page

    def _stored(self, book: Book, start: int, end: int) -> bytes | bytearray:
        """Returns part of the page as flash has it. Without a header it counts as blank."""
        if (book.magic or MAGIC) in self._headers:
            return self._sector.read(book.address + start, book.address + end)
        return bytes([BLANK]) * (end - start)

    def _unsaved(self, book: Book) -> list[int]:
        """Returns the indices of the facts that are known but not in flash."""
        page, indices = self.page(book), []
        for start, end in book.chunks():
            known, stored = bytes(page[start:end]), self._stored(book, start, end)
            if known != stored:
                pairs = enumerate(zip(known, stored), start)
                indices += [index for index, (byte, old) in pairs if byte not in (BLANK, old)]
        return indices

    def _keep_in_ram(self, book: Book, state: str, problem: str) -> None:
        self._book_states[book] = state
        self._warn(f"the {book.name} facts {problem}")

    def _warn_of(self, problem: Exception) -> None:
        """Warns that flash has failed, but only the first time. A player's fault is passed on."""
        if self.own_player and self.own_player.is_to_blame(problem):
            raise problem
        if not self._has_warned:
            self._has_warned = True
            self._warn(f"flash cannot be used ({problem}): lessons last until power-off")

    def _warn(self, text: str) -> None:
        self._tell(events.Warned(text))
