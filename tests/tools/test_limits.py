"""Gives the commands a file of 2 GB wherever they read one, with only 1 GB of memory."""

import resource
from pathlib import Path

import pytest

from support.commands import run_command
from support.rig import FIRST_FREE

PICO = "raspberry_pi_pico"


def make_huge(path):
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.truncate(2 << 30)  # The file is sparse, so it uses no disk space.


def capped(*arguments, **options):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    code, out, err = run_command(*arguments, preexec_fn=cap, **options)
    assert "Traceback" not in err and "MemoryError" not in out + err
    return code, out + err


@pytest.mark.parametrize(
    "name",
    ["settings.toml", "mine.py", "code.py", "hardware/words.mpy", "lib/neopixel.mpy"],
)
def test_on_the_drive(cli, drive, name):
    cli("flash", "--drive", drive, "--offline")
    make_huge(drive / name)
    code, said = capped("check", "--drive", drive)
    assert name in said
    assert code == (name != "mine.py")  # The rest of the game plays without that.
    assert name in capped("flash", "--drive", drive, "--offline")[1]
    kept = (drive / name).with_stem(Path(name).stem + "-kept")
    is_ours = name.endswith(".mpy") or name == "code.py"
    assert (kept if is_ours else drive / name).stat().st_size == 2 << 30


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("boot_out.txt", "boot_out.txt"),
        ("tictactoe-files.txt", "all in order"),
        ("boot.py", "boot.py runs before the game"),
        ("notes.txt", "all in order"),
    ],
)
def test_other_files_on_the_drive(cli, drive, name, words):
    cli("flash", "--drive", drive, "--offline")
    make_huge(drive / name)
    assert words in capped("check", "--drive", drive)[1]


@pytest.mark.parametrize(
    "command",
    [
        "arena huge.py random",
        "arena helped.py random",
        "arena learner random --memory huge.py",
        "arena learner random --csv huge.py",
        "arena learner random --plot huge.svg",
        "play --memory new.bin --settings huge.py",
        "play --memory huge.py",
        "memory show --memory huge.py",
        "memory restore huge.py --memory new.bin",
        "memory backup huge.py --memory made.bin",
        f"image out.uf2 --board {PICO} --uf2 huge.py",
        f"image out.uf2 --board {PICO} --settings huge.py",
        f"image out.uf2 --board {PICO} --player huge.py",
        "page huge.html",
    ],
)
def test_named_on_the_command_line(tmp_path, command):
    for name in ("huge.py", "huge.svg", "huge.html"):
        make_huge(tmp_path / name)
    (tmp_path / "helped.py").write_text("import huge\n" + FIRST_FREE)
    (tmp_path / "made.bin").write_bytes(b"\xff" * 4096)
    code, said = capped(*command.split(), cwd=tmp_path)
    assert code != 0 and "huge." in said
    assert {file.stat().st_size for file in tmp_path.glob("huge.*")} == {2 << 30}


def test_in_a_leagues_folder_it_is_named_and_a_large_table_still_plays(tmp_path):
    make_huge(tmp_path / "class/huge.py")
    (tmp_path / "class/table.py").write_text(f"TABLE = {'E' * 499_000!r}\n{FIRST_FREE}")
    code, said = capped("league", "class", "random", "--games", 1, "--csv", "out.csv", cwd=tmp_path)
    rows = dict(row.split(",", 1) for row in (tmp_path / "out.csv").read_text().splitlines())
    assert code == 0 and "huge.py is too large, at over 500,000 bytes" in said
    assert rows["table.py"].endswith(",0") and rows["huge.py"].endswith(",4")


def test_a_piped_line_that_never_ends(tmp_path):
    code, said = capped("play", "--memory", tmp_path / "new.bin", stdin="a" * 1_000_001)
    assert code == 1 and "over 1,000,000 bytes" in said
