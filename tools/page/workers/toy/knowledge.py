"""A part that keeps the toy's memory the same as the page's, which is the one that lasts."""

from tictactoe.common.memory.facts import Facts, facts_of, teach

from engine import events
from engine.memory import FIRST_FAIR_LEVEL, Memory
from engine.opponents import LEVELS
from hardware import Part


class Knowledge(Part):
    IS_VITAL = True

    def __init__(self, memory: Memory) -> None:
        self.newest: Facts = set()  # what the toy learned last
        # These three are kept until they have been sent to the page.
        self.learned: Facts = set()
        self.has_forgotten = False
        self.levels: dict[str, int] = {}
        self._memory = memory
        self._facts: Facts = set()
        self._changes = memory.changes

    def set_facts(self, facts: Facts) -> bool:
        """Gives the toy exactly those facts. Returns whether that changed anything."""
        memory, old = self._memory, self._facts
        if old <= facts:
            teach(memory, facts - old)
        else:
            levels = memory.fair_level, memory.best_fair_level
            memory.forget()
            self.set_levels(*levels)
            teach(memory, facts)
        memory.save()
        self._facts, self._changes = facts, memory.changes
        return facts != old

    def set_levels(self, level: object, best: object) -> None:
        """Sets fair's levels, if they are valid. A browser's storage can hold anything."""
        self._memory.fair_level, self._memory.best_fair_level = [
            each if isinstance(each, int) and 0 <= each <= len(LEVELS) else FIRST_FAIR_LEVEL
            for each in (level, best)
        ]

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.LevelSet):
            self.levels = {"level": event.level, "best": self._memory.best_fair_level}

    def serve(self, now: int, waiting: bool) -> None:
        if self._changes == self._memory.changes:
            return
        old, self._facts, self._changes = self._facts, facts_of(self._memory), self._memory.changes
        self.newest = self._facts - old
        self.learned |= self.newest
        if not self._facts:  # Every change but forgetting adds a fact.
            self.learned, self.has_forgotten = set(), True
