"""What each earlier release did, by running it: scripts, drives, memories and backups."""

import re

import pytest

from support.releases import RELEASES, command_of
from support.rig import ROOT, facts_in, files_in, make_drive, run_command

EXAMPLES = ROOT / "docs/examples"


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def old(release, tmp_path):
    command = command_of(release, tmp_path)

    def run(*arguments, **options):
        outcome = command(*arguments, **options)
        assert outcome.code == 0, outcome
        return outcome.out

    return run


def options_in(help_text):
    return set(re.findall(r"--[a-z][\w-]*", help_text))


def test_every_command_keeps_its_options(old, cli):
    def names_in(help_text):
        return re.findall(r"^    (\w+) ", help_text, re.MULTILINE)

    commands = [[name] for name in names_in(old("--help"))]
    commands += [["memory", name] for name in names_in(old("memory", "--help"))]
    assert len(commands) >= 9
    for command in commands:
        assert options_in(old(*command, "--help")) <= options_in(cli(*command, "--help").out)


def test_a_script_reads_the_same_lines_and_its_memory_and_backup_open(old, release, cli, tmp_path):
    script = "".join(f"menu {opponent} {side} abcdefghi\n" for opponent in "defh" for side in "ac")
    if release != RELEASES[0]:  # Its learner had no step `untried`, and it had only normal rules.
        script += "menu g a abcdefghi menu c abcdefghi\n" * 3
        script += "vanishing" + " learner a bhaciegbh menu" * 5
    before = old("play", "--seed", 7, "--memory", "old.bin", stdin=script).splitlines()
    now = run_command("play", "--seed", 7, "--memory", tmp_path / "new.bin", stdin=script).out
    known = {line.split()[0] for line in before}  # A script skips a line that it does not know.
    assert "result" in known and [at for at in now.splitlines() if at.split()[0] in known] == before

    old("memory", "backup", "old.txt", "--memory", "old.bin")
    cli("memory", "backup", tmp_path / "new.txt", "--memory", tmp_path / "old.bin")
    cli("memory", "restore", tmp_path / "old.txt", "--memory", tmp_path / "restored.bin")
    memories = [(tmp_path / f"{name}.bin").read_bytes() for name in ("old", "new", "restored")]
    assert len(set(memories)) == 1 and facts_in(memories[0])
    assert (tmp_path / "new.txt").read_text() == (tmp_path / "old.txt").read_text()


def test_a_drive_that_it_flashed_is_updated_and_keeps_her_files(old, cli, drive, tmp_path):
    hers = {"settings.toml": b'TTT_OPPONENT = "ranked"\n', "lib/mine.py": b"", "notes.txt": b"Zoe"}
    old("flash", "--drive", drive, "--offline")
    fresh = make_drive(tmp_path / "fresh")
    for each in (drive, fresh):
        (each / "lib").mkdir(exist_ok=True)
        for name, content in hers.items():
            (each / name).write_bytes(content)
        assert cli("flash", "--drive", each, "--offline").code == 0
    updated, wanted = files_in(drive), files_in(fresh)
    del updated["tictactoe-files.txt"], wanted["tictactoe-files.txt"]  # One has old versions too.
    assert updated == wanted and cli("check", "--drive", drive).code == 0
