"""The memory in flash. Every fact has a byte of its own, and every byte is written once.

docs/memory.md has the layout and the reasons.
"""

from engine import events
from engine.memory import KINDS, VERDICTS, Memory
from engine.tables import PLACES
from hardware.sector import Sector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.nvm_vanishing import VanishingPages
    from hardware.protocols import Nvm

SIZE = 1024  # Past this lie the facts of vanishing marks.
MAGIC = b"TTTMEM"
VERSION = 1
FORGOTTEN_AT = 48
FACTS_AT = 64
BLANK = 0xFF
FACT = 0xFE  # One bit: a cut cannot leave it half written.
FAULTS = (OSError, RuntimeError, ValueError)


class FlashMemory(Memory):
    def __init__(self, nvm: "Nvm | None", tell: "events.Tell") -> None:
        super().__init__()
        self._sector = Sector(nvm)
        self._tell = tell
        self._has_header = False
        self._pages: VanishingPages | None = None
        self.state = "flash"  # or "ram" when flash fails, or "newer" when it must be left alone
        try:
            self._load()
        except FAULTS as problem:
            self._give_up(problem)

    def state_of(self, kind: str) -> str:
        """The facts of vanishing marks can be kept out of a flash that takes the others."""
        if kind in VERDICTS and self.verdicts() and self._pages and self.state == "flash":
            return self._pages.state
        return self.state

    def add(self, kind: str, pattern: int) -> bool:
        is_new = super().add(kind, pattern)
        if is_new and self.state_of(kind) == "flash" and (kind in VERDICTS or pattern in PLACES):
            try:
                if not self._has_header:
                    self._write_header()
                if kind in KINDS:
                    address = FACTS_AT + KINDS.index(kind) * len(PLACES) + PLACES.index(pattern)
                    self.saved += self._sector.write_once(address, FACT)
                elif self._pages:
                    self.saved += self._pages.save(pattern, VERDICTS[kind])
            except FAULTS as problem:
                self._give_up(problem)
        return is_new

    def forget(self) -> bool:
        super().forget()
        if self._sector.size < SIZE:
            return True  # Nothing was ever saved.
        try:
            # An erase that is cut short could spare some facts, so first disown them all.
            if self._has_header and self._sector.is_blank(FORGOTTEN_AT, FACTS_AT):
                self._sector.write(FORGOTTEN_AT, bytes(FACTS_AT - FORGOTTEN_AT))
            self._has_header = False
            self._sector.erase()
        except FAULTS as problem:
            text = f"flash was not cleared ({problem}): old facts may come back"
            self._tell((events.ERROR, text))
            self.state = "ram"
            return False
        self.state = "flash"
        return True

    def _load(self) -> None:
        sector = self._sector
        if sector.size < SIZE:
            raise OSError(f"this board has {sector.size} bytes of nvm, and needs {SIZE}")
        version = sector.version(0, MAGIC)
        if version > VERSION:
            self.state = "newer"
            self._warn("the memory is in a newer format, so nothing is saved: update")
        elif version and sector.is_blank(FORGOTTEN_AT, FACTS_AT):
            self._has_header = True
            self._load_facts()
        elif version:
            sector.erase()  # The power went while it was forgetting.
        elif not sector.is_blank(FORGOTTEN_AT, SIZE):
            self._warn("nvm holds other data, which the first lesson will replace")

    def _load_facts(self) -> None:
        spoiled = 0
        for number, kind in enumerate(KINDS):
            start, known = FACTS_AT + number * len(PLACES), self.patterns[kind]
            for pattern, byte in zip(PLACES, self._sector.read(start, start + len(PLACES))):
                if byte == FACT:
                    known.add(pattern)
                elif byte != BLANK:
                    spoiled += 1
            self.saved += len(known)
        if spoiled:
            self._warn(f"{spoiled} bytes of the memory are spoiled: back up, forget, restore")

    def _first_verdicts(self) -> bytearray:
        from hardware.nvm_vanishing import VanishingPages

        verdicts = super()._first_verdicts()
        self._pages = VanishingPages(self._sector, self._warn)
        try:
            if self.state == "flash" and (self._has_header or not self._must_take_over()):
                self._pages.load(verdicts, self._has_header)
        except FAULTS as problem:
            self._give_up(problem)
        return verdicts

    def _must_take_over(self) -> bool:
        return self._sector.free_slot(0) < 0 or not self._sector.is_blank(FORGOTTEN_AT, SIZE)

    def _write_header(self) -> None:
        if self._must_take_over():
            self._sector.erase()  # With no header there are no facts to lose.
        self._sector.write_header(0, MAGIC, VERSION)
        self._has_header = True

    def _give_up(self, problem: Exception) -> None:
        self.state = "ram"
        self._warn(f"flash cannot be used ({problem}): lessons last until power-off")

    def _warn(self, text: str) -> None:
        self._tell((events.WARNING, text))
