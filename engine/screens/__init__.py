"""One small class for each thing that the grid can show."""

from engine import events, routes

KNOB_KEY = 12  # Keys 0 to 8 are the squares. A MacroPad's bottom row is 9 to 11.
TO_MENU = routes.ToMenu()


class Screen:
    """Each input is answered with a route for the toy to follow, or with None to stay."""

    def __init__(self, tell: "events.Tell", waiting: bool = False) -> None:
        self.tell = tell
        self.waiting = waiting  # for a person
        self.is_watched = False  # The toy plays itself, and any of the nine keys stops that.
        self.age = 0  # milliseconds, counted by the toy

    def tick(self) -> "routes.Route | None":
        """Time has passed."""

    def press(self, square: int) -> "routes.Route | None":
        """One of the nine keys went down."""

    def release(self, key: int) -> "routes.Route | None":
        """A key came up."""

    def hold(self, square: int) -> "routes.Route | None":
        """Where to go if this key, which is about to be pressed, stays down."""
        return None if self.is_watched else TO_MENU

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        """The routes of the three bottom keys. Those that have one are lit."""
        return TO_MENU, None, None

    def press_extra(self, key: int) -> "routes.Route | None":
        return routes.SwitchSound() if key == KNOB_KEY else self.bottom_row()[key - 9]

    def turn_knob(self, clicks: int) -> "routes.Route | None":
        """The knob turned, clockwise if `clicks` is positive."""

    def hint(self) -> None:
        self.tell(events.Failed("there is no hint now: ask when it is your turn"))

    def leave(self) -> None:
        """Another screen is about to take its place."""

    def colors(self) -> list[int]:
        """The colours of A to I, now."""
        raise NotImplementedError
