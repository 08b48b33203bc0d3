"""What the page's workers for players answer. The browser runs this same code."""

import json

import pytest

from page.workers.entrants import calls as entrants
from page.workers.referee import calls as referee
from page.workers.trial import calls as trial
from page.workers.tutor import calls as tutor
from support.folders import write_files
from support.rig import FIRST_FREE
from tictactoe.common.messages import Problem, message
from tictactoe.common.player.blame import located
from tictactoe.words import words

from engine.rules import replay

FAULT = [located(message("fault-crashed", reason="Oops"), "a.py", 1234)]


def first_free(moves):
    return replay(moves).free_squares()[0]


def play(worker, move_for):
    """Answers the worker's requests until it is over, and returns its last step."""
    step = worker.step([])
    while not step["isOver"]:
        replies = [
            (name, {"answers": [(move_for(moves), 0) for _, moves, _ in questions]})
            for name, (_, questions, _), _ in step["requests"]
        ]
        step = worker.step(replies)
    return step


@pytest.fixture
def checker(tmp_path, monkeypatch):
    modules = {"board modules": ["board"], "python modules": ["enum"]}
    (tmp_path / "board.json").write_text(json.dumps(modules))
    monkeypatch.chdir(tmp_path)
    return tutor.Calls()


def test_the_tutor_gives_a_mistake_with_its_line_and_notes_that_stand_alone(checker):
    sound = {"mistake": None, "mended": FIRST_FREE, "nearMisses": [], "notes": []}
    assert checker.check(FIRST_FREE) == sound | {"hasTable": False}
    found = checker.check("import board, enum\nx = “E”\n" + "#" * 3000)
    assert found["mistake"]["line"] == 2
    assert words(found["mistake"]["cause"]).startswith("it has a curly quote, “, which")
    assert list(map(words, found["notes"])) == [
        "line 1: a board has no `enum`.",
        "it has 3,031 bytes, and a board may have no room for over 3,000.",
    ]


def test_the_tutor_names_the_sides_in_a_game_that_the_cards_lose(checker):
    checker.begin_judging("def choose(position):\n    return position.free_squares()[:1]")
    verdict = next(filter(None, (checker.continue_judging() for _ in range(100))))
    assert words(verdict["lost"]["ending"]) == "X wins: a rival."
    assert words(verdict["lost"]["o"]) == "your player"


def test_the_leagues_table_has_the_best_first_and_a_replay_says_how_it_ended():
    league = referee.Calls(["perfect"], ["a.py"], "normal", 2, 1, 2)
    play(league, first_free)
    assert [row[:2] for row in league.table()["rows"]] == [(1, "perfect"), (2, "a.py")]
    endings = {"ADBEC": "X wins: a.py.", "ADBEGF": "O wins: perfect.", "EAIGDFBHC": "A tie."}
    for moves, ending in (endings | {"E": "perfect forfeits."}).items():
        assert words(league.replay("a.py", "perfect", moves)["ending"]) == ending
    assert league.replay("a.py", "perfect", None) is None


def test_a_player_that_always_fails_forfeits_with_its_cause():
    league = referee.Calls(["perfect"], ["a.py"], "normal", 2, 1, 2)
    play(league, lambda moves: FAULT)
    assert list(map(words, league.table()["causes"])) == [
        "a.py forfeits all its games: a.py, line 1234: it ended the whole program (Oops)."
    ]
    assert words(league.replay("a.py", "perfect", None)["ending"]) == "a.py forfeits all its games."


def test_a_trial_counts_every_game_or_raises_the_players_fault():
    score = play(trial.Calls("normal"), first_free)["score"]
    points, wins, ties, losses = dict(score["rows"])["perfect"]
    assert score["played"] == score["total"] and (wins, points, ties + losses) == (0, ties, 100)
    with pytest.raises(Problem) as raised:
        play(trial.Calls("normal"), lambda moves: FAULT)
    assert raised.value.args == (FAULT,)


def test_a_dropped_folder_with_no_player_is_named(tmp_path):
    write_files(tmp_path, {"one/marks.csv": "name,mark", "other/Fay.zip": b"PK"})
    found = entrants.Calls().find([f"{tmp_path}/one", f"{tmp_path}/other"])
    assert {path: words(reason) for path, reason in found["leftOut"]} == {
        f"{tmp_path}/one": "there is no player in it",
        f"{tmp_path}/other/Fay.zip": "it is an archive. Unpack it",
    }
