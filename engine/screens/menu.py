"""The menu: the top row and I start a game, D to H choose the opponent."""

from engine import events, go
from engine.colors import VIOLET, WHITE, blink, dim
from engine.options import Options
from engine.screens import Screen

# For A to I: a name, a note for the printed card, the route of a press, and that of a hold.
KEYS: "tuple[tuple[str, str, go.Route, go.Route | None], ...]" = (
    ("play X", "you go first", (go.GAME, True, False), (go.MENU,)),
    ("two players", "take turns", (go.GAME, True, True), (go.MENU,)),
    ("play O", "it goes first", (go.GAME, False, True), (go.MENU,)),
    ("random", "anything goes", (go.CHOOSE, "random"), None),
    ("classic", "repeats its wins", (go.CHOOSE, "classic"), None),
    ("ranked", "centre, corners", (go.CHOOSE, "ranked"), None),
    ("learner", "learns from losses", (go.CHOOSE, "learner"), (go.FORGET,)),
    ("perfect", "never loses", (go.CHOOSE, "perfect"), None),
    ("watch", "it plays itself", (go.GAME, False, False), (go.MENU,)),
)


class Menu(Screen):
    def __init__(self, opponent: str, options: Options, tell: "events.Tell") -> None:
        super().__init__(waiting=True)
        self._options = options
        chosen = go.CHOOSE, opponent
        self._choices = [WHITE if chosen in key else dim(WHITE, 8) for key in KEYS[3:8]]
        tell((events.MENU, opponent))

    def press(self, square: int) -> "go.Route":
        return KEYS[square][2]

    def hold(self, square: int) -> "go.Route | None":
        return KEYS[square][3]

    def colors(self) -> list[int]:
        x, o = self._options.x_color, self._options.o_color
        return [x, blink(x, self.age, 1200) or o, o] + self._choices + [VIOLET]
