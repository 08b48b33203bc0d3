"""The map of the nine levels, a puzzle, and its prize."""

from engine import events, routes
from engine.colors import FAINT, GOLD, OFF, RED, WHITE, WRONG, dim, flash, pulse, rainbow
from engine.memory import Memory
from engine.puzzles import Attempt, stars_by_level, without_a_star
from engine.rules import LETTERS
from engine.screens import TO_MENU, Screen
from engine.screens.grid import GridScreen
from engine.screens.progress import gauge
from engine.screens.result import CHEER_MS, FINALE_MS, Ending
from engine.settings import Settings

COUNT_MS = 800  # The moves to make are shown for this long, and a little more for each.
MARK_MS = 250  # Then vanishing marks appear one by one, as their order matters.
WRONG_MS = 720


class Map(Screen):
    def __init__(self, tell: "events.Tell", memory: Memory) -> None:
        super().__init__(tell, waiting=True)
        self._memory = memory
        self._stars = stars_by_level(memory)
        tell(events.MapOpened(self._stars))

    def press(self, square: int) -> "routes.Route":
        left = without_a_star(self._memory, square * 9)
        return routes.ToPuzzle(left[0] if left else square * 9)

    def colors(self) -> list[int]:
        """A level is brighter for each star, and a full one breathes."""
        if min(self._stars) == 9:
            return rainbow(self.age)
        colors = [dim(GOLD, 6 + stars * stars) if stars else FAINT for stars in self._stars]
        full = pulse(GOLD, self.age)
        return [full if stars == 9 else color for stars, color in zip(self._stars, colors)]


class Puzzle(GridScreen):
    def __init__(self, tell: "events.Tell", attempt: Attempt, settings: Settings) -> None:
        super().__init__(tell, attempt, settings)
        self.waiting = False
        self._attempt = attempt
        self._count_ms = COUNT_MS + 150 * attempt.moves
        position = attempt.position
        self._appearing = position.moves[-6:] if position.MARKS_FADE else ""
        self._is_set_up = False
        self._wrong, self._wrong_until = -1, 0

    def press(self, square: int) -> None:
        if not self._is_set_up:
            self._set_up()  # The marks are not in sight yet, so this is no move.
        elif self.waiting and not self._marks[square] and square not in self._attempt.right_moves():
            self._wrong, self._wrong_until = square, self.age + WRONG_MS
            hinted = self._attempt.take_back(square)
            self._hinted = self._hinted if hinted is None else hinted
        else:
            self._wrong_until = 0
            super().press(square)

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, routes.Hint() if self.waiting else None, routes.ToMap()

    def hint(self) -> None:
        """Only on request, as it costs the star."""
        self._hinted = self._attempt.hint()

    def tick(self) -> "routes.Route | None":
        if self._attempt.position.result:
            return routes.ToPrize(self._attempt)
        if not self._is_set_up:
            if self.age >= self._count_ms + MARK_MS * len(self._appearing):
                self._set_up()
        elif not self.waiting and self.age >= self._settings.think_ms:
            self._show_move(self._attempt.reply())
        return None

    def leave(self) -> None:
        if self._attempt.position.result:
            self._attempt.finish()

    def colors(self) -> list[int]:
        if self._is_set_up:
            colors = super().colors()
            if self.age < self._wrong_until:
                colors[self._wrong] = flash(RED, self.age - self._wrong_until + WRONG_MS, WRONG)
            return colors
        if self.age < self._count_ms:
            return gauge(self._attempt.moves, self.age, WHITE)
        shown = self._appearing[: (self.age - self._count_ms) // MARK_MS + 1]
        return [mark if letter in shown else OFF for letter, mark in zip(LETTERS, self._marks)]

    def _set_up(self) -> None:
        self._is_set_up = self.waiting = True
        self._still = self._still_colors()
        self._attempt.announce_turn()

    def _still_colors(self) -> list[int]:
        """To plan ahead, one must also know which mark goes after the dim one."""
        colors, position = super()._still_colors(), self._grid.position
        for letter in position.moves[-4:-2] if position.MARKS_FADE else "":
            colors[LETTERS.index(letter)] = dim(colors[LETTERS.index(letter)], 55)
        return colors


class Prize(Ending):
    def __init__(self, tell: "events.Tell", attempt: Attempt, settings: Settings) -> None:
        number = attempt.next_number()
        onward = routes.ToMap() if number is None else routes.ToPuzzle(number)
        super().__init__(tell, attempt.position, settings, onward)
        self._ripple = OFF if attempt.prize == "nothing" else GOLD
        self._rainbow_ms = {"level": CHEER_MS, "all": FINALE_MS}.get(attempt.prize, 0)
        self._gauge_keys, self._gauge_color = attempt.stars_in_level(), GOLD

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return TO_MENU, None, routes.ToMap()
