"""The toy as a whole: inputs and elapsed time go in, and colours and events come out."""

from engine import events, games, opponents, routes
from engine.colors import OFF, WHITE, dim
from engine.gestures import Gestures
from engine.match import Match
from engine.memory import Memory
from engine.puzzles import Attempt
from engine.screens import Screen
from engine.screens.forget import Forget
from engine.screens.game import Game
from engine.screens.menu import Menu
from engine.screens.progress import ProgressScreen
from engine.screens.puzzles import Map, Opening, Prize, Puzzle
from engine.screens.result import Result
from engine.screens.wiring import WiringTest
from engine.settings import Settings

BOTTOM_LIGHT = dim(WHITE, 20)
NO_OWN_PLAYER = (
    "there is no mine.py: save one with `def choose(position)` on the drive, or use --player"
)


class Toy:
    """Gives each input to the current screen, and follows the route that the screen returns."""

    def __init__(
        self,
        settings: Settings,
        memory: Memory,
        pick: "opponents.Pick",
        tell: "events.Tell",
        key_names: list[str],
        down: list[bool],
        own_player: opponents.Opponent | None = None,
    ) -> None:
        self._settings = settings
        self.memory = memory
        self._pick = pick
        self._tell = tell
        self._key_names = key_names
        self.gestures = Gestures(down, tell)
        self.sound = settings.sound
        self.own_player = own_player
        self.opponent = self._opponent_before_press = Settings().opponent
        self._choose_opponent(settings.opponent)
        self.rules = games.RULES[0]
        memory.page(self.rules.book)  # Loading it now puts any warning before the menu.
        if settings.rules != self.rules.name:
            self._choose_rules(settings.rules)
        self._cover: Screen | None = None  # a screen that hides `_screen` for a while
        if any(down):  # Holding a key at power-on starts the wiring test.
            self._screen = self._screen_at(routes.ToWiringTest())
        else:
            self._screen = self._menu(sweeps=True)

    def is_waiting(self) -> bool:
        """Returns whether the toy is waiting for a person, and so can take typed input."""
        return self._screen.waiting

    def showing(self) -> Screen:
        """Returns the screen that is on the keys now."""
        return self._cover or self._screen

    def key(self, key: int, down: bool) -> None:
        """Handles a key going down or coming up."""
        showing = self.showing()
        if not down:
            self.gestures.release(key)
            self._follow(showing.release(key))
        elif self.gestures.press(key, showing.hold(key) if key < 9 else None):
            self._opponent_before_press = self.opponent
            self._follow(routes.Press(key))

    def obey(self, route: "routes.Route") -> None:
        """Follows a route from a part, such as the console or the knob.

        Typed input counts even if the toy was asleep. A turn of the knob then only wakes it.
        """
        was_awake = self.gestures.wake()
        if not isinstance(route, routes.TurnKnob):
            self._follow(routes.Uncover())
            self._follow(route)
        elif was_awake:
            self._follow(route)

    def restart(self) -> None:
        """Opens the menu after an exception, which may have left the screen in any state."""
        self.gestures.reset()
        self._follow(routes.Uncover())
        self._screen = self._menu()

    def tick(self, elapsed_ms: int, is_behind: bool = False) -> None:
        """Advances the time. `is_behind` means that this tick only catches up to a queued edge."""
        hold = self.gestures.tick(elapsed_ms, is_behind)
        if self.gestures.is_asleep:
            return
        if hold is not None:
            self._finish_hold(hold)
            return
        showing = self.showing()
        showing.age += elapsed_ms
        self._follow(showing.tick())
        if self._screen.waiting and self._settings.sleep_seconds:
            patience = 10 if self._screen.is_watched else 1
            self.gestures.sleep_after(self._settings.sleep_seconds * 1000 * patience)

    def colors(self) -> list[int]:
        """Returns the colours of A to I, and then those of the bottom row."""
        if self.gestures.is_asleep:
            return [OFF] * 12
        showing = self.showing()
        bottom_row = [OFF if route is None else BOTTOM_LIGHT for route in showing.bottom_row()]
        return self.gestures.with_warning(showing.colors()) + bottom_row

    def _finish_hold(self, route: "routes.Route") -> None:
        """Follows a hold's route, after undoing any choice of opponent that its press made."""
        screen = self._screen
        self.opponent = self._opponent_before_press
        self._follow(route)
        if self._screen is screen:
            self._follow(routes.ToMenu())  # This shows the opponent from before the press.

    def _follow(self, route: "routes.Route | None") -> None:
        if isinstance(route, (routes.Press, routes.TurnKnob)):
            route = routes.Uncover() if self._cover else self._pass_to_screen(route)
        if route is None:
            return
        if isinstance(route, routes.Hint):
            self._screen.hint()
        elif isinstance(route, routes.SwitchSound):
            self.sound = "off" if self.sound == "on" else "on"
            self._tell(events.SoundSwitched(self.sound))
        elif isinstance(route, routes.ShowProgress):
            self._cover = ProgressScreen(self._tell, self.rules, self.memory)
        elif isinstance(route, routes.Uncover):
            if self._cover:
                self._cover.leave()
            self._cover = None
        else:
            self._screen.leave()
            self._screen = self._screen_at(route)

    def _pass_to_screen(self, action: "routes.Press | routes.TurnKnob") -> "routes.Route | None":
        """Gives a press or a turn of the knob to the screen, and returns the screen's route."""
        if isinstance(action, routes.TurnKnob):
            return self._screen.turn_knob(action.clicks)
        if action.key >= 9:
            return self._screen.press_extra(action.key)
        return routes.ToMenu() if self._screen.is_watched else self._screen.press(action.key)

    def _screen_at(self, route: "routes.Route") -> Screen:
        """Builds and returns the screen that the route leads to."""
        tell, settings, gestures = self._tell, self._settings, self.gestures
        if isinstance(route, routes.ToMatch):
            x = opponents.HUMAN if route.x_is_person else self.opponent
            o = opponents.HUMAN if route.o_is_person else self.opponent
            rules = games.with_own_player(self.rules, self.own_player)
            match = Match((x, o), rules, self.memory, self._pick, tell)
            return Game(tell, match, settings, gestures)
        if isinstance(route, routes.ToRematch):
            return Game(tell, route.match, settings, gestures)
        if isinstance(route, routes.ToResult):
            return Result(tell, route.match, settings)
        if isinstance(route, routes.ToMap):
            return Map(tell, self.memory)
        if isinstance(route, routes.ToPuzzle):
            return Opening(tell, Attempt(route.number, self.memory, self._pick, tell), settings)
        if isinstance(route, routes.ToSolving):
            return Puzzle(tell, route.attempt, settings, gestures)
        if isinstance(route, routes.ToPrize):
            return Prize(tell, route.attempt, settings)
        if isinstance(route, routes.ToForget):
            return Forget(tell, self.memory, settings, gestures)
        if isinstance(route, routes.ToWiringTest):
            return WiringTest(tell, self._key_names, gestures.down)
        if isinstance(route, routes.ChooseOpponent):
            self._choose_opponent(route.name)
        elif isinstance(route, routes.ChooseRules):
            self._choose_rules(route.name or games.name_after(self.rules.name))
        return self._menu()

    def _menu(self, sweeps: bool = False) -> Screen:
        fades = self.rules.start.MARKS_FADE
        return Menu(self._tell, self.opponent, fades, self._settings, sweeps, bool(self.own_player))

    def _choose_opponent(self, name: str) -> None:
        if name == opponents.OWN_PLAYER and not self.own_player:
            self._tell(events.Warned(NO_OWN_PLAYER))
        else:
            self.opponent = name

    def _choose_rules(self, name: str) -> None:
        self.rules = games.named(name)
        self._tell(events.RulesChosen(name))
        self.memory.page(self.rules.book)
