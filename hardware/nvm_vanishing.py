"""The facts of vanishing marks in flash: a byte for each pattern, past the first 1,024."""

from engine.memory import UNKNOWN, VERDICT_PLACES, VERDICTS
from hardware.sector import Sector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAGIC = b"TTTVAN"
VERSION = 1
HEADER_AT = 976  # Within the first 1,024 bytes, so whatever clears the memory disowns these too.
FACTS_AT = 1024
END = FACTS_AT + VERDICT_PLACES
CURE = "back up, forget, restore"


class VanishingPages:
    def __init__(self, sector: Sector, warn: "Callable[[str], None]") -> None:
        self.state = "flash" if sector.size >= END else "ram"
        self._sector = sector
        self._warn = warn
        self._has_header = False

    def load(self, verdicts: bytearray, memory_is_ours: bool) -> None:
        sector = self._sector
        version = sector.version(HEADER_AT, MAGIC) if memory_is_ours else 0
        if sector.size < END:
            self._stay_in_ram(f"need {END} bytes of nvm, so their lessons last until power-off")
        elif version > VERSION:
            self._stay_in_ram("are stored in a newer format, so nothing is saved: update")
            self.state = "newer"
        elif version:
            self._has_header = True
            self._read_facts(verdicts)
        elif sector.free_slot(HEADER_AT) < 0 or not sector.is_blank(FACTS_AT, END):
            # An erase would make room, but would put the other facts at risk.
            self._stay_in_ram("are not saved, as other data is in the way: " + CURE)

    def save(self, place: int, verdict: int) -> bool:
        if not self._has_header:
            self._sector.write_header(HEADER_AT, MAGIC, VERSION)
            self._has_header = True
        return self._sector.write_once(FACTS_AT + place, verdict)

    def _read_facts(self, verdicts: bytearray) -> None:
        stored = bytes(self._sector.read(FACTS_AT, END))
        meaningful = bytes([UNKNOWN] + list(VERDICTS.values()))
        verdicts[:] = stored
        if stored.strip(meaningful):
            spoiled = [
                place for place, byte in enumerate(stored) if bytes([byte]) not in meaningful
            ]
            for place in spoiled:
                verdicts[place] = UNKNOWN
            self._warn(f"{len(spoiled)} bytes of the memory are spoiled: {CURE}")

    def _stay_in_ram(self, problem: str) -> None:
        self.state = "ram"
        self._warn("vanishing marks " + problem)
