import subprocess

import pytest

from rig import COMMAND, facts_in, run_command
from tictactoe.virtual.flash import ERASED


@pytest.fixture
def image(tmp_path):
    return tmp_path / "new folder" / "nvm.bin"


@pytest.fixture
def play(image):
    return lambda stdin, *options: run_command("play", "--memory", image, *options, stdin=stdin)


@pytest.mark.parametrize("stdin", ["B EABCDFH\n", "b\r\n5 1 2 3 4 6 8", "\ufeffB EABCDFH\n\n"])
def test_a_piped_game(play, image, stdin):
    code, out, err = play(stdin)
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
    with subprocess.Popen([COMMAND, "play", "--memory", image], **pipes) as first:
        assert first.stdout.readline() == "menu learner\n"
        play("C ABCDFGHI").refuses("in use")
        cli("memory", "forget", "--yes", "--memory", image).refuses("in use")
        first.stdin.write("d\n")
        assert first.stdout.readline() == "menu random\n"
    assert first.returncode == 0 and image.read_bytes() == ERASED


def test_a_closed_pipe_ends_it_quietly(image):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([COMMAND, "play", "--memory", image], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""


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
