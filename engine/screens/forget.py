"""Forgetting, which is hard to do by accident: hold G for 5 s, let go, then press E."""

from engine.colors import OFF, RED, blink
from engine.rules import CENTRE, LETTERS
from engine.screens import Screen

FILL_MS = 4000  # The first second of the hold passed in the menu.
STUCK_MS = 30_000  # No finger holds on this long.
CONFIRM_MS = 3000


class Forget(Screen):
    _asking = False

    def tick(self) -> None:
        if self.age >= (CONFIRM_MS if self._asking else STUCK_MS):
            self.toy.open_menu()

    def release(self, square: int) -> None:
        if LETTERS[square] == "G" and self.age >= FILL_MS:
            self._asking = True
            self.age = 0
            self.toy.say("forget? press E within 3 s")
        else:
            self.toy.open_menu()

    def press(self, square: int) -> None:
        if self._asking and square == CENTRE and self.toy.memory.forget():
            self.toy.say("forgot everything")
        self.toy.open_menu()

    def colors(self) -> list[int]:
        if self._asking:
            return [OFF] * 4 + [blink(RED, self.age)] + [OFF] * 4
        lit = min(9, 1 + self.age * 8 // FILL_MS)
        return [RED] * lit + [OFF] * (9 - lit)
