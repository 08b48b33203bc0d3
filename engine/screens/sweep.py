"""Power-on: a light runs from A to I."""

from engine import go
from engine.colors import OFF, WHITE
from engine.screens import Screen

STEP_MS = 20


class Sweep(Screen):
    def tick(self) -> "go.Route | None":
        return (go.MENU,) if self.age >= 9 * STEP_MS else None

    def press(self, square: int) -> "go.Route":
        return go.MENU_KEY, square

    def hold(self, square: int) -> None:
        return None

    def colors(self) -> list[int]:
        lit = self.age // STEP_MS + 1
        return [WHITE] * lit + [OFF] * (9 - lit)
