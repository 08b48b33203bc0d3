"""Power-on: a light runs from A to I."""

from engine.colors import OFF, WHITE
from engine.screens import Screen

STEP_MS = 20


class Sweep(Screen):
    def tick(self) -> None:
        if self.age >= 9 * STEP_MS:
            self.toy.open_menu()

    def press(self, square: int) -> None:
        self.toy.open_menu()
        self.toy.screen.press(square)

    def colors(self) -> list[int]:
        lit = self.age // STEP_MS + 1
        return [WHITE] * lit + [OFF] * (9 - lit)
