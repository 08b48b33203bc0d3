import sys

import pytest

from tictactoe.arena import Arena

from engine.opponents import OPPONENTS

NAMES = [*OPPONENTS, "minimax", "exploiter"]


def test_it_prints_wins_ties_and_losses_for_each_side(cli):
    first, again = (cli("arena", "Perfect", "random", "--games", 400, "--seed", 1) for _ in "12")
    heading, x, o = (line.split() for line in first.out.splitlines())
    wins, ties, losses = map(int, x[2:])
    assert heading == ["400", "games", "wins", "ties", "losses"] and first == again
    assert wins > 390 and wins + ties == 400 and losses == 0
    assert o == ["O", "random", *reversed(x[2:])]


@pytest.mark.parametrize("strong", ["perfect", "minimax"])
@pytest.mark.parametrize("other", NAMES)
def test_anyone_can_play_and_nobody_beats_the_strong(strong, other):
    arena = Arena(seed=1)
    for _ in range(3):
        assert arena.play(strong, other).result in ("X", "tie")
        assert arena.play(other, strong).result in ("O", "tie")


def test_the_exploiter_finds_rankeds_weakness_every_time():
    arena = Arena(seed=1)
    assert {arena.play("exploiter", "ranked").result for _ in range(30)} == {"X"}
    assert arena.play("exploiter", "exploiter").result == "tie"


def test_the_plot(cli, tmp_path):
    picture = tmp_path / "curve.png"
    assert cli("arena", "random", "learner", "--games", 20, "--plot", picture).code == 0
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_without_matplotlib_it_says_how_to_get_it(cli, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "tictactoe.curves", raising=False)
    monkeypatch.delattr("tictactoe.curves", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    cli("arena", "random", "random", "--plot", tmp_path / "a.png").refuses("pip install")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["clever"], "learner"),
        (["random", "--games", "0"], "from 1 up"),
        (["random", "--plot", "notes.txt"], ".png"),
        (["random", "--plot", "nowhere/a.png"], "no folder"),
    ],
)
def test_mistakes(cli, arguments, cause):
    cli("arena", "random", *arguments).refuses(cause)
