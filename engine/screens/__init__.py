"""One small class for each thing that the grid can show."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.toy import Toy


class Screen:
    waiting = False  # for a person, so typed input can be taken now
    may_sleep = True

    def __init__(self, toy: "Toy") -> None:
        self.toy = toy
        self.age = 0  # milliseconds, counted by the toy

    def tick(self) -> None:
        """Time has passed."""

    def press(self, square: int) -> None:
        """A key went down."""

    def release(self, square: int) -> None:
        """A key came up."""

    def hold(self, square: int) -> None:
        """A key has been down for a second."""
        self.toy.open_menu()

    def colors(self) -> list[int]:
        """The colours of A to I, now."""
        raise NotImplementedError
