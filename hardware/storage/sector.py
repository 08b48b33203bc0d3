"""`microcontroller.nvm`, written with care.

Writing over any byte but 0xFF erases the whole sector, and a power cut then loses all of it.
"""

from engine import TYPE_CHECKING
from engine.books import STRIDE

if TYPE_CHECKING:
    from typing import Protocol

    class Nvm(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, index: slice) -> bytearray: ...
        def __setitem__(self, index: slice, value: bytes | memoryview) -> None: ...


SIZE = 4096
VERSION = 1
HEADER_SIZE, VERSION_AT = 8, 6
HEADER_SLOTS = (0, 8, 16, 24, 32, 40)  # If a cut spoils a header, the next slot is used.
HEADERS_SIZE = 48
NOT_KEPT = "it did not keep what was written"


def bits_apart(one: bytes | bytearray, other: bytes) -> int:
    return bin(int.from_bytes(one, "big") ^ int.from_bytes(other, "big")).count("1")


def _header(magic: bytes, version: int) -> bytes:
    """The last byte is the version inverted, so a write that is cut short is seen to be."""
    return magic + bytes([version, version ^ 0xFF])


class Sector:
    def __init__(self, nvm: "Nvm | None") -> None:
        self._nvm: Nvm = bytearray() if nvm is None else nvm
        self.size = min(len(self._nvm), SIZE)

    def read(self, start: int, stop: int) -> bytearray:
        return self._nvm[start:stop]

    def is_blank(self, start: int, stop: int) -> bool:
        for at in range(start, stop, STRIDE):
            stretch = self._nvm[at : min(at + STRIDE, stop)]
            if stretch != b"\xff" * len(stretch):
                return False
        return True

    def write(self, start: int, data: bytes) -> None:
        self._nvm[start : start + len(data)] = data
        if self._nvm[start : start + len(data)] != data:  # The chip itself always reports success.
            raise OSError(NOT_KEPT)

    def write_once(self, address: int, byte: int) -> bool:
        """Says whether the place was free."""
        is_free = self.is_blank(address, address + 1)
        if is_free:
            self.write(address, bytes([byte]))
        return is_free

    def erase(self, room: bytearray) -> None:
        """It takes one write of the whole sector, for which it overwrites `room`."""
        if self.is_blank(0, self.size):
            return
        for at in range(0, SIZE, STRIDE):
            room[at : at + STRIDE] = b"\xff" * STRIDE
        self._nvm[0 : self.size] = memoryview(room)[: self.size]
        if not self.is_blank(0, self.size):
            raise OSError(NOT_KEPT)

    def version(self, start: int, magic: bytes) -> int:
        """That of the header among the slots from `start`, or 0."""
        slots = [self.read(start + at, start + at + HEADER_SIZE) for at in HEADER_SLOTS]
        whole = [slot[VERSION_AT] for slot in slots if slot == _header(magic, slot[VERSION_AT])]
        if whole:
            return max(whole)
        # No fact is written under a torn header. So one that has facts was whole once.
        is_one_bit_off = any(bits_apart(slot, _header(magic, VERSION)) == 1 for slot in slots)
        if is_one_bit_off and not self.is_blank(start + HEADERS_SIZE, self.size):
            return VERSION
        return 0

    def is_unused(self, start: int, stop: int) -> bool:
        """Whether there is a slot for a header at `start`, and nothing after the slots."""
        return self._free_slot(start) >= 0 and self.is_blank(start + HEADERS_SIZE, stop)

    def _free_slot(self, start: int) -> int:
        for slot in HEADER_SLOTS:
            if self.is_blank(start + slot, start + slot + HEADER_SIZE):
                return start + slot
        return -1

    def write_header(self, start: int, magic: bytes) -> None:
        slot = self._free_slot(start)
        if slot < 0:
            raise OSError("it has no room for a header")
        self.write(slot, _header(magic, VERSION))
