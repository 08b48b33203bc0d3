"""The screens that end a game or a puzzle: who won, and what was gained."""

from engine import events, routes
from engine.colors import GREEN, OFF, PINK, blink, dim, pulse, rainbow
from engine.match import Match
from engine.rules import Position
from engine.screens import Screen, marks_of
from engine.screens.progress import SHOW_MS, gauge
from engine.settings import Settings

DEAF_MS = 500  # Presses are ignored for this long, as they were meant for the game.
SEEN_MS = 2000  # The marks show for this long before the progress or the next watched game.
CHEER_MS, FINALE_MS = 2500, 8000  # how long a rainbow lasts
RIPPLE = ((4,), (1, 3, 5, 7), (0, 2, 6, 8))  # rings, from the centre outwards
RING_MS = 160


class Ending(Screen):
    """Shows the final marks and any celebration. A press leads to `onward`."""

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
        """Returns what is showing. The order is "marks", "rainbow", "gauge", "marks" again."""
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
            colors = [
                blink(mark, self.age) if line >> square & 1 else dim(mark)
                for square, mark in enumerate(self._marks)
            ]
        else:
            colors = [pulse(mark, self.age) for mark in self._marks]
        if self._ripple and self.age < len(RIPPLE) * RING_MS:
            for square in RIPPLE[self.age // RING_MS]:
                colors[square] = self._ripple
        return colors


class Result(Ending):
    """The ending of a game, which leads to a rematch."""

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
