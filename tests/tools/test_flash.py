import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.folders import ROOT, files_in, make_drive, write_files
from support.old_drives import put_older_source
from tictactoe.cli import main
from tictactoe.common.drive.manifest import MANIFEST
from tictactoe.flashing import bytecode, payload, writer

THEIRS = {
    "code.py": b'print("Hello World!")\n',
    "code.txt": b"outranks",
    "neopixel.py": b"shadows",
    "engine/rules.py": b"of another game",
    "hardware": b"a file, where a folder must go",
    "lib/neopixel.mpy": b"C\x06theirs",
    "lib/adafruit_debouncer.py": b"hides ours",
    "lib/adafruit_ticks/__init__.py": b"a package wins over a file",
    MANIFEST: b"a namesake",
}


@pytest.fixture
def flash(cli, drive):
    return lambda *options: cli("flash", "--drive", drive, "--offline", *options)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """Returns the files that a first run leaves on an empty drive."""
    other = make_drive(tmp_path_factory.mktemp("clean"))
    assert main(["flash", "--drive", str(other), "--offline"]) == 0
    return files_in(other)


@pytest.fixture
def writes(monkeypatch):
    names, write = [], writer._write
    monkeypatch.setattr(writer, "_write", lambda *args: (names.append(args[1]), write(*args)))
    return names


def game(files):
    return {name: content for name, content in files.items() if name != MANIFEST}


def test_it_writes_the_game_with_code_py_last_and_then_nothing(flash, drive, writes):
    code, out, _ = flash("--source")
    assert code == 0 and "safe to unplug" in out and "installed with this package" in out
    files = files_in(drive)
    for path in (ROOT / "code.py", *ROOT.glob("engine/**/*.py"), *ROOT.glob("hardware/**/*.py")):
        assert files[path.relative_to(ROOT).as_posix()] == path.read_bytes()
    assert b"class Debouncer" in files["lib/adafruit_debouncer.py"]
    assert writes[-1] == "code.py" and set(writes) == files.keys() - {"boot_out.txt"}
    writes.clear()
    assert "up to date" in flash("--source").out and writes == []
    (drive / "engine/toy.py").unlink()
    assert flash("--source").code == 0 and writes == ["engine/toy.py"]


def sources_in(drive):
    return {name for name in files_in(drive) if name.endswith(".py")}


def test_all_is_bytecode_but_what_people_change_and_the_two_forms_never_meet(flash, drive, clean):
    assert flash().code == 0
    assert sources_in(drive) == {"code.py"}
    compiled = {name: data for name, data in files_in(drive).items() if name.endswith(".mpy")}
    assert {"engine/toy.mpy", "lib/neopixel.mpy", "lib/adafruit_debouncer.mpy"} < compiled.keys()
    assert {data[:2] for data in compiled.values()} == {b"C\x06"}
    assert "kept" not in flash("--source").out and not list(drive.rglob("*.mpy"))
    assert "kept" not in flash().out and files_in(drive) == clean


@pytest.mark.parametrize("version", ["10.2.2", "11.0.0-alpha.1"])
def test_a_circuitpython_that_is_not_known_to_load_our_bytecode(cli, flash, drive, version):
    flash()
    make_drive(drive, version)
    code, out, _ = cli("check", "--drive", drive)
    assert code == 1 and "has been updated" in out and "`tictactoe flash` again" in out
    assert "not known to load" in flash().out and not list(drive.rglob("*.mpy"))
    assert "all in order" in cli("check", "--drive", drive).out


def test_a_laptop_with_no_compiler(cli, flash, drive, monkeypatch):
    flash()
    monkeypatch.setattr(bytecode, "_compile", bytecode._compile.__wrapped__)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    code, out, _ = cli("check", "--drive", drive)
    assert code == 0 and "no compiler" in out
    (drive / "engine/toy.mpy").write_bytes(b"C\x06")
    assert "Stale or changed: engine/toy.mpy." in cli("check", "--drive", drive).out
    assert "compiler does not run" in flash().out and "engine/toy.py" in sources_in(drive)


