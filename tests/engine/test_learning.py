import random
from statistics import median

import pytest

import solver
from games import anything, can_beat_learner, every_game, opponent
from tictactoe.arena import Arena
from tictactoe.memory.facts import facts_of, memory_of
from tictactoe.memory.grids import pattern_of

from engine.memory import Memory
from engine.player import Player
from engine.rules import LETTERS, replay


def relive(name, side, moves, memory):
    """Has the opponent play that game and learn from it. None if it would not play so."""
    picked = []

    def pick(choices):
        picked.append(wanted in choices)
        return wanted

    player = Player(name, memory, pick)
    for count in range("XO".index(side), len(moves), 2):
        wanted = LETTERS.index(moves[count])
        player.choose(replay(moves[:count]))
    return player.learn(replay(moves).result) if all(picked) else None


def about(kind, *games):
    return {(kind, pattern_of(solver.board_of(moves))) for moves in games}


def games_of(name, side, memory=None):
    sides = (opponent(name, memory), anything)
    return every_game(*(sides if side == "X" else reversed(sides)))


def lost_is_true(memory):
    return all(solver.loses(solver.board_of_pattern(each)) for each in memory.patterns["lost"])


@pytest.mark.parametrize("name", ["classic", "learner"])
def test_a_win_or_tie_keeps_the_unforced_moves_only(name):
    memory = Memory()
    assert relive(name, "X", "EBAIGCD", memory) == 3
    assert facts_of(memory) == about("won", "E", "EBA", "EBAIG")
    memory = Memory()
    assert relive(name, "O", "EACGDFBHI", memory) == 1
    assert facts_of(memory) == about("tied", "EA")
    assert relive(name, "O", "EACGDFBHI", memory) == 0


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


def test_when_every_move_is_lost_the_move_before_is_too():
    doomed = "GDFAB"  # O is not forced here, and yet all four of its moves lose.
    memory = Memory()
    replies = about("lost", *(doomed + letter for letter in "CEHI"))
    for _ in replies:
        assert facts_of(memory) < replies
        games = every_game(anything, opponent("learner", memory), replay(doomed))
        assert relive("learner", "O", next(g.moves for g in games if g.result == "X"), memory)
    assert facts_of(memory) == replies | about("lost", "GDFA")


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
def test_so_does_every_loss_from_a_memory_with_any_true_facts(seed):
    """Also with gaps that a power cut can leave, such as a lost chain that stops short."""
    chance = random.Random(seed)
    shapes = sorted(solver.fact_shapes("X") | solver.fact_shapes("O"))
    facts = {("lost", pattern_of(each)) for each in shapes if solver.loses(each)}
    facts = {fact for fact in sorted(facts) if chance.random() < 0.6}
    facts |= {(chance.choice(["won", "tied"]), pattern_of(each)) for each in shapes[seed::2]}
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
    while arena.exploiter("learner").winning_lines(other):
        known = len(arena.memory.patterns["lost"])
        game = arena.play(*(("learner", "exploiter") if side == "X" else ("exploiter", "learner")))
        if game.result == other:
            assert len(arena.memory.patterns["lost"]) > known
            assert game.moves not in lost_games
            lost_games.append(game.moves)
    return len(lost_games)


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


def test_the_median_of_losses_to_the_exploiter():
    assert 8 <= median(losses_until_unbeatable(Arena(seed), "O") for seed in range(41)) <= 12


@pytest.mark.parametrize(("name", "low", "high"), [("classic", 1300, 1800), ("learner", 1, 5)])
def test_the_median_of_losses_to_minimax_after_casual_games(name, low, high):
    def losses(seed):
        arena = Arena(seed)
        for _ in range(200):
            arena.play("random", name)
        return sum(arena.play("minimax", name).result == "X" for _ in range(2000))

    assert low <= median(map(losses, range(11))) <= high
