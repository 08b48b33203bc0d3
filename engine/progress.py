"""How far the learner has come. It is counted a little at each pass, so that no key waits."""

from engine import events
from engine.colors import FAINT, GREEN
from engine.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine import opponents

SHOW_MS = 3000


class Progress:
    def __init__(self, memory: Memory, tell: "events.Tell") -> None:
        self.traps: int | None = None
        self.facts = self.keys = 0
        self._memory = memory
        self._rules: opponents.Rules | None = None
        self._tell = tell
        self._changes = memory.changes  # as they were when the count began
        self._count: Iterator[opponents.Tally | None] | None = None

    def begin(self, rules: "opponents.Rules | None") -> None:
        """Counts afresh. Until there are rules, there is nothing to count."""
        self._rules, self._changes = rules, self._memory.changes
        self._count = rules.count(self._memory) if rules else None

    def is_ready(self) -> bool:
        return not self._count and self._changes == self._memory.changes

    def step(self) -> None:
        if self._changes != self._memory.changes:
            self.begin(self._rules)
        elif self._count:
            tally = next(self._count)
            if tally:
                self.traps, self.facts, self.keys = tally
                self._count = None
                self._tell((events.COUNTED, self.traps, self.facts))

    def finish(self) -> None:
        while not self.is_ready():
            self.step()

    def colors(self, age: int) -> list[int]:
        """The keys light one after another."""
        lit = min(self.keys, age // 100 + 1)
        return [GREEN] * lit + [FAINT] * (9 - lit)
