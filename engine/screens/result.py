"""How a game or a puzzle ends: who won, and what was gained."""

from engine import events, routes
from engine.colors import GREEN, OFF, PINK, blink, dim, pulse, rainbow
from engine.match import Match
from engine.rules import Position
from engine.screens import Screen, marks_of
from engine.screens.progress import SHOW_MS, gauge
from engine.settings import Settings

DEAF_MS = 500  # A late press was meant for the game, not for a rematch.
SEEN_MS = 2000  # Then comes the next game that is watched, or the progress.
CHEER_MS, FINALE_MS = 2500, 8000  # of rainbow
RIPPLE = ((4,), (1, 3, 5, 7), (0, 2, 6, 8))  # rings, from the centre outwards
RING_MS = 160


class Ending(Screen):
    """The last marks. A key leads on to `onward`."""

    def __init__(
        self, tell: "events.Tell", position: Position, settings: Settings, onward: "routes.Route"
    ) -> None:
        super().__init__(tell)
        self.position = position
        self._marks = marks_of(position, settings)
        self.onward = onward
        self._ripple, self._rainbow_ms = OFF, 0
        self._gauge_keys: int | None = None
        self._gauge_color = GREEN

    def tick(self) -> "routes.Route | None":
        self.waiting = self.age >= DEAF_MS
        return None

    def press(self, square: int) -> "routes.Route | None":
        return self.onward if self.age >= DEAF_MS else None

    def phase(self) -> str:
        """The marks come first, then any rainbow, then any gauge, and then the marks again."""
        later = self.age - SEEN_MS
        if 0 <= later < self._rainbow_ms:
            return "rainbow"
        if self._gauge_keys is not None and 0 <= later - self._rainbow_ms < SHOW_MS:
            return "gauge"
        return "marks"

    def colors(self) -> list[int]:
        phase, later, line = self.phase(), self.age - SEEN_MS, self.position.line
        if phase == "rainbow":
            return rainbow(later)
        if phase == "gauge":
            return gauge(self._gauge_keys or 0, later - self._rainbow_ms, self._gauge_color)
        if line:
            marks = enumerate(self._marks)
            colors = [blink(mark, self.age) if line >> at & 1 else dim(mark) for at, mark in marks]
        else:
            colors = [pulse(mark, self.age) for mark in self._marks]
        if self._ripple and self.age < len(RIPPLE) * RING_MS:
            for square in RIPPLE[self.age // RING_MS]:
                colors[square] = self._ripple
        return colors


class Result(Ending):
    def __init__(self, tell: "events.Tell", match: Match, settings: Settings) -> None:
        super().__init__(tell, match.position, settings, routes.ToRematch(match))
        self.is_watched = not match.people
        self._ripple = GREEN if match.has_taught else OFF
        self._gauge_keys = match.keys_lit
        if match.made_unbeatable:
            self._rainbow_ms = FINALE_MS
        if match.level is not None:
            self._rainbow_ms = CHEER_MS if match.is_best_level else 0
            self._gauge_keys, self._gauge_color = match.level, PINK

    def tick(self) -> "routes.Route | None":
        if self.is_watched and self.waiting and self.age >= SEEN_MS:
            return self.onward
        return super().tick()
