"""Vanishing marks: a side's fourth mark removes its oldest."""

from engine import opponents
from engine.books import Book, Kind
from engine.games import normal
from engine.games.tables import FIRST_PATTERNS, LOW_BYTES, SCORES
from engine.memory import Memory
from engine.opponents import BLOCK, FREE, RANDOM, WIN, Opponent, Progress, Rules, Step, Turn
from engine.rules import LETTERS, VIEWS, Position, completing

FACTS_PER_KEY = 40
# No move is both sure and doomed, so the two kinds share one byte.
SURE, LOST = Kind("sure", 0, 0xFE), Kind("doomed", 0, 0xFD)
BOOK = Book("vanishing", 1024, [SURE, LOST], range(len(SCORES)), SCORES, magic=b"TTTVAN")


class Vanishing(Position):
    """A position in which the marks on the grid are the last six moves."""

    MOST_MOVES = 60
    MARKS_FADE = True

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

    def copy(self) -> "Vanishing":
        return Vanishing(self.moves)

    def value(self) -> object:
        return self.moves[-6:], self.turn, self.result

    def forced_moves(self) -> list[int]:
        """Returns the moves that the position forces: a win, or else a block.

        If only the mark that is about to vanish blocks a line, every move loses, so all are forced.
        """
        if completing(self.theirs & ~self.fading, self.recent[:-5]):
            return self.winning_moves() or self.blocking_moves() or self.free_squares()
        return self.winning_moves() or self.blocking_moves()

    @property
    def pattern(self) -> int:
        """A million, plus the last six moves as digits from 1 to 9 in the smallest view.

        The million keeps these apart from the normal rules' patterns, so one dict can hold both.
        """
        smallest = 999999
        for view in VIEWS:
            digits = 0
            for square in self.recent:
                digits = digits * 10 + view[square] + 1
            if digits < smallest:
                smallest = digits
        return 1_000_000 + smallest

    def patterns(self) -> dict[int, int]:
        """Returns the book's pattern for each unforced move: its rank in order of digits."""
        return {square: _pattern(digits) for square, digits in self.digits().items()}

    def digits(self) -> dict[int, int]:
        """Returns, for each unforced move, the last six moves as digits in the smallest view."""
        moves = [] if self.forced_moves() else self.free_squares()
        smallest = dict.fromkeys(moves, 999999)
        for view in VIEWS:
            digits = 0
            for square in self.recent[-5:]:
                digits = digits * 10 + view[square] + 1
            for square in moves:
                after = digits * 10 + view[square] + 1
                if after < smallest[square]:
                    smallest[square] = after
        return smallest

    def _after(self, square: int) -> "Vanishing":
        return Vanishing(self.moves + LETTERS[square])


def _pattern(digits: int) -> int:
    """Returns the index of those digits in the sorted table of all patterns."""
    high, low = divmod(digits, 256)
    return LOW_BYTES.index(bytes([low]), FIRST_PATTERNS[high])


def _best(turn: Turn) -> list[int]:
    """Offers the moves that the table of perfect play scores highest."""
    patterns = turn.patterns()
    return turn.highest([SCORES[patterns[square]] if patterns else 0 for square in turn.moves])


def _walk_back(memory: Memory, chosen: list[int], moves: str) -> None:
    """Learns from both sides' moves, from the last one back, for as long as each is proved."""
    for count in range(len(moves) - 1, -1, -1):
        position, square = Vanishing(moves[:count]), LETTERS.index(moves[count])
        patterns = position.patterns()
        if not patterns:
            if square not in position.forced_moves():
                return  # A win or a block was missed.
        elif (len(moves) - count) % 2:  # the winner's move
            memory.add(BOOK, SURE, patterns[square])
        else:
            memory.add(BOOK, LOST, patterns[square])
            if memory.among(BOOK, LOST, patterns.values()) != set(patterns.values()):
                return  # The loser may still have a way out here.


def _progress(memory: Memory) -> Progress:
    facts = memory.count(BOOK)
    return Progress(None, facts, min(9, facts // FACTS_PER_KEY))


PROVED = Step("sure", lambda turn: turn.known(BOOK, SURE), opponents.REMEMBERED_WIN)
AVOID = Step("", lambda turn: turn.strike_out(turn.known(BOOK, LOST)), FREE)
BEST = Step("best", _best, FREE)

OPPONENTS = dict(
    normal.OPPONENTS,  # Opponents that use no memory and no table need no change.
    fair=Opponent([opponents.SLIP, WIN, BLOCK, BEST], opponents.KEEP_IT_EVEN),
    classic=Opponent([WIN, BLOCK, RANDOM], {}),
    learner=Opponent([WIN, BLOCK, PROVED, AVOID, RANDOM], {"won": _walk_back, "lost": _walk_back}),
    perfect=Opponent([WIN, BLOCK, BEST], {}),
)

RULES = Rules("vanishing", Vanishing(), OPPONENTS, BOOK, None, _progress)
