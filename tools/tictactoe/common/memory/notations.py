"""How each book's facts are written in a backup. This file also runs on MicroPython."""

from tictactoe.common.memory.facts import Fact, Facts, counted, part_in
from tictactoe.common.memory.grids import game_of, grid_of, marks_in, pattern_of, pattern_of_game

from engine import games
from engine.books import Book
from engine.puzzles import name_of
from hardware.storage.sector import HEADER_SIZE

IMPOSSIBLE = "{} is an impossible position for the opponent to learn from."
WORDS = {"doomed": "lost"}  # where a kind's word in a file is not the one on the wire


class Notation:
    def __init__(self, book: Book, title: str, version: int) -> None:
        self.book = book
        self.title = title
        self.version = version  # the first of the backup's that holds these facts
        self.words = {kind.name: WORDS.get(kind.name, kind.name) for kind in book.kinds}
        self._kinds = {self.words[kind.name]: kind for kind in book.kinds}

    def line(self, fact: Fact) -> str:
        raise NotImplementedError

    def read(self, line: str) -> Fact | None:
        """None if the line is not of this notation. ValueError if it is, and cannot be true."""
        raise NotImplementedError

    def summary(self, facts: Facts) -> str:
        own = part_in(self.book, facts)
        kinds = [kind for kind, _ in own]
        counts = ", ".join(f"{kinds.count(name)} {word}" for name, word in self.words.items())
        return f"{self.title}: {counted(own)} ({counts}) in {HEADER_SIZE + len(own)} bytes."

    def in_order(self, facts: Facts) -> list[Fact]:
        """This book's: by kind, and then early in the game before late."""
        kinds = [kind.name for kind in self.book.kinds]
        own = part_in(self.book, facts)
        return sorted(own, key=lambda fact: (kinds.index(fact[0]), self._age(fact[1]), fact[1]))

    def _age(self, pattern: int) -> int:
        return 0

    def _checked(self, word: str, pattern: int | None, position: str) -> Fact:
        if pattern is None or pattern not in self.book.patterns:
            raise ValueError(IMPOSSIBLE.format(position))
        kind = self._kinds[word]
        if not self.book.can_be_true(kind, pattern):
            raise ValueError(f"`{word}` is false of {position}.")
        return kind.name, pattern


class Grids(Notation):
    """`won  X../.O./...`, for a book with the patterns of the normal rules."""

    def line(self, fact: Fact) -> str:
        return f"{fact[0]:4} {grid_of(fact[1])}"

    def read(self, line: str) -> Fact | None:
        word, _, grid = line.partition(" ")
        if word not in self._kinds or grid.replace("x", ".").replace("o", ".") != ".../.../...":
            return None
        return self._checked(word, pattern_of(grid.upper()), grid.upper())

    def _age(self, pattern: int) -> int:
        return marks_in(pattern)


class LastMoves(Notation):
    """`sure vanishing BD`: the marks on the grid, oldest first."""

    MOST = 6

    def line(self, fact: Fact) -> str:
        return f"{self.words[fact[0]]} {self.book.name} {game_of(fact[1])}"

    def read(self, line: str) -> Fact | None:
        word, _, moves = line.partition(f" {self.book.name} ")
        if word not in self._kinds or not 1 <= len(moves) <= self.MOST or moves.strip("abcdefghi"):
            return None
        return self._checked(word, pattern_of_game(moves.upper()), moves.upper())


class Stars(Notation):
    """`star 2.4`"""

    def line(self, fact: Fact) -> str:
        return f"star {name_of(fact[1])}"

    def read(self, line: str) -> Fact | None:
        word, _, name = line.partition(" ")
        if word != "star":
            return None
        numbers = {name_of(number): number for number in self.book.patterns}
        if name not in numbers:
            raise ValueError(f"there is no puzzle `{name[:20]}`: they are 1.1 to 9.9, with no 0.")
        return word, numbers[name]

    def summary(self, facts: Facts) -> str:
        return f"{self.title}: {len(part_in(self.book, facts))} of {self.book.size}."


_BY_NAME = {
    "normal": (Grids, "Normal rules", 1),
    "vanishing": (LastMoves, "Vanishing marks", 2),
    "stars": (Stars, "Stars", 3),
}


def _notation(book: Book) -> Notation:
    form, title, version = _BY_NAME[book.name]
    return form(book, title, version)


NOTATIONS = [_notation(book) for book in games.BOOKS]
