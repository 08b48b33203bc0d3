"""A game in progress, between any two of people and opponents."""

from engine import events, go, opponents
from engine.colors import FAINT, GREEN, OFF, blink, pulse
from engine.memory import Memory
from engine.options import Options
from engine.player import Player
from engine.screens import Screen

HUMAN = "human"
REMEMBERED_MS = 300
REFUSED_MS = 400


class Game(Screen):
    """Its age starts again at every move."""

    def __init__(
        self,
        names: list[str],
        rules: opponents.Rules,
        options: Options,
        memory: Memory,
        pick: "opponents.Pick",
        tell: "events.Tell",
    ) -> None:
        super().__init__()
        self._options = options
        self._memory = memory
        self._tell = tell
        self._people = [name == HUMAN for name in names]
        self._position = rules.start
        self._marks = [OFF] * 9
        sides = [(side, name) for side, name in zip("XO", names) if name != HUMAN]
        self._computers = {side: Player(name, memory, pick, rules) for side, name in sides}
        self._newest = self._refused = 0
        self._green_until = self._refused_until = 0
        tell((events.STARTED, names[0], names[1]))
        self._announce_turn()

    def press(self, square: int) -> "go.Route | None":
        if True not in self._people:
            return (go.MENU,)
        if self.waiting and self._marks[square]:
            self._refused, self._refused_until = square, self.age + REFUSED_MS
            self._tell((events.REFUSED, square))
            self._announce_turn()
        elif self.waiting:
            self._move(square, "", False)
        return None

    def hold(self, square: int) -> "go.Route | None":
        return (go.MENU,) if True in self._people else None

    def tick(self) -> "go.Route | None":
        position = self._position
        if position.result:
            # Saving comes a pass after the last move, so that it never delays the light.
            if self.age >= self._green_until:
                taught = True in self._people and self._learn()
                return go.RESULT, position, self._marks, self._people, taught
        elif not self.waiting and self.age >= self._options.think_ms:
            computer = self._computers[position.turn]
            square, reason = computer.choose(position)
            self._move(square, reason, computer.remembered)
        return None

    def colors(self) -> list[int]:
        free = FAINT if self.waiting else OFF
        colors = [mark or free for mark in self._marks]
        if self.age < self._green_until:
            colors[self._newest] = GREEN
        elif self._position.moves:
            colors[self._newest] = pulse(colors[self._newest], self.age - self._green_until)
        if self.age < self._refused_until:
            left = self._refused_until - self.age - 1
            colors[self._refused] = blink(self._marks[self._refused], left, 200)
        return colors

    def _move(self, square: int, reason: str, remembered: bool) -> None:
        side, options = self._position.turn, self._options
        self._position = self._position.play(square)
        self._marks[square] = options.x_color if side == "X" else options.o_color
        self._newest = square
        self.age = self._refused_until = 0
        self._green_until = REMEMBERED_MS if remembered else 0
        self._tell((events.MOVED, side, square, reason))
        self._announce_turn()

    def _announce_turn(self) -> None:
        self.waiting = not self._position.result and self._position.turn not in self._computers
        if self.waiting:
            self._tell((events.TURN, self._position.turn))

    def _learn(self) -> bool:
        saved_before = self._memory.saved
        new_facts = sum([each.learn(self._position.result) for each in self._computers.values()])
        if self._memory.saved > saved_before:
            self._tell((events.SAVED, self._memory.saved - saved_before))
        return new_facts > 0
