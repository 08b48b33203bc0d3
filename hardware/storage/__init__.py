"""The memory in flash. Every fact has a byte of its own, and every byte is written once.

docs/memory.md has the layout and the reasons.
"""

from engine import books, events
from engine.books import BLANK, Book
from engine.memory import Memory
from hardware.storage import sector
from hardware.storage.sector import HEADERS_SIZE, VERSION, Sector, bits_apart

SMALLEST = 1024  # The first header covers so many bytes. A book past them has its own header.
MAGIC = b"TTTMEM"
FORGOTTEN_AT, FORGOTTEN_END = 48, 64
# So many of the mark's 128 bits must be low. Fewer are strays, and leave five bytes to set it with.
FORGOTTEN_BITS = 12
FLASH, RAM, NEWER = "flash", "ram", "newer"  # where facts are kept. A newer format is left alone.
FAULTS = (OSError, RuntimeError, ValueError, MemoryError)
CURE = "back up, forget, restore"


class FlashMemory(Memory):
    def __init__(self, nvm: "sector.Nvm | None", tell: "events.Tell") -> None:
        super().__init__()
        self._sector = Sector(nvm)
        # The pages lie in this. It is made now, while the heap has so much room in one piece.
        self._image = bytearray(sector.SIZE)
        self._tell = tell
        self._state = FLASH
        self._book_states: dict[Book, str] = {}  # of those kept out of a flash that takes others
        self._headers: set[bytes] = set()  # the magic of each that is there
        self._has_warned = False
        try:
            self._find_header()
        except FAULTS as problem:
            self._state = RAM
            self._warn_of(problem)

    def has_room_for(self, book: Book) -> bool:
        self.page(book)
        return self._state == FLASH and book not in self._book_states

    def state_of(self, book: Book) -> str:
        """It is FLASH only if every fact that is known would outlive a power cut."""
        if self.has_room_for(book):
            return RAM if self._unsaved(book) else FLASH
        return self._book_states.get(book, self._state)

    def save(self) -> int:
        """It writes whatever flash lacks, so a write that failed is tried again."""
        saved = 0
        try:
            for book in filter(self.has_room_for, self._pages):
                for place in self._unsaved(book):
                    self._write_headers(book)
                    saved += self._sector.write_once(book.address + place, self.page(book)[place])
        except FAULTS as problem:
            self._warn_of(problem)
        return saved

    def forget(self) -> bool:
        super().forget()
        if self._sector.size < SMALLEST:
            return True  # Nothing was ever saved.
        was_ours, self._headers, self._book_states = MAGIC in self._headers, set(), {}
        try:
            # A cut erase could leave some facts, so first mark the whole memory as forgotten.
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
        start, end = book.address - HEADERS_SIZE, book.address + book.size
        is_ours = MAGIC in self._headers  # If not, the first save clears everything.
        version = self._sector.version(start, book.magic) if is_ours else 0
        if self._sector.size < end:
            self._keep_out(book, RAM, f"need {end} bytes of nvm, so they last until power-off")
        elif version > VERSION:
            self._keep_out(book, NEWER, "are in a newer format, so none is saved: update")
        elif version:
            self._headers.add(book.magic)
        elif is_ours and not self._sector.is_unused(start, end):
            # An erase would make room, but would put the other facts at risk.
            self._keep_out(book, RAM, "are not saved, as other data is in the way: " + CURE)

    def _write_headers(self, book: Book) -> None:
        if MAGIC not in self._headers:
            if not self._sector.is_unused(0, self._sector.size):
                self._sector.erase(bytearray(sector.SIZE))  # It has no facts of ours.
            self._sector.write_header(0, MAGIC)
            self._headers.add(MAGIC)
        if book.magic and book.magic not in self._headers:
            self._sector.write_header(book.address - HEADERS_SIZE, book.magic)
            self._headers.add(book.magic)

    def _load(self, book: Book) -> "books.Page":
        page = memoryview(self._image)[book.address : book.address + book.size]
        try:
            if self._state == FLASH and book.magic:
                self._find_header_of(book)
            for start, end in book.stretches():
                page[start:end] = self._stored(book, start, end)
        except FAULTS as problem:
            self._book_states[book] = RAM
            self._warn_of(problem)
            return super()._load(book)
        spoiled = book.spoiled_places(page)
        for place in spoiled:
            page[place] = BLANK
        if spoiled:
            self._warn(f"{len(spoiled)} bytes of the memory are spoiled: {CURE}")
        return page

    def _stored(self, book: Book, start: int, end: int) -> bytes | bytearray:
        if (book.magic or MAGIC) in self._headers:
            return self._sector.read(book.address + start, book.address + end)
        return bytes([BLANK]) * (end - start)

    def _unsaved(self, book: Book) -> list[int]:
        page, places = self.page(book), []
        for start, end in book.stretches():
            known, stored = bytes(page[start:end]), self._stored(book, start, end)
            if known != stored:
                pairs = enumerate(zip(known, stored), start)
                places += [at for at, (byte, old) in pairs if byte not in (BLANK, old)]
        return places

    def _keep_out(self, book: Book, state: str, problem: str) -> None:
        self._book_states[book] = state
        self._warn(f"the {book.name} facts {problem}")

    def _warn_of(self, problem: Exception) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(f"flash cannot be used ({problem}): lessons last until power-off")

    def _warn(self, text: str) -> None:
        self._tell(events.Warned(text))
