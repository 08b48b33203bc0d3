"""The virtual board's memory, read and written by the firmware's own code.

This file also runs on MicroPython.
"""

from tictactoe.common.memory.facts import Contents, Facts, facts_of, teach
from tictactoe.common.virtual.flash import SECTOR, Flash

from engine.games import BOOKS
from hardware.console.lines import line_for
from hardware.storage import FORGOTTEN_END, MAGIC, FlashMemory
from hardware.storage.sector import HEADER_SLOTS, HEADERS_SIZE, VERSION, Sector


class FileStore:
    def __init__(self, nvm: Flash) -> None:
        self.warnings: list[str] = []
        self.memory = FlashMemory(nvm, lambda event: self.warnings.append(line_for(event)))

    def read(self) -> Contents:
        return Contents({book: self.memory.state_of(book) for book in BOOKS}, facts_of(self.memory))

    def add(self, facts: Facts) -> int:
        """Says how many were saved."""
        teach(self.memory, facts)
        return self.memory.save()

    def forget(self) -> bool:
        return self.memory.forget()


def is_blank_or_ours(flash: Flash) -> bool:
    if Sector(flash).version(0, MAGIC) or not any(flash.image):
        return True

    def headers(magic: bytes) -> bytes:
        return (magic + bytes([VERSION, VERSION ^ 0xFF])) * len(HEADER_SLOTS)

    # A cut write or erase can only leave bits high. These are the ones that we never lower.
    never_low = bytearray(b"\xfc" * SECTOR)
    never_low[:FORGOTTEN_END] = headers(MAGIC) + bytes(FORGOTTEN_END - HEADERS_SIZE)
    for book in BOOKS:
        if book.magic:
            never_low[book.address - HEADERS_SIZE : book.address] = headers(book.magic)
    return all(byte & bits == bits for byte, bits in zip(flash.image, never_low))
