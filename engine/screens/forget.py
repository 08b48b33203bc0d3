"""Forgetting, which is hard to do by accident: hold G for 5 s, let go, then press E.

Any other key that is down at any time cancels it. So do many keys down at once, shortly before.
"""

from engine import events, routes
from engine.colors import GOLD, OFF, RED, blink
from engine.games import STARS
from engine.gestures import Gestures
from engine.memory import Memory
from engine.rules import CENTRE
from engine.screens import TO_MENU, Screen
from engine.settings import Settings

FILL_MS = 3000  # The first two seconds of the hold passed in the menu.
LONGEST_MS = 26_000  # the limit once all keys are red. A longer hold is a bag, not a finger.
FINISH_MS = 2000
HOLD, LET_GO, CONFIRM, FINISH = "hold", "let go", "confirm", "finish"


class Forget(Screen):
    """Goes through the steps of forgetting, each of which has a time limit."""

    def __init__(
        self, tell: "events.Tell", memory: Memory, settings: Settings, gestures: Gestures
    ) -> None:
        super().__init__(tell)
        self._memory = memory
        self._gestures = gestures
        self._answer_ms = settings.answer_seconds * 1000
        self._stars = memory.count(STARS)
        self._step, self._limit_ms = "", 0  # There is no step once it is done.
        self._begin(HOLD, FILL_MS)

    def tick(self) -> "routes.Route | None":
        if self._step == HOLD and self.age >= FILL_MS:
            self._begin(LET_GO, LONGEST_MS)
        is_accident = self._gestures.are_several_down() or self._gestures.is_in_a_bag()
        return TO_MENU if is_accident or self.age >= self._limit_ms else None

    def press(self, square: int) -> "routes.Route | None":
        if self._step != CONFIRM or square != CENTRE:
            return TO_MENU
        self._begin(FINISH, FINISH_MS)
        return None

    def release(self, key: int) -> "routes.Route | None":
        if self._step == LET_GO:  # The key must be G, as any other would have cancelled.
            self._begin(CONFIRM, self._answer_ms)
            return None
        # It forgets only once E is up, since another key could still go down and cancel.
        if self._step == FINISH and not any(self._gestures.down):
            self._step = ""
            if self._memory.forget():
                self.tell(events.Forgot())
        return TO_MENU

    def leave(self) -> None:
        if self._step:
            self.tell(events.Kept(self._gestures.is_in_a_bag()))

    def hold(self, square: int) -> None:
        return None

    def press_extra(self, key: int) -> "routes.Route":
        return TO_MENU

    def colors(self) -> list[int]:
        if self._step in (CONFIRM, FINISH):
            star = GOLD if self._stars else OFF  # Gold corners warn that the stars would go too.
            return [star, OFF, star, OFF, blink(RED, self.age), OFF, star, OFF, star]
        lit = 1 + self.age * 8 // FILL_MS if self._step == HOLD else 9
        return [RED] * lit + [OFF] * (9 - lit)

    def _begin(self, step: str, limit_ms: int) -> None:
        self._step, self._limit_ms, self.age = step, limit_ms, 0
        self.tell(events.Forgetting(limit_ms // 1000, step, self._stars))
