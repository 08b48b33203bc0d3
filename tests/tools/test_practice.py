"""What the page's workers do for a player that learns."""

import json

import pytest

from page.workers.referee import calls as referee
from page.workers.tutor import calls as tutor
from page.workers.tutor.goal import Losses
from page.workers.tutor.grids import picture_for
from support import solver
from support.training import FIVE_CARDS, TRAINED
from tictactoe.common.messages import message
from tictactoe.common.player.learned import joined
from tictactoe.common.player.source import LARGEST
from tictactoe.search import all_positions
from tictactoe.words import words

from engine.games import normal, vanishing
from engine.rules import replay


@pytest.fixture
def checker(tmp_path, monkeypatch):
    (tmp_path / "board.json").write_text(json.dumps({"board modules": [], "python modules": []}))
    monkeypatch.chdir(tmp_path)
    return tutor.Calls()


def test_every_normal_position_has_its_picture_and_no_other_number_has():
    wanted = {position.pattern: position.moves for position in all_positions()}
    plausible = [at for at in range(1 << 18) if not at & at >> 9]
    others = [-1, 513, 1 << 18, 1_000_005, 10**30]
    found = {at: each for at in plausible + others if (each := picture_for(at, normal.RULES))}
    assert found.keys() == wanted.keys()
    for pattern, picture in found.items():
        assert solver.shape(picture["marks"]) == solver.shape(solver.board_of(wanted[pattern]))
        assert picture["number"] == len(wanted[pattern])


def test_every_vanishing_position_has_its_picture():
    games = {at.pattern: at.moves for at in all_positions(start=vanishing.RULES.start)}
    for pattern, moves in games.items():
        picture = picture_for(pattern, vanishing.RULES)
        assert vanishing.Vanishing(picture["order"]).pattern == pattern
        assert (picture["number"], picture["orLater"]) == (min(6, len(moves)), len(moves) >= 6)
    for pattern in (16, -5, 1_000_011, 1_000_009, 1_000_105, 1_142_536, 10**30):
        assert picture_for(pattern, vanishing.RULES) is None


def test_the_verdict_is_of_the_memory_as_it_stands():
    def lost_as_x(memory):
        losses = Losses(joined(FIVE_CARDS, {"normal": memory}, LARGEST), "X")
        list(losses.search())
        return losses.count

    safe = [at.pattern for at in all_positions() if not solver.loses(solver.board_of(at.moves))]
    assert (lost_as_x({}), lost_as_x(dict.fromkeys(safe, "tied"))) == (1888, 0)


def test_the_tutor_checks_and_mends_a_trained_file_and_leaves_its_table_alone(checker):
    source = TRAINED.replace("def after_game", "def aftergame") + "name = “Zoe”\n"
    found = checker.check(source)
    assert found["mistake"]["line"] == 62
    assert found["mended"] == source.replace("“Zoe”", '"Zoe"')
    assert words(found["nearMisses"]).startswith("line 9: `aftergame` is never called")
    mistake = checker.check(TRAINED[:-5])["mistake"]
    assert mistake["line"] == 61 and "damaged" in words(mistake["cause"])


def test_a_replay_names_the_side_whose_after_game_went_wrong():
    def answer(moves):
        position = replay(moves)
        return [message("fault-input")] if position.result else position.free_squares()[0]

    league, replies = referee.Calls([], ["a.py", "b.py"], "normal", 1, 1, 2), []
    while not (step := league.step(replies))["isOver"]:
        replies = [
            (name, {"answers": [(answer(each[1]), 0) for each in questions], "learns": True})
            for name, (_, questions, _), _ in step["requests"]
        ]
    assert words(league.replay("b.py", "a.py", "ABCDEFG")["ending"]) == "b.py forfeits."
