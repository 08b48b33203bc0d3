"""The end of a game: who won, and what it taught the opponent."""

from engine import events, go
from engine.colors import BLUE, CYAN, GREEN, PINK, RED, VIOLET, WHITE, YELLOW, blink, dim, pulse
from engine.match import Match
from engine.progress import SHOW_MS
from engine.screens import TO_MENU, Screen

DEAF_MS = 500  # A late press was meant for the game, not for a rematch.
SEEN_MS = 2000  # Then comes the next game that is watched, or the progress.
FINALE_MS = 8000
RIPPLE = ((4,), (1, 3, 5, 7), (0, 2, 6, 8))  # rings, from the centre outwards
RING_MS = 160
RAINBOW = (RED, 0xFF6000, YELLOW, GREEN, CYAN, BLUE, VIOLET, PINK)
AROUND = (0, 1, 2, 7, -1, 3, 6, 5, 4)  # each key's place on the rim, clockwise


class Result(Screen):
    def __init__(self, tell: "events.Tell", match: Match, marks: list[int]) -> None:
        super().__init__(tell, patience=10 if match.is_watched else 1)
        self.busy = match.before_lesson is not None  # until the traps have been counted again
        self._match = match
        self._marks = marks
        self._advanced = self._unbeatable = False

    def tick(self) -> "go.Route | None":
        match, progress = self._match, self._match.progress
        if self.busy and match.before_lesson and progress.is_ready():
            traps, keys = match.before_lesson
            self.busy = False
            self._advanced = progress.keys > keys
            self._unbeatable = bool(traps) and progress.traps == 0
            if self._unbeatable:
                self.tell((events.UNBEATABLE,))
        if match.is_watched and self.waiting and self.age >= SEEN_MS:
            return go.NEXT_GAME, match
        self.waiting = self.age >= DEAF_MS and not self.busy
        return None

    def press(self, square: int) -> "go.Route | None":
        if self._match.is_watched:
            return TO_MENU
        return (go.NEXT_GAME, self._match) if self.age >= DEAF_MS else None

    def hold(self, square: int) -> "go.Route | None":
        return None if self._match.is_watched else TO_MENU

    def colors(self) -> list[int]:
        later, line = self.age - SEEN_MS, self._match.position.winning_squares
        if self._unbeatable and 0 <= later < FINALE_MS:
            return [WHITE if at < 0 else RAINBOW[(at - later // 120) % 8] for at in AROUND]
        if self._advanced and 0 <= later < SHOW_MS:
            return self._match.progress.colors(later)
        # There are two colours of mark, so each effect is worked out twice and not nine times.
        shades = {mark: dim(mark) if line else pulse(mark, self.age) for mark in set(self._marks)}
        lit = blink(WHITE, self.age)
        colors = [
            mark & lit if line >> square & 1 else shades[mark]
            for square, mark in enumerate(self._marks)
        ]
        if self._match.before_lesson and self.age < len(RIPPLE) * RING_MS:
            for square in RIPPLE[self.age // RING_MS]:
                colors[square] = GREEN
        return colors
