"""A game in progress, between any two of people and opponents."""

from engine.colors import FAINT, GREEN, OFF, blink, pulse
from engine.player import Player
from engine.rules import LETTERS, Position
from engine.screens import Screen
from engine.screens.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.toy import Toy

HUMAN = "human"
REMEMBERED_MS = 300
REFUSED_MS = 400


class Game(Screen):
    """Its age starts again at every move."""

    def __init__(self, toy: "Toy", x: str, o: str) -> None:
        super().__init__(toy)
        self.names = (x, o)
        self.watching = HUMAN not in self.names
        self.position = Position()
        self.marks = [OFF] * 9
        self._computers = {
            side: Player(name, toy.memory, toy.pick)
            for side, name in (("X", x), ("O", o))
            if name != HUMAN
        }
        self._newest = self._refused = 0
        self._green_until = self._refused_until = 0
        toy.say(f"game X={x} O={o}")
        self._announce_turn()

    def press(self, square: int) -> None:
        if self.watching:
            self.toy.open_menu()
        elif self.waiting and LETTERS[square] in self.position.moves:
            self._refused, self._refused_until = square, self.age + REFUSED_MS
            self.toy.say("taken " + LETTERS[square])
            self._announce_turn()
        elif self.waiting:
            self._move(square, "")

    def tick(self) -> None:
        if self.waiting:
            return
        if self.position.result:
            # Saving comes a pass after the last move, so that it never delays the light.
            if self.age >= self._green_until:
                self.toy.screen = Result(self, self._learn(self.position.result))
        elif self.age >= self.toy.options.think_ms:
            square, reason = self._computers[self.position.turn].choose(self.position)
            self._move(square, reason)

    def colors(self) -> list[int]:
        free = FAINT if self.waiting else OFF
        colors = [mark or free for mark in self.marks]
        if self.age < self._green_until:
            colors[self._newest] = GREEN
        elif self.position.moves:
            colors[self._newest] = pulse(colors[self._newest], self.age - self._green_until)
        if self.age < self._refused_until:
            left = self._refused_until - self.age - 1
            colors[self._refused] = blink(self.marks[self._refused], left, 200)
        return colors

    def _move(self, square: int, reason: str) -> None:
        side, options = self.position.turn, self.toy.options
        self.position = self.position.play(square)
        self.marks[square] = options.x_color if side == "X" else options.o_color
        self._newest = square
        self.age = self._refused_until = 0
        self._green_until = REMEMBERED_MS if reason.endswith("-before") else 0
        self.toy.say(f"{side} {LETTERS[square]} {reason}".rstrip())
        self._announce_turn()

    def _announce_turn(self) -> None:
        self.waiting = not self.position.result and self.position.turn not in self._computers
        if self.waiting:
            self.toy.say("turn " + self.position.turn)

    def _learn(self, result: str) -> bool:
        if self.watching:
            return False
        memory = self.toy.memory
        saved_before = memory.saved
        new_facts = sum([player.learn(result) for player in self._computers.values()])
        if memory.saved > saved_before:
            self.toy.say(f"learned {memory.saved - saved_before}")
        return new_facts > 0
