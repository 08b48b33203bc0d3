"""A screen is one thing that the keys can show. These are the base classes."""

from engine import events, routes
from engine.colors import FAINT, OFF, WHITE, blink, dim, pulse
from engine.grid import Grid
from engine.rules import OTHER_SIDE, SQUARES, Position
from engine.settings import Settings

KNOB_KEY = 12  # Keys 0 to 8 are the squares. A MacroPad's bottom row is 9 to 11.
TO_MENU = routes.ToMenu()
REFUSED_MS = 400


class Screen:
    """Handles input and gives colours. A handler returns a route to follow, or None to stay."""

    def __init__(self, tell: "events.Tell", waiting: bool = False) -> None:
        self.tell = tell
        self.waiting = waiting  # whether it is waiting for a person
        self.is_watched = False  # The toy plays itself, and any of the nine keys stops that.
        self.age = 0  # the milliseconds since it opened, which the toy counts

    def tick(self) -> "routes.Route | None":
        """Handles the passing of time, after `age` has grown."""

    def press(self, square: int) -> "routes.Route | None":
        """Handles a press of one of the nine keys."""

    def release(self, key: int) -> "routes.Route | None":
        """Handles the release of any key."""

    def hold(self, square: int) -> "routes.Route | None":
        """Returns where to go if this key, which is about to be pressed, stays down."""
        return None if self.is_watched else TO_MENU

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        """Returns the routes of the three bottom keys. A key that has a route is lit."""
        return TO_MENU, None, None

    def press_extra(self, key: int) -> "routes.Route | None":
        """Handles a press of a bottom key or of the knob."""
        return routes.SwitchSound() if key == KNOB_KEY else self.bottom_row()[key - 9]

    def turn_knob(self, clicks: int) -> "routes.Route | None":
        """Handles a turn of the knob, which is clockwise if `clicks` is positive."""

    def hint(self) -> None:
        """Handles a request for a hint."""
        self.tell(events.Failed("there is no hint now: ask when it is your turn"))

    def leave(self) -> None:
        """Finishes up, just before another screen replaces this one."""

    def colors(self) -> list[int]:
        """Returns the current colours of A to I."""
        raise NotImplementedError


def marks_of(position: Position, settings: Settings) -> list[int]:
    """Returns the colour of each square's mark, or OFF for an empty square."""
    # This runs between a press and its light, and reading the bits is quicker than `position.at`.
    mine, theirs = settings.color_of(position.turn), settings.color_of(OTHER_SIDE[position.turn])
    return [
        mine if position.mine >> square & 1 else theirs if position.theirs >> square & 1 else OFF
        for square in SQUARES
    ]


class GridScreen(Screen):
    """The base class of a game and a puzzle. Its age restarts at every move."""

    def __init__(self, tell: "events.Tell", grid: Grid, settings: Settings) -> None:
        super().__init__(tell, grid.is_persons_turn())
        self.grid = grid
        self._settings = settings
        self._marks = marks_of(grid.position, settings)
        self._still = self._still_colors()
        self._pulsing: list[int] = []
        # the age at which the newest mark takes its own colour and starts to pulse
        self.settled_at = 0
        self.hinted: int | None = None
        self._refused = self._refused_until = 0

    def press(self, square: int) -> "routes.Route | None":
        if self.waiting and self._marks[square]:
            self._refused, self._refused_until = square, self.age + REFUSED_MS
            self.grid.refuse(square)
        elif self.waiting:
            self.grid.move(square)
            self._show_move(square)
        return None

    def colors(self) -> list[int]:
        colors = list(self._still)
        # A pulsing mark must not look like a fading one.
        lowest = 55 if self.grid.position.MARKS_FADE else 40
        for square in self._pulsing:
            colors[square] = pulse(colors[square], self.age - self.settled_at, lowest)
        if self.age < self._refused_until:
            left = self._refused_until - self.age - 1
            colors[self._refused] = blink(self._marks[self._refused], left, 200)
        if self.hinted is not None:
            colors[self.hinted] = blink(WHITE, self.age)
        return colors

    def _show_move(self, square: int) -> None:
        self.waiting = self.grid.is_persons_turn()
        self._marks = marks_of(self.grid.position, self._settings)
        self._still = self._still_colors()
        self._pulsing, self.hinted = [square], None
        self.age = self._refused_until = self.settled_at = 0

    def _still_colors(self) -> list[int]:
        """Returns the colours without any animation."""
        position, free = self.grid.position, self._free_color() if self.waiting else OFF
        return [
            dim(mark, 20) if position.is_fading(square) else mark or free
            for square, mark in enumerate(self._marks)
        ]

    def _free_color(self) -> int:
        return FAINT
