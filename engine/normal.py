"""The normal rules' opponents: their steps, what they learn, and how far they have come."""

from engine import opponents, tables
from engine.memory import Memory
from engine.opponents import BLOCK, FREE, RANDOM, REMEMBERED, REMEMBERED_WIN, WIN, Turn
from engine.rules import CENTRE, Position
from engine.tables import FORKS, PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ALL_TRAPS = len(tables.LOSING)
FORKS_A_PASS = 3


def can_be_true(kind: str, pattern: int) -> bool:
    return pattern in PLACES and (kind != "lost" or PLACES.index(pattern) in list(tables.LOSING))


def struck_out(memory: Memory) -> set[int]:
    """The lost moves, and those that let a person steer to where every move is lost.

    It is worked out afresh, since an old memory or a power cut can leave the second kind unsaid.
    """
    lost = memory.patterns["lost"]
    for moves, ways_in in tables.DEAD_ENDS:  # late in the game first
        if moves <= lost and not ways_in <= lost:
            lost = lost | ways_in
    return lost


def count_traps(memory: Memory) -> "Iterator[opponents.Tally | None]":
    """The losing moves that the learner could still come to play. A fork is where it chooses."""
    lost, won = struck_out(memory), memory.patterns["won"]
    playable, start = bytearray(len(PLACES)), 0
    for number in range(FORKS.count(b"\xff")):
        if number % FORKS_A_PASS == 0:
            yield None
        end = FORKS.index(b"\xff", start)
        ways_in, fork = FORKS[start:end].split(b"\xfe")
        start = end + 1
        if not ways_in or 1 in [playable[place] for place in ways_in]:
            places = [place for place in fork if PLACES[place] not in lost]
            for place in [place for place in places if PLACES[place] in won] or places:
                playable[place] = 1
    traps = sum([playable[place] for place in tables.LOSING])
    facts = sum([len(patterns) for patterns in memory.patterns.values()])
    yield traps, facts, (ALL_TRAPS - traps) * 9 // ALL_TRAPS


def _among(turn: Turn, facts: set[int]) -> list[int]:
    patterns = turn.patterns()
    return [square for square in turn.moves if patterns[square] in facts]


def _untried(turn: Turn) -> list[int]:
    """By now no move that is left is won or lost."""
    tied = _among(turn, turn.memory.patterns["tied"])
    return [square for square in turn.moves if square not in tied]


def _best(turn: Turn) -> list[int]:
    from engine.perfect_table import RANKS, SAFE  # Only a few opponents, and hints, need it.

    patterns = [turn.patterns()[square] for square in turn.moves]
    return turn.highest([RANKS[SAFE.index(each)] if each in SAFE else 0 for each in patterns])


def _keep(kind: str) -> "opponents.Lesson":
    return lambda memory, chosen, moves: (memory.add(kind, each) for each in reversed(chosen))


def _blame(memory: Memory, chosen: list[int], moves: str) -> "Iterator[bool]":
    # All that followed its last unforced move was forced, so that move loses.
    for pattern in chosen[-1:]:
        yield memory.add("lost", pattern)
    for pattern in struck_out(memory) - memory.patterns["lost"]:
        yield memory.add("lost", pattern)


OPEN: "opponents.Step" = ("centre", lambda turn: [] if turn.position.moves else [CENTRE], FREE)
AVOID: "opponents.Step" = (
    "",
    lambda turn: turn.strike_out(_among(turn, struck_out(turn.memory))),
    FREE,
)
WON: "opponents.Step" = (
    "won-before",
    lambda turn: _among(turn, turn.memory.patterns["won"]),
    REMEMBERED_WIN,
)
TIED: "opponents.Step" = (
    "tied-before",
    lambda turn: _among(turn, turn.memory.patterns["tied"]),
    REMEMBERED,
)
UNTRIED = ("untried", _untried, FREE)
BEST = ("best", _best, FREE)

OPPONENTS: "dict[str, opponents.Opponent]" = {
    "random": ([RANDOM], {}),
    "fair": ([opponents.SLIP, WIN, BLOCK, BEST], opponents.KEEP_IT_EVEN),
    "classic": (
        [OPEN, WIN, BLOCK, WON, TIED, RANDOM],
        {"won": _keep("won"), "tied": _keep("tied")},
    ),
    "ranked": ([WIN, BLOCK, opponents.RANK], {}),
    "learner": (
        [OPEN, WIN, BLOCK, AVOID, WON, UNTRIED, TIED, RANDOM],
        {"won": _keep("won"), "tied": _keep("tied"), "lost": _blame},
    ),
    "perfect": ([WIN, BLOCK, BEST], {}),
}

RULES = opponents.Rules("normal", Position(), OPPONENTS, count_traps)
