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
TRICKS_A_KEY = 3


def ways_to_dead_ends(memory: Memory) -> set[int]:
    """The moves that let a person steer to where every move is lost. So they are lost too.

    They are worked out afresh, since an old memory or a power cut can leave them unsaid.
    """
    found: set[int] = set()
    for moves, ways_in in DEAD_ENDS:  # late in the game first
        if moves <= found | memory.among(BOOK, LOST, moves):
            found |= ways_in
    return found


def _forks() -> "Iterator[list[bytes]]":
    """One at a time, to spare the heap."""
    start = 0
    while start < len(FORKS):
        end = FORKS.index(b"\xff", start)
        yield FORKS[start:end].split(b"\xfe")
        start = end + 1


def _progress(memory: Memory) -> Progress:
    """A trap is a losing move that the learner could still come to play."""
    tricks = set(memory.patterns(BOOK, LOST))
    lost = tricks | ways_to_dead_ends(memory)
    won = set(memory.patterns(BOOK, WON))
    playable: set[int] = set()  # places
    for ways_in, fork in _forks():
        if not ways_in or not playable.isdisjoint(ways_in):
            places = [place for place in fork if PATTERNS[place] not in lost]
            playable.update([place for place in places if PATTERNS[place] in won] or places)
    traps = len([place for place in playable if LOSING[place] == LOST.byte])
    return Progress(traps, memory.count(BOOK), min(8, len(tricks) // TRICKS_A_KEY) if traps else 9)


def _avoid(turn: Turn) -> list[int]:
    patterns = turn.patterns()
    lost = turn.memory.among(BOOK, LOST, patterns.values()) | ways_to_dead_ends(turn.memory)
    return turn.strike_out([square for square in turn.moves if patterns[square] in lost])


def _untried(turn: Turn) -> list[int]:
    """By now no move that is left is won or lost."""
    tied = turn.known(BOOK, TIED)
    return [square for square in turn.moves if square not in tied]


def _best(turn: Turn) -> list[int]:
    patterns = [turn.patterns()[square] for square in turn.moves]
    return turn.highest([RANKS[SAFE.index(each)] if each in SAFE else 0 for each in patterns])


def _blame(memory: Memory, chosen: list[int], moves: str) -> None:
    # All that followed its last unforced move was forced, so that move loses.
    for pattern in chosen[-1:]:
        memory.add(BOOK, LOST, pattern)
    for pattern in ways_to_dead_ends(memory):
        memory.add(BOOK, LOST, pattern)


def _keep_win(memory: Memory, chosen: list[int], moves: str) -> None:
    # The learner follows these facts too. Once it has no trap left, one might lead it to another.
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
