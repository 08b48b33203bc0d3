import os
import random
import shutil
import struct
from pathlib import Path

import pytest

from dev.emulator.bootloader import copy_uf2
from support.folders import files_in, make_drive
from support.needs import missing
from support.rig import MACROPAD
from support.server import serving
from support.trained import trained
from support.uf2s import RP2040, RP2350, block, fake_circuitpython, pages, unpack_drive
from tictactoe import notices
from tictactoe.flashing import bytecode, circuitpython, payload

PICO, PICO_W = "raspberry_pi_pico", "raspberry_pi_pico_w"
# The chip's family, where nvm starts, and the drive's size. The drive follows nvm's 4,096 bytes.
LAYOUTS = {
    PICO: (RP2040, 0xFF000, 1 << 20),
    PICO_W: (RP2040, 0x180000, 508 << 10),
    "raspberry_pi_pico2": (RP2350, 0xFF000, 3 << 20),
    "raspberry_pi_pico2_w": (RP2350, 0x180000, 2556 << 10),
    MACROPAD: (RP2040, 0xFF000, 7 << 20),
    "adafruit_qtpy_rp2040": (RP2040, 0xFF000, 7 << 20),
    "adafruit_kb2040": (RP2040, 0xFF000, 7 << 20),
    "adafruit_feather_rp2040": (RP2040, 0xFF000, 7 << 20),
    "seeeduino_xiao_rp2040": (RP2040, 0xFF000, 1 << 20),
    "waveshare_rp2040_zero": (RP2040, 0xFF000, 1 << 20),
}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "toy.uf2"


@pytest.fixture
def image(cli, tmp_path, out):
    def run(firmware, *options, board=PICO):
        (tmp_path / "cp.uf2").write_bytes(firmware)
        return cli("image", out, "--board", board, "--uf2", tmp_path / "cp.uf2", *options)

    return run


@pytest.fixture
def fat_tools():
    if not (shutil.which("fsck.fat") and shutil.which("mcopy")):
        missing("needs dosfstools and mtools")


def check_layout(cli, tmp_path, board, firmware, data):
    family, nvm, size = LAYOUTS[board]
    used = random.Random(1).randbytes(nvm + 4096 + size)
    flash = copy_uf2(data, used)
    assert {struct.unpack_from("<I", data, at + 28)[0] for at in range(0, len(data), 512)} == {
        family
    }
    assert all(flash[at : at + 256] == page for at, page in pages(firmware).items())
    assert flash[nvm : nvm + 4096] == used[nvm : nvm + 4096] and len(flash) == len(used)
    drive = tmp_path / "drive"
    free = unpack_drive(flash[nvm + 4096 :], drive)
    assert size - 360_000 < free < size - sum(map(len, files_in(drive).values()))
    assert files_in(drive).items() >= bytecode.compiled(payload.game_files()).items()
    make_drive(drive, board=board)
    assert "all in order" in cli("check", "--drive", drive).out
    assert "up to date" in cli("flash", "--drive", drive, "--offline").out
    assert (drive / notices.FILE).read_bytes() == notices.of_game().encode()
    theirs = (drive / "circuitpython-licences.txt").read_bytes()
    assert theirs == notices.of_circuitpython([board]).encode()


@pytest.mark.parametrize("board", LAYOUTS)
def test_over_used_flash_the_drive_is_whole_and_nvm_untouched(
    cli, image, out, tmp_path, fat_tools, board
):
    firmware = fake_circuitpython(board, family=LAYOUTS[board][0])
    code, text, _ = image(firmware, board=board)
    assert code == 0 and "replaces every file" in text and "learned stays" in text
    check_layout(cli, tmp_path, board, firmware, out.read_bytes())


@pytest.mark.skipif("CIRCUITPY_UF2" not in os.environ, reason="set CIRCUITPY_UF2")
@pytest.mark.parametrize("board", LAYOUTS)
def test_the_layout_against_the_real_uf2s_beside_the_picos(
    cli, image, out, tmp_path, fat_tools, board
):
    files = map(Path.read_bytes, sorted(Path(os.environ["CIRCUITPY_UF2"]).parent.glob("*.uf2")))
    contents = {data: b"".join(pages(data).values()) for data in files}
    real = [data for data in contents if f"BOARD={board}\0".encode() in contents[data]]
    if not real:
        pytest.skip(f"there is no UF2 for {board}")
    # CircuitPython's nvm object holds its own address and length.
    assert struct.pack("<II", 0x10000000 + LAYOUTS[board][1], 4096) in contents[real[0]]
    assert image(real[0], board=board).code == 0
    check_layout(cli, tmp_path, board, real[0], out.read_bytes())


