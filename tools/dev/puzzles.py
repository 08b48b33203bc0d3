"""Chooses the 81 puzzles, and solves them for the firmware. tools/dev/make_tables.py writes them.

A star in flash is known only by its puzzle's number, so this choice is part of the format.

A puzzle's difficulty is a count. Along its solution, each of X's moves adds 0 if it wins or
blocks, 2 if it threatens, and 4 if it does neither. Each wrong first move that looks good adds 1: a
block, a threat, or a line with a mark that is about to vanish. Each further answer takes off 1.

A candidate has at least two wrong first moves. It has a single answer, unless a level has too few
of those. The candidates are sorted by difficulty, and cut into equal bands. Each band gives the one
that is least like those already chosen: above all in its solution, and then in its answer's square,
its winning line and its marks.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from tictactoe.search import all_positions, solve

from engine.games import normal, vanishing
from engine.rules import LETTERS, SQUARES, VIEWS, Position, completing

NORMAL, VANISHING = normal.RULES.start, vanishing.RULES.start
# Each level has a starting position, and a count of puzzles for each number of moves.
LEVELS = [
    *((NORMAL, {moves: 9}) for moves in (1, 2, 3)),
    *((VANISHING, {moves: 9}) for moves in (1, 2, 3, 4, 5)),
    (VANISHING, {6: 5, 7: 3}),  # The empty grid is added last.
]


def _solved(position: Position) -> tuple[int, int]:
    return solve(type(position)())[position]


def moves_to_win(position: Position) -> int:
    """Returns how many moves X needs with best play, or 0 unless X is to move and can win."""
    result, distance = _solved(position)
    return (distance + 1) // 2 if result > 0 and position.turn == "X" else 0


def answers(position: Position) -> list[int]:
    """Returns the moves that win most quickly."""
    wanted = -1, _solved(position)[1] - 1
    return [
        square for square in position.free_squares() if _solved(position.play(square)) == wanted
    ]


def defence(position: Position) -> int:
    """Returns the move with which O holds out longest. Among equals it prefers a block."""
    blocks = position.blocking_moves()
    return max(
        position.free_squares(),
        key=lambda square: (_solved(position.play(square))[1], square in blocks),
    )


def solutions(position: Position) -> Iterator[Position]:
    """Yields the last position of every game in which X plays only right moves."""
    for after in map(position.play, answers(position)):
        yield from [after] if after.result else solutions(after.play(defence(after)))


def _threatens(position: Position, square: int) -> bool:
    return bool(position.play(square).blocking_moves())


def difficulty(puzzle: Position) -> int:
    """Returns the count that this module's docstring describes."""
    position, score = puzzle, 1 - len(answers(puzzle))
    for letter in next(solutions(puzzle)).moves[len(puzzle.moves) :]:
        square = LETTERS.index(letter)
        if (
            position.turn == "X"
            and square not in position.winning_moves() + position.blocking_moves()
        ):
            score += 2 if _threatens(position, square) else 4
        position = position.play(square)
    wrong = [square for square in puzzle.free_squares() if square not in answers(puzzle)]
    tempting = puzzle.blocking_moves() + completing(puzzle.mine, wrong)
    return score + sum(square in tempting or _threatens(puzzle, square) for square in wrong)


def _appearance(position: Position) -> str:
    """Returns the marks as a string that ignores their ages and how the grid is turned."""
    return min("".join(position.at(view[square]) or "." for square in SQUARES) for view in VIEWS)


@cache
def _traits(puzzle: Position) -> set[object]:
    """Returns the features by which two puzzles can feel alike."""
    line, answer = next(solutions(puzzle)).line, answers(puzzle)[0]
    return {
        ("answer", answer == 4, answer % 2),
        ("line", line >> 4 & 1, bool(line & 0b101_000_101)),
        ("marks", len(puzzle.free_squares())),
        ("centre", puzzle.at(4)),
        ("is threatened", bool(puzzle.blocking_moves())),
    }


@cache
def _idea(puzzle: Position) -> tuple[int, ...]:
    """Returns the moves of the puzzle's solution, however the grid is turned."""
    squares = [
        LETTERS.index(letter) for letter in next(solutions(puzzle)).moves[len(puzzle.moves) :]
    ]
    return min(tuple(view[square] for square in squares) for view in VIEWS)


def _likeness(one: Position, other: Position) -> int:
    return len(_traits(one) & _traits(other)) + 10 * (_idea(one) == _idea(other))


@cache
def candidates(start: Position) -> dict[int, list[Position]]:
    """Returns the winnable positions by their moves to win, without rotations or reflections."""
    found: dict[int, dict[object, Position]] = {}
    for position in all_positions(start=start):
        if not position.result and (moves := moves_to_win(position)):
            recent = [LETTERS.index(letter) for letter in position.moves[-6:]]
            ages = min(tuple(view[square] for square in recent) for view in VIEWS)
            key = ages if position.MARKS_FADE else _appearance(position)
            found.setdefault(moves, {}).setdefault(key, position)
    return {moves: list(positions.values()) for moves, positions in found.items()}


def _choose(pool: list[Position], count: int, seen: set[str]) -> list[Position]:
    """Returns `count` varied puzzles from the pool, easiest first, and adds them to `seen`."""
    pool = [each for each in pool if len(each.free_squares()) - len(answers(each)) >= 2]
    pool = [each for each in pool if _appearance(each) not in seen]
    pool.sort(key=lambda each: len(answers(each)))
    pool = pool[: max(count, sum(len(answers(each)) == 1 for each in pool))]
    pool.sort(key=lambda each: (difficulty(each), len(each.moves), each.moves))
    chosen: list[Position] = []
    for start, end in pairwise(len(pool) * band // count for band in range(count + 1)):
        band = [each for each in pool[start:end] if _appearance(each) not in seen]
        best = min(band, key=lambda each: sum(_likeness(each, other) for other in chosen))
        chosen.append(best)
        seen.add(_appearance(best))
    return chosen


def puzzles() -> list[Position]:
    """Returns the 81 puzzles, in order."""
    seen = {_appearance(VANISHING)}
    # The groups with the fewest candidates choose first.
    wanted = [(start, *each) for start, counts in LEVELS for each in counts.items()]
    by_scarcity = sorted(wanted, key=lambda each: len(candidates(each[0])[each[1]]))
    chosen = {each: _choose(candidates(each[0])[each[1]], each[2], seen) for each in by_scarcity}
    return [puzzle for each in wanted for puzzle in chosen[each]] + [VANISHING]


def row(puzzle: Position) -> str:
    """Returns the puzzle's moves and each of its solutions, separated by spaces."""
    lines = [end.moves[len(puzzle.moves) :] for end in solutions(puzzle)]
    return " ".join([puzzle.moves or "-", *lines])
