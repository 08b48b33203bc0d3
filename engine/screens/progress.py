"""The screen that shows how far the learner has come."""

from engine import events, routes
from engine.colors import FAINT, GREEN
from engine.games import STARS
from engine.memory import Memory
from engine.opponents import Rules, tricks_found
from engine.screens import Screen

SHOW_MS = 3000


def gauge(keys: int, age: int, color: int = GREEN) -> list[int]:
    """Returns the colours of a bar that fills, one key at a time, up to `keys`."""
    lit = min(keys, age // 100 + 1)
    return [color] * lit + [FAINT] * (9 - lit)


class ProgressScreen(Screen):
    """Covers another screen for a moment, so a game in progress is not lost."""

    def __init__(self, tell: "events.Tell", rules: Rules, memory: Memory) -> None:
        super().__init__(tell)
        progress = rules.progress(memory)
        self._keys = progress.keys
        tricks, stars = tricks_found(rules, memory), memory.count(STARS)
        tell(events.ProgressShown(progress.traps, progress.facts, tricks, stars))

    def tick(self) -> "routes.Route | None":
        return routes.Uncover() if self.age >= SHOW_MS else None

    def hold(self, square: int) -> None:
        return None

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return None, None, None

    def leave(self) -> None:
        self.tell(events.ProgressHidden())

    def colors(self) -> list[int]:
        return gauge(self._keys, self.age)
