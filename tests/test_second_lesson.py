"""Every number in docs/lesson-2.md comes from these seeded runs."""

import csv
import sys
from statistics import median

import pytest

from support.folders import ROOT, SAMPLES, write_files
from support.training import FIVE_CARDS, THREE_CARDS, Pupil

LESSON = " ".join((ROOT / "docs/lesson-2.md").read_text("utf-8").split())
SEEDS = range(2, 13)


@pytest.fixture
def pupil(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path[:])
    return lambda *arguments: Pupil(tmp_path / "mine.py", *arguments)


def spread(counts, unit=""):
    return f"{median(counts):g}{unit} ({min(counts):g} to {max(counts):g})"


def row_of(pupil, teacher):
    runs = []
    for seed in SEEDS:
        player = pupil(THREE_CARDS, "normal", seed)
        endings = player.train(teacher)
        losses = endings[:50].count("lost"), endings[-50:].count("lost")
        exams = player.examine("random").count("won"), player.examine("minimax").count("lost")
        runs.append((*losses, len(player.memory()), *(round(count / 2) for count in exams)))
    cells = map(spread, zip(*runs), ("", "", "", "%", "%"))
    return f"| {teacher} | {' | '.join(cells)} |"


@pytest.mark.parametrize("teacher", ["random", "casual", "minimax", "perfect"])
def test_what_each_teacher_teaches(pupil, teacher):
    assert row_of(pupil, teacher) in LESSON


def test_what_win_and_block_save(pupil):
    runs = []
    for seed in SEEDS:
        player = pupil(FIVE_CARDS, "normal", seed)
        runs.append((player.train("casual")[:50].count("lost"), len(player.memory())))
    first, known = map(spread, zip(*runs))
    assert f"*{first}, with {known} moves to remember.*" in LESSON


def test_under_vanishing_marks_cards_alone_are_not_enough(pupil, cli, tmp_path):
    trained = pupil(FIVE_CARDS, "vanishing", SEEDS[0])
    trained.train("casual")
    players = {
        "The cards of part 4, trained once by casual": trained.hand_in(),
        "The same cards, untrained": FIVE_CARDS,
        "The first lesson's unbeatable cards": (SAMPLES / "five_cards.py").read_text(),
    }
    write_files(tmp_path, {f"class/{name}.py": code.encode() for name, code in players.items()})
    terms = "--rules", "vanishing", "--games", 10, "--seed", 1
    assert cli("league", tmp_path / "class", *terms, "--csv", tmp_path / "table.csv").code == 0
    with (tmp_path / "table.csv").open(encoding="utf-8-sig") as file:
        rows = [f"| {row['player'][:-3]} | {row['points']} |" for row in csv.DictReader(file)]
    assert "trained once" in rows[0] and " ".join(rows) in LESSON
