"""What a game looks like: its marks, and what the computer is thinking."""

from engine import events, go, opponents
from engine.colors import FAINT, GREEN, OFF, RED, WHITE, blink, dim, pulse, shimmer
from engine.match import Match
from engine.options import Options
from engine.rules import SQUARES
from engine.screens import TO_MENU, Screen

REMEMBERED_MS = 300
REFUSED_MS = 400
DIM_RED = dim(RED, 30)


class Game(Screen):
    """Its age starts again at every move."""

    def __init__(self, tell: "events.Tell", match: Match, options: Options) -> None:
        super().__init__(tell, match.is_persons_turn())
        self._match = match
        self._options = options
        self._marks = [OFF] * 9
        self._still = self._still_colors()
        self._thought: opponents.Turn | None = None
        self._newest = self._refused = self._hinted = -1
        self._green_until = self._refused_until = 0

    def press(self, square: int) -> "go.Route | None":
        if self._match.is_watched:
            return TO_MENU
        if self.waiting and self._marks[square]:
            self._refused, self._refused_until = square, self.age + REFUSED_MS
            self._match.refuse(square)
        elif self.waiting:
            self._move(square, "")
        return None

    def hold(self, square: int) -> "go.Route | None":
        return None if self._match.is_watched else TO_MENU

    def bottom_row(self) -> "tuple[go.Route | None, ...]":
        return TO_MENU, (go.HINT,) if self.waiting else None, None

    def hint(self) -> None:
        self._hinted = self._match.hint()

    def tick(self) -> "go.Route | None":
        """Thinking, moving and saving each get a pass of their own, after the last light."""
        match, thought = self._match, self._thought
        if self.waiting:
            if self._hinted < 0 < self._options.hint_seconds * 1000 <= self.age:
                self.hint()
        elif match.position.result:
            if self.age >= self._green_until and match.study():
                return go.RESULT, match, self._marks
        elif not thought:
            self._thought = match.think()
        elif self.age >= self._options.think_ms * (2 if thought.avoided else 1):
            self._move(match.decide(thought), thought.reason)
            self._green_until = REMEMBERED_MS if thought.sort >= opponents.REMEMBERED else 0
        return None

    def colors(self) -> list[int]:
        colors, age, thought = list(self._still), self.age, self._thought
        if age < self._green_until:
            colors[self._newest] = GREEN
        elif self._newest >= 0:
            colors[self._newest] = pulse(colors[self._newest], age - self._green_until)
        if age < self._refused_until:
            left = self._refused_until - age - 1
            colors[self._refused] = blink(self._marks[self._refused], left, 200)
        if self._hinted >= 0:
            colors[self._hinted] = blink(WHITE, age)
        if thought:
            red, green = shimmer(DIM_RED, age), shimmer(GREEN, age)
            for square in thought.avoided:
                colors[square] = red
            for square in thought.moves if thought.sort == opponents.REMEMBERED_WIN else ():
                colors[square] = green
        return colors

    def _move(self, square: int, reason: str) -> None:
        match = self._match
        self._marks[square] = self._color_to_move()
        match.move(square, reason)
        if match.position.gone is not None:
            self._marks[match.position.gone] = OFF
        self.waiting, self.busy = match.is_persons_turn(), bool(match.position.result)
        self._still = self._still_colors()
        self._newest, self._hinted, self._thought = square, -1, None
        self.age = self._refused_until = self._green_until = 0

    def _still_colors(self) -> list[int]:
        match, free = self._match, FAINT if self.waiting else OFF
        # Beside fading marks, a tinted square would look like one more.
        if self.waiting and False not in match.people and not match.rules.marks_fade:
            free = dim(self._color_to_move(), 5) or FAINT
        colors = [mark or free for mark in self._marks]
        for square in SQUARES if match.position.fading else ():
            if match.position.fading >> square & 1:
                colors[square] = dim(colors[square], 20)
        return colors

    def _color_to_move(self) -> int:
        options = self._options
        return options.x_color if self._match.position.turn == "X" else options.o_color
