"""The rules. Squares are 0 to 8, written A to I; a set of squares is an int with a bit for each."""

LETTERS = "ABCDEFGHI"
SQUARES = (0, 1, 2, 3, 4, 5, 6, 7, 8)
CENTRE = 4
OTHER_SIDE = {"X": "O", "O": "X"}
NO_SQUARE = "there is no square {}: they are 0 to 8, or A to I"
LINES = [
    sum([1 << LETTERS.index(letter) for letter in line])
    for line in ("ABC", "DEF", "GHI", "ADG", "BEH", "CFI", "AEI", "CEG")
]
# A view is a rotation or a reflection of the grid. Each says where squares 0 to 8 land.
VIEWS = (
    (0, 1, 2, 3, 4, 5, 6, 7, 8),
    (2, 5, 8, 1, 4, 7, 0, 3, 6),
    (8, 7, 6, 5, 4, 3, 2, 1, 0),
    (6, 3, 0, 7, 4, 1, 8, 5, 2),
    (2, 1, 0, 5, 4, 3, 8, 7, 6),
    (0, 3, 6, 1, 4, 7, 2, 5, 8),
    (6, 7, 8, 3, 4, 5, 0, 1, 2),
    (8, 5, 2, 7, 4, 1, 6, 3, 0),
)


def number_of(square: int | str) -> int:
    """Returns the number of a square, given its number or its letter in either case."""
    if isinstance(square, str):
        if len(square) == 1 and square.upper() in LETTERS:
            return LETTERS.index(square.upper())
    elif square in SQUARES:
        return square
    raise ValueError(NO_SQUARE.format(repr(square)))


class Position:
    """A game so far, seen by the side to move, so that one code path serves X and O.

    A position never changes: `play` returns a new one. Two with the same marks are equal.
    """

    MOST_MOVES = 9
    MARKS_FADE = False
    A_LINE_WINS = True

    def __init__(self, mine: int = 0, theirs: int = 0, moves: str = "") -> None:
        self.mine = mine
        self.theirs = theirs
        self.moves = moves
        self.turn = "XO"[len(moves) % 2]
        self.fading = 0  # the marks that vanish at their side's next move
        self.gone: int | None = None  # the square that the last move emptied
        self.line = 0  # the three in a row that ended the game
        if len(moves) >= 5:  # No side has three marks before that.
            for line in LINES:
                if theirs & line == line:
                    self.line |= line
        self.result = None  # "X", "O" or "tie" once the game is over
        if self.line:
            self.result = OTHER_SIDE[self.turn] if self.A_LINE_WINS else self.turn
        elif len(moves) == self.MOST_MOVES:
            self.result = "tie"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.value() == other.value()

    def __hash__(self) -> int:
        return hash(self.value())

    def __str__(self) -> str:
        """Returns the grid as three lines. A mark that is about to vanish is in lower case."""
        marks = [self.at(square) or "." for square in SQUARES]
        for square in SQUARES:
            if self.is_fading(square):
                marks[square] = marks[square].lower()
        return "\n".join([" ".join(marks[start : start + 3]) for start in (0, 3, 6)])

    def copy(self) -> "Position":
        return type(self)(self.mine, self.theirs, self.moves)

    def value(self) -> object:
        """Returns what positions are compared and hashed by."""
        return self.mine | self.theirs << 9

    def at(self, square: int | str) -> str | None:
        """Returns the mark on that square: "X", "O" or None."""
        square = number_of(square)
        if self.mine >> square & 1:
            return self.turn
        return OTHER_SIDE[self.turn] if self.theirs >> square & 1 else None

    def is_fading(self, square: int) -> bool:
        """Returns whether the mark on that square vanishes at its side's next move."""
        return bool(self.fading >> square & 1)

    def free_squares(self) -> list[int]:
        """Returns the empty squares, in order."""
        taken = self.mine | self.theirs
        return [square for square in SQUARES if not taken >> square & 1]

    def winning_moves(self) -> list[int]:
        """Returns the squares that win at once."""
        return self._wins_for(self.mine)

    def blocking_moves(self) -> list[int]:
        """Returns the squares on which the other side would win at once."""
        return self._wins_for(self.theirs)

    @property
    def pattern(self) -> int:
        """One number for this position, however the grid is turned or mirrored.

        It is the smallest of the eight views. A view has the marks of the side that has just moved
        in bits 0 to 8, and the other side's in bits 9 to 17. Saved players depend on these numbers.
        """
        theirs = [square for square in SQUARES if self.theirs >> square & 1]
        mine = [square for square in SQUARES if self.mine >> square & 1]
        smallest = 1 << 18
        for view in VIEWS:
            bits = 0
            for square in theirs:
                bits |= 1 << view[square]
            for square in mine:
                bits |= 1 << (9 + view[square])
            if bits < smallest:
                smallest = bits
        return smallest

    def patterns(self) -> dict[int, int]:
        """Returns the pattern that each move leads to. Facts and tables are keyed by pattern."""
        return patterns_after(self.mine, self.theirs, self.free_squares())

    def play(self, square: int | str) -> "Position":
        """Returns the position after that move. Raises ValueError if the move is illegal."""
        if isinstance(square, str) or square not in SQUARES:  # This saves a call in a search.
            square = number_of(square)
        if self.result:
            raise ValueError("the game is over")
        if (self.mine | self.theirs) >> square & 1:
            raise ValueError(f"square {LETTERS[square]} is taken")
        return self._after(square)

    def _wins_for(self, marks: int) -> list[int]:
        if self.result or not self.A_LINE_WINS:
            return []
        return completing(marks & ~self.fading, self.free_squares())

    def _after(self, square: int) -> "Position":
        return type(self)(self.theirs, self.mine | 1 << square, self.moves + LETTERS[square])


def replay(moves: str) -> Position:
    """Returns the position after a game that is written as letters, such as "EAB"."""
    position = Position()
    for letter in moves:
        position = position.play(letter)
    return position


def completing(marks: int, moves: list[int]) -> list[int]:
    """Returns those of the moves that would give these marks three in a row."""
    gaps = [line & ~marks for line in LINES]
    return [square for square in moves if 1 << square in gaps]


def patterns_after(marks: int, other_marks: int, moves: list[int]) -> dict[int, int]:
    """Returns the `pattern` that each move leads to, far sooner than playing each move would."""
    mine = [square for square in SQUARES if marks >> square & 1]
    theirs = [square for square in SQUARES if other_marks >> square & 1]
    smallest = [1 << 18] * 9
    for view in VIEWS:
        before = 0
        for square in mine:
            before |= 1 << view[square]
        for square in theirs:
            before |= 1 << (9 + view[square])
        for square in moves:
            after = before | 1 << view[square]
            if after < smallest[square]:
                smallest[square] = after
    return {square: smallest[square] for square in moves}
