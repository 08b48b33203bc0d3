"""What a child does to the files on the drive, and what `check` and `flash` say of it."""

import pytest

from support.folders import ROOT, files_in, write_files
from support.rig import FIRST_FREE, MACROPAD, Rig
from tictactoe.flashing.edits import as_settings

WORDS, TUNES = "hardware/words.py", "hardware/tunes.py"


@pytest.fixture
def check(cli, drive):
    cli("flash", "--drive", drive, "--offline")
    return lambda: cli("check", "--drive", drive)


def changed(name, *pairs):
    source = (ROOT / name).read_text(encoding="utf-8")
    for old, new in pairs:
        assert old in source
        source = source.replace(old, new, 1)
    return source


EDITED = {
    WORDS: changed(
        WORDS,
        ('"You win! Play again?"', """'Bravo, "Zoé" #1'"""),
        ('"x": "play X"', '"orange": "gold", "x": "play X"'),
        ('"I won this way before"', '"Again!"'),
        ('"Try the bright key"', '"Try the blinking key"'),
        ("Listen for beeps", "Beep!"),
        ('"Good trying!"', '"Nearly"'),
        ("You have this star.", "Yours already."),
    ),
    TUNES: changed(TUNES, ('".ACDFF"', '"AAC.AAE"')) + "BEAT_MS = 60\n",
}


@pytest.mark.parametrize("form", [[], ["--source"]])
def test_edited_words_and_tunes_are_set_aside_and_the_printed_lines_say_the_same(cli, drive, form):
    cli("flash", "--drive", drive, "--offline", "--source")
    write_files(drive, EDITED)
    out = cli("flash", "--drive", drive, "--offline", *form).out
    assert (drive / "hardware/words-kept.py").read_bytes() == EDITED[WORDS].encode()
    lines = "".join(line for line in out.splitlines(True) if line.startswith("TTT_"))
    assert 'TTT_TUNE_WIN = "AAC.AAE"\n' in lines and lines.count("\n") == 12

    rig = Rig(lines, board_id=MACROPAD)
    assert not rig.said("warning")
    for name, source in EDITED.items():
        theirs, toys = {}, vars(rig.interpreter.modules[name[:-3].replace("/", ".")])
        exec(source, {}, theirs)
        theirs.pop("HINT")  # That is only an earlier release's wording.
        assert rig.settings.beat_ms == theirs.pop("BEAT_MS", 60)
        assert theirs == {key: toys[key] for key in theirs}

    assert "TTT_SAY_YOU_WIN" in cli("check", "--drive", drive).out
    with (drive / "settings.toml").open("a", encoding="utf-8") as file:
        file.write(lines)
    assert "all in order" in cli("check", "--drive", drive).out


def test_words_that_the_zips_steps_moved_and_a_line_copied_as_it_was(check, drive):
    line = 'YOU_WIN = "Bravo"'
    write_files(drive, {"kept2/" + WORDS: line, "settings.toml": line})
    out = check().out
    assert f"\nTTT_SAY_{line}\n" in out and "begins with YOU_WIN: write TTT_SAY_YOU_WIN." in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_slip_loses_only_its_own_line_and_the_file_is_never_run(tmp_path, encoding):
    evidence = tmp_path / "it ran"
    lines = ["ME = 'I'", 'TIE = "oops', f"YOU = str(open({str(evidence)!r}, 'w'))", "HINT = Look"]
    lines += ["AGAIN = 'A' * 10 ** 12", "while True: pass", "NAMES = {}", 'NAMES["fair"] = "kind"']
    found = as_settings("words", "\r\n".join(lines).encode(encoding))
    assert found == ['TTT_SAY_ME = "I"', 'TTT_SAY_NAMES_FAIR = "kind"'] and not evidence.exists()


@pytest.mark.parametrize(
    ("content", "cure"),
    [(FIRST_FREE, "copy it to mine.py"), ("print('Hello')", "the game does not start")],
)
def test_something_else_saved_over_code_py(cli, check, drive, content, cure):
    (drive / "code.py").write_text(content)
    code, out, _ = check()
    assert code == 1 and "code.py has been replaced" in out and cure in out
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
