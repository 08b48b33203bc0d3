import os
import shutil
from types import SimpleNamespace

import pytest

from support.folders import files_in, make_drive
from support.server import serving
from support.uf2s import ABSOLUTE, RP2040, RP2350, block, fake_circuitpython
from tictactoe.flashing import circuitpython, payload


def image(family):
    return fake_circuitpython(family=family)


GOOD = image(RP2040)


class Board:
    """Acts as a board in its bootloader. Once it has a UF2, its drive turns into CIRCUITPY."""

    def __init__(self, folder, monkeypatch):
        self.loader, self.drive = folder / "RPI-RP2", folder / "CIRCUITPY"
        self.received = None
        self.loader.mkdir()
        self.be("RPI-RP2")
        monkeypatch.setattr("psutil.disk_partitions", self.mounts)
        monkeypatch.setattr(payload, "_circup", lambda *arguments: {})

    def be(self, chip):
        (self.loader / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {chip}\n")

    def mounts(self):
        for file in list(self.loader.glob("*.uf2")):
            self.received = file.read_bytes()
            shutil.rmtree(self.loader)
            make_drive(self.drive)
        folders = self.loader.parent.iterdir()
        return [SimpleNamespace(device=each, mountpoint=str(each)) for each in folders]

    def is_untouched(self):
        return self.received is None and list(files_in(self.loader)) == ["INFO_UF2.TXT"]


@pytest.fixture
def board(tmp_path, monkeypatch):
    return Board(tmp_path, monkeypatch)


@pytest.fixture
def flash_with(cli, tmp_path):
    def run(data, *options):
        (tmp_path / "cp.uf2").write_bytes(data)
        return cli("flash", "--offline", "--uf2", tmp_path / "cp.uf2", *options)

    return run


@pytest.mark.parametrize(
    ("chip", "data"),
    [
        ("RPI-RP2", GOOD),
        ("RP2350", image(RP2350)),
        ("RP2350", block(0, 2, ABSOLUTE) + image(RP2350)),
    ],
    ids=["RP2040", "RP2350", "RP2350 with its extra block"],
)
def test_from_the_bootloader_to_the_game(board, flash_with, chip, data):
    board.be(chip)
    assert flash_with(data, "--dry-run").code == 0 and board.is_untouched()
    assert flash_with(data).code == 0
    assert board.received == data and (board.drive / "code.py").exists()
    assert "up to date" in flash_with(data).out


def test_another_board_is_not_mistaken_for_the_new_one(board, flash_with, tmp_path):
    other = make_drive(tmp_path / "A BOARD")
    assert flash_with(GOOD, "--drive", board.loader).code == 0
    assert (board.drive / "code.py").exists() and list(files_in(other)) == ["boot_out.txt"]


def test_the_bootloader_may_leave_before_the_copy_is_synced(board, flash_with, monkeypatch):
    fsync = os.fsync

    def leave(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        board.mounts()
        raise OSError("no such device")

    monkeypatch.setattr(os, "fsync", leave)
    assert flash_with(GOOD).code == 0 and (board.drive / "code.py").exists()


def test_a_drive_that_never_comes(board, flash_with, monkeypatch):
    monkeypatch.setattr("psutil.disk_partitions", list)
    monkeypatch.setattr(circuitpython, "WAIT_SECONDS", 0.1)
    flash_with(GOOD, "--drive", board.loader).refuses("still in its bootloader", "drag the UF2")
    monkeypatch.setattr(circuitpython, "write_synced", lambda *_: shutil.rmtree(board.loader))
    flash_with(GOOD, "--drive", board.loader).refuses("no CircuitPython drive appeared")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no UF2"),
        (b"<html>", "no UF2"),
        (GOOD[:-100], "cut short"),
        (GOOD[:-512], "cut short"),
        (GOOD[:512] + GOOD[:-512], "damaged"),
        (GOOD[:-1] + b"?", "damaged"),
        (image(RP2350), "is for an RP2350"),
        (block(0, 1, RP2040, b"another program"), "does not hold CircuitPython"),
        (fake_circuitpython(version="9.2.0"), "too old"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_uf2_never_reaches_the_board(board, flash_with, data, cause):
    flash_with(data).refuses(cause)
    assert board.is_untouched()


def test_it_says_what_it_needs(board, cli):
    cli("flash").refuses("--board", "adafruit_macropad_rp2040")
    cli("flash", "--board", "raspberry_pi_pico2").refuses("RP2040", "raspberry_pi_pico_w")
    cli("flash", "--board", "raspberry_pi_pico", "--offline").refuses("--uf2")
    cli("check").refuses("bootloader")
    board.be("SAMD21G18A-Feather-v0")
    cli("flash").refuses("circuitpython.org")
    assert board.is_untouched()


def test_the_download(board, cli, monkeypatch):
    with serving(GOOD) as (address, asked):
        monkeypatch.setattr(circuitpython, "SERVER", address)
        outcome = cli("flash", "--board", "raspberry_pi_pico")
    name = "adafruit-circuitpython-raspberry_pi_pico-en_US-10.2.1.uf2"
    assert asked == [f"/bin/raspberry_pi_pico/en_US/{name}"] and "100%" in outcome.out
    assert board.received == GOOD and (board.drive / "code.py").exists()


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"status": 404}, "404"),
        ({"body": GOOD[:5120], "claimed_length": len(GOOD)}, "broke off"),
        ({"body": GOOD[:5120]}, "cut short"),
        ({"body": b"<html>Sign in to the Wi-Fi"}, "no UF2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_download(board, cli, monkeypatch, answer, cause):
    with serving(**answer) as (address, _):
        monkeypatch.setattr(circuitpython, "SERVER", address)
        cli("flash", "--board", "raspberry_pi_pico").refuses(cause)
    assert board.is_untouched()


def test_a_uf2_for_another_board_than_was_named_is_refused(board, flash_with):
    firmware = fake_circuitpython("raspberry_pi_pico_w")
    flash_with(firmware, "--board", "raspberry_pi_pico").refuses("is for raspberry_pi_pico_w")
    assert board.is_untouched()
    assert flash_with(fake_circuitpython("adafruit_kb2040"), "--board", "adafruit_kb2040").code == 0
