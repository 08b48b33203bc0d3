"""The building blocks of an opponent, under any rules.

An opponent is a list of steps, and a lesson for each way that a game can end. The steps are tried
in order, and the first one that offers any moves decides.
"""

from engine import TYPE_CHECKING, NamedTuple
from engine.books import Book, Kind
from engine.memory import Memory
from engine.rules import LINES, SQUARES, Position

if TYPE_CHECKING:
    from collections.abc import Callable

    Pick = Callable[[list[int]], int]
    Offer = Callable[["Turn"], list[int]]
    # A lesson gets the patterns of the opponent's unforced moves, and all the game's moves.
    Lesson = Callable[[Memory, list[int], str], None]

HUMAN = "human"
OWN_PLAYER = "mine"  # the opponent that is the owner's mine.py
FORCED, FREE, REMEMBERED, REMEMBERED_WIN = 0, 1, 2, 3  # the categories of a move
LINES_THROUGH = [sum([line >> square & 1 for line in LINES]) for square in SQUARES]
LEVELS = [0, 1, 2, 3, 4, 5, 6, 7]

Step = NamedTuple("Step", [("reason", str), ("offer", "Offer"), ("category", int)])
Opponent = NamedTuple("Opponent", [("steps", "list[Step]"), ("lessons", "dict[str, Lesson]")])
# This is how far the learner has come, and how many keys of the gauge that lights.
Progress = NamedTuple("Progress", [("traps", "int | None"), ("facts", int), ("keys", int)])
Rules = NamedTuple(
    "Rules",
    [
        ("name", str),
        ("start", Position),
        ("opponents", "dict[str, Opponent]"),
        ("book", Book),
        ("trick", "Kind | None"),  # the kind of fact that only a person's win can teach
        ("progress", "Callable[[Memory], Progress]"),
    ],
)


class PlayerError(Exception):
    """The owner's player could not move. The message says where and why."""


def tricks_found(rules: Rules, memory: Memory) -> int | None:
    """Returns how many ways to win people have shown the learner, if the rules count them."""
    return None if rules.trick is None else len(list(memory.patterns(rules.book, rules.trick)))


class Turn:
    """Runs an opponent's steps for one move. Afterwards `moves` has its equally good choices."""

    def __init__(
        self, opponent: Opponent, position: Position, memory: Memory, pick: "Pick" = max
    ) -> None:
        if position.result:
            raise ValueError("the game is over")
        self.position = position
        self.memory = memory
        self.pick = pick
        self.moves = position.free_squares()  # the candidates, which each step may narrow
        self.avoided: list[int] = []
        self._patterns: dict[int, int] = {}
        for step in opponent.steps:
            offered = step.offer(self)
            if offered:
                self.moves, self.reason, self.category = offered, step.reason, step.category
                return
        raise ValueError("an opponent's last step must always offer a move")

    def patterns(self) -> dict[int, int]:
        """Returns the pattern that each free square leads to. It is slow, so it is cached."""
        if not self._patterns:
            self._patterns = self.position.patterns()
        return self._patterns

    def known(self, book: Book, kind: Kind) -> list[int]:
        """Returns the candidates that the memory knows to be of that kind."""
        patterns = self.patterns()
        known = self.memory.among(book, kind, patterns.values())
        return [square for square in self.moves if patterns[square] in known] if known else []

    def highest(self, scores: list[int]) -> list[int]:
        """Returns the candidates with the top score, given a score for each."""
        top = max(scores)
        return [square for square, score in zip(self.moves, scores) if score == top]

    def strike_out(self, lost: list[int]) -> list[int]:
        """Drops the lost moves from the candidates, unless all are lost. It offers no move."""
        if len(lost) < len(self.moves):
            self.avoided = lost
            self.moves = [square for square in self.moves if square not in lost]
        return []


def keep(book: Book, kind: Kind) -> "Lesson":
    """Returns a lesson that records a fact of that kind about each unforced move."""

    def lesson(memory: Memory, chosen: list[int], moves: str) -> None:
        for pattern in chosen:
            memory.add(book, kind, pattern)

    return lesson


def _rank(turn: Turn) -> list[int]:
    """Offers the squares that lie on the most lines."""
    return turn.highest([LINES_THROUGH[square] for square in turn.moves])


def _slip(turn: Turn) -> list[int]:
    """Sometimes offers every move, which makes a blunder. A higher level does so less often."""
    return turn.moves if turn.pick(LEVELS) >= turn.memory.fair_level else []


def _change_level(step: int) -> "Lesson":
    """Returns a lesson that moves the level of `fair` up or down by `step`."""

    def lesson(memory: Memory, chosen: list[int], moves: str) -> None:
        memory.fair_level = max(0, min(len(LEVELS), memory.fair_level + step))

    return lesson


WIN = Step("win", lambda turn: turn.position.winning_moves(), FORCED)
BLOCK = Step("block", lambda turn: turn.position.blocking_moves(), FORCED)
RANK = Step("rank", _rank, FREE)
RANDOM = Step("random", lambda turn: turn.moves, FREE)
SLIP = Step("random", _slip, FREE)
KEEP_IT_EVEN = {"won": _change_level(-1), "tied": _change_level(-1), "lost": _change_level(1)}
