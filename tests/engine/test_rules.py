"""The normal rules, checked against an independent solver."""

import pytest

from support import solver
from support.games import anything, count_games
from tictactoe.search import all_positions

from engine.rules import replay


def test_the_number_of_games():
    games = count_games(anything, anything)
    assert games == {"X": 131_184, "O": 77_904, "tie": 46_080}
    assert games.total() == 255_168


def test_every_position_agrees_with_the_solver():
    positions = {solver.board_of(each.moves): each for each in all_positions()}
    assert positions.keys() == solver.reachable()
    assert len(positions) == 5478
    for board, position in positions.items():
        assert position.result == solver.result(board)
        assert position.free_squares() == solver.free(board)
        assert position.turn == solver.to_move(board)


def test_two_positions_share_a_pattern_just_when_they_are_the_same_shape():
    pairs = {(0, solver.EMPTY)}
    for position in all_positions():
        if not position.result:
            board = solver.board_of(position.moves)
            for square, pattern in position.patterns().items():
                pairs.add((pattern, solver.shape(solver.put(board, square))))
    patterns, shapes = map(set, zip(*pairs))
    assert len(pairs) == len(patterns) == len(shapes) == 765


def test_a_move_can_complete_two_lines():
    assert replay("ABCDGFIHE").line == 0b101_010_101


@pytest.mark.parametrize(
    ("moves", "square", "cause"),
    [
        ("E", 4, "E is taken"),
        ("EABCDFH", 8, "over"),
        ("E", 9, "no square 9"),
        ("E", -1, "no square -1"),
        ("E", "J", "no square 'J'"),
        ("E", "e", "E is taken"),
        ("E", None, "no square None"),
    ],
)
def test_an_illegal_move_is_an_error_that_changes_nothing(moves, square, cause):
    position = replay(moves)
    with pytest.raises(ValueError, match=cause):
        position.play(square)
    assert vars(position) == vars(replay(moves))


def test_replay_takes_any_case_and_names_a_bad_letter():
    assert replay("eabcdfh").result == "X"
    with pytest.raises(ValueError, match="no square 'J'"):
        replay("EJ")


def test_positions_compare_and_hash_by_value():
    assert replay("EAB") == replay("BAE") and len({replay("EAB"), replay("BAE")}) == 1
    assert replay("EA") != replay("AE") and replay("E") != "E"
    assert len(set(all_positions())) == 5478
