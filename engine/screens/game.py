"""A game: the computer's pause, and what it is thinking."""

from engine import events, opponents, routes
from engine.colors import BAD, FAINT, GOOD, GREEN, RED, dim, flash
from engine.match import Match
from engine.screens import TO_MENU
from engine.screens.grid import GridScreen
from engine.settings import Settings

REMEMBERED_MS = 320  # A move that it remembered is green for this long, and only then pulses.


class Game(GridScreen):
    def __init__(self, tell: "events.Tell", match: Match, settings: Settings) -> None:
        match.start_game()
        self._match = match
        super().__init__(tell, match, settings)
        self.is_watched = not match.people
        self._thought: opponents.Turn | None = None

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, routes.Hint() if self.waiting else None, None

    def hint(self) -> None:
        self._hinted = self._match.hint()

    def tick(self) -> "routes.Route | None":
        """The slow work is done here and not at a press, so that the press lights first."""
        self._match.count()
        if self._match.position.result:
            return routes.ToResult(self._match) if self.age >= self._pulse_from else None
        if not self.waiting:
            return self._take_computers_turn()
        hint_ms = self._settings.hint_seconds * 1000
        if hint_ms and self.age >= hint_ms and self._hinted is None:
            self.hint()
        return None

    def leave(self) -> None:
        """A game that is over counts, even if the person leaves before its result is shown."""
        if self._match.position.result:
            self._match.finish_game()

    def colors(self) -> list[int]:
        colors, age, thought = super().colors(), self.age, self._thought
        if age < self._pulse_from:
            colors[self._pulsing[0]] = flash(GREEN, age, GOOD)
        if thought:
            for square in thought.avoided:
                colors[square] = flash(dim(RED, 30), age, BAD)
        if thought and thought.sort == opponents.REMEMBERED_WIN:
            for square in thought.moves:
                colors[square] = flash(GREEN, age, GOOD)
        return colors

    def _take_computers_turn(self) -> "routes.Route | None":
        try:
            thought = self._thought = self._thought or self._match.think()
        except opponents.GuestError as error:
            self.tell(events.Failed(str(error)))
            return TO_MENU
        if self.age >= self._settings.think_ms * (2 if thought.avoided else 1):
            self._thought = None
            self._show_move(self._match.play(thought))
            self._pulse_from = REMEMBERED_MS if thought.sort >= opponents.REMEMBERED else 0
        return None

    def _free_color(self) -> int:
        """Between friends it says whose turn it is. Beside fading marks it would look like one."""
        position = self._match.position
        if self._match.people < 2 or position.MARKS_FADE:
            return FAINT
        return dim(self._settings.color_of(position.turn), 5) or FAINT
