"""How each opponent chooses its moves under the normal rules."""

from fractions import Fraction

import pytest

from dev import make_tables
from support import solver
from support.games import anything, chances, count_games, opponent
from tictactoe.common.memory.facts import can_be_true, memory_of, teach
from tictactoe.common.memory.grids import pattern_of
from tictactoe.search import all_positions, minimax_moves

from engine.games.normal import OPPONENTS
from engine.games.tables import PATTERNS
from engine.memory import Memory
from engine.opponents import RANK, Opponent, Turn
from engine.player import Player
from engine.rules import LETTERS, replay

UNFINISHED = [position for position in all_positions() if not position.result]


def thinks(name, moves, **facts):
    """Returns the opponent's choices and reason. A fact is given as the moves that it is about."""
    memory = Memory()
    for kind, letters in facts.items():
        for letter in letters:
            teach(memory, {(kind, pattern_of(solver.board_of(moves + letter)))})
    turn = Turn(OPPONENTS[name], replay(moves), memory)
    return "".join(LETTERS[square] for square in turn.moves), turn.reason


@pytest.mark.parametrize("name", ["classic", "learner"])
class TestClassicSteps:
    def test_centre_comes_before_memory(self, name):
        assert thinks(name, "", won="A") == ("E", "centre")

    def test_win_comes_before_block_and_memory(self, name):
        assert thinks(name, "ADBE", won="I") == ("C", "win")

    def test_block_comes_before_memory(self, name):
        assert thinks(name, "AEB", won="I") == ("C", "block")

    def test_won_comes_before_tied(self, name):
        assert thinks(name, "E", won="B", tied="A") == ("BDFH", "won-before")


def test_classic_repeats_a_tie_where_learner_tries_something_new():
    assert thinks("classic", "E", tied="A") == ("ACGI", "tied-before")
    assert thinks("classic", "E") == ("ABCDFGHI", "random")
    assert thinks("learner", "E", tied="A") == ("BDFH", "untried")
    assert thinks("learner", "E", tied="A", lost="B") == ("ACGI", "tied-before")


def test_only_learner_strikes_out_lost_moves():
    assert thinks("classic", "E", won="B", lost="B") == ("BDFH", "won-before")
    assert thinks("learner", "E", won="B", lost="B") == ("ACGI", "untried")


def test_with_every_move_struck_out_none_is():
    assert thinks("learner", "E", won="B", lost="AB") == ("BDFH", "won-before")


def test_ranked_prefers_centre_then_corners_then_edges():
    assert thinks("ranked", "") == ("E", "rank")
    assert thinks("ranked", "E") == ("ACGI", "rank")


@pytest.mark.parametrize("name", OPPONENTS)
@pytest.mark.parametrize("kinds", [(), ("won",), ("tied", "lost"), ("won", "tied", "lost")])
def test_every_opponent_has_a_legal_move_everywhere(name, kinds):
    choices = opponent(name, memory_of({(kind, pattern) for kind in kinds for pattern in PATTERNS}))
    for position in UNFINISHED:
        board, moves = solver.board_of(position.moves), choices(position)
        assert moves and set(moves) <= set(solver.free(board))
        if name not in ("random", "fair") and solver.forced(board):
            assert moves == solver.forced(board)


def test_a_player_refuses_what_it_cannot_do():
    with pytest.raises(ValueError, match="no opponent 'clever'"):
        Player("clever", Memory(), min)
    with pytest.raises(ValueError, match="over"):
        Player("random", Memory(), min).choose(replay("EABCDFH"))


def test_the_number_of_unforced_positions():
    unforced = [each for each in UNFINISHED if not each.winning_moves() + each.blocking_moves()]
    assert len({solver.shape(solver.board_of(each.moves)) for each in unforced}) == 101
    boards = [board for board in solver.reachable() if not solver.result(board)]
    assert len({solver.shape(board) for board in boards if not solver.forced(board)}) == 101


def test_the_positions_that_a_fact_can_be_about():
    x, o = solver.fact_shapes("X"), solver.fact_shapes("O")
    assert (len(x), len(o)) == (31, 110)
    assert (sum(map(solver.loses, x)), sum(map(solver.loses, o))) == (2, 47)
    assert sorted(solver.shape(solver.board_of_pattern(each)) for each in PATTERNS) == sorted(x | o)
    for pattern in PATTERNS:
        assert can_be_true(("lost", pattern)) == solver.loses(solver.board_of_pattern(pattern))


def test_ranked_ties_itself_in_every_line_thanks_to_win_and_block():
    assert count_games(opponent("ranked"), opponent("ranked")) == {"tie": 32}

    def rank_alone(position):
        return Turn(Opponent([RANK], {}), position, Memory()).moves

    games = count_games(rank_alone, rank_alone)
    assert (games["tie"], games.total()) == (128, 280)


def test_ranked_against_every_line():
    as_x = count_games(opponent("ranked"), anything)
    as_o = count_games(anything, opponent("ranked"))
    assert (as_x["O"], as_x.total(), as_o["X"], as_o.total()) == (0, 472, 64, 1624)


def test_perfect_never_loses_and_beats_random_as_often_as_can_be():
    as_x, as_o = chances(opponent("perfect"), anything), chances(anything, opponent("perfect"))
    assert as_x == {"X": Fraction(191, 192), "tie": Fraction(1, 192)}
    assert as_o == {"O": Fraction(866, 945), "tie": Fraction(79, 945)}


def test_plain_minimax_agrees_with_the_solver_and_wins_less():
    for position in UNFINISHED:
        board = solver.board_of(position.moves)
        assert minimax_moves(position) == [
            square
            for square in solver.free(board)
            if solver.best_result(solver.put(board, square)) == solver.best_result(board)
        ]
    assert round(float(chances(minimax_moves, anything)["X"]), 3) == 0.968
    assert round(float(chances(anything, minimax_moves)["O"]), 3) == 0.777


def test_the_tables_are_what_their_generator_writes():
    assert make_tables.FILE.read_text() == make_tables.tables()
