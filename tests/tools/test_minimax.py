"""The minimax that the page can run too, against a search of the whole game."""

from tictactoe.common.best_play import minimax_moves
from tictactoe.search import solve

from engine.games.vanishing import Vanishing


def test_under_vanishing_marks_it_has_every_best_move_and_prefers_the_quickest_win():
    solution, seen = solve(Vanishing()), set()
    for position in solution:
        if position.result or position.pattern in seen:
            continue
        seen.add(position.pattern)
        worths = {}
        for square in position.free_squares():
            result, distance = solution[position.play(square)]
            worths[square] = -result, -distance if result < 0 and position.fading else 0
        best = [square for square in worths if worths[square] == max(worths.values())]
        assert minimax_moves(position) == best, position.moves
    assert len(seen) > 7000


def test_at_the_last_move_of_a_long_game_only_a_win_is_better_than_a_tie():
    for recent, best in (("ABCEIF", [3, 6, 7]), ("IADBEH", [5])):
        assert minimax_moves(Vanishing("A" * 53 + recent)) == best
