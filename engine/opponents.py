"""How the computer picks a move. An opponent is a list of steps; the first to offer any decides."""

from engine.memory import Memory
from engine.perfect_table import SAFE_PATTERNS
from engine.rules import CENTRE, LINES, SQUARES, Position, completing
from engine.symmetry import patterns_after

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


def centre(turn: Turn) -> list[int]:
    return [] if turn.position.moves else [CENTRE]


def win(turn: Turn) -> list[int]:
    return completing(turn.position.mine, turn.moves)


def block(turn: Turn) -> list[int]:
    return completing(turn.position.theirs, turn.moves)


def strike_out_lost(turn: Turn) -> list[int]:
    """Offers nothing, but narrows the choice for the steps after it."""
    lost = turn.known("lost")
    turn.moves = [square for square in turn.moves if square not in lost] or turn.moves
    return []


def won_before(turn: Turn) -> list[int]:
    return turn.known("won")


def tied_before(turn: Turn) -> list[int]:
    return turn.known("tied")


def rank(turn: Turn) -> list[int]:
    return turn.highest([LINES_THROUGH[square] for square in turn.moves])


def best(turn: Turn) -> list[int]:
    patterns = turn.patterns()
    return turn.highest([SAFE_PATTERNS.get(patterns[square], 0) for square in turn.moves])


def random(turn: Turn) -> list[int]:
    return turn.moves


OPPONENTS = {
    "random": [random],
    "classic": [centre, win, block, won_before, tied_before, random],
    "ranked": [win, block, rank],
    "learner": [centre, win, block, strike_out_lost, won_before, tied_before, random],
    "perfect": [win, block, best],
}


def consider(name: str, turn: Turn) -> tuple[list[int], str]:
    """The moves that this opponent likes equally, and its reason: the name of the step."""
    if turn.position.result:
        raise ValueError("the game is over")
    for step in OPPONENTS[name]:
        moves = step(turn)
        if moves:
            break
    return moves, step.__name__.replace("_", "-")