def test_a_file_that_does_not_compile_is_named_and_nothing_is_written(flash, drive, monkeypatch):
    monkeypatch.setattr(payload, "game_files", lambda: {"engine/toy.py": b"\n\ndef f(:"})
    flash().refuses("engine/toy.py", "line 3")
    assert list(files_in(drive)) == ["boot_out.txt"]


def test_the_users_files_are_kept_and_named(flash, drive, clean):
    others = {"settings.toml": b"SECRET = 1", "lib/mine.py": b"1", "code-kept.py": b"earlier"}
    write_files(drive, THEIRS | others)
    out = flash().out
    files = files_in(drive)
    assert (
        files.items() >= (clean | others).items() and files.keys() & THEIRS.keys() <= clean.keys()
    )
    assert set(THEIRS.values()) <= set(files.values())
    assert files["code-kept-2.py"] == THEIRS["code.py"] and str(drive / "code-kept-2.py") in out
    assert out.count("is kept as") == len(THEIRS) and "up to date" in flash().out


@pytest.mark.parametrize("name", ["engine/colors", "hardware/words", "hardware/console"])
def test_our_file_edited_by_the_user_is_theirs(flash, drive, clean, name):
    put_older_source(drive)
    edited = (drive / f"{name}.py").read_bytes() + b"PINK = 1\n"
    write_files(drive, {f"{name}.py": edited})
    assert f"{name}-kept.py" in flash().out
    assert game(files_in(drive)) == game(clean) | {f"{name}-kept.py": edited}


def test_the_empty_settings_file_of_a_new_drive_gets_the_template(flash, drive):
    write_files(drive, {"settings.toml": b""})
    flash()
    assert b"# TTT_BRIGHTNESS" in (drive / "settings.toml").read_bytes()


def test_an_older_release_goes_away(flash, drive, clean):
    put_older_source(drive)
    assert "kept" not in flash().out and "up to date" in flash().out
    assert game(files_in(drive)) == game(clean) and not (drive / "gone").exists()


def test_the_list_of_files_cannot_reach_outside_the_drive(flash, drive):
    flash()
    write_files(drive.parent, {"precious": b""})
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    with (drive / MANIFEST).open("a") as file:
        file.write(f"{empty}  ../precious\n{empty}  {drive.parent / 'precious'}\n")
    assert flash().code == 0 and (drive.parent / "precious").exists()


@pytest.mark.parametrize("upgrade", [False, True])
def test_after_an_interruption_at_any_write_another_run_mends_it(
    cli, flash, drive, clean, monkeypatch, tmp_path, upgrade
):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # for speed
    if upgrade:
        put_older_source(drive)
    snapshots = []

    def after_a_snapshot(action):
        """Records the drive as an interruption just before this action would leave it."""

        def attempt(path, *others):
            if drive in Path(path).parents:
                copy = tmp_path / str(len(snapshots))
                snapshots.append(shutil.copytree(drive, copy))
            action(path, *others)

        return attempt

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", after_a_snapshot(os.replace))
        patch.setattr(Path, "unlink", after_a_snapshot(Path.unlink))
        assert flash().code == 0
    assert len(snapshots) > len(clean) * (1 + upgrade) - 15
    for snapshot in snapshots:
        sources = snapshot.rglob("*.py")
        assert not [path for path in sources if path.with_suffix(".mpy").exists()]
        assert cli("flash", "--drive", snapshot, "--offline").code == 0
        assert game(files_in(snapshot)) == game(clean)
        shutil.rmtree(snapshot)


