"""The menu. Keys A, B, C and I start a game, and D to H choose the opponent."""

from engine import NamedTuple, events, routes
from engine.colors import (
    CYAN,
    GREEN,
    LIME,
    OFF,
    PINK,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    dim,
    pulse,
)
from engine.opponents import OWN_PLAYER
from engine.routes import ChooseOpponent, ToMatch
from engine.screens import TO_MENU, Screen
from engine.settings import Settings

# A job is what a press or a hold of a key does. hardware/words.py can give it another name.
Job = NamedTuple("Job", [("name", str), ("color", int), ("route", "routes.Route")])
Key = NamedTuple("Key", [("press", Job), ("hold", Job)])


def _opponent(name: str, color: int) -> Job:
    return Job(name, color, ChooseOpponent(name))


BACK = Job("", OFF, TO_MENU)
KEYS = (  # A to I
    Key(Job("x", OFF, ToMatch(True, False)), BACK),
    Key(Job("friends", OFF, ToMatch(True, True)), _opponent(OWN_PLAYER, LIME)),
    Key(Job("o", OFF, ToMatch(False, True)), BACK),
    Key(_opponent("random", YELLOW), Job("rules", OFF, routes.ChooseRules(None))),
    Key(_opponent("classic", CYAN), Job("progress", OFF, routes.ShowProgress())),
    Key(_opponent("ranked", RED), _opponent("fair", PINK)),
    Key(_opponent("learner", GREEN), Job("forget", OFF, routes.ToForget())),
    Key(_opponent("perfect", WHITE), Job("sound", OFF, routes.SwitchSound())),
    Key(Job("watch", VIOLET, ToMatch(False, False)), Job("puzzles", OFF, routes.ToMap())),
)
# The knob goes through the opponents in the order of their keys, but with fair second.
ON_THE_KNOB = [key.press.route.name for key in KEYS if isinstance(key.press.route, ChooseOpponent)]
ON_THE_KNOB.insert(1, "fair")
RESTING = [dim(job.color) if job.name in ON_THE_KNOB else job.color for job, _ in KEYS]
SWEEP_MS = 20


def jobs_choosing(opponent: str) -> dict[int, Job]:
    """Returns the job that chooses this opponent, keyed by its square, if there is one."""
    return {square: job for square, key in enumerate(KEYS) for job in key if job.name == opponent}


class Menu(Screen):
    """Shows each key's job as a colour, and pulses the chosen opponent."""

    def __init__(
        self,
        tell: "events.Tell",
        opponent: str,
        fades: bool,
        settings: Settings,
        sweeps: bool,
        has_own_player: bool,
    ) -> None:
        super().__init__(tell, waiting=True)
        self._sweeps = sweeps  # At power-on the keys light one after another.
        self._opponent = opponent
        self._fades = fades
        self._on_the_knob = ON_THE_KNOB + ([OWN_PLAYER] if has_own_player else [])
        self._settings = settings
        self._chosen = jobs_choosing(opponent)
        tell(events.MenuOpened(opponent))

    def press(self, square: int) -> "routes.Route":
        return KEYS[square].press.route

    def hold(self, square: int) -> "routes.Route":
        return KEYS[square].hold.route

    def bottom_row(self) -> "tuple[routes.Route | None, ...]":
        return routes.ToMap(), routes.ShowProgress(), routes.ChooseRules(None)

    def turn_knob(self, clicks: int) -> "routes.Route":
        names = self._on_the_knob
        index = names.index(self._opponent) if self._opponent in names else 0
        return ChooseOpponent(names[(index + clicks) % len(names)])

    def colors(self) -> list[int]:
        x, o = self._settings.x_color, self._settings.o_color
        colors = [x, x if self.age % 1200 < 600 else o, o] + RESTING[3:]
        for square, job in self._chosen.items():
            colors[square] = pulse(job.color, self.age)
        if self._fades:  # The top row's marks vanish in turn, as they will in the game.
            square, left = self.age // 800 % 3, 800 - self.age % 800
            colors[square] = dim(colors[square], max(0, left - 300) // 5)
        if self._sweeps and self.age < 9 * SWEEP_MS:
            lit = self.age // SWEEP_MS
            colors[lit:] = [WHITE] + [OFF] * (8 - lit)
        return colors
