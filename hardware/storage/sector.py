"""Safe access to `microcontroller.nvm`, which is one sector of flash.

Writing over any byte but 0xFF erases the whole sector, and a power cut then loses all of it.
"""

from engine import TYPE_CHECKING
from engine.books import CHUNK_SIZE

if TYPE_CHECKING:
    from typing import Protocol

    class Nvm(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, index: slice) -> bytearray: ...
        def __setitem__(self, index: slice, value: bytes | memoryview) -> None: ...


SIZE = 4096
VERSION = 1
HEADER_SIZE, VERSION_AT = 8, 6
HEADER_SLOTS = (0, 8, 16, 24, 32, 40)  # If a power cut tears a header, the next slot is used.
HEADERS_SIZE = 48
NOT_KEPT = "it did not keep what was written"


def bits_apart(one: bytes | bytearray, other: bytes) -> int:
    """Returns the number of bits in which the two differ."""
    return bin(int.from_bytes(one, "big") ^ int.from_bytes(other, "big")).count("1")


def _header(magic: bytes, version: int) -> bytes:
    """Returns a header. Its last byte is the version inverted, which exposes a torn write."""
    return magic + bytes([version, version ^ 0xFF])


class Sector:
    """Reads and writes the sector, and checks every write by reading it back."""

    def __init__(self, nvm: "Nvm | None") -> None:
        self._nvm: Nvm = bytearray() if nvm is None else nvm
        self.size = min(len(self._nvm), SIZE)

    def read(self, start: int, stop: int) -> bytearray:
        return self._nvm[start:stop]

    def is_blank(self, start: int, stop: int) -> bool:
        for offset in range(start, stop, CHUNK_SIZE):
            chunk = self._nvm[offset : min(offset + CHUNK_SIZE, stop)]
            if chunk != b"\xff" * len(chunk):
                return False
        return True

    def write(self, start: int, data: bytes) -> None:
        self._nvm[start : start + len(data)] = data
        if self._nvm[start : start + len(data)] != data:  # The chip itself always reports success.
            raise OSError(NOT_KEPT)

    def write_once(self, address: int, byte: int) -> bool:
        """Writes the byte only if its address is blank, and returns whether it was."""
        is_free = self.is_blank(address, address + 1)
        if is_free:
            self.write(address, bytes([byte]))
        return is_free

    def erase(self, buffer: bytearray) -> None:
        """Erases the sector. That takes one write of its full size, which overwrites `buffer`."""
        if self.is_blank(0, self.size):
            return
        for offset in range(0, SIZE, CHUNK_SIZE):
            buffer[offset : offset + CHUNK_SIZE] = b"\xff" * CHUNK_SIZE
        self._nvm[0 : self.size] = memoryview(buffer)[: self.size]
        if not self.is_blank(0, self.size):
            raise OSError(NOT_KEPT)

    def version(self, start: int, magic: bytes) -> int:
        """Returns the version of the header in the slots at `start`, or 0 if there is none."""
        slots = [self.read(start + offset, start + offset + HEADER_SIZE) for offset in HEADER_SLOTS]
        versions = [slot[VERSION_AT] for slot in slots if slot == _header(magic, slot[VERSION_AT])]
        if versions:
            return max(versions)
        # Facts are never written under a torn header. So a header that is one bit off, and has
        # facts after it, was once whole.
        is_one_bit_off = any(bits_apart(slot, _header(magic, VERSION)) == 1 for slot in slots)
        if is_one_bit_off and not self.is_blank(start + HEADERS_SIZE, self.size):
            return VERSION
        return 0

    def is_unused(self, start: int, stop: int) -> bool:
        """Returns whether a header slot is free at `start`, and all after the slots is blank."""
        return self._free_slot(start) >= 0 and self.is_blank(start + HEADERS_SIZE, stop)

    def _free_slot(self, start: int) -> int:
        """Returns the address of the first blank header slot, or -1."""
        for slot in HEADER_SLOTS:
            if self.is_blank(start + slot, start + slot + HEADER_SIZE):
                return start + slot
        return -1

    def write_header(self, start: int, magic: bytes) -> None:
        slot = self._free_slot(start)
        if slot < 0:
            raise OSError("it has no room for a header")
        self.write(slot, _header(magic, VERSION))
