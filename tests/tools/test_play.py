import os
import random
import select
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from support.commands import COMMAND, run_command, started
from support.folders import SAMPLES
from support.rig import MACROPAD, NORMAL_FACTS, facts_in, flash_with
from tictactoe.common.virtual.flash import ERASED


@pytest.fixture
def image(tmp_path):
    return tmp_path / "new folder" / "nvm.bin"


@pytest.fixture
def play(cli, image):
    """Runs `tictactoe play` in this process, with the given text as its piped input."""

    def run(stdin, *options):
        return cli("play", "--memory", image, *options, stdin=stdin)

    return run


@pytest.mark.parametrize("stdin", ["B EABCDFH\n", "b\r\n5 1 2 3 4 6 8", "\ufeffB EABCDFH\n\n"])
def test_a_piped_game(image, stdin):
    code, out, err = run_command("play", "--memory", image, stdin=stdin)
    assert (code, err, out.splitlines()[-1]) == (0, "", "result X EABCDFH")
    assert image.read_bytes() == ERASED


@pytest.mark.parametrize(
    ("stdin", "last"), [("", "menu"), ("F I", "result tie"), ("A E", "turn"), ("test", "test keys")]
)
def test_it_stops_where_the_game_next_waits(play, stdin, last):
    lines = play(stdin).out.splitlines()
    assert lines[-1].startswith(last) and sum(line.startswith("game") for line in lines) <= 1


def test_a_thousand_games(play):
    assert play("B\n" + "EABCDFH A\n" * 1000).out.count("result X EABCDFH\n") == 1000


def test_a_seed_repeats_and_settings_apply(play, tmp_path):
    (tmp_path / "settings.toml").write_text("TTT_OPPONENT = random")
    one, same, other = (
        play("I", "--seed", seed, "--settings", tmp_path / "settings.toml").out
        for seed in (1, 1, 2)
    )
    assert one == same != other and one.startswith("menu random")


def test_it_remembers_from_one_run_to_the_next(play, image):
    assert "learned" in play("C ABCDFGHI", "--seed", 1).out
    assert facts_in(image.read_bytes())
    assert "won-before" in play("C ABCDFGHI", "--seed", 1).out


@pytest.mark.parametrize(
    "content", [b"", b"my essay", b"my poem\n" * 512, ERASED + b"\xff"], ids=len
)
def test_a_file_that_is_no_image_is_left_alone(play, image, content):
    image.parent.mkdir()
    image.write_bytes(content)
    play("C ABCDFGHI").refuses("no nvm image")
    assert image.read_bytes() == content


def test_a_script_can_talk_to_it_while_others_are_kept_out(play, image, cli):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with started([COMMAND, "play", "--memory", image], **pipes) as first:
        assert first.stdout.readline() == "menu learner\n"
        play("C ABCDFGHI").refuses("in use")
        cli("memory", "forget", "--yes", "--memory", image).refuses("in use")
        assert "0 facts" in cli("memory", "show", "--memory", image).out
        first.stdin.write("d\n")
        assert first.stdout.readline() == "menu random\n"
    assert first.returncode == 0 and image.read_bytes() == ERASED


def test_a_closed_pipe_ends_it_quietly(image):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with started([COMMAND, "play", "--memory", image], **pipes) as process:
        process.stdout.close()
        assert process.communicate(timeout=120)[1] == b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["dance"], "dance"),
        (["play", "--seed", "x"], "--seed"),
        (["play", "--memory", ""], "needs a path"),
        (["play", "--memory", "."], "no nvm image"),
        (["play", "--settings", "no\x1b[2J\nfile"], "no\\x1b[2J\\nfile"),
        (["memory"], "ACTION"),
        (["memory", "show", "--port", "p", "--memory", "m"], "not allowed"),
    ],
)
def test_mistakes_get_a_plain_message(cli, arguments, cause):
    cli(*arguments).refuses(cause)


@pytest.mark.parametrize("kind", ["database", "noise", "one stray byte"])
def test_no_command_writes_to_another_file_of_the_same_size(cli, tmp_path, monkeypatch, kind):
    file = tmp_path / "theirs"
    if kind == "database":
        with closing(sqlite3.connect(file)) as database:
            database.execute("vacuum")
    else:
        file.write_bytes(random.Random(1).randbytes(4096) if kind == "noise" else ERASED[1:] + b"!")
    content = file.read_bytes()
    assert len(content) == 4096
    monkeypatch.setattr("sys.stdin", None)
    for command in ("play", "memory forget --yes", "arena random learner"):
        cli(*command.split(), "--memory", file).refuses("no nvm image")
    cli("memory", "restore", SAMPLES / "backup-v1.txt", "--memory", file).refuses("no nvm image")
    assert file.read_bytes() == content


@pytest.mark.parametrize("raised", [0x01, 0x08, 0xF0])
def test_an_image_of_ours_that_was_torn_is_still_written(cli, tmp_path, raised):
    file = tmp_path / "torn"
    file.write_bytes(bytes(byte | raised for byte in (SAMPLES / "nvm-v2.bin").read_bytes()))
    assert cli("memory", "restore", SAMPLES / "backup-v1.txt", "--memory", file).code == 0


def test_a_piped_board_waits_for_the_finale(play, image):
    traps = {fact for fact in NORMAL_FACTS if fact[0] == "lost"} - {("lost", 8194)}
    image.parent.mkdir()
    for seed in range(20):
        image.write_bytes(flash_with(traps).image)
        out = play("A E A G D", "--seed", seed).out
        if "result X" in out:
            break
    assert out.endswith("\nunbeatable\n")


@pytest.mark.parametrize("board", [MACROPAD, "adafruit_kb2040"])
def test_other_boards(play, board):
    assert play("B EABCDFH", "--board", board).out.endswith("result X EABCDFH\n")


@pytest.mark.parametrize(("end", "code"), [("q", 0), ("terminate", 128 + signal.SIGTERM)])
def test_in_a_terminal_it_survives_a_stray_byte_and_gives_the_terminal_back(image, end, code):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    before, heard = termios.tcgetattr(theirs), b""

    def listen_for(text):
        nonlocal heard
        while text not in heard:
            assert select.select([ours], [], [], 60)[0], heard[-500:]
            heard += os.read(ours, 1 << 16)

    ends = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    size = {**os.environ, "COLUMNS": "80", "LINES": "24"}
    with started([COMMAND, "play", "--memory", image], env=size, **ends) as process:
        try:
            listen_for(b"menu learner")
            os.write(ours, b"\xe9 \xff d")
            listen_for(b"menu random")
            os.write(ours, b"q") if end == "q" else process.terminate()
            listen_for(b"\x1b[?1049l")  # It has left the alternate screen.
            assert process.wait(60) == code and termios.tcgetattr(theirs) == before
        finally:
            os.close(ours)
            os.close(theirs)


def test_a_silent_pipe_is_told_once_what_it_waits_for(image):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with started([COMMAND, "play", "--memory", image], text=True, **pipes) as process:
        assert (
            "waits for lines" in process.stderr.readline() and "winpty" in process.stderr.readline()
        )
        assert process.communicate("d\n", timeout=120)[1] == "" and process.returncode == 0


def test_python_dash_m_works_beside_files_that_would_hide_pythons_own(image, tmp_path):
    for name in ("code", "random", "argparse"):
        (tmp_path / f"{name}.py").write_text("1 / 0")
    arguments = ("-m", "tictactoe", "play", "--memory", image)
    outcome = run_command(*arguments, stdin="d", command=sys.executable, cwd=tmp_path)
    assert outcome == (0, "menu learner\nmenu random\n", "")
