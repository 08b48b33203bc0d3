"""`flash` and `check` on drives that other programs have used, and on other systems."""

import errno
import os
import stat
import subprocess
from types import SimpleNamespace

import pytest

from support.commands import COMMAND, started
from support.folders import files_in, make_drive, write_files


@pytest.fixture
def both(cli, drive):
    """Flashes a drive with these files on it, and checks it."""

    def run(files):
        write_files(drive, files)
        return cli("flash", "--drive", drive, "--offline"), cli("check", "--drive", drive)

    return run


def boot_out(board, chip, version="10.2.1"):
    text = f"Adafruit CircuitPython {version} on 2026-01-01; A with {chip}\r\nBoard ID:{board}\r\n"
    return {"boot_out.txt": text}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"boot.py": "import usb_cdc\nusb_cdc.disable()"}, "turn off the console"),
        ({"boot.py": "storage.remount('/', False)"}, 'os.rename("boot.py"'),
        ({"boot.txt": "# storage.remount()"}, "boot.txt runs before the game. The"),
        ({"main.py": "print(1)"}, "main.py does not run"),
        ({"settings.toml.txt": ""}, "settings.toml.txt is not read"),
        ({"Settings (1).txt": "TTT_THINK_MS = 1"}, "Settings (1).txt is not read"),
        ({"lib/settings.toml": "TTT_THINK_MS = 1"}, "lib/settings.toml is not read"),
        ({"lib/typing.mpy": ""}, "will import lib/typing.mpy"),
        ({"lib/circuitpython_typing/io.py": ""}, "will import lib/circuitpython_typing"),
        ({"settings.toml": "BRIGHTNESS = 5"}, "TTT_BRIGHTNESS counts only if"),
        (boot_out("unheard_of", "rp2040"), "its pins cannot be checked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_may_be_harmless_is_a_note_from_both(both, drive, files, words):
    for code, out, _ in both(files):
        assert code == 0 and words in out and "Note: " in out and "all in order" not in out
    assert all((drive / name).read_bytes() == text.encode() for name, text in files.items())


def test_other_programs_files_get_no_remark(both):
    _, check = both({"settings.json": "{}", "pyproject.toml": "", "lib/mine.py": "", "re.py": ""})
    assert "all in order" in check.out


@pytest.mark.parametrize("name", ["random.py", "lib/time.mpy", "time/a.py", "engine/toy/a.py"])
def test_a_leftover_that_would_be_imported_instead_fails_and_is_moved(both, cli, drive, name):
    both({})
    (drive / name).parent.mkdir(exist_ok=True)
    (drive / name).write_text("mine")
    code, out, _ = cli("check", "--drive", drive)
    assert code == 1 and "In the way: " + name.removesuffix("/a.py") in out
    assert both({})[1].code == 0 and b"mine" in files_in(drive).values()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (boot_out("adafruit_itsybitsy_rp2040", "rp2040"), "set TTT_KEY_PINS and TTT_PIXEL_PIN"),
        (
            boot_out("adafruit_qtpy_rp2040", "rp2040") | {"settings.toml": "TTT_PIXEL_PIN=BANANA"},
            "BANANA",
        ),
        (boot_out("qtpy_m0", "samd21e18"), "too little RAM"),
        (boot_out("raspberry_pi_pico_w", "rp2040", "9.2.4"), "too little free RAM"),
        ({"settings.toml": "#" * 70_000}, "over 64000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_where_the_game_cannot_be_played_as_set_check_fails(both, files, words):
    flash, check = both(files)
    assert check.code == 1 and words in check.out and words in flash.out
    assert "menu lights up" not in flash.out


def test_setting_the_pins_cures_a_board_that_has_no_row(both):
    pins = "TTT_KEY_PINS = D0 D1 D2 D3 D4 D7 D9 D10 D11\nTTT_PIXEL_PIN = D5"
    _, check = both(boot_out("adafruit_itsybitsy_rp2040", "rp2040") | {"settings.toml": pins})
    assert "all in order" in check.out


@pytest.mark.parametrize("board", ["adafruit_kb2040", "waveshare_rp2040_zero"])
def test_a_board_with_a_row_needs_no_settings(both, board):
    assert "all in order" in both(boot_out(board, "rp2040"))[1].out


def test_an_old_samd_is_not_sent_to_bootsel(both):
    for _, out, err in both(boot_out("feather_m4_express", "samd51j19", "7.3.3")):
        assert "circuitpython.org" in out + err and "BOOTSEL" not in out + err


def test_an_empty_boot_out_is_cured_by_plugging_in_again(both, cli, drive, monkeypatch):
    for outcome in both({"boot_out.txt": ""}):
        outcome.refuses("plug it in again")
    mount = SimpleNamespace(device="a", mountpoint=str(drive))
    monkeypatch.setattr("psutil.disk_partitions", lambda: [mount])
    cli("check").refuses("plug it in again")


def test_a_drive_locked_by_boot_py_gets_a_cure_that_works(both, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.EROFS, "read-only")

    monkeypatch.setattr(os, "fsync", refuse)
    both({"boot.py": "storage.remount('/', False)"})[0].refuses("os.rename", "safe mode")


def test_macos_13_is_asked_for_every_mount_and_told_to_eject(cli, tmp_path, monkeypatch):
    board, share = make_drive(tmp_path / "CIRCUITPY"), make_drive(tmp_path / "share")
    mounts = [
        SimpleNamespace(device="msdos://disk4s1/CIRCUITPY", mountpoint=board, fstype="lifs"),
        SimpleNamespace(device="//me@nas/share", mountpoint=share, fstype="smbfs"),
    ]
    monkeypatch.setattr("psutil.disk_partitions", lambda all=False: mounts * all)
    monkeypatch.setattr("sys.platform", "darwin")
    for _ in ("writing", "up to date"):
        code, out, _ = cli("flash", "--offline")
        assert code == 0 and "Eject" in out and "safe to unplug" not in out


def test_a_mount_that_cannot_sync_a_folder_has_not_failed(both, monkeypatch):
    def files_only(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "invalid")

    monkeypatch.setattr(os, "fsync", files_only)
    flash, check = both({})
    assert flash.code == check.code == 0 and "Eject" in flash.out


def test_flashing_goes_on_when_its_reader_leaves(cli, drive):
    (drive / "code.py").write_text("theirs")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with started([COMMAND, "flash", "--offline", "--drive", drive], **pipes) as process:
        process.stdout.close()
        assert process.communicate(timeout=120)[1] == b""
    assert process.returncode == 0 and cli("check", "--drive", drive).code == 0
