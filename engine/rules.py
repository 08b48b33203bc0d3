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
# Where each square lands in the eight views of the grid.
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
    """A square may be named by its letter too, in either case."""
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
        self.fading = 0  # marks that will not outlast their side's next move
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
        """The grid. A mark that is about to vanish is a small letter."""
        marks = [self.at(square) or "." for square in SQUARES]
        marks = [mark.lower() if self.is_fading(at) else mark for at, mark in enumerate(marks)]
        return "\n".join([" ".join(marks[at : at + 3]) for at in (0, 3, 6)])

    def copy(self) -> "Position":
        return type(self)(self.mine, self.theirs, self.moves)

    def value(self) -> object:
        return self.mine | self.theirs << 9

    def at(self, square: int | str) -> str | None:
        """The mark on that square: "X", "O" or None."""
        square = number_of(square)
        if self.mine >> square & 1:
            return self.turn
        return OTHER_SIDE[self.turn] if self.theirs >> square & 1 else None

    def is_fading(self, square: int) -> bool:
        return bool(self.fading >> square & 1)

    def free_squares(self) -> list[int]:
        taken = self.mine | self.theirs
        return [square for square in SQUARES if not taken >> square & 1]

    def winning_moves(self) -> list[int]:
        """The squares that win at once."""
        return self._wins_for(self.mine)

    def blocking_moves(self) -> list[int]:
        """The squares on which the other side would win at once."""
        return self._wins_for(self.theirs)

    def patterns(self) -> dict[int, int]:
        """For each move, the number that facts and tables know its outcome by."""
        return patterns_after(self.mine, self.theirs, self.free_squares())

    def play(self, square: int | str) -> "Position":
        if isinstance(square, str) or square not in SQUARES:  # A search is spared the call.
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
    """The position after a game written as letters, such as "EAB"."""
    position = Position()
    for letter in moves:
        position = position.play(letter)
    return position


def completing(marks: int, moves: list[int]) -> list[int]:
    """Those of the moves that would give these marks a line."""
    gaps = [line & ~marks for line in LINES]
    return [square for square in moves if 1 << square in gaps]


def patterns_after(marks: int, other_marks: int, moves: list[int]) -> dict[int, int]:
    """For each move, the pattern that it leads to: one number, however the grid is turned.

    A view has the mover's marks in bits 0 to 8 and the other side's in bits 9 to 17.
    The pattern is the smallest of the eight views.
    """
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
