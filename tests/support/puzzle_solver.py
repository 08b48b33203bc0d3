"""Judges puzzles by plain search, on the tests' own rules. It shares no code with the generator."""

from functools import cache

from support import solver, vanishing_solver


class Normal:
    state_of, after, free = solver.board_of, solver.put, solver.free

    @staticmethod
    def is_won(board):
        return solver.result(board) in ("X", "O")


class Vanishing:
    state_of, after = vanishing_solver.state_of, vanishing_solver.after
    free, is_won = vanishing_solver.free, vanishing_solver.is_over


RULES = {"normal": Normal, "vanishing": Vanishing}


@cache
def right_moves(rules, state, moves):
    """Returns the squares with which the side to move can force a win within `moves` moves."""

    def wins(after):
        replies = [rules.after(after, square) for square in rules.free(after)]
        return rules.is_won(after) or bool(
            replies
            and all(
                not rules.is_won(each) and right_moves(rules, each, moves - 1) for each in replies
            )
        )

    return [square for square in rules.free(state) if moves and wins(rules.after(state, square))]


def moves_to_win(rules, state, most=7):
    return next((moves for moves in range(1, most + 1) if right_moves(rules, state, moves)), None)
