"""How far the learner has come. It is counted a little at each pass, so that no key waits."""

from engine import events, opponents
from engine.colors import FAINT, GREEN
from engine.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SHOW_MS = 3000


class Progress:
    def __init__(self, memory: Memory, rules: opponents.Rules, tell: "events.Tell") -> None:
        self.traps: int | None = None
        self.facts = self.keys = 0
        self._memory = memory
        self._rules = rules
        self._tell = tell
        self._changes = memory.changes  # as they were when the count began
        self._count: Iterator[opponents.Tally | None] | None = rules.count(memory)

    def is_ready(self) -> bool:
        return not self._count and self._changes == self._memory.changes

    def step(self) -> None:
        if self._changes != self._memory.changes:
            self._changes = self._memory.changes
            self._count = self._rules.count(self._memory)
        elif self._count:
            tally = next(self._count)
            if tally:
                self.traps, self.facts, self.keys = tally
                self._count = None  # It holds 7 KB.
                self._tell((events.COUNTED, self.traps, self.facts))

    def finish(self) -> None:
        while not self.is_ready():
            self.step()

    def colors(self, age: int) -> list[int]:
        """The keys light one after another."""
        lit = min(self.keys, age // 100 + 1)
        return [GREEN] * lit + [FAINT] * (9 - lit)
