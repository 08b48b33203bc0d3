"""How the computer picks a move. An opponent is a list of steps; the first to offer any decides."""

from engine.memory import Memory
from engine.perfect_table import SAFE_PATTERNS
from engine.rules import CENTRE, LINES, SQUARES, Position
from engine.symmetry import patterns_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Pick = Callable[[list[int]], int]
    Step = tuple[str, Callable[["Turn"], list[int]], int]
    Choices = list[tuple[int, dict[int, int]]]  # each unforced move, and its turn's patterns
    Lesson = Callable[[Memory, Choices], Iterator[bool]]
    Opponent = tuple[list[Step], dict[str, Lesson]]

LINES_THROUGH = [sum([line >> square & 1 for line in LINES]) for square in SQUARES]


class Turn:
    """What the steps look at."""

    def __init__(self, position: Position, memory: Memory) -> None:
        self.position = position
        self.memory = memory
        self.moves = position.free_squares()  # those still in the running
        self._patterns: dict[int, int] = {}

    def patterns(self) -> dict[int, int]:
        """The pattern that each free square leads to. It is the slow part, so it is kept."""
        if not self._patterns:
            self._patterns = patterns_after(self.position, self.moves)
        return self._patterns

    def known(self, kind: str) -> list[int]:
        patterns, facts = self.patterns(), self.memory.patterns[kind]
        return [square for square in self.moves if patterns[square] in facts]

    def highest(self, scores: list[int]) -> list[int]:
        top = max(scores)
        return [square for square, score in zip(self.moves, scores) if score == top]


def strike_out_lost(turn: Turn) -> list[int]:
    """Offers nothing, but narrows the choice for the steps after it."""
    lost = turn.known("lost")
    turn.moves = [square for square in turn.moves if square not in lost] or turn.moves
    return []


def rank(turn: Turn) -> list[int]:
    return turn.highest([LINES_THROUGH[square] for square in turn.moves])


def best(turn: Turn) -> list[int]:
    patterns = turn.patterns()
    return turn.highest([SAFE_PATTERNS.get(patterns[square], 0) for square in turn.moves])


def keep(kind: str) -> "Lesson":
    return lambda memory, choices: (memory.add(kind, all_[move]) for move, all_ in choices[::-1])


def blame(memory: Memory, choices: "Choices") -> "Iterator[bool]":
    """Last move first: a power cut part-way through then leaves only proved facts."""
    for square, patterns in reversed(choices):
        # All that followed this move was forced or lost, so the move itself loses.
        yield memory.add("lost", patterns[square])
        if any(other not in memory.patterns["lost"] for other in patterns.values()):
            break  # A way out may be left here, so the move before is not to blame.


# A step is its reason, what offers its moves, and which sort of move they are.
FORCED, REMEMBERED, FREE = 0, 1, 2
OPEN: "Step" = ("centre", lambda turn: [] if turn.position.moves else [CENTRE], FREE)
WIN: "Step" = ("win", lambda turn: turn.position.winning_moves(), FORCED)
BLOCK: "Step" = ("block", lambda turn: turn.position.blocking_moves(), FORCED)
AVOID: "Step" = ("", strike_out_lost, FREE)
WON: "Step" = ("won-before", lambda turn: turn.known("won"), REMEMBERED)
TIED: "Step" = ("tied-before", lambda turn: turn.known("tied"), REMEMBERED)
RANDOM: "Step" = ("random", lambda turn: turn.moves, FREE)

# An opponent is its steps, and its lesson for each way that a game can end.
KEEP: "dict[str, Lesson]" = {"won": keep("won"), "tied": keep("tied")}
OPPONENTS: "dict[str, Opponent]" = {
    "random": ([RANDOM], {}),
    "classic": ([OPEN, WIN, BLOCK, WON, TIED, RANDOM], KEEP),
    "ranked": ([WIN, BLOCK, ("rank", rank, FREE)], {}),
    "learner": ([OPEN, WIN, BLOCK, AVOID, WON, TIED, RANDOM], dict(KEEP, lost=blame)),
    "perfect": ([WIN, BLOCK, ("best", best, FREE)], {}),
}


class Rules:
    """All that the screens and the arena need to know about a game."""

    def __init__(self, start: Position, opponents: "dict[str, Opponent]") -> None:
        self.start = start
        self.opponents = opponents


NORMAL = Rules(Position(), OPPONENTS)


def consider(opponent: "Opponent", turn: Turn) -> "tuple[list[int], Step]":
    """The moves that this opponent likes equally, and the step that offered them."""
    if turn.position.result:
        raise ValueError("the game is over")
    for step in opponent[0]:
        moves = step[1](turn)
        if moves:
            break
    return moves, step
