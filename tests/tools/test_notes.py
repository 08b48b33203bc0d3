"""The notes of `flash`, `check` and the editor on what would go differently on a toy."""

import pytest

from support.everyday import SNIPPETS
from support.folders import ROOT, SAMPLES
from support.rig import FIRST_FREE
from support.trained import LEARNER, trained
from tictactoe.common.player.differences import differences_in
from tictactoe.common.player.notes import notes_on
from tictactoe.common.player.tokens import statements_of
from tictactoe.players.on_board import LARGEST, player_notes
from tictactoe.words import words


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("import random; random.shuffle([])", "line 3: a board has no `random.shuffle`"),
        ("import random as r; r.sample", "`random.sample`"),
        ("from math import (inf,\n  pi as p)", "`math.inf`"),
        ("from functools import cache", "a board has no `functools`"),
        ("x = position.moves[::2]", "line 3: a toy cannot slice a string or a tuple in steps"),
        ("x = [*'ab']", "line 3: a toy lacks `[*a]`: join lists with `+`."),
        ("''.ljust(1)", "`.ljust()`"),
        ("match 1:\n    case _: pass", "`match`"),
        ("import aid", "copy aid.py there"),
        ("from engine import best", "give your helper another name"),
        ("#" * 4000, "mine.py has 4,060 bytes, and a board may have no room for over 3,000."),
        ("def best(p): return max(best(p.play(0)), 0)", "line 3: `best` calls itself"),
        ("def a(p): return b(p)\ndef b(p): return map(a, p)", "too slow or too deep for a toy"),
        ("class A:\n    def look(self): self.look()", "`look` calls itself"),
        ("def score(p): score = 0; return score\ndef best(p): return score(p)", ""),
        ("def play(p): return p.play(0)\ndef score(score): return score", ""),
        ("def After_game(my_moves, ending): pass", "line 3: `After_game` is never called"),
        ("memory = {}\ndef after_game(moves): pass", "line 4: `after_game` is given two things"),
        ("import random, board, neopixel; random.choice; from engine.rules import Position", ""),
    ],
    ids=lambda value: value[:20],
)
def test_flash_and_check_say_what_a_board_lacks(cli, drive, tmp_path, line, wanted):
    (tmp_path / "mine.py").write_text(FIRST_FREE + line)
    flashed = cli("flash", "--drive", drive, "--offline", "--player", tmp_path / "mine.py")
    for code, out, _ in (flashed, cli("check", "--drive", drive)):
        assert code == 0 and wanted in out and ("Note: mine.py" in out) == bool(wanted)


@pytest.mark.parametrize(
    "path",
    [*sorted(SAMPLES.glob("*_cards.py")), *sorted(ROOT.glob("docs/examples/*.py"))],
    ids=lambda path: path.stem,
)
def test_the_cards_and_the_examples_get_no_note_but_for_a_search(path):
    notes = player_notes(path.read_bytes(), lambda module: False)
    assert ["calls itself" in note for note in notes] == [True] * (path.stem == "pruned")


def test_differences_come_in_line_order_each_on_the_line_of_its_own_word():
    source = "name = 'a'.title()\nboth = [\n    1,\n    *name]\nimport enum\nname.title()"
    found = differences_in(statements_of(source))
    assert [(line, words(note).split("`")[1]) for line, note in found] == [
        (1, ".title()"),
        (4, "[*a]"),
        (6, ".title()"),
    ]


def test_a_note_is_given_once_however_the_file_was_saved():
    source = "import enum\r\nimport enum\r\n".encode("utf-8-sig")
    assert player_notes(source, lambda module: False) == ["mine.py, line 1: a board has no `enum`."]


def test_code_that_is_half_typed_is_read_without_an_error():
    for snippet in SNIPPETS:
        for cut in range(len(snippet.code)):
            for source in (snippet.code[:cut], snippet.code[cut:]):
                notes = notes_on(source, lambda module: False, ())
                assert all(1 <= note.line <= source.count("\n") + 1 for note in notes)


def test_a_trained_player_is_judged_by_its_code_and_each_memory_by_its_own_size():
    def notes(normal, vanishing):
        source = trained(
            normal=dict.fromkeys(range(normal), "won"),
            vanishing=dict.fromkeys(range(1_000_000, 1_000_000 + vanishing), "lost"),
        )
        assert len(source) > 3000
        return player_notes(source.encode(), lambda module: False)

    assert notes(100, 100) == []
    assert notes(100, 101) == [
        "mine.py has 201 entries in its memory, "
        "and a MacroPad may have room for only 200. A Pico holds more."
    ]


def test_the_editor_gets_no_note_from_a_damaged_line_or_a_player_that_cannot_learn():
    table = trained(code="", normal=dict.fromkeys(range(300), 1))
    for source in (LEARNER + table + "# learned normal [[1,", FIRST_FREE + table):
        assert notes_on(source, lambda module: False, ()) == []


def test_flash_carries_a_large_memory_and_says_that_it_may_not_fit(cli, drive, tmp_path):
    source = trained(vanishing=dict.fromkeys(range(1_000_000, 1_009_000), "lost")).encode()
    (tmp_path / "Anna.py").write_bytes(source)
    flashed = cli("flash", "--drive", drive, "--offline", "--player", tmp_path / "Anna.py")
    assert len(source) > 2 * LARGEST and (drive / "mine.py").read_bytes() == source
    for code, out, _ in (flashed, cli("check", "--drive", drive)):
        assert code == 0 and out.count("Note: mine.py") == 1 and "9,000 entries" in out


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (LEARNER + "# learned normal [[1,", "line 8: this `# learned` line is damaged"),
        (LEARNER + "#" * LARGEST, "over 64,000 bytes"),
        (LEARNER + '# learned normal [[1,"won"]]\n' * 8000, "over 200,000 bytes"),
    ],
    ids=["damaged", "code", "whole"],
)
def test_flash_refuses_a_trained_player_that_no_board_can_play(cli, drive, tmp_path, source, cause):
    (tmp_path / "Anna.py").write_text(source)
    flashed = cli("flash", "--drive", drive, "--offline", "--player", tmp_path / "Anna.py")
    flashed.refuses("Anna.py", cause)
