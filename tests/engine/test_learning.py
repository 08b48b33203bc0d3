"""What `classic` and `learner` learn, and that the learner ends up unbeatable."""

import random
from statistics import mean, median

import pytest

from support import solver
from support.folders import SAMPLES
from support.games import anything, can_beat_learner, every_game, opponent
from support.rig import patterns
from tictactoe.arena.ring import Arena
from tictactoe.common.memory.backup import read_backup
from tictactoe.common.memory.facts import facts_of, memory_of
from tictactoe.common.memory.grids import pattern_of
from tictactoe.forks import forced_moves
from tictactoe.search import all_positions

from engine.games import normal, tables
from engine.memory import Memory
from engine.player import Player
from engine.rules import LETTERS, replay

pytestmark = pytest.mark.usefixtures("quick_games")

MOST_ROUNDS = 20_000  # A learner that needs more will never become unbeatable.


def relive(name, side, moves, memory):
    """Makes the opponent play that game and learn from it, and returns the number of new facts.

    It returns None if the opponent would never play those moves.
    """
    picked = []

    def pick(choices):
        picked.append(wanted in choices)
        return wanted

    player = Player(name, memory, pick)
    for count in range("XO".index(side), len(moves), 2):
        wanted = LETTERS.index(moves[count])
        player.choose(replay(moves[:count]))
    return player.learn(replay(moves).result) if all(picked) else None


def copy_of(memory):
    copy = Memory()
    copy.page(normal.BOOK)[:] = memory.page(normal.BOOK)
    return copy


def about(kind, *games):
    """Returns a fact of that kind about the last move of each game."""
    return {(kind, pattern_of(solver.board_of(moves))) for moves in games}


def games_of(name, side, memory=None):
    sides = (opponent(name, memory), anything)
    return every_game(*(sides if side == "X" else reversed(sides)))


def lost_is_true(memory):
    return all(solver.loses(solver.board_of_pattern(each)) for each in patterns(memory, "lost"))


@pytest.mark.parametrize("name", ["classic", "learner"])
def test_a_win_or_tie_keeps_the_unforced_moves_only(name):
    memory = Memory()
    assert relive(name, "X", "EBAIGCD", memory) == 3
    assert facts_of(memory) == about("won", "E", "EBA", "EBAIG")
    memory = Memory()
    assert relive(name, "O", "EACGDFBHI", memory) == 1
    assert facts_of(memory) == about("tied", "EA")
    assert relive(name, "O", "EACGDFBHI", memory) == (0 if name == "classic" else None)


def test_only_learner_learns_from_a_loss():
    memory = Memory()
    assert relive("classic", "O", "EBAIGCD", memory) == 0
    assert relive("learner", "O", "EBAIGCD", memory) == 1
    assert facts_of(memory) == about("lost", "EB")


@pytest.mark.parametrize("result", [None, "", "x"])
def test_an_unfinished_game_teaches_nothing(result):
    memory = Memory()
    player = Player("learner", memory, min)
    player.choose(replay("E"))
    assert player.learn(result) == 0 and facts_of(memory) == set()


@pytest.mark.parametrize("name", ["random", "ranked", "perfect"])
def test_the_others_learn_nothing(name):
    arena = Arena(seed=1)
    for _ in range(50):
        arena.play(name, "random")
    assert facts_of(arena.memory) == set()


DEAD_END = about("lost", *("ABFCH" + letter for letter in "DEGI"))


def test_when_every_move_is_lost_so_is_every_way_there():
    memory = memory_of(about("lost", "ABFCHD", "ABFCHE", "ABFCHG"))
    assert relive("learner", "O", "ABFCHIDEG", memory) == 4
    assert facts_of(memory) > DEAD_END | about("lost", "ABFC", "ABHC") and lost_is_true(memory)
    assert relive("learner", "O", "ABHCFIDEG", memory) is None


def test_a_memory_that_lacks_one_way_into_the_dead_end_still_avoids_it():
    """A stored memory may blame only the route of the game that closed the dead end."""
    assert relive("learner", "O", "ABFCHIDEG", memory_of(DEAD_END | about("lost", "ABHC"))) is None


