"""Forgetting, which is hard to do by accident: hold G for 5 s, let go, then press E."""

from engine import events, go
from engine.colors import OFF, RED, blink
from engine.memory import Memory
from engine.rules import CENTRE, LETTERS
from engine.screens import Screen

FILL_MS = 4000  # The first second of the hold passed in the menu.
STUCK_MS = 30_000  # No finger holds on this long.
CONFIRM_MS = 3000


class Forget(Screen):
    def __init__(self, memory: Memory, tell: "events.Tell") -> None:
        super().__init__()
        self._memory = memory
        self._tell = tell
        self._asking = False

    def tick(self) -> "go.Route | None":
        return (go.MENU,) if self.age >= (CONFIRM_MS if self._asking else STUCK_MS) else None

    def release(self, square: int) -> "go.Route | None":
        if LETTERS[square] != "G" or self.age < FILL_MS:
            return (go.MENU,)
        self._asking = True
        self.age = 0
        self._tell((events.ASKED_TO_FORGET,))
        return None

    def press(self, square: int) -> "go.Route":
        if self._asking and square == CENTRE and self._memory.forget():
            self._tell((events.FORGOT,))
        return (go.MENU,)

    def colors(self) -> list[int]:
        if self._asking:
            return [OFF] * 4 + [blink(RED, self.age)] + [OFF] * 4
        lit = min(9, 1 + self.age * 8 // FILL_MS)
        return [RED] * lit + [OFF] * (9 - lit)
