"""The opponent `fair`, which adjusts its level so that anybody wins about half the time."""

import random
from statistics import mean

import pytest

from support.rig import NO_PAUSE, Rig
from tictactoe.arena.ring import Arena
from tictactoe.common.contest import play_game

from engine.games import normal, vanishing
from engine.memory import Memory
from engine.opponents import Turn
from engine.player import Player
from engine.rules import replay

pytestmark = pytest.mark.usefixtures("quick_games")


@pytest.mark.parametrize("rules", [normal.RULES, vanishing.RULES], ids=lambda rules: rules.name)
@pytest.mark.parametrize("person", ["random", "greedy", "casual", "minimax"])
def test_anybody_wins_about_half_of_200_games_as_x(person, rules):
    def wins(seed):
        pick = random.Random(seed).choice
        arena = Arena(seed, rules)
        greedy = {
            "greedy": lambda position: pick(position.winning_moves() or position.free_squares())
        }
        x = greedy.get(person) or arena.side(person, "fair", pick)
        games = (play_game(x, "fair", rules, arena.memory, pick) for _ in range(200))
        return mean(game.result == "X" for game in games)

    shares = [wins(seed) for seed in range(5)]
    if (person, rules.name) == ("minimax", "vanishing"):
        assert min(shares) == 1  # X has a forced win there, which no level can stop.
    else:
        assert min(shares) >= 0.38 and max(shares) <= 0.60


@pytest.mark.parametrize("level", range(9))
def test_it_plays_as_perfect_that_many_times_in_eight(level):
    memory = Memory()
    memory.fair_level = level
    fair, position = normal.OPPONENTS["fair"], replay("AEB")
    turns = [Turn(fair, position, memory, lambda rolls, n=n: rolls[n]) for n in range(8)]
    assert sorted(turn.reason for turn in turns) == ["block"] * level + ["random"] * (8 - level)


def test_the_level_follows_the_results_within_its_limits():
    memory, levels = Memory(), []
    for result in ["O", "tie", "tie", *"XXXXXXXXX", "O"]:
        player = Player("fair", memory, min)
        player.choose(replay("E"))
        assert player.learn(result) == 0
        levels.append(memory.fair_level)
    assert levels == [1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 7]


def test_on_the_board_the_level_outlasts_the_menu_and_watching_and_writes_nothing():
    rig = Rig(NO_PAUSE + "TTT_OPPONENT = fair")
    memory = rig.interpreter.modules["__main__"].loop.toy.memory
    rig.press("A")
    level = 3 if rig.finish_game()[0] == "X" else 1
    rig.type("menu i", ms=7000)
    assert memory.fair_level == level and rig.nvm.programs == 0 and not rig.said("learned")


@pytest.mark.parametrize(("person", "low", "high"), [("random", 0.2, 0.32), ("casual", 0.35, 0.5)])
def test_going_second_a_person_wins_less(person, low, high):
    arenas = [Arena(seed) for seed in range(5)]
    wins = mean(each.play("fair", person).result == "O" for each in arenas for _ in range(200))
    assert low <= wins <= high
