"""What a child does to the files on the drive, and what `check` and `flash` say of it."""

import pytest

from support.rig import FIRST_FREE, ROOT, files_in
from tictactoe.flashing import payload
from tictactoe.flashing.edits import mistake_in

from hardware import tunes, words

WORDS, TUNES = "hardware/words.py", "hardware/tunes.py"


@pytest.fixture
def check(cli, drive):
    cli("flash", "--drive", drive, "--offline")
    return lambda: cli("check", "--drive", drive)


def with_line(name, line):
    """Returns the file with that line at its end, and the line's number."""
    original = (ROOT / name).read_bytes()
    return original + line.encode() + b"\n", original.count(b"\n") + 1


def mistake_of(name, line):
    return mistake_in(name, with_line(name, line)[0], (ROOT / name).read_bytes())


@pytest.mark.parametrize(
    ("name", "line", "cure"),
    [
        (WORDS, "YOU_WIN = Bravo", 'put it in quotes, "Bravo"'),
        (WORDS, 'YOU_WIN = "Bravo",', "must be one text in quotes"),
        (WORDS, 'YOUR_TURN = "You are {color}"', "write each as {} with nothing inside"),
        (WORDS, 'YOUR_TURN = "{} and {}"', "no more than 1"),
        (WORDS, 'YOUR_TURN = "You are {"', "cannot fill in the braces"),
        (WORDS, 'YOUR_TURN = f"You are {color}"', "color means nothing"),
        (WORDS, 'NAMES["learner"] = 7', "must be one text"),
        (WORDS, 'ADVICE["fair"] = "Bravo"', "must be 2 texts"),
        (WORDS, 'FORGET_STEPS = {"tenir": "Oui"}', 'has lost its entry "hold"'),
        (WORDS, 'TIE = "Score: " + 1', "TypeError"),
        (WORDS, 'YOU_WIN = print("Bravo")', "must be one text"),
        (WORDS, "YOU_WIN = super", "put it in quotes"),
        (WORDS, "YOU_WIN = I_WIN = Bravo", "put it in quotes"),
        (WORDS, 'YOU_WIN: "Bravo"', "one = sign"),
        (WORDS, 'YOU_WIN == "Bravo"', "one = sign"),
        (WORDS, "YOU_WIN = “Bravo”", "straight quote"),
        (WORDS, 'YOUR_TURN = "You are {:d}"', "cannot fill in the braces"),
        (TUNES, "BEAT_MS = float(80)", "a whole number"),
        (TUNES, 'HERTZ["A"] += 0.5', "a whole number"),
        (TUNES, 'TIE = 123\nLOSS = TIE + "A"', "TIE must be one text"),
        (TUNES, "BEAT_MS = 62.5", "a whole number"),
        (TUNES, "BEAT_MS = 125 / 2", "a whole number"),
        (TUNES, 'BEAT_MS = "80"', "no quotes"),
        (TUNES, "BEAT_MS = 0", "from 1 to"),
        (TUNES, 'HERTZ["K"] = 440.5', "a whole number"),
        (TUNES, "WIN = ACDFF", "put it in quotes"),
    ],
)
def test_a_value_of_the_wrong_type_is_named_and_set_aside(cli, check, drive, name, line, cure):
    content, number = with_line(name, line)
    (drive / name).write_bytes(content)
    code, out, _ = check()
    assert code == 1 and f"{name}, line {number}: " in out and cure in out
    assert cure in cli("flash", "--drive", drive, "--offline").out and check().code == 0
    assert (drive / name).read_bytes() == (ROOT / name).read_bytes()
    assert content in files_in(drive).values()


@pytest.mark.parametrize(("name", "module"), [(WORDS, words), (TUNES, tunes)])
def test_every_name_is_checked_for_every_other_type(name, module):
    for key, model in vars(module).items():
        for value in (None, True, 1.5, 7, "a", b"a", ["a"], {"a"}):
            if key.isupper() and type(value) is not type(model):
                assert key in mistake_of(name, f"{key} = {value!r}")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        (WORDS, 'YOUR_TURN = "À toi !"'),
        (WORDS, 'YOU_WIN = "Bravo {you}"'),  # Nothing is filled in there.
        (WORDS, 'WIN_IN = "Win in {1} ({0})"'),
        (WORDS, 'ME = "Robo"\nI_WIN = ME.upper() + " wins"'),
        (WORDS, 'NAMES["learner"] = "robot"'),
        (WORDS, "REASONS = {}"),
        (TUNES, "BEAT_MS = 125 // 2"),
        (TUNES, "WIN = LOSS * 2"),
        (TUNES, "BEAT_MS = max(60, 80)"),
        (TUNES, 'import random\nWIN = random.choice(["A", "B"])'),
    ],
)
def test_an_edit_that_works_is_no_mistake(name, line):
    assert mistake_of(name, line) == ""


