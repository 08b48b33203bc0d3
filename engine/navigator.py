"""The half of the toy that follows routes. Nothing else changes the screen.

Only the menu is loaded at boot, so that it lights soon. The rest is loaded when first chosen.
"""

from engine import events, go, opponents
from engine.memory import Memory
from engine.options import Options
from engine.progress import SHOW_MS, Progress
from engine.screens import Screen
from engine.screens.menu import Menu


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
        self._rules = opponents.load_rules(options.rules)
        self.opponent = options.opponent
        self.progress = Progress(memory, self._rules, tell)
        self.progress_ms = 0  # for how much longer it covers the screen
        self.screen: Screen = Screen(tell)
        if options.rules != opponents.RULE_NAMES[0]:
            tell((events.RULES, options.rules))
        if True in down:
            self.follow((go.WIRING,))
        else:
            self.open_menu(sweeps=True)

    def restart(self) -> None:
        """After a fault, which may have left any work half done."""
        self.progress = Progress(self._memory, self._rules, self._tell)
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

            names = [opponents.HUMAN if is_person else self.opponent for is_person in route[1:]]
            match = Match(names, self._rules, self._memory, self.progress, self._pick, tell)
            return go.NEXT_GAME, match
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
        self.screen = Menu(self._tell, self.opponent, self._rules.marks_fade, self._options, sweeps)

    def _choose_rules(self, name: str | None) -> None:
        names = opponents.RULE_NAMES
        name = name or names[(names.index(self._rules.name) + 1) % len(names)]
        self._rules = opponents.load_rules(name)
        self._tell((events.RULES, name))
        self.progress = Progress(self._memory, self._rules, self._tell)
        self.progress.finish()  # This reads their facts too, so all loading is over by the menu.
        self.open_menu()
