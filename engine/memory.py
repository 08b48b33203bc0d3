"""What the opponent knows. A fact says that a move to some pattern won, tied or lost."""

from engine.perfect_table import SAFE_PATTERNS
from engine.places import PLACES

KINDS = ("won", "tied", "lost")


def can_be_true(kind: str, pattern: int) -> bool:
    return pattern in PLACES and not (kind == "lost" and pattern in SAFE_PATTERNS)


class Memory:
    """Facts held in RAM. A subclass can make them last."""

    def __init__(self) -> None:
        self.patterns: dict[str, set[int]] = {kind: set() for kind in KINDS}
        self.saved = 0  # how many facts would outlive a power cut

    def add(self, kind: str, pattern: int) -> bool:
        """Add a fact, and say whether it was new."""
        if pattern in self.patterns[kind]:
            return False
        self.patterns[kind].add(pattern)
        return True

    def forget(self) -> bool:
        """Drop every fact, and say whether that worked."""
        for patterns in self.patterns.values():
            patterns.clear()
        self.saved = 0
        return True
