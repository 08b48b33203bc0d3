"""The map of the nine levels, and a puzzle from its opening to its prize."""

from engine import events, routes
from engine.colors import FAINT, GOLD, OFF, RED, WHITE, WRONG, dim, flash, pulse, rainbow
from engine.gestures import Gestures
from engine.memory import Memory
from engine.puzzles import Attempt, stars_by_level, without_a_star
from engine.rules import LETTERS
from engine.screens import TO_MENU, GridScreen, Screen, marks_of
from engine.screens.progress import gauge
from engine.screens.result import CHEER_MS, FINALE_MS, Ending
from engine.settings import Settings

COUNT_MS = 800  # The number of moves is shown for this long, and a little longer for each.
MARK_MS = 250  # Then vanishing marks appear one by one, as their order matters.
STAND_MS = 400  # Then all marks stand still, so that a press meant to skip ahead is not a move.
WRONG_MS = 720


class Map(Screen):
    """Shows the nine levels. A key opens the first puzzle without a star in its level."""

    def __init__(self, tell: "events.Tell", memory: Memory) -> None:
        super().__init__(tell, waiting=True)
        self._memory = memory
        self._stars = stars_by_level(memory)
        tell(events.MapOpened(self._stars))

    def press(self, square: int) -> "routes.Route":
        left = without_a_star(self._memory, square * 9)
        return routes.ToPuzzle(left[0] if left else square * 9)

    def colors(self) -> list[int]:
        """Returns a colour for each level. It brightens with each star, and pulses when full."""
        if min(self._stars) == 9:
            return rainbow(self.age)
        colors = [dim(GOLD, 6 + stars * stars) if stars else FAINT for stars in self._stars]
        full = pulse(GOLD, self.age)
        return [full if stars == 9 else color for stars, color in zip(self._stars, colors)]


class Opening(Screen):
    """Shows how many moves the puzzle takes, and then its marks. A press skips ahead."""

    def __init__(self, tell: "events.Tell", attempt: Attempt, settings: Settings) -> None:
        super().__init__(tell)
        position = attempt.position
        self.attempt = attempt
        self._marks = marks_of(position, settings)
        self._appearing = position.moves[-6:] if position.MARKS_FADE else ""
        self._appear_at = COUNT_MS + 150 * attempt.moves
        self._stand_at = self._appear_at + MARK_MS * len(self._appearing[1:])

    def press(self, square: int) -> None:
        self.age = max(self.age, self._stand_at)

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, None, routes.ToMap()

    def tick(self) -> "routes.Route | None":
        return routes.ToSolving(self.attempt) if self.age >= self._stand_at + STAND_MS else None

    def phase(self) -> str:
        """Returns what is showing: "gauge" or "marks"."""
        return "gauge" if self.age < self._appear_at else "marks"

    def colors(self) -> list[int]:
        if self.phase() == "gauge":
            return gauge(self.attempt.moves, self.age, WHITE)
        hidden = self._appearing[(self.age - self._appear_at) // MARK_MS + 1 :]
        return [OFF if letter in hidden else mark for letter, mark in zip(LETTERS, self._marks)]


class Puzzle(GridScreen):
    """Takes the person's moves, takes back the wrong ones, and plays O's replies."""

    def __init__(
        self, tell: "events.Tell", attempt: Attempt, settings: Settings, gestures: Gestures
    ) -> None:
        super().__init__(tell, attempt, settings)
        self.attempt = attempt
        self._gestures = gestures
        self.tried: int | None = None  # a wrong move whose key may yet become a hold
        self.wrong = self.wrong_until = 0
        self._pulse_the_newest()
        attempt.announce_turn()

    def press(self, square: int) -> None:
        if self.waiting and not self._marks[square] and square not in self.attempt.right_moves():
            self.tried, self.waiting = square, False
        else:
            super().press(square)

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, routes.Hint() if self.waiting else None, routes.ToMap()

    def hint(self) -> None:
        """Shows a hint. It is never automatic, as it costs the star."""
        self.hinted = self.attempt.hint()

    def tick(self) -> "routes.Route | None":
        if self.attempt.position.result:
            return routes.ToPrize(self.attempt)
        if self.tried is not None:
            if not self._gestures.may_be_a_hold():
                self._take_back(self.tried)
        elif not (self.waiting or self._gestures.is_busy()) and self.age >= self._settings.think_ms:
            self._show_move(self.attempt.reply())
        return None

    def leave(self) -> None:
        if self.attempt.position.result:
            self.attempt.finish()

    def colors(self) -> list[int]:
        colors = super().colors()
        if self.age < self.wrong_until:
            colors[self.wrong] = flash(RED, self.age - self.wrong_until + WRONG_MS, WRONG)
        if self.tried is not None:
            colors[self.tried] = self._settings.x_color
        return colors

    def _take_back(self, square: int) -> None:
        is_double_tap = square == self.wrong and self.age < self.wrong_until
        self.wrong, self.wrong_until = square, self.age + WRONG_MS
        self.tried, self.waiting = None, True
        hinted = self.attempt.take_back(square, is_double_tap)
        if hinted is not None:
            self.hinted = hinted

    def _show_move(self, square: int) -> None:
        super()._show_move(square)
        self.wrong_until = 0
        self._pulse_the_newest()

    def _pulse_the_newest(self) -> None:
        """Pulses each side's newest mark, so that a person can tell the order of the three."""
        position = self.attempt.position
        if position.MARKS_FADE:
            self._pulsing = [LETTERS.index(letter) for letter in position.moves[-2:]]


class Prize(Ending):
    """Celebrates a solved puzzle, and leads to the next one or to the map."""

    def __init__(self, tell: "events.Tell", attempt: Attempt, settings: Settings) -> None:
        number = attempt.next_number()
        onward = routes.ToMap() if number is None else routes.ToPuzzle(number)
        super().__init__(tell, attempt.position, settings, onward)
        self._ripple = OFF if attempt.prize == "nothing" else GOLD
        self._rainbow_ms = {"level": CHEER_MS, "all": FINALE_MS}.get(attempt.prize, 0)
        self._gauge_keys, self._gauge_color = attempt.stars_in_level(), GOLD

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, None, routes.ToMap()