@pytest.mark.parametrize(("version", "options"), [("10.2.1", ["--source"]), ("11.0.0", [])])
def test_source_on_request_or_for_an_unknown_version(image, out, version, options):
    code, text, _ = image(fake_circuitpython(version=version), *options)
    drive = b"".join(pages(out.read_bytes()).values())
    assert code == 0 and ("not known to load" in text) != bool(options)
    assert b"engine/toy.py\n" in drive and b"toy.mpy" not in drive


def test_source_and_the_notices_leave_room_on_the_smallest_drive(image, out, tmp_path, fat_tools):
    _, nvm, size = LAYOUTS[PICO_W]
    assert image(fake_circuitpython(PICO_W), "--source", board=PICO_W).code == 0
    flash = copy_uf2(out.read_bytes(), bytes(nvm + 4096 + size))
    assert unpack_drive(flash[nvm + 4096 :], tmp_path / "drive") > 40_000
    assert files_in(tmp_path / "drive").keys() >= {"engine/toy.py", notices.CIRCUITPYTHON_FILE}


def test_only_a_pico_w_needs_9_2_5(image, out):
    image(fake_circuitpython(PICO_W, "9.2.4"), board=PICO_W).refuses("9.2.5", "too little free RAM")
    assert not out.exists()
    assert image(fake_circuitpython(PICO_W, "9.2.5"), board=PICO_W).code == 0
    assert image(fake_circuitpython(PICO, "9.2.4")).code == 0


def test_the_settings_are_checked_first_and_then_go_in(cli, image, out, tmp_path):
    settings = tmp_path / "class.toml"
    settings.write_text("TTT_PIXEL_PIN = NEOPIXEL")
    cli("image", out, "--board", PICO, "--settings", settings).refuses("NEOPIXEL")
    settings.write_text("TTT_OPPONENT = fair")
    assert not out.exists()
    assert "passwords" in image(fake_circuitpython(), "--settings", settings).out
    assert b"TTT_OPPONENT = fair" in out.read_bytes()


@pytest.mark.parametrize(
    ("firmware", "cause"),
    [
        (fake_circuitpython("raspberry_pi_pico_w"), "is for raspberry_pi_pico_w"),
        (fake_circuitpython(family=RP2350), "is for an RP2350"),
        (fake_circuitpython(version="9.2.0"), "too old"),
        (fake_circuitpython(blocks=4081), "more than CircuitPython"),
        (block(0, 1, RP2040), "does not hold CircuitPython"),
        (fake_circuitpython()[:-512], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_firmware_that_will_not_do(image, out, firmware, cause):
    image(firmware).refuses(cause)
    assert not out.exists()


def test_it_replaces_only_an_image_of_its_own(cli, image, out):
    assert image(fake_circuitpython()).code == image(fake_circuitpython()).code == 0
    image(out.read_bytes()).refuses("more than CircuitPython")
    out.write_bytes(fake_circuitpython())
    image(fake_circuitpython()).refuses("choose another name")
    assert out.read_bytes() == fake_circuitpython()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_private_image_stays_private_when_it_is_replaced(image, out):
    out.touch(0o600)
    assert image(fake_circuitpython()).code == 0 and out.stat().st_mode & 0o777 == 0o600


def test_the_download_and_what_it_needs(cli, out, tmp_path, monkeypatch):
    cli("image", out).refuses("--board")
    cli("image", out, "--board", PICO, "--offline").refuses("--uf2")
    cli("image", tmp_path / "toy.txt", "--board", PICO).refuses(".uf2")
    with serving(fake_circuitpython()) as (address, _):
        monkeypatch.setattr(circuitpython, "SERVER", address)
        assert cli("image", out, "--board", PICO).code == 0 and out.exists()


def test_it_carries_a_trained_player_if_the_drive_has_room(image, out, tmp_path, fat_tools):
    source = trained(vanishing=dict.fromkeys(range(1_000_000, 1_010_000), "lost")).encode()
    (tmp_path / "Anna.py").write_bytes(source)
    options = "--player", tmp_path / "Anna.py", "--source"
    image(fake_circuitpython(PICO_W), *options, board=PICO_W).refuses("drive is too small")
    code, said, _ = image(fake_circuitpython(PICO), *options)
    assert code == 0 and "10,000 entries in its memory" in said
    unpack_drive(copy_uf2(out.read_bytes(), b"\xff" * (2 << 20))[1 << 20 :], tmp_path / "drive")
    assert (tmp_path / "drive/mine.py").read_bytes() == source
