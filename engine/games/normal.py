"""The normal rules: their opponents, what those learn, and how far they have come."""

from engine import TYPE_CHECKING, opponents
from engine.books import Book, Kind
from engine.games.tables import DEAD_ENDS, FORKS, LOSING, PATTERNS, RANKS, SAFE
from engine.memory import Memory
from engine.opponents import BLOCK, FREE, RANDOM, WIN, Opponent, Progress, Rules, Step, Turn, keep
from engine.rules import CENTRE, Position

if TYPE_CHECKING:
    from collections.abc import Iterator

ROW = len(PATTERNS)
WON, TIED, LOST = Kind("won", 0, 0xFE), Kind("tied", ROW, 0xFE), Kind("lost", 2 * ROW, 0xFE)
BOOK = Book("normal", 64, [WON, TIED, LOST], PATTERNS, b"\xfe" * 2 * ROW + LOSING)
TRICKS_PER_KEY = 3


def ways_to_dead_ends(memory: Memory) -> set[int]:
    """Returns the moves that let a person steer to a position where every move is lost.

    Those moves are lost too. They are worked out each time, because an old memory or a power cut
    can leave them unrecorded.
    """
    found: set[int] = set()
    for moves, ways_in in DEAD_ENDS:  # The latest positions in a game come first.
        if moves <= found | memory.among(BOOK, LOST, moves):
            found |= ways_in
    return found


def _forks() -> "Iterator[list[bytes]]":
    """Yields each position where the learner has a choice: the ways into it, and its moves.

    Both are indices into PATTERNS. Yielding one at a time saves heap.
    """
    start = 0
    while start < len(FORKS):
        end = FORKS.index(b"\xff", start)
        yield FORKS[start:end].split(b"\xfe")
        start = end + 1


def _progress(memory: Memory) -> Progress:
    """Returns the learner's progress. A trap is a losing move that it could still play."""
    tricks = set(memory.patterns(BOOK, LOST))
    lost = tricks | ways_to_dead_ends(memory)
    won = set(memory.patterns(BOOK, WON))
    playable: set[int] = set()  # indices into PATTERNS
    for ways_in, fork in _forks():
        if not ways_in or not playable.isdisjoint(ways_in):
            moves = [index for index in fork if PATTERNS[index] not in lost]
            playable.update([index for index in moves if PATTERNS[index] in won] or moves)
    traps = len([index for index in playable if LOSING[index] == LOST.byte])
    keys = min(8, len(tricks) // TRICKS_PER_KEY) if traps else 9
    return Progress(traps, memory.count(BOOK), keys)


def _avoid(turn: Turn) -> list[int]:
    """Drops the moves that are known to lose."""
    patterns = turn.patterns()
    lost = turn.memory.among(BOOK, LOST, patterns.values()) | ways_to_dead_ends(turn.memory)
    return turn.strike_out([square for square in turn.moves if patterns[square] in lost])


def _untried(turn: Turn) -> list[int]:
    """Offers the moves that it knows nothing about. Earlier steps took the won and lost ones."""
    tied = turn.known(BOOK, TIED)
    return [square for square in turn.moves if square not in tied]


def _best(turn: Turn) -> list[int]:
    """Offers the moves that the table of perfect play ranks highest."""
    patterns = [turn.patterns()[square] for square in turn.moves]
    return turn.highest([RANKS[SAFE.index(each)] if each in SAFE else 0 for each in patterns])


def _blame(memory: Memory, chosen: list[int], moves: str) -> None:
    """Records the move that lost the game."""
    # Every move after the last unforced one was forced, so that one is to blame.
    for pattern in chosen[-1:]:
        memory.add(BOOK, LOST, pattern)
    for pattern in ways_to_dead_ends(memory):
        memory.add(BOOK, LOST, pattern)


def _keep_win(memory: Memory, chosen: list[int], moves: str) -> None:
    """Records the moves of a win by `classic`, unless the learner is already unbeatable."""
    # The learner follows these facts too, so a new one could lead it into a new trap.
    if _progress(memory).traps:
        for pattern in chosen:
            memory.add(BOOK, WON, pattern)


OPEN = Step("centre", lambda turn: [] if turn.position.moves else [CENTRE], FREE)
AVOID = Step("", _avoid, FREE)
WON_BEFORE = Step("won-before", lambda turn: turn.known(BOOK, WON), opponents.REMEMBERED_WIN)
TIED_BEFORE = Step("tied-before", lambda turn: turn.known(BOOK, TIED), opponents.REMEMBERED)
UNTRIED = Step("untried", _untried, FREE)
BEST = Step("best", _best, FREE)

OPPONENTS = {
    "random": Opponent([RANDOM], {}),
    "fair": Opponent([opponents.SLIP, WIN, BLOCK, BEST], opponents.KEEP_IT_EVEN),
    "classic": Opponent(
        [OPEN, WIN, BLOCK, WON_BEFORE, TIED_BEFORE, RANDOM],
        {"won": _keep_win, "tied": keep(BOOK, TIED)},
    ),
    "ranked": Opponent([WIN, BLOCK, opponents.RANK], {}),
    "learner": Opponent(
        [OPEN, WIN, BLOCK, AVOID, WON_BEFORE, UNTRIED, TIED_BEFORE, RANDOM],
        {"won": keep(BOOK, WON), "tied": keep(BOOK, TIED), "lost": _blame},
    ),
    "perfect": Opponent([WIN, BLOCK, BEST], {}),
}

RULES = Rules("normal", Position(), OPPONENTS, BOOK, LOST, _progress)
