"""What the opponent knows. A fact is a kind, and the pattern of the move that it is about."""

KINDS = ("won", "tied", "lost")
# Vanishing marks has thousands of patterns, so each gets a byte and not a place in a set.
VERDICTS = {"sure": 0xFE, "doomed": 0xFD}
UNKNOWN = 0xFF
VERDICT_PLACES = 3009


class Memory:
    """Facts held in RAM. A subclass can make them last."""

    def __init__(self) -> None:
        self.patterns: dict[str, set[int]] = {kind: set() for kind in KINDS}
        self.changes = 0  # one more for each new fact, and for forgetting
        self.saved = 0  # one more for each fact that would outlive a power cut
        self.fair_level = 2  # never saved
        self._verdicts = bytearray()

    def verdicts(self) -> bytearray:
        if not self._verdicts:
            self._verdicts = self._first_verdicts()
        return self._verdicts

    def add(self, kind: str, pattern: int) -> bool:
        """Add a fact, and say whether it was new."""
        if kind in VERDICTS:
            if self.verdicts()[pattern] != UNKNOWN:
                return False
            self._verdicts[pattern] = VERDICTS[kind]
        elif pattern in self.patterns[kind]:
            return False
        else:
            self.patterns[kind].add(pattern)
        self.changes += 1
        return True

    def forget(self) -> bool:
        """Drop every fact, and say whether that worked."""
        for patterns in self.patterns.values():
            patterns.clear()
        self._verdicts = bytearray()
        self.changes += 1
        self.saved = 0
        return True

    def _first_verdicts(self) -> bytearray:
        return bytearray(b"\xff" * VERDICT_PLACES)
