"""The puzzles: X is to move, and must win in a given number of moves.

They are numbered 0 to 80, nine to a level. The laptop has solved them all in advance, so a move is
right if one of the stored solutions continues with it.
"""

from engine import events, opponents
from engine.games import STAR, STARS, normal, vanishing
from engine.games.tables import PUZZLES
from engine.grid import Grid
from engine.memory import Memory
from engine.rules import LETTERS, VIEWS

NORMAL_LEVELS = 3  # The rest have vanishing marks.
HINT_AFTER = 2  # wrong moves in one turn


def name_of(number: int) -> str:
    """Returns the name that people see, from "1.1" to "9.9"."""
    return f"{number // 9 + 1}.{number % 9 + 1}"


def stars_by_level(memory: Memory) -> list[int]:
    """Returns the number of stars won in each level."""
    counts = [0] * 9
    for number in memory.patterns(STARS, STAR):
        counts[number // 9] += 1
    return counts


def without_a_star(memory: Memory, start: int) -> list[int]:
    """Returns the puzzles in `start`'s level that have no star, from `start` and wrapping round."""
    numbers = [start // 9 * 9 + (start + step) % 9 for step in range(9)]
    starred = memory.among(STARS, STAR, numbers)
    return [number for number in numbers if number not in starred]


def _row_of(number: int) -> str:
    """Returns one puzzle's row of the table. Splitting out all 81 could use up the heap."""
    start = 0
    for _ in range(number):
        start = PUZZLES.index(" ", start) + 1
    return PUZZLES[start : PUZZLES.index(" ", start)]


class Attempt(Grid):
    """One try at a puzzle, which is rotated or mirrored at random."""

    def __init__(
        self, number: int, memory: Memory, pick: "opponents.Pick", tell: "events.Tell"
    ) -> None:
        rules = normal.RULES if number // 9 < NORMAL_LEVELS else vanishing.RULES
        super().__init__(rules.start, ["X"], tell)
        view = VIEWS[pick(list(range(len(VIEWS))))]
        rotated = {letter: LETTERS[view[square]] for square, letter in enumerate(LETTERS)}
        row = "".join(
            [rotated.get(character, character) for character in _row_of(number).lstrip("-")]
        )
        game, *endings = row.split(":")
        for letter in game:
            self.position = self.position.play(letter)
        self._solutions = [game + ending for ending in endings]
        self.moves = (len(endings[0]) + 1) // 2  # how many moves X has to win in
        self.prize = "nothing"
        self._number = number
        self._memory = memory
        self._had_star = bool(memory.among(STARS, STAR, [number]))
        self._is_replay = not without_a_star(memory, number)
        self._is_clean = True  # There has been no wrong move and no hint.
        self._wrong_moves = 0  # in this turn
        tell(
            events.PuzzleStarted(
                name_of(number), rules.name, game or "-", self.moves, self._had_star
            )
        )

    def right_moves(self) -> list[int]:
        """Returns the squares with which a solution continues."""
        so_far = self.position.moves
        games = [game for game in self._solutions if game.startswith(so_far)]
        return [LETTERS.index(game[len(so_far)]) for game in games]

    def take_back(self, square: int, is_double_tap: bool) -> int | None:
        """Counts a wrong move. Returns the square of a hint, if one is due."""
        self._is_clean = False
        if not is_double_tap:
            self._wrong_moves += 1
        self._tell(events.TakenBack(LETTERS[square]))
        hinted = self.hint() if self._wrong_moves >= HINT_AFTER else None
        self.announce_turn()
        return hinted

    def reply(self) -> int:
        """Plays the move with which O holds out longest, and returns its square."""
        self._wrong_moves = 0
        square = self.right_moves()[0]
        self.move(square, "block" if square in self.position.blocking_moves() else "best")
        return square

    def hint(self) -> int:
        """Reports a right move, and returns its square. A hint costs the star."""
        self._is_clean = False
        square = self.right_moves()[0]
        self._tell(events.Hinted(LETTERS[square]))
        return square

    def finish(self) -> None:
        """Awards the prize for a solved puzzle, and reports it."""
        if self._is_clean and self._had_star:
            self.prize = "again"
        elif self._is_clean:
            self._award_star()
        self._tell(events.Solved(name_of(self._number), self._memory.count(STARS), self.prize))

    def stars_in_level(self) -> int:
        return stars_by_level(self._memory)[self._number // 9]

    def next_number(self) -> int | None:
        """Returns the puzzle to play next, or None if the level has no more."""
        following = self._number // 9 * 9 + (self._number + 1) % 9
        if self._is_replay:
            return following if following > self._number else None
        left = without_a_star(self._memory, following)
        return left[0] if left else None

    def _award_star(self) -> None:
        memory = self._memory
        memory.add(STARS, STAR, self._number)
        self.prize = "star" if self.stars_in_level() < 9 else "level"
        if memory.count(STARS) == STARS.size:
            self.prize = "all"
        if not memory.save() and not memory.has_unsaved_star:
            memory.has_unsaved_star = True
            self._tell(events.Warned("stars cannot be saved here, so they last until power-off"))
