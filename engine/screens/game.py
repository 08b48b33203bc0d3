"""The screen of a game in progress."""

from engine import events, opponents, routes
from engine.colors import BAD, FAINT, GOOD, GREEN, RED, dim, flash
from engine.gestures import Gestures
from engine.match import Match
from engine.screens import TO_MENU, GridScreen
from engine.settings import Settings

REMEMBERED_MS = 320  # A move from memory is green for this long, and only then pulses.


class Game(GridScreen):
    """Takes a person's moves, and shows what the computer is thinking before it replies."""

    def __init__(
        self, tell: "events.Tell", match: Match, settings: Settings, gestures: Gestures
    ) -> None:
        match.start_game()
        self.match = match
        super().__init__(tell, match, settings)
        self.is_watched = not match.people
        self._gestures = gestures
        self._is_announced = False  # whether the parts know that mine.py is about to run
        self._reply_at = 0  # the age at which the computer moves
        self.thought: opponents.Turn | None = None
        self._player_error = ""  # the error from mine.py, if any

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, routes.Hint() if self.waiting else None, None

    def hint(self) -> None:
        self.hinted = self.match.hint()

    def tick(self) -> "routes.Route | None":
        """Does the slow work, which is kept out of `press` so that a press lights first."""
        self.match.report_progress()
        if self.match.position.result:
            return routes.ToResult(self.match) if self.age >= self.settled_at else None
        if not self.waiting:
            return None if self._gestures.is_busy() else self._take_computers_turn()
        hint_ms = self._settings.hint_seconds * 1000
        if hint_ms and self.age >= hint_ms and self.hinted is None:
            self.hint()
        return None

    def leave(self) -> None:
        """Counts a finished game, even if the person leaves before its result is shown."""
        if self.match.position.result:
            self.match.finish_game()

    def colors(self) -> list[int]:
        colors, age, thought = super().colors(), self.age, self.thought
        if age < self.settled_at:
            colors[self._pulsing[0]] = flash(GREEN, age, GOOD)
        if thought:
            for square in thought.avoided:
                colors[square] = flash(dim(RED, 30), age, BAD)
        if thought and thought.category == opponents.REMEMBERED_WIN:
            for square in thought.moves:
                colors[square] = flash(GREEN, age, GOOD)
        return colors

    def _take_computers_turn(self) -> "routes.Route | None":
        """Takes one step of the turn, so that the parts and the keys are served between steps."""
        if self._player_error:
            self.tell(events.Failed(self._player_error))
            return TO_MENU
        if self.thought:
            if self.age >= self._reply_at:
                self._reply(self.thought)
        elif self._is_announced or not self.match.is_own_players_turn():
            self._think()
        elif self.age >= self._settings.think_ms // 2:  # The last move's note has ended.
            self._is_announced = True
            self.tell(events.OwnPlayerAboutToRun())
        return None

    def _think(self) -> None:
        try:
            self.thought = self.match.think()
        except opponents.PlayerError as error:
            self._player_error = str(error)
            return
        pause = self._settings.think_ms * (2 if self.thought.avoided else 1)
        # Half of the pause comes after the thinking, so it shows even after a slow press.
        self._reply_at = max(pause, self.age + pause // 2)

    def _reply(self, thought: opponents.Turn) -> None:
        self.thought, self._is_announced = None, False
        self._show_move(self.match.play(thought))
        self.settled_at = REMEMBERED_MS if thought.category >= opponents.REMEMBERED else 0

    def _free_color(self) -> int:
        """Returns the colour of an empty square, which shows two people whose turn it is.

        With vanishing marks it stays grey, since a dim colour would look like a fading mark.
        """
        position = self.match.position
        if self.match.people < 2 or position.MARKS_FADE:
            return FAINT
        return dim(self._settings.color_of(position.turn), 5) or FAINT
