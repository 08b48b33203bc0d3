"""Forgetting, which is hard to do by accident: hold G for 5 s, let go, then press E.

Any other key that is down at any time cancels it.
"""

from engine import events, routes
from engine.colors import GOLD, OFF, RED, blink
from engine.games import STARS
from engine.gestures import Gestures
from engine.memory import Memory
from engine.rules import CENTRE
from engine.screens import TO_MENU, Screen

FILL_MS = 3000  # The first two seconds of the hold passed in the menu.
HOLDING, ASKING, CONFIRMING = 0, 1, 2
LIMIT_MS = (29_000, 3000, 2000)  # for each stage. A longer hold is a bag, not a finger.


class Forget(Screen):
    def __init__(self, tell: "events.Tell", memory: Memory, gestures: Gestures) -> None:
        super().__init__(tell)
        self._memory = memory
        self._gestures = gestures
        self._stage = HOLDING
        self._stars = memory.count(STARS)
        tell(events.Forgetting(self._stars))

    def tick(self) -> "routes.Route | None":
        is_late = self.age >= LIMIT_MS[self._stage]
        return TO_MENU if is_late or self._gestures.is_squeezed() else None

    def press(self, square: int) -> "routes.Route | None":
        if self._stage != ASKING or square != CENTRE:
            return TO_MENU
        self._stage, self.age = CONFIRMING, 0
        return None

    def release(self, key: int) -> "routes.Route | None":
        if self._stage == HOLDING and self.age >= FILL_MS:  # It is G: no other was pressed.
            self._stage, self.age = ASKING, 0
            self.tell(events.AskedToForget(self._stars))
            return None
        # Forget only once E is up, since another key could still go down and cancel.
        if self._stage == CONFIRMING and not any(self._gestures.down) and self._memory.forget():
            self.tell(events.Forgot())
        return TO_MENU

    def hold(self, square: int) -> None:
        return None

    def press_extra(self, key: int) -> "routes.Route":
        return TO_MENU

    def colors(self) -> list[int]:
        if self._stage != HOLDING:
            star = GOLD if self._stars else OFF  # They would go too.
            return [star, OFF, star, OFF, blink(RED, self.age), OFF, star, OFF, star]
        lit = min(9, 1 + self.age * 8 // FILL_MS)
        return [RED] * lit + [OFF] * (9 - lit)
