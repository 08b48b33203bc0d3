"""A model of `microcontroller.nvm` on an RP2040."""

SECTOR = 4096
PAGE = 256
ERASED = b"\xff" * SECTOR


class Flash:
    def __init__(self, image: bytes = ERASED) -> None:
        self.image = bytearray(image)
        self.erases = 0
        self.programs = 0

    def __len__(self) -> int:
        return len(self.image)

    def __getitem__(self, index: slice) -> bytearray:
        return self.image[index]

    def __setitem__(self, index: slice, data: "bytes | memoryview") -> None:
        start, old = index.start or 0, self.image[index]
        if len(old) != len(data):
            raise ValueError("Slice and value different lengths.")
        if old != ERASED[: len(old)]:
            whole = bytearray(self.image)
            whole[index] = data
            self.erase()
            start, data = 0, bytes(whole)
        while data:
            left_in_page = PAGE - start % PAGE
            self.program(start, bytes(data[:left_in_page]))
            start, data = start + left_in_page, data[left_in_page:]

    def erase(self) -> None:
        self.erases += 1
        self.image[:] = ERASED[: len(self.image)]

    def program(self, start: int, data: bytes) -> None:
        self.programs += 1
        for offset, byte in enumerate(data):
            self.image[start + offset] &= byte  # Programming only ever lowers bits.
