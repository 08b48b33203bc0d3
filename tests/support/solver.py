"""An independent solver, on strings such as "X...O....". It shares no code with the engine."""

from functools import cache

EMPTY = "." * 9
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
TRIPLES = [*ROWS, *zip(*ROWS), (0, 4, 8), (2, 4, 6)]


def board_of(moves):
    board = EMPTY
    for letter in moves:
        board = put(board, ord(letter) - ord("A"))
    return board


@cache
def board_of_pattern(pattern):
    mover, other = ("X", "O") if pattern.bit_count() % 2 else ("O", "X")
    return "".join(
        mover if pattern >> square & 1 else other if pattern >> square + 9 & 1 else "."
        for square in range(9)
    )


def to_move(board):
    return "X" if board.count(".") % 2 else "O"


def free(board):
    return [square for square, mark in enumerate(board) if mark == "."]


def put(board, square, mark=None):
    return board[:square] + (mark or to_move(board)) + board[square + 1 :]


@cache
def result(board):
    for a, b, c in TRIPLES:
        if board[a] == board[b] == board[c] != ".":
            return board[a]
    return None if "." in board else "tie"


def views(board):
    for _ in range(4):
        board = "".join(board[6 - 3 * (square % 3) + square // 3] for square in range(9))
        yield board
        yield board[6:] + board[3:6] + board[:3]


@cache
def shape(board):
    """Returns the smallest of the board's rotations and reflections."""
    return min(views(board))


def winning(board, mark):
    return [square for square in free(board) if result(put(board, square, mark)) == mark]


def forced(board):
    me = to_move(board)
    return winning(board, me) or winning(board, "XO".replace(me, ""))


@cache
def best_result(board):
    """Returns how the game ends if both sides play perfectly."""
    if result(board):
        return result(board)
    results = {best_result(put(board, square)) for square in free(board)}
    return next(each for each in (to_move(board), "tie", "X", "O") if each in results)


def loses(board):
    """Returns whether the side that has just moved is lost."""
    return best_result(board) == to_move(board)


def reachable(options=free):
    boards, newest = set(), {EMPTY}
    while newest:
        boards |= newest
        newest = {
            put(each, square) for each in newest if not result(each) for square in options(each)
        }
    return boards


@cache
def fact_shapes(side):
    """Returns the shapes that an unforced move of `classic` or `learner` can lead to."""

    def options(board):
        if to_move(board) != side:
            return free(board)
        return [4] if board == EMPTY else forced(board) or free(board)

    unforced = [
        board
        for board in reachable(options)
        if not result(board) and to_move(board) == side and not forced(board)
    ]
    return {shape(put(board, square)) for board in unforced for square in options(board)}