@pytest.mark.parametrize("known", range(16 * 8))
def test_it_never_comes_to_a_position_where_every_move_is_struck_out(known):
    """So each loss strikes out a move that was open, and no game is lost twice.

    Only the four moves of the one dead end, and the three ways into it, can matter. Other facts
    just narrow its choice, so every mix of these seven stands for every memory.
    """
    ((moves, ways_in),) = tables.DEAD_ENDS
    seven = [*sorted(moves), *sorted(ways_in)]
    memory = memory_of({("lost", each) for bit, each in enumerate(seven) if known >> bit & 1})
    choices, lost = opponent("learner", memory), patterns(memory, "lost")
    for side in "XO":
        for position in all_positions(lambda p, s=side: (choices if p.turn == s else anything)(p)):
            if position.turn == side and not position.result and not forced_moves(position):
                played = {position.patterns()[square] for square in choices(position)}
                assert not played & lost


def traps_by_the_solver(memory):
    """Counts the traps in every line of the learner's play, without the firmware's tables."""
    traps, choices = set(), opponent("learner", memory)
    won, lost = patterns(memory, "won"), patterns(memory, "lost") | normal.ways_to_dead_ends(memory)

    def options(position):
        if position.turn != side:
            return position.free_squares()
        if forced_moves(position) or not position.moves:
            return choices(position)
        after = position.patterns()
        moves = [square for square in after if after[square] not in lost]
        moves = [square for square in moves if after[square] in won] or moves
        boards = [solver.put(solver.board_of(position.moves), square) for square in moves]
        traps.update(solver.shape(board) for board in boards if solver.loses(board))
        return moves

    for side in "XO":  # noqa: B007
        list(all_positions(options))
    return len(traps)


def traps_left(memory):
    return normal.RULES.progress(memory).traps


@pytest.mark.parametrize("seed", range(3))
def test_the_count_of_traps_all_through_a_life(seed):
    arena = Arena(seed)
    assert traps_left(arena.memory) == 49
    for games in (5, 10, 20, 40, 80):
        for _ in range(games):
            arena.play("casual", "learner")
            arena.play("classic" if seed else "learner", "casual")
        assert traps_left(arena.memory) == traps_by_the_solver(arena.memory)


def test_with_no_trap_left_it_is_unbeatable_and_its_own_games_keep_it_so():
    memory = memory_of(read_backup((SAMPLES / "backup-v1.txt").read_bytes(), "the sample"))
    arena = Arena(1, memory=memory)
    for _ in range(MOST_ROUNDS):
        if not traps_left(memory):
            break
        arena.play("random", "learner")
        arena.play("minimax", "learner")
        arena.play("learner", "minimax")
    for _ in range(300):
        arena.play("random", "learner")
        arena.play("learner", "random")
        assert traps_left(memory) == 0
    assert not can_beat_learner(memory, "X") and not can_beat_learner(memory, "O")


def unbeatable_arena(seed):
    arena = Arena(seed)
    for _ in range(MOST_ROUNDS):
        if not traps_left(arena.memory):
            return arena
        for rival in ("casual", "minimax"):
            arena.play(rival, "learner")
            arena.play("learner", rival)
    pytest.fail("the learner still has traps")


@pytest.mark.parametrize("seed", range(20))
def test_once_it_is_unbeatable_no_opponents_games_undo_that(seed):
    arena = unbeatable_arena(seed)
    for name in normal.OPPONENTS:
        for _ in range(150 if name == "classic" else 10):
            arena.play("random", name)
            arena.play(name, "random")
            arena.play("classic", name)
            assert traps_left(arena.memory) == 0
    assert traps_by_the_solver(arena.memory) == 0
    assert not can_beat_learner(arena.memory, "X") and not can_beat_learner(arena.memory, "O")


@pytest.mark.parametrize("seed", [1, 2])
def test_no_single_fact_of_classics_that_a_power_cut_leaves_makes_it_beatable_again(seed):
    trained = unbeatable_arena(seed).memory
    known, taught = facts_of(trained), set()
    for side in "XO":
        for game in games_of("classic", side, memory_of(known)):
            if game.result in (side, "tie"):
                memory = copy_of(trained)
                if relive("classic", side, game.moves, memory) != 0:
                    taught |= facts_of(memory) - known
    assert taught
    for fact in taught:
        assert traps_by_the_solver(memory_of(known | {fact})) == 0