def test_ctrl_c_during_a_write_ends_it_and_another_run_mends_it(flash, drive, clean, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", interrupt)
        assert flash().code == 130
    assert flash().code == 0 and files_in(drive) == clean


def test_a_file_cut_short_is_mended(flash, drive, clean):
    flash()
    write_files(
        drive, {"code.py": clean["code.py"][:100], "engine/toy.mpy": b"", MANIFEST: b"# `tic"}
    )
    assert flash().code == 0 and files_in(drive) == clean


def test_a_dry_run_changes_nothing(flash, drive):
    write_files(drive, THEIRS)
    before = files_in(drive)
    out = flash("--dry-run").out
    assert "Would keep your code.py as code-kept.py" in out and "Would write code.py" in out
    assert files_in(drive) == before


def test_a_full_drive_is_refused_untouched(flash, drive, monkeypatch):
    write_files(drive, THEIRS)
    before = files_in(drive)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=50_000))
    flash().refuses("too full", "KB more")
    assert files_in(drive) == before


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "full"), (errno.EIO, "mend")]
)
def test_a_drive_that_refuses_writes(flash, monkeypatch, number, cause):
    def refuse(descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", refuse)
    outcome = flash()
    outcome.refuses(cause)
    assert "safe to unplug" not in outcome.out


def test_a_drive_that_vanishes_midway(flash, drive, monkeypatch):
    write = writer._write

    def unplug(folder, name, data):
        if name == "engine/rules.mpy":
            shutil.rmtree(drive)
        write(folder, name, data)

    monkeypatch.setattr(writer, "_write", unplug)
    flash().refuses("went away")
    assert not drive.exists()


def test_a_drive_that_garbles_what_it_is_given(flash, monkeypatch):
    write = writer._write
    monkeypatch.setattr(writer, "_write", lambda folder, name, data: write(folder, name, data[1:]))
    flash().refuses("did not read back")


@pytest.mark.parametrize("files", [{}, {"boot_out.txt": b"something else", "code.py": b"mine"}])
def test_a_folder_that_is_no_board_is_refused_untouched(cli, tmp_path, files):
    write_files(tmp_path, files)
    cli("flash", "--drive", tmp_path).refuses("no CircuitPython drive")
    cli("flash", "--drive", tmp_path / "nowhere").refuses("no such folder")
    assert files_in(tmp_path) == files


@pytest.mark.parametrize(
    ("version", "code"), [("8.2.10", 1), ("9.2.0", 1), ("9.2.1", 0), ("10.0.0-beta.2", 0)]
)
def test_an_old_circuitpython_gets_the_steps_to_update(flash, drive, version, code):
    make_drive(drive, version)
    outcome = flash()
    assert outcome.code == code and ("BOOTSEL" in outcome.err) == bool(code)
    assert (drive / "code.py").exists() != bool(code)


@pytest.mark.parametrize(
    "name",
    ["media/me/CIRCUITPY1", "run/media/me/TOY", "Volumes/CIRCUITPY 1", "Volumes/NO NAME", "E:\\"],
)
def test_it_finds_the_board_whatever_the_drive_is_called(cli, tmp_path, monkeypatch, name):
    if os.name == "nt" and ":" in name:
        pytest.skip("that would be a real drive")
    monkeypatch.chdir(tmp_path)
    Path("CIRCUITPY").mkdir()  # a memory stick with a misleading name
    mounts = [SimpleNamespace(device=each, mountpoint=each) for each in ("CIRCUITPY", name, "two")]
    monkeypatch.setattr("psutil.disk_partitions", lambda: mounts)
    cli("flash", "--offline").refuses("no board", "--drive")
    make_drive(Path(name))
    assert cli("flash", "--offline").code == 0 and Path(name, "code.py").exists()
    make_drive(Path("two"))
    cli("flash", "--offline").refuses("several", name, "two")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot open a folder")
def test_every_file_and_folder_is_synced(flash, drive, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    assert flash().code == 0
    written = [path for path in (drive, *drive.rglob("*")) if path.name != "boot_out.txt"]
    assert [path for path in written if path.stat().st_ino not in synced] == []


def test_check_names_what_an_older_release_left(cli, flash, drive, monkeypatch):
    files = payload.game_files()
    with monkeypatch.context() as patch:
        patch.setattr(payload, "game_files", lambda: files | {"engine/gone.py": b"a"})
        flash()
    code, out, _ = cli("check", "--drive", drive)
    assert code == 1 and "older release: engine/gone.mpy" in out
    assert flash().code == cli("check", "--drive", drive).code == 0


def test_on_windows_a_small_drive_with_enough_space_is_not_called_full(flash, clean, monkeypatch):
    monkeypatch.delattr(os, "statvfs")
    free = sum(len(content) + 512 for content in clean.values()) + 25_000
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    assert flash().code == 0


def test_a_slow_drive_shows_progress(flash, monkeypatch):
    monkeypatch.setattr("tictactoe.progress.QUIET_SECONDS", 0)
    _, out, err = flash()
    assert "Files to write: " in out and "Wrote 20 of " in err
