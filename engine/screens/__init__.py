"""One small class for each thing that the grid can show."""

from engine import go


class Screen:
    """Each input is answered with a route for the toy to follow, or with None to stay."""

    def __init__(self, waiting: bool = False, patience: int = 1) -> None:
        self.waiting = waiting  # for a person
        self.patience = patience  # how many times the usual wait it stays awake
        self.age = 0  # milliseconds, counted by the toy

    def tick(self) -> "go.Route | None":
        """Time has passed."""

    def press(self, square: int) -> "go.Route | None":
        """A key went down."""

    def release(self, square: int) -> "go.Route | None":
        """A key came up."""

    def hold(self, square: int) -> "go.Route | None":
        """Where to go if this key, which is about to be pressed, stays down."""
        return (go.MENU,)

    def colors(self) -> list[int]:
        """The colours of A to I, now."""
        raise NotImplementedError