@pytest.mark.parametrize(("side", "must"), [("X", 0.75), ("O", 0.17)])
def test_it_learns_to_beat_a_casual_player(side, must):
    def late_wins(seed):
        arena, names = Arena(seed), ("learner", "casual")[:: 1 if side == "X" else -1]
        results = [arena.play(*names).result for _ in range(600)]
        assert lost_is_true(arena.memory)
        return results[300:].count(side) / 300

    assert mean(map(late_wins, range(30))) >= must


@pytest.mark.parametrize("side", "XO")
def test_every_loss_from_blank_adds_true_facts_and_cannot_happen_again(side):
    losses = [game.moves for game in games_of("learner", side) if game.result not in (side, "tie")]
    assert losses
    for moves in losses:
        memory = Memory()
        assert relive("learner", side, moves, memory) >= 1
        assert lost_is_true(memory)
        assert relive("learner", side, moves, memory) is None


@pytest.mark.parametrize("seed", range(8))
def test_every_loss_from_a_used_memory_adds_true_facts_and_cannot_happen_again(seed):
    """The memories have gaps like those that a power cut can leave."""
    randomness = random.Random(seed)
    shapes = sorted(solver.fact_shapes("X") | solver.fact_shapes("O"))
    facts = {("lost", pattern_of(each)) for each in shapes if solver.loses(each)}
    facts = {fact for fact in sorted(facts) if randomness.random() < 0.6}
    facts |= {(randomness.choice(["won", "tied"]), pattern_of(each)) for each in shapes[seed::2]}
    losses = [
        (side, game.moves)
        for side in "XO"
        for game in games_of("learner", side, memory_of(facts))
        if game.result not in (side, "tie")
    ]
    assert losses
    for side, moves in losses:
        memory = memory_of(facts)
        assert relive("learner", side, moves, memory) >= 1
        assert lost_is_true(memory)
        assert relive("learner", side, moves, memory) is None


def losses_until_unbeatable(arena, side):
    other = "XO".replace(side, "")
    lost_games = []
    for _ in range(MOST_ROUNDS):
        if not arena.exploiter("learner").winning_lines(other):
            return len(lost_games)
        known = len(patterns(arena.memory, "lost"))
        game = arena.play(*(("learner", "exploiter") if side == "X" else ("exploiter", "learner")))
        if game.result == other:
            assert len(patterns(arena.memory, "lost")) > known
            assert game.moves not in lost_games
            lost_games.append(game.moves)
    pytest.fail("the exploiter can still win")


@pytest.mark.parametrize("spoiled", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_the_exploiter_runs_out_of_winning_lines(seed, spoiled):
    arena = Arena(seed)
    for _ in range(100 * spoiled):
        arena.play("classic", "random")
        arena.play("random", "classic")
    assert can_beat_learner(arena.memory, "X")
    assert losses_until_unbeatable(arena, "X") + losses_until_unbeatable(arena, "O") <= 49
    assert lost_is_true(arena.memory)
    for side in "XO":
        assert {game.result for game in games_of("learner", side, arena.memory)} <= {side, "tie"}


@pytest.mark.parametrize(("name", "low", "high"), [("classic", 1300, 1800), ("learner", 1, 12)])
def test_the_median_of_losses_to_minimax_after_casual_games(name, low, high):
    def losses(seed):
        arena = Arena(seed)
        for _ in range(200):
            arena.play("random", name)
        return sum(arena.play("minimax", name).result == "X" for _ in range(2000))

    assert low <= median(map(losses, range(11))) <= high


def test_it_learns_from_a_position_that_only_a_program_could_set_up():
    """On the toy it always opens in the centre, so flash has no byte for this fact."""
    memory = Memory()
    first = Player("learner", memory, max)
    assert first.choose(replay("AB")) == (8, "untried") and first.learn("X") == 1
    assert Player("learner", memory, min).choose(replay("AB")) == (8, "won-before")
