"""The end of a game: who won, and whether it taught the opponent anything."""

from engine.colors import GREEN, blink, dim, pulse
from engine.screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.screens.game import Game

DEAF_MS = 500  # A late press was meant for the game, not for a rematch.
WATCH_AGAIN_MS = 2000
RIPPLE = ((4,), (1, 3, 5, 7), (0, 2, 6, 8))  # rings, from the centre outwards
RING_MS = 160


class Result(Screen):
    def __init__(self, game: "Game", taught: bool) -> None:
        super().__init__(game.toy)
        self._game = game
        self._taught = taught
        self.may_sleep = not game.watching
        self.toy.say(f"result {game.position.result} {game.position.moves}")

    def tick(self) -> None:
        if self._game.watching and self.waiting and self.age >= WATCH_AGAIN_MS:
            self.toy.start_game(*self._game.names)
        self.waiting = self.age >= DEAF_MS

    def press(self, square: int) -> None:
        if self._game.watching:
            self.toy.open_menu()
        elif self.waiting:
            self.toy.start_game(*self._game.names)

    def colors(self) -> list[int]:
        marks, line = self._game.marks, self._game.position.winning_squares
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
