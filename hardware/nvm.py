"""The memory in flash. Every fact has a byte of its own, and every byte is written once.

Writing over any byte but 0xFF erases the whole sector, and a power cut then loses all of it.
docs/memory.md has the layout and the reasons.
"""

from engine import events
from engine.memory import KINDS, Memory
from engine.places import PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.protocols import Nvm

SIZE = 1024
MAGIC = b"TTTMEM"
VERSION = 1
HEADER = MAGIC + bytes([VERSION, VERSION ^ 0xFF])  # A torn write cannot keep the two opposite.
HEADER_SLOTS = (0, 8, 16, 24, 32, 40)  # A torn header is stepped over.
FORGOTTEN_AT = 48
FACTS_AT = 64
BLANK = 0xFF
FACT = 0xFE  # One bit: a cut cannot leave it half written.
FAULTS = (OSError, RuntimeError, ValueError)


class FlashMemory(Memory):
    def __init__(self, nvm: "Nvm | None", tell: "events.Tell") -> None:
        super().__init__()
        self._nvm: Nvm = bytearray() if nvm is None else nvm
        self._tell = tell
        self._has_header = False
        self.state = "flash"  # or "ram" when flash fails, or "newer" when it must be left alone
        try:
            self._load()
        except FAULTS as problem:
            self._give_up(problem)

    def add(self, kind: str, pattern: int) -> bool:
        is_new = super().add(kind, pattern)
        if is_new and self.state == "flash" and pattern in PLACES:
            address = FACTS_AT + KINDS.index(kind) * len(PLACES) + PLACES.index(pattern)
            try:
                if not self._has_header:
                    self._write_header()
                if self._is_blank(address, address + 1):
                    self._write(address, bytes([FACT]))
                    self.saved += 1
            except FAULTS as problem:
                self._give_up(problem)
        return is_new

    def forget(self) -> bool:
        super().forget()
        if len(self._nvm) < SIZE:
            return True  # Nothing was ever saved.
        try:
            # An erase that is cut short could spare some facts, so first disown them all.
            if self._has_header and self._is_blank(FORGOTTEN_AT, FACTS_AT):
                self._write(FORGOTTEN_AT, bytes(FACTS_AT - FORGOTTEN_AT))
            self._erase()
        except FAULTS as problem:
            self._tell(
                (events.ERROR, f"flash was not cleared ({problem}): old facts may come back")
            )
            self.state = "ram"
            return False
        self.state = "flash"
        return True

    def _load(self) -> None:
        if len(self._nvm) < SIZE:
            raise OSError(f"this board has {len(self._nvm)} bytes of nvm, and needs {SIZE}")
        version = 0
        for slot in HEADER_SLOTS:
            header = self._nvm[slot : slot + len(HEADER)]
            if header[:6] == MAGIC and header[6] ^ header[7] == 0xFF:
                version = max(version, header[6])
        if version > VERSION:
            self.state = "newer"
            self._warn("the memory is in a newer format, so nothing is saved: update")
        elif version and self._is_blank(FORGOTTEN_AT, FACTS_AT):
            self._has_header = True
            self._load_facts()
        elif version:
            self._erase()  # The power went while it was forgetting.
        elif not self._is_blank(FORGOTTEN_AT, SIZE):
            self._warn("nvm holds other data, which the first lesson will replace")

    def _load_facts(self) -> None:
        spoiled = 0
        for number, kind in enumerate(KINDS):
            start = FACTS_AT + number * len(PLACES)
            for pattern, byte in zip(PLACES, self._nvm[start : start + len(PLACES)]):
                if byte == FACT:
                    self.patterns[kind].add(pattern)
                    self.saved += 1
                elif byte != BLANK:
                    spoiled += 1
        if spoiled:
            self._warn(f"{spoiled} bytes of the memory are spoiled: back up, forget, restore")

    def _write_header(self) -> None:
        free = [slot for slot in HEADER_SLOTS if self._is_blank(slot, slot + len(HEADER))]
        if not free or not self._is_blank(FORGOTTEN_AT, SIZE):
            self._erase()  # With no header there are no facts to lose.
            free = [0]
        self._write(free[0], HEADER)
        self._has_header = True

    def _erase(self) -> None:
        self._has_header = False
        if not self._is_blank(0, SIZE):
            self._write(0, b"\xff" * SIZE)

    def _is_blank(self, start: int, stop: int) -> bool:
        return self._nvm[start:stop] == b"\xff" * (stop - start)

    def _write(self, start: int, data: bytes) -> None:
        self._nvm[start : start + len(data)] = data
        if self._nvm[start : start + len(data)] != data:  # The chip itself always reports success.
            raise OSError("it did not keep what was written")

    def _give_up(self, problem: Exception) -> None:
        self.state = "ram"
        self._warn(f"flash cannot be used ({problem}): lessons last until power-off")

    def _warn(self, text: str) -> None:
        self._tell((events.WARNING, text))
