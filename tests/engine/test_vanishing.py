"""Vanishing marks: the rules, checked against an independent solver, and what is learned."""

from collections import Counter
from functools import cache
from statistics import mean

import pytest

from support import vanishing_solver as solver
from support.games import opponent
from support.rig import (
    BLUE,
    FAINT,
    KEYS,
    NO_PAUSE,
    ORANGE,
    VANISHING_FACTS,
    Rig,
    facts_in,
    flash_with,
)
from tictactoe.arena.ring import Arena
from tictactoe.common.memory.facts import can_be_true, facts_of, memory_of
from tictactoe.common.memory.grids import game_of, pattern_of_game
from tictactoe.search import all_positions

from engine.games import vanishing
from engine.games.vanishing import RULES, Vanishing
from engine.memory import Memory
from engine.player import Player

VANISHING = NO_PAUSE + "TTT_RULES = vanishing\n"


@cache
def positions():
    """Returns one position for each state, whichever side is to move."""
    return {solver.state_of(each.moves): each for each in all_positions(start=Vanishing())}


def test_every_state_agrees_with_the_solver():
    assert positions().keys() == solver.states() and len(positions()) == 73_450
    for state, position in positions().items():
        assert bool(position.result) == solver.is_over(state)
        assert position.free_squares() == solver.free(state)
        assert position.result or position.forced_moves() == solver.forced(state)
        assert position.fading == sum(1 << marks[0] for marks in state if len(marks) == 3)


def test_the_figures():
    shapes = set(map(solver.shape, solver.states()))
    unforced = [each for each in shapes if not solver.is_over(each) and not solver.forced(each)]
    assert (len(shapes), len(unforced)) == (9190, 3010)
    patterns = {
        solver.shape(solver.after(state, square))
        for state in unforced
        for square in solver.free(state)
    }
    signs = Counter((solver.worth(each) > 0) - (solver.worth(each) < 0) for each in patterns)
    assert signs == {1: 1073, -1: 1371, 0: 565}
    assert patterns == {solver.shape(solver.state_of(game_of(pattern))) for pattern in range(3009)}
    assert [solver.distances().get(solver.state_of(key)) for key in "ABE"] == [None, 12, None]
    assert solver.distances()[solver.START] == 13 and max(solver.distances().values()) == 17


def test_what_can_be_true_is_what_the_solver_proves():
    worths = [solver.worth(solver.state_of(game_of(pattern))) for pattern in range(3009)]
    proved = {
        ("sure" if worth > 0 else "doomed", pattern)
        for pattern, worth in enumerate(worths)
        if worth
    }
    assert proved == VANISHING_FACTS and not can_be_true(("sure", 3009))


def test_perfect_takes_the_quickest_win_else_a_draw_else_the_slowest_loss_everywhere():
    choices = opponent("perfect", rules=RULES)
    for state, position in positions().items():
        if not position.result:
            worths = {move: solver.worth(solver.after(state, move)) for move in solver.free(state)}
            best = max(worths.values())
            assert choices(position) == [move for move in worths if worths[move] == best]


def test_the_oldest_mark_goes_before_a_line_is_looked_for_and_its_square_is_taken():
    position = Vanishing("AEBDHI")
    assert position.play(2).result is None and position.play(2).gone == 0
    with pytest.raises(ValueError, match="A is taken"):
        position.play(0)
    assert Vanishing("ABCEHD") != Vanishing("CBAEHD")
    assert Vanishing("IFABCEHD") == Vanishing("ABCEHD")


def teach(moves, known=()):
    memory = memory_of(set(known))
    player = Player("learner", memory, min, RULES)
    player.choose(Vanishing(moves[:1]))
    player.learn(Vanishing(moves).result, moves)
    return facts_of(memory) - set(known)


def test_the_walk_back_stops_at_a_miss_and_at_a_way_out():
    assert teach("ADBEC") == set()  # O missed its block.
    arena = Arena(1, RULES)
    game = arena.play("perfect", "perfect").moves
    some, more = teach(game), teach(game, {f for f in VANISHING_FACTS if f[0] == "doomed"})
    assert [kind for kind, _ in some].count("doomed") == 1
    assert ("sure", pattern_of_game("B")) not in some
    assert ("sure", pattern_of_game("B")) in more