@pytest.mark.parametrize(
    ("new", "cure"),
    [(b"You_win =", "You_win must be spelt YOU_WIN"), (b"#", "the toy needs YOU_WIN")],
)
def test_a_name_that_is_misspelt_or_gone(new, cure):
    original = (ROOT / WORDS).read_bytes()
    assert cure in mistake_in(WORDS, original.replace(b"YOU_WIN =", new), original)


@pytest.mark.parametrize(
    ("name", "line", "doubt"),
    [
        (WORDS, 'YOU_WIN = "Bravo" * 4 + "!!"', "YOU_WIN is cut short"),
        (WORDS, 'YOU_WIN = "Bravo" * 4 + "!"', ""),
        (TUNES, 'LOSS = "acdff"', "LOSS is silent"),
        (TUNES, 'LOSS = "..."', ""),
    ],
)
def test_a_long_row_and_a_silent_tune_are_notes(check, drive, name, line, doubt):
    content, number = with_line(name, line)
    (drive / name).write_bytes(content)
    code, out, _ = check()
    assert code == 0 and out.count("Note: ") == 1 + bool(doubt)
    assert (f"line {number}: {doubt}" in out) == bool(doubt)


def test_an_edit_of_an_older_release_is_not_blamed_for_what_it_lacks(cli, drive, monkeypatch):
    older = payload.game_files() | {WORDS: b'YOU_WIN = "You win"'}
    with monkeypatch.context() as patch:
        patch.setattr(payload, "game_files", lambda: older)
        cli("flash", "--drive", drive, "--offline")
    (drive / WORDS).write_text('YOU_WIN = "Bravo"')
    said = cli("check", "--drive", drive).out + cli("flash", "--drive", drive, "--offline").out
    assert "is gone" not in said and "words-kept.py" in said


def test_an_edited_file_is_never_run(check, drive, tmp_path):
    evidence = tmp_path / "it ran"
    lines = f"WIN = str(open({str(evidence)!r}, 'w'))\nLOSS = 'A' * 10 ** 12\nwhile True: pass"
    (drive / TUNES).write_bytes(with_line(TUNES, lines)[0])
    assert "has been edited" in check().out and not evidence.exists()


@pytest.mark.parametrize(
    ("name", "content", "cure"),
    [
        ("code.py", FIRST_FREE, "belongs in mine.py"),
        (WORDS, FIRST_FREE, "belongs in mine.py"),
        ("code.py", "print('Hello')", "the game does not start"),
    ],
)
def test_something_else_saved_over_a_file_of_ours(cli, check, drive, name, content, cure):
    (drive / name).write_text(content)
    code, out, _ = check()
    assert code == 1 and f"{name} has been replaced" in out and cure in out
    cli("flash", "--drive", drive, "--offline")
    assert content.encode() in files_in(drive).values() and check().code == 0


NEAR_MISSES = ["mine.py.txt", "Mine.PY.TXT", "mine.py.py", "mine.txt", "mine", "mine (1).py"]
NEAR_MISSES += ["mien.py", "Copy of mine.py", "mine .py", "mine.docx", "lib/mine.py"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_player_under_nearly_the_right_name(check, drive, name, encoding):
    (drive / name).write_text(FIRST_FREE, encoding)
    code, out, _ = check()
    assert code == 1 and f"{name} is not read" in out and "only for mine.py" in out


def test_a_namesake_counts_whatever_is_in_it_and_a_strangers_document_does_not(check, drive):
    (drive / "nine.docx").write_text("homework")
    assert "all in order" in check().out
    (drive / "mine (1).txt").write_text("def chose(position): pass")
    assert check().code == 1


def test_a_player_under_its_authors_name_is_a_note_until_there_is_a_mine_py(check, drive):
    (drive / "Anna.py").write_text(FIRST_FREE)
    code, out, _ = check()
    assert code == 0 and "Note: Anna.py is not read" in out
    (drive / "mine.py").write_text("from Anna import choose")
    assert "all in order" in check().out


def test_words_saved_beside_the_real_ones(check, drive):
    (drive / (WORDS + ".txt")).write_bytes((ROOT / WORDS).read_bytes())
    code, out, _ = check()
    assert code == 1 and f"rename it to {WORDS}" in out
