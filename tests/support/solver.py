"""Tic-tac-toe solved on strings such as "X...O....". It shares no code with the engine."""

from functools import cache

EMPTY = "." * 9
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
TRIPLES = [*ROWS, *zip(*ROWS), (0, 4, 8), (2, 4, 6)]


def board_of(moves):
    board = EMPTY
    for letter in moves:
        board = put(board, ord(letter) - ord("A"))
    return board


def board_of_pattern(pattern):
    mover, other = ("X", "O") if pattern.bit_count() % 2 else ("O", "X")
    return "".join(
        mover if pattern >> at & 1 else other if pattern >> at + 9 & 1 else "." for at in range(9)
    )


def to_move(board):
    return "X" if board.count(".") % 2 else "O"


def free(board):
    return [at for at, mark in enumerate(board) if mark == "."]


def put(board, at, mark=None):
    return board[:at] + (mark or to_move(board)) + board[at + 1 :]


@cache
def result(board):
    for a, b, c in TRIPLES:
        if board[a] == board[b] == board[c] != ".":
            return board[a]
    return None if "." in board else "tie"


def views(board):
    for _ in range(4):
        board = "".join(board[6 - 3 * (at % 3) + at // 3] for at in range(9))
        yield board
        yield board[6:] + board[3:6] + board[:3]


def shape(board):
    return min(views(board))


def winning(board, mark):
    return [at for at in free(board) if result(put(board, at, mark)) == mark]


def forced(board):
    me = to_move(board)
    return winning(board, me) or winning(board, "XO".replace(me, ""))


@cache
def best_result(board):
    """How the game ends if both play perfectly."""
    if result(board):
        return result(board)
    results = {best_result(put(board, at)) for at in free(board)}
    return next(each for each in (to_move(board), "tie", "X", "O") if each in results)


def loses(board):
    """Whether the side that has just moved is lost."""
    return best_result(board) == to_move(board)


def reachable(options=free):
    boards, newest = set(), {EMPTY}
    while newest:
        boards |= newest
        newest = {put(each, at) for each in newest if not result(each) for at in options(each)}
    return boards


@cache
def fact_shapes(side):
    """Where an unforced move can take classic or learner."""

    def options(board):
        if to_move(board) != side:
            return free(board)
        return [4] if board == EMPTY else forced(board) or free(board)

    unforced = [
        board
        for board in reachable(options)
        if not result(board) and to_move(board) == side and not forced(board)
    ]
    return {shape(put(board, at)) for board in unforced for at in options(board)}