def test_the_learner_never_consults_the_solution(monkeypatch):
    monkeypatch.setattr(vanishing, "SCORES", None)
    monkeypatch.setattr(vanishing.BOOK, "truths", None)
    arena = Arena(1, RULES)
    for _ in range(50):
        arena.play("casual", "learner")
    assert len(facts_of(arena.memory)) > 20


@pytest.mark.parametrize("partner", ["random", "perfect", "learner", "ranked"])
def test_every_fact_is_a_proof(partner):
    arena = Arena(1, RULES)
    for _ in range(150):
        arena.play("learner", partner)
        arena.play(partner, "learner")
    assert set() < facts_of(arena.memory) <= VANISHING_FACTS


def test_it_comes_to_beat_a_casual_player_nearly_always(quick_games):
    def late_wins(seed):
        arena, wins = Arena(seed, RULES), []
        for _ in range(500):
            wins.append(arena.play("learner", "casual").result == "X")
            wins.append(arena.play("casual", "learner").result == "O")
        assert facts_of(arena.memory) <= VANISHING_FACTS
        return mean(wins[300:])

    assert mean(map(late_wins, range(10))) >= 0.93


def test_classic_has_no_memory_here():
    arena = Arena(1, RULES, Memory())
    for _ in range(30):
        arena.play("classic", "random")
    assert facts_of(arena.memory) == set()


def test_on_the_grid_the_oldest_mark_is_dim_and_then_goes():
    dim_x, dim_o = (16, 6, 0), (0, 6, 16)  # a fifth of each colour
    rig = Rig(VANISHING)
    assert rig.console == ["rules vanishing", "menu learner"]
    rig.press("BAEBD")
    assert [rig.color(key) for key in "ABE"] == [ORANGE, ORANGE, BLUE]
    rig.press("HI")
    assert [rig.color(key) for key in "ABHED"] == [dim_x, ORANGE, ORANGE, dim_o, BLUE]
    rig.press("AC")
    assert rig.console[-5:] == ["taken A", "turn X", "X C", "gone A", "turn O"]
    assert [rig.color(key) for key in "AGBHE"] == [FAINT, FAINT, dim_x, ORANGE, dim_o]


def test_after_sixty_moves_it_is_a_tie():
    position, perfect = Vanishing("E"), opponent("perfect", rules=RULES)
    while not position.result:
        position = position.play(perfect(position)[0])
    assert len(position.moves) == 60
    assert Rig(VANISHING).type("b " + position.moves, ms=500)[-1] == "result tie " + position.moves


@pytest.mark.parametrize("name", RULES.opponents)
def test_watching_each_opponent(name):
    rig = Rig(VANISHING)
    lines = rig.type(name + " i", ms=400)
    assert any(line.startswith("result") for line in lines) and rig.nvm.programs == 0


def test_a_trick_that_beats_it_is_saved_and_then_used():
    rig = Rig(VANISHING, nvm=flash_with({f for f in VANISHING_FACTS if f[0] == "doomed"}))
    perfect = opponent("perfect", rules=RULES)
    rig.press("A")
    winner, _ = rig.finish_game(lambda _: KEYS[perfect(Vanishing(rig.moves()))[0]])
    sure = {fact for fact in facts_in(rig.nvm.image) if fact[0] == "sure"}
    assert winner == "X" and rig.console[-2] == f"learned {len(sure)}"
    again = Rig(VANISHING, nvm=rig.nvm)
    assert again.type("c")[1][4:] == "sure" and again.moves() in "BDFH"
    assert again.type("progress") == [f"progress facts={1371 + len(sure)}"]


@pytest.mark.parametrize(("facts", "lit"), [(39, 0), (40, 1), (359, 8), (2000, 9)])
def test_progress_lights_a_key_for_every_forty_facts(facts, lit):
    rig = Rig(VANISHING, nvm=flash_with(set(sorted(VANISHING_FACTS)[:facts])))
    rig.type("progress", ms=1000)
    assert rig.colors().count((0, 77, 0)) == lit


def test_the_manuals_worked_game():
    kinds = {"BHACI": "sure", "BHA": "sure", "BH": "doomed"}
    assert teach("BHACIEGBH") == {(kind, pattern_of_game(moves)) for moves, kind in kinds.items()}


def test_a_forced_win_beats_it_again_and_again_whatever_it_knows():
    arena = Arena(1, RULES, memory_of(VANISHING_FACTS))
    games = [arena.play("perfect", "learner") for _ in range(300)]
    assert {game.result for game in games} == {"X"} and len({g.moves for g in games}) < 300
