"""What users rely on from one release to the next: the command line, and their stored data."""

import re
import shutil

import pytest

from support.folders import SAMPLES, files_in, make_drive, write_files
from support.old_drives import FROZEN, put_frozen_game
from tictactoe.common.drive.manifest import read_manifest
from tictactoe.flashing.drives import FolderReader

# A released option may go only with a step in the changelog, as `page --runtime` did.
OPTIONS = {
    "": "--version",
    "play": "--board --memory --player --seed --settings",
    "flash": "--board --drive --dry-run --offline --player --source --uf2",
    "check": "--drive",
    "image": "--board --offline --player --settings --source --uf2",
    "page": "",
    "memory show": "--lines --memory --port",
    "memory backup": "--memory --port",
    "memory restore": "--memory --port",
    "memory forget": "--memory --port --yes",
    "arena": "--csv --games --memory --plot --rules --save --seed --semicolons",
    "league": "--csv --games --rules --seed --semicolons",
}


@pytest.mark.parametrize("command", OPTIONS)
def test_every_released_command_keeps_its_options(cli, command):
    code, out, _ = cli(*command.split(), "--help")
    assert code == 0 and set(OPTIONS[command].split()) <= set(re.findall(r"--[\w-]+", out))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_version_of_the_memory_and_the_backup_opens(cli, tmp_path, version):
    memory, backup = SAMPLES / f"nvm-v{version}.bin", SAMPLES / f"backup-v{version}.txt"
    assert cli("memory", "restore", backup, "--memory", tmp_path / "new.bin").code == 0
    assert (tmp_path / "new.bin").read_bytes() == memory.read_bytes()
    assert cli("memory", "backup", tmp_path / "new.txt", "--memory", memory).code == 0
    title, *lines = (tmp_path / "new.txt").read_text().splitlines()
    assert title == "tictactoe memory backup 3" and lines == backup.read_text().splitlines()[1:]


@pytest.mark.parametrize(
    ("sample", "name"),
    [
        (FROZEN / "tictactoe-files.txt", "tictactoe-files.txt"),
        (SAMPLES / "tictactoe-zip-v1.txt", "tictactoe-zip.txt"),
    ],
    ids=["flash", "ZIP"],
)
def test_every_entry_of_a_released_list_of_files_is_read(drive, sample, name):
    shutil.copy(sample, drive / name)
    entries = [line.split() for line in sample.read_text().splitlines()[1:]]
    assert (
        read_manifest(FolderReader(drive)) == {(path, digest) for digest, path in entries} != set()
    )


@pytest.mark.parametrize("settings", [{}, {"settings.toml": b'TTT_OPPONENT = "ranked"\n'}], ids=len)
def test_a_released_drive_is_updated_and_keeps_the_users_files(cli, drive, tmp_path, settings):
    theirs = settings | {"lib/mine.py": b"", "notes.txt": b"Zoe"}
    fresh = make_drive(tmp_path / "fresh")
    for each in (put_frozen_game(drive), fresh):
        write_files(each, theirs)
        assert cli("flash", "--drive", each, "--offline").code == 0
    updated, wanted = files_in(drive), files_in(fresh)
    del updated["tictactoe-files.txt"], wanted["tictactoe-files.txt"]  # One has old versions too.
    assert updated == wanted and updated.items() >= theirs.items()
    assert cli("check", "--drive", drive).code == 0
