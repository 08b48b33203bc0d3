"""What opponents are made of, under any rules.

An opponent is its steps, and its lesson for each way that a game can end. A step is a reason, a
function that offers moves, and which sort of move they are. The first step to offer any decides.
A lesson yields after each fact, so that it never holds up a key.
"""

from engine.memory import Memory
from engine.rules import LINES, SQUARES, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Pick = Callable[[list[int]], int]
    Step = tuple[str, Callable[["Turn"], list[int]], int]
    # It gets the patterns of its own unforced moves, and all the moves of the game.
    Lesson = Callable[[Memory, list[int], str], Iterator[object]]
    Opponent = tuple[list[Step], dict[str, Lesson]]
    Tally = tuple[int | None, int, int]  # traps, facts, keys lit
    Count = Callable[[Memory], Iterator[Tally | None]]

HUMAN = "human"
FORCED, FREE, REMEMBERED, REMEMBERED_WIN = 0, 1, 2, 3
LINES_THROUGH = [sum([line >> square & 1 for line in LINES]) for square in SQUARES]
LEVELS = [0, 1, 2, 3, 4, 5, 6, 7]


class Rules:
    """All that the screens and the arena need to know about a game."""

    def __init__(
        self, name: str, start: Position, opponents: "dict[str, Opponent]", count: "Count"
    ) -> None:
        self.name = name
        self.start = start
        self.opponents = opponents
        self.count = count  # It yields None until it has the tally.
        self.marks_fade = start.MOST_MOVES > 9


def load_rules(name: str) -> Rules:
    rules: Rules = __import__("engine." + name, None, None, ["RULES"]).RULES
    return rules


class Turn:
    """An opponent's thinking about one move: `moves` are those that it likes equally."""

    def __init__(
        self, opponent: "Opponent", position: Position, memory: Memory, pick: "Pick" = max
    ) -> None:
        if position.result:
            raise ValueError("the game is over")
        self.position = position
        self.memory = memory
        self.pick = pick
        self.moves = position.free_squares()  # those still in the running
        self.avoided: list[int] = []
        self._patterns: dict[int, int] = {}
        for reason, offer, sort in opponent[0]:
            offered = offer(self)
            if offered:
                self.moves, self.reason, self.sort = offered, reason, sort
                return
        raise ValueError("an opponent's last step must always offer a move")

    def patterns(self) -> dict[int, int]:
        """The pattern that each free square leads to. It is the slow part, so it is kept."""
        if not self._patterns:
            self._patterns = self.position.patterns()
        return self._patterns

    def highest(self, scores: list[int]) -> list[int]:
        top = max(scores)
        return [square for square, score in zip(self.moves, scores) if score == top]

    def strike_out(self, lost: list[int]) -> list[int]:
        """Offers nothing, but narrows the choice for later steps, unless every move is lost."""
        if len(lost) < len(self.moves):
            self.avoided = lost
            self.moves = [square for square in self.moves if square not in lost]
        return []


def _rank(turn: Turn) -> list[int]:
    return turn.highest([LINES_THROUGH[square] for square in turn.moves])


def _slip(turn: Turn) -> list[int]:
    return turn.moves if turn.pick(LEVELS) >= turn.memory.fair_level else []


def _change_level(step: int) -> "Lesson":
    def lesson(memory: Memory, chosen: list[int], moves: str) -> "Iterator[None]":
        memory.fair_level = max(0, min(len(LEVELS), memory.fair_level + step))
        yield None

    return lesson


WIN: "Step" = ("win", lambda turn: turn.position.winning_moves(), FORCED)
BLOCK: "Step" = ("block", lambda turn: turn.position.blocking_moves(), FORCED)
RANK: "Step" = ("rank", _rank, FREE)
RANDOM: "Step" = ("random", lambda turn: turn.moves, FREE)
SLIP: "Step" = ("random", _slip, FREE)
KEEP_IT_EVEN = {"won": _change_level(-1), "tied": _change_level(-1), "lost": _change_level(1)}
