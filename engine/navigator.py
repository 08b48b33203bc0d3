"""The half of the toy that follows routes. Nothing else changes the screen.

Only the menu is loaded at boot, so that it lights soon. The rest is loaded when first chosen.
"""

from engine import events, go
from engine.memory import Memory
from engine.options import RULE_NAMES, Options
from engine.progress import SHOW_MS, Progress
from engine.screens import Screen
from engine.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import opponents


class Navigator:
    def __init__(
        self,
        options: Options,
        memory: Memory,
        pick: "opponents.Pick",
        tell: "events.Tell",
        key_names: list[str],
        down: list[bool],
    ) -> None:
        self._options = options
        self._memory = memory
        self._pick = pick
        self._tell = tell
        self._key_names = key_names
        self._down = down
        self._sound = options.sound == "on"
        self._rules: opponents.Rules | None = None  # The normal ones load when first needed.
        self.opponent = options.opponent
        self.progress = Progress(memory, tell)
        self.progress_ms = 0  # for how much longer it covers the screen
        self.screen: Screen = Screen(tell)
        if options.rules != RULE_NAMES[0]:
            self._load_rules(options.rules)
            tell((events.RULES, options.rules))
        if True in down:
            self.follow((go.WIRING,))
        else:
            self.open_menu(sweeps=True)

    def restart(self) -> None:
        """After a fault, which may have left any work half done."""
        self.progress.begin(self._rules)
        self.open_menu()

    def press(self, key: int) -> "go.Route | None":
        return self.screen.press(key) if key < 9 else self.screen.press_extra(key)

    def follow(self, route: "go.Route | None") -> None:
        while route:
            route = self._take(route)

    def _take(self, route: "go.Route") -> "go.Route | None":
        """Does what one route asks, which may lead to another."""
        to, tell = route[0], self._tell
        if to == go.PRESS:
            return self.press(route[1])
        if to == go.KNOB:
            return self.screen.turn_knob(route[1])
        if to == go.GAME:
            from engine.match import Match
            from engine.opponents import HUMAN

            names = [HUMAN if is_person else self.opponent for is_person in route[1:]]
            rules = self._rules or self._load_rules()
            return go.NEXT_GAME, Match(names, rules, self._memory, self.progress, self._pick, tell)
        if to in (go.NEXT_GAME, go.RESULT):
            from engine.screens.game import Game
            from engine.screens.result import Result  # with the game, so that its end never waits

            if to == go.RESULT:
                self.screen = Result(tell, route[1], route[2])
            else:
                route[1].start_game()
                self.screen = Game(tell, route[1], self._options)
        elif to == go.MENU:
            self.open_menu()
        elif to == go.CHOOSE:
            self.opponent = route[1]
            self.open_menu()
        elif to == go.RULES:
            self._choose_rules(route[1])
        elif to == go.HINT:
            self.screen.hint()
        elif to == go.SOUND:
            self._sound = not self._sound
            tell((events.SOUND, self._sound))
        elif to == go.PROGRESS:
            if not self._rules:
                self._load_rules()
            self.progress.finish()
            self.progress_ms = SHOW_MS
            tell((events.PROGRESS, self.progress.traps, self.progress.facts))
        elif to == go.FORGET:
            from engine.screens.forget import Forget

            self.screen = Forget(tell, self._memory, self._down)
        elif to == go.WIRING:
            from engine.screens.wiring import WiringTest

            self.screen = WiringTest(tell, self._key_names, self._down)
        return None

    def open_menu(self, sweeps: bool = False) -> None:
        fades = self._rules.marks_fade if self._rules else False
        self.screen = Menu(self._tell, self.opponent, fades, self._options, sweeps)

    def _load_rules(self, name: str = RULE_NAMES[0]) -> "opponents.Rules":
        from engine.opponents import load_rules

        self._rules = load_rules(name)
        self.progress.begin(self._rules)
        return self._rules

    def _choose_rules(self, name: str | None) -> None:
        now = RULE_NAMES.index(self._rules.name) if self._rules else 0
        name = name or RULE_NAMES[(now + 1) % len(RULE_NAMES)]
        self._load_rules(name)
        self._tell((events.RULES, name))
        self.progress.finish()  # This reads their facts too, so all loading is over by the menu.
        self.open_menu()
