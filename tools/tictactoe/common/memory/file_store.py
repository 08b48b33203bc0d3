"""Reads and writes a virtual board's memory, with the firmware's own code."""

from tictactoe.common.memory.facts import Contents, Facts, facts_of, teach
from tictactoe.common.messages import Message, message
from tictactoe.common.virtual.flash import SECTOR, Flash

from engine.games import BOOKS
from hardware.console.lines import line_for
from hardware.storage import FLASH, FORGOTTEN_AT, FORGOTTEN_END, MAGIC, FlashMemory
from hardware.storage.sector import HEADER_SLOTS, HEADERS_SIZE, VERSION, Sector


class FileStore:
    def __init__(self, nvm: Flash) -> None:
        self._sector = Sector(nvm)
        self.warnings: list[str] = []  # the lines that a toy's console would print
        self.memory = FlashMemory(nvm, lambda event: self.warnings.append(line_for(event)))

    def read(self) -> Contents:
        return Contents({book: self.memory.state_of(book) for book in BOOKS}, facts_of(self.memory))

    def add(self, facts: Facts) -> int:
        """Saves the facts, and returns how many were written."""
        teach(self.memory, facts)
        return self.memory.save()

    def forget(self) -> bool:
        return self.memory.forget()

    def damage(self) -> list[Message]:
        """Returns a clause for each fault in the stored bytes."""
        if not self._sector.version(0, MAGIC):
            is_zeros = not any(self._sector.read(0, SECTOR))  # That is blank on some chips.
            is_blank = is_zeros or self._sector.is_blank(FORGOTTEN_AT, SECTOR)
            return [] if is_blank else [message("memory-file-other-data")]
        faults = []
        for book in BOOKS:
            stored = self._sector.read(book.address, book.address + book.size)
            if self.memory.state_of(book) != FLASH:
                faults.append(message("memory-file-blocked", rules=book.name))
            elif spoiled := book.corrupt_indices(stored):
                faults.append(message("memory-file-spoiled-bytes", bytes=len(spoiled)))
        return faults


def is_blank_or_ours(flash: Flash) -> bool:
    """Returns whether the firmware could have left this image, even after a power cut."""
    if Sector(flash).version(0, MAGIC) or not any(flash.image):
        return True

    def headers(magic: bytes) -> bytes:
        return (magic + bytes([VERSION, VERSION ^ 0xFF])) * len(HEADER_SLOTS)

    # An interrupted write or erase can only leave bits high. The firmware never clears these.
    never_low = bytearray(b"\xfc" * SECTOR)
    never_low[:FORGOTTEN_END] = headers(MAGIC) + bytes(FORGOTTEN_END - HEADERS_SIZE)
    for book in BOOKS:
        if book.magic:
            never_low[book.address - HEADERS_SIZE : book.address] = headers(book.magic)
    return all(byte & bits == bits for byte, bits in zip(flash.image, never_low))
