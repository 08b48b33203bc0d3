"""Everyday Python gives on a toy what it gives on a laptop, or else it gets a note."""

import json
import subprocess
import sys

import pytest

from dev.emulator.flashed import VARIABLES, flashed_drive, uf2_of
from dev.emulator.pico import Pico
from support.everyday import NOTED, SAME, SNIPPETS
from support.rig import ROOT, need
from tictactoe.flashing.inspection import player_findings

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
    own_player = OwnPlayer()
    own_player._code = compile(source, "mine.py", "exec")
    own_player._load()
    return own_player._ask(position)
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
    return answers_in(subprocess.check_output(command, cwd=folder, encoding="utf-8"))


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


each_snippet = pytest.mark.parametrize("snippet", SNIPPETS, ids=lambda each: each.code[-40:])


@each_snippet
def test_it_gets_a_note_only_if_it_is_listed_as_noted(snippet):
    findings = player_findings(snippet.source.encode(), lambda module: module == "aid")
    if snippet.verdict == NOTED:
        assert findings and all(snippet.note in finding.text for finding in findings)
    else:
        assert findings == []


@each_snippet
def test_it_differs_on_a_toy_unless_it_is_listed_as_the_same(snippet, on_a_laptop, on_toys):
    wanted, answers = on_a_laptop[snippet], [toy[snippet] for toy in on_toys]
    assert not wanted.startswith("fails with")
    assert (answers == [wanted, wanted]) == (snippet.verdict == SAME), (wanted, answers)
