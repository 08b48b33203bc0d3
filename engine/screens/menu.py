"""The menu: the top row and I start a game, D to H choose the opponent."""

from engine import events, go
from engine.colors import CYAN, GREEN, OFF, PINK, RED, VIOLET, WHITE, YELLOW, blink, dim, pulse
from engine.options import Options
from engine.screens import TO_MENU, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    Job = tuple[str, str, int, go.Route]

BACK: "Job" = ("", "", 0, TO_MENU)
# For A to I, the job of a press and that of a hold: a name, a note, a colour and a route.
KEYS: "tuple[tuple[Job, Job], ...]" = (
    (("play X", "you go first", 0, (go.GAME, True, False)), BACK),
    (("friends", "two players", 0, (go.GAME, True, True)), BACK),
    (("play O", "it goes first", 0, (go.GAME, False, True)), BACK),
    (("random", "anything goes", YELLOW, (go.CHOOSE, "random")),
     ("other rules", "", 0, (go.RULES, None))),
    (("classic", "repeats its wins", CYAN, (go.CHOOSE, "classic")),
     ("progress", "", 0, (go.PROGRESS,))),
    (("ranked", "centre, corners", RED, (go.CHOOSE, "ranked")),
     ("fair", "you win about half", PINK, (go.CHOOSE, "fair"))),
    (("learner", "learns from losses", GREEN, (go.CHOOSE, "learner")),
     ("forget", "", 0, (go.FORGET,))),
    (("perfect", "never loses", WHITE, (go.CHOOSE, "perfect")),
     ("sound", "", 0, (go.SOUND,))),
    (("watch", "it plays itself", VIOLET, (go.GAME, False, False)), BACK),
)  # fmt: skip
# The knob goes through the opponents in the order of their keys, but with fair second.
ON_THE_KNOB = [press[3][1] for press, _ in KEYS if press[3][0] == go.CHOOSE]
ON_THE_KNOB.insert(1, "fair")
SWEEP_MS = 20


class Menu(Screen):
    def __init__(
        self, tell: "events.Tell", opponent: str, fades: bool, options: Options, sweeps: bool
    ) -> None:
        super().__init__(tell, waiting=True)
        self._sweeps = sweeps  # at power-on, when its keys light one after another
        self._opponent = opponent
        self._fades = fades
        self._options = options
        self._colors = [dim(job[2]) if job[3][0] == go.CHOOSE else job[2] for job, _ in KEYS]
        self._chosen = [
            (square, job[2])
            for square, jobs in enumerate(KEYS)
            for job in jobs
            if job[3] == (go.CHOOSE, opponent)
        ]
        tell((events.MENU, opponent))

    def press(self, square: int) -> "go.Route":
        return KEYS[square][0][3]

    def hold(self, square: int) -> "go.Route":
        return KEYS[square][1][3]

    def bottom_row(self) -> "tuple[go.Route | None, ...]":
        return None, (go.PROGRESS,), (go.RULES, None)

    def turn_knob(self, clicks: int) -> "go.Route":
        at = ON_THE_KNOB.index(self._opponent) if self._opponent in ON_THE_KNOB else 0
        return go.CHOOSE, ON_THE_KNOB[(at + clicks) % len(ON_THE_KNOB)]

    def colors(self) -> list[int]:
        x, o = self._options.x_color, self._options.o_color
        colors = [x, blink(x, self.age, 1200) or o, o] + self._colors[3:]
        for square, color in self._chosen:
            colors[square] = pulse(color, self.age)
        if self._fades:  # The top row's marks vanish in turn, as they will in the game.
            square, left = self.age // 800 % 3, 800 - self.age % 800
            colors[square] = dim(colors[square], max(0, left - 300) // 5)
        if self._sweeps and self.age < 9 * SWEEP_MS:
            lit = self.age // SWEEP_MS
            colors[lit:] = [WHITE] + [OFF] * (8 - lit)
        return colors
