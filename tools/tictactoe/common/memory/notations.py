"""Defines how each book's facts are written in a backup."""

from tictactoe.common.memory.facts import Fact, Facts, part_in
from tictactoe.common.memory.grids import game_of, grid_of, marks_in, pattern_of, pattern_of_game
from tictactoe.common.messages import Problem, message

from engine import games
from engine.books import Book
from engine.puzzles import name_of

WORDS = {"doomed": "lost"}  # the kinds that a backup calls by another name than the firmware


class Notation:
    def __init__(self, book: Book, title: str) -> None:
        self.book = book
        self.title = title  # for `tictactoe memory show`
        self.words = {kind.name: WORDS.get(kind.name, kind.name) for kind in book.kinds}
        self._kinds = {self.words[kind.name]: kind for kind in book.kinds}

    def line(self, fact: Fact) -> str:
        raise NotImplementedError

    def read(self, line: str) -> Fact | None:
        """Returns the line's fact, or None if it is in another notation.

        Raises a Problem if the fact cannot be true.
        """
        raise NotImplementedError

    def in_order(self, facts: Facts) -> list[Fact]:
        """Returns this book's facts, sorted by kind and then from early in the game to late."""
        kinds = [kind.name for kind in self.book.kinds]
        own = part_in(self.book, facts)
        return sorted(
            own, key=lambda fact: (kinds.index(fact[0]), self._moves_played(fact[1]), fact[1])
        )

    def _moves_played(self, pattern: int) -> int:
        return 0

    def _checked(self, word: str, pattern: int | None, position: str) -> Fact:
        if pattern is None or pattern not in self.book.patterns:
            raise Problem(message("backup-impossible-position", position=position))
        kind = self._kinds[word]
        if not self.book.can_be_true(kind, pattern):
            raise Problem(message("backup-false-fact", kind=word, position=position))
        return kind.name, pattern


class Grids(Notation):
    """Writes `won  X../.O./...`, for a book with the patterns of the normal rules."""

    def line(self, fact: Fact) -> str:
        return f"{fact[0]:4} {grid_of(fact[1])}"

    def read(self, line: str) -> Fact | None:
        word, _, grid = line.partition(" ")
        if word not in self._kinds or grid.replace("x", ".").replace("o", ".") != ".../.../...":
            return None
        return self._checked(word, pattern_of(grid.upper()), grid.upper())

    def _moves_played(self, pattern: int) -> int:
        return marks_in(pattern)


class LastMoves(Notation):
    """Writes `sure vanishing BD`, which lists the marks on the grid, oldest first."""

    MOST_MARKS = 6

    def line(self, fact: Fact) -> str:
        return f"{self.words[fact[0]]} {self.book.name} {game_of(fact[1])}"

    def read(self, line: str) -> Fact | None:
        word, _, moves = line.partition(f" {self.book.name} ")
        are_moves = 1 <= len(moves) <= self.MOST_MARKS and not moves.strip("abcdefghi")
        if word not in self._kinds or not are_moves:
            return None
        return self._checked(word, pattern_of_game(moves.upper()), moves.upper())


class Stars(Notation):
    """Writes `star 2.4`."""

    def line(self, fact: Fact) -> str:
        return f"star {name_of(fact[1])}"

    def read(self, line: str) -> Fact | None:
        word, _, name = line.partition(" ")
        if word != "star":
            return None
        numbers = {name_of(number): number for number in self.book.patterns}
        if name not in numbers:
            raise Problem(message("backup-no-such-puzzle", puzzle=name[:20]))
        return word, numbers[name]


_BY_NAME = {
    "normal": (Grids, "Normal rules"),
    "vanishing": (LastMoves, "Vanishing marks"),
    "stars": (Stars, "Stars"),
}


def _notation(book: Book) -> Notation:
    notation_class, title = _BY_NAME[book.name]
    return notation_class(book, title)


NOTATIONS = [_notation(book) for book in games.BOOKS]
