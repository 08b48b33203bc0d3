"""The end of a game: who won, and whether it taught the opponent anything."""

from engine import events, go
from engine.colors import GREEN, blink, dim, pulse
from engine.rules import Position
from engine.screens import Screen

DEAF_MS = 500  # A late press was meant for the game, not for a rematch.
WATCH_AGAIN_MS = 2000
RIPPLE = ((4,), (1, 3, 5, 7), (0, 2, 6, 8))  # rings, from the centre outwards
RING_MS = 160


class Result(Screen):
    def __init__(
        self, tell: "events.Tell", game: Position, marks: list[int], people: list[bool], new: bool
    ) -> None:
        self._watching = True not in people
        super().__init__(patience=10 if self._watching else 1)
        self._marks = marks
        self._line = game.winning_squares
        self._rematch = go.GAME, people[0], people[1]
        self._taught = new
        tell((events.ENDED, game.result, game.moves))

    def tick(self) -> "go.Route | None":
        if self._watching and self.waiting and self.age >= WATCH_AGAIN_MS:
            return self._rematch
        self.waiting = self.age >= DEAF_MS
        return None

    def press(self, square: int) -> "go.Route | None":
        if self._watching:
            return (go.MENU,)
        return self._rematch if self.waiting else None

    def hold(self, square: int) -> "go.Route | None":
        return None if self._watching else (go.MENU,)

    def colors(self) -> list[int]:
        marks, line = self._marks, self._line
        if line:
            colors = [
                blink(mark, self.age) if line >> square & 1 else dim(mark)
                for square, mark in enumerate(marks)
            ]
        else:
            colors = [pulse(mark, self.age) for mark in marks]
        if self._taught and self.age < len(RIPPLE) * RING_MS:
            for square in RIPPLE[self.age // RING_MS]:
                colors[square] = GREEN
        return colors
