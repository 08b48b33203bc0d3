"""Everyday Python gives the same result on a toy as on a laptop, or else it gets a note."""

import json
import subprocess
import sys

import pytest

from dev.emulator.flashed import VARIABLES, flashed_drive, uf2_of
from dev.emulator.pico import Pico
from support.everyday import NOTED, SAME, SNIPPETS
from support.folders import ROOT
from support.needs import need
from tictactoe.players.on_board import player_notes

PICO, OLDEST, *_ = VARIABLES
HELPER = """
def ties():
    return sorted(range(9), key=lambda square: square % 2)
def first(squares):
    return next(iter(squares), None)
"""
# Each runtime puts its own `answer_of` before this.
RUN_THEM_ALL = """
import json
from engine.rules import replay
for line in open("snippets.txt", encoding="utf-8"):
    try:
        answer = repr(answer_of(json.loads(line), replay("EAB")))
    except Exception as error:
        answer = "fails with " + repr(error)
    print("answer", answer)
print("finished")
"""
ON_A_LAPTOP = """
def answer_of(source, position):
    names = {"__name__": "mine", "__file__": "mine.py"}
    exec(source, names)
    return names["choose"](position)
"""
# A board cannot write to its drive, so each snippet is handed to the toy's loader compiled.
ON_A_TOY = """
import time
from hardware.own_player import OwnPlayer
time.sleep(1)
def answer_of(source, position):
    own_player = OwnPlayer([])
    own_player._code = compile(source, "mine.py", "exec")
    own_player._load()
    return own_player.names["choose"](position)
"""


def write_files(folder, program):
    lines = [json.dumps(snippet.source, ensure_ascii=False) + "\n" for snippet in SNIPPETS]
    (folder / "snippets.txt").write_text("".join(lines), encoding="utf-8")
    (folder / "aid.py").write_text(HELPER)
    (folder / "code.py").write_text(program + RUN_THEM_ALL)


def answers_in(output):
    lines = [line for line in output.splitlines() if line.startswith("answer ")]
    assert len(lines) == len(SNIPPETS), output[-2000:]
    return dict(zip(SNIPPETS, (line.removeprefix("answer ") for line in lines)))


@pytest.fixture(scope="module")
def on_a_laptop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laptop")
    write_files(folder, f"import sys\nsys.path.append({str(ROOT)!r})\n" + ON_A_LAPTOP)
    command = [sys.executable, "-X", "utf8", "code.py"]
    return answers_in(subprocess.check_output(command, cwd=folder, encoding="utf-8", timeout=60))


@pytest.fixture(scope="module")
def on_toys(tmp_path_factory):
    need(OLDEST)
    need(PICO)
    drive = flashed_drive(tmp_path_factory.mktemp("toy") / "drive")
    write_files(drive, ON_A_TOY)
    boards = [Pico(uf2_of(variable), drive) for variable in (OLDEST, PICO)]
    for board in boards:
        board.run(60_000, until="finished")
    return [answers_in(board.console) for board in boards]


def test_a_snippet_gets_a_note_only_if_it_is_listed_as_noted():
    wrong = {}
    for snippet in SNIPPETS:
        notes = player_notes(snippet.source.encode(), lambda module: module == "aid")
        are_expected = all(snippet.note in note for note in notes)
        if bool(notes) != (snippet.verdict == NOTED) or not are_expected:
            wrong[snippet.code] = notes
    assert wrong == {}


# This is one test, so that only one of pytest's workers has to start the toys.
def test_a_snippet_differs_on_a_toy_unless_it_is_listed_as_the_same(on_toys, on_a_laptop):
    wrong = {}
    for snippet in SNIPPETS:
        wanted, answers = on_a_laptop[snippet], [toy[snippet] for toy in on_toys]
        is_the_same = answers == [wanted, wanted]
        if wanted.startswith("fails with") or is_the_same != (snippet.verdict == SAME):
            wrong[snippet.code] = wanted, answers
    assert wrong == {}
