"""Vanishing marks: a side's fourth mark removes its oldest. Loaded only when it is chosen."""

from engine import normal, opponents
from engine.memory import UNKNOWN, VERDICT_PLACES, VERDICTS, Memory
from engine.opponents import BLOCK, FREE, RANDOM, REMEMBERED_WIN, WIN, Turn
from engine.rules import LETTERS, VIEWS, Position, completing
from engine.vanishing_tables import DRAW, ENDINGS, FIRST_PLACES, SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FACTS_A_KEY = 40
PLACES_A_PASS = 600


class Vanishing(Position):
    """The marks on the grid are simply the last six moves."""

    MOST_MOVES = 60

    def __init__(self, moves: str = "") -> None:
        self.recent = [LETTERS.index(letter) for letter in moves[-6:]]
        mine = theirs = 0
        for square in self.recent:
            mine, theirs = theirs, mine | 1 << square
        super().__init__(mine, theirs, moves)
        for square in self.recent[:-4]:
            self.fading |= 1 << square
        if len(moves) > 6:
            self.gone = LETTERS.index(moves[-7])

    def value(self) -> object:
        return self.moves[-6:], self.turn, self.result

    def forced_moves(self) -> list[int]:
        """If the mark about to vanish is all that stops a line, every move loses."""
        exposed = completing(self.theirs & ~self.fading, self.recent[:-5])
        return self.winning_moves() or self.blocking_moves() or exposed and self.free_squares()

    def patterns(self) -> dict[int, int]:
        """A pattern is known by its place in the tables. Forced moves have none."""
        return {square: _place(shape) for square, shape in self.shapes().items()}

    def shapes(self) -> dict[int, int]:
        """For each unforced move: the last six moves as digits, in the view that is smallest."""
        moves = [] if self.forced_moves() else self.free_squares()
        smallest = dict.fromkeys(moves, 999999)
        for view in VIEWS:
            digits = 0
            for square in self.recent[-5:]:
                digits = digits * 10 + view[square] + 1
            for square in moves:
                smallest[square] = min(smallest[square], digits * 10 + view[square] + 1)
        return smallest

    def _after(self, square: int) -> "Vanishing":
        return Vanishing(self.moves + LETTERS[square])


def ending_of(shape: int) -> bytes:
    """Its last three digits in two signs, from ranges so far apart that no search can slip."""
    return bytes((48 + shape % 1000 // 32, 95 + shape % 1000 % 32))


def _place(shape: int) -> int:
    return ENDINGS.index(ending_of(shape), 2 * FIRST_PLACES[shape // 1000]) // 2


def can_be_true(kind: str, place: int) -> bool:
    if not 0 <= place < VERDICT_PLACES:
        return False
    return SCORES[place] > DRAW if kind == "sure" else SCORES[place] < DRAW


def _known(turn: Turn, kind: str) -> list[int]:
    places, verdicts = turn.patterns(), turn.memory.verdicts()
    return sorted([square for square in places if verdicts[places[square]] == VERDICTS[kind]])


def _best(turn: Turn) -> list[int]:
    places = turn.patterns()
    return turn.highest([SCORES[places[square]] if places else 0 for square in turn.moves])


def _walk_back(memory: Memory, chosen: list[int], moves: str) -> "Iterator[None]":
    """Through both sides' moves, for as long as each fact is a proof."""
    for count in range(len(moves) - 1, -1, -1):
        yield None
        position, square = Vanishing(moves[:count]), LETTERS.index(moves[count])
        places = position.patterns()
        if not places:
            if square not in position.forced_moves():
                return  # A win or a block was missed.
            continue
        yield None
        by_winner = (len(moves) - count) % 2
        memory.add("sure" if by_winner else "doomed", places[square])
        verdicts = [memory.verdicts()[place] for place in places.values()]
        if not by_winner and verdicts.count(VERDICTS["doomed"]) < len(verdicts):
            return  # A way out may be left here.


def _count(memory: Memory) -> "Iterator[opponents.Tally | None]":
    facts = VERDICT_PLACES
    for start in range(0, VERDICT_PLACES, PLACES_A_PASS):
        yield None
        facts -= bytes(memory.verdicts()[start : start + PLACES_A_PASS]).count(bytes([UNKNOWN]))
    yield None, facts, min(9, facts // FACTS_A_KEY)


SURE: "opponents.Step" = ("sure", lambda turn: _known(turn, "sure"), REMEMBERED_WIN)
AVOID: "opponents.Step" = ("", lambda turn: turn.strike_out(_known(turn, "doomed")), FREE)
BEST = ("best", _best, FREE)

OPPONENTS: "dict[str, opponents.Opponent]" = dict(
    normal.OPPONENTS,  # Those that use no memory and no table play as ever.
    fair=([opponents.SLIP, WIN, BLOCK, BEST], opponents.KEEP_IT_EVEN),
    classic=([WIN, BLOCK, RANDOM], {}),
    learner=([WIN, BLOCK, SURE, AVOID, RANDOM], {"won": _walk_back, "lost": _walk_back}),
    perfect=([WIN, BLOCK, BEST], {}),
)

RULES = opponents.Rules("vanishing", Vanishing(), OPPONENTS, _count)
