"""What a game and a puzzle both look like: marks, and the keys that are free."""

from engine import events, routes
from engine.colors import FAINT, OFF, WHITE, blink, dim, pulse
from engine.grid import Grid
from engine.rules import SQUARES, Position
from engine.screens import Screen
from engine.settings import Settings

REFUSED_MS = 400


def marks_of(position: Position, settings: Settings) -> list[int]:
    """The colour of each square's mark."""
    colors = {"X": settings.x_color, "O": settings.o_color, None: OFF}
    return [colors[position.at(square)] for square in SQUARES]


class GridScreen(Screen):
    """Its age starts again at every move."""

    def __init__(self, tell: "events.Tell", grid: Grid, settings: Settings) -> None:
        super().__init__(tell, grid.is_persons_turn())
        self._grid = grid
        self._settings = settings
        self._marks = marks_of(grid.position, settings)
        self._still = self._still_colors()
        self._pulsing: list[int] = []
        self._pulse_from = 0  # an age
        self._hinted: int | None = None
        self._refused = self._refused_until = 0

    def press(self, square: int) -> "routes.Route | None":
        if self.waiting and self._marks[square]:
            self._refused, self._refused_until = square, self.age + REFUSED_MS
            self._grid.refuse(square)
        elif self.waiting:
            self._grid.move(square)
            self._show_move(square)
        return None

    def colors(self) -> list[int]:
        colors = list(self._still)
        for square in self._pulsing:
            colors[square] = pulse(colors[square], self.age - self._pulse_from)
        if self.age < self._refused_until:
            left = self._refused_until - self.age - 1
            colors[self._refused] = blink(self._marks[self._refused], left, 200)
        if self._hinted is not None:
            colors[self._hinted] = blink(WHITE, self.age)
        return colors

    def _show_move(self, square: int) -> None:
        self.waiting = self._grid.is_persons_turn()
        self._marks = marks_of(self._grid.position, self._settings)
        self._still = self._still_colors()
        self._pulsing, self._hinted = [square], None
        self.age = self._refused_until = self._pulse_from = 0

    def _still_colors(self) -> list[int]:
        position, free = self._grid.position, self._free_color() if self.waiting else OFF
        marks = enumerate(self._marks)
        return [dim(mark, 20) if position.is_fading(at) else mark or free for at, mark in marks]

    def _free_color(self) -> int:
        return FAINT
