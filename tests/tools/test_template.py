"""The two lines of settings.toml that enlarge the heap and the stack."""

import pytest

from support.folders import make_drive
from support.old_drives import FROZEN
from tictactoe.common.drive.template import HEAP_LINES, template_for

from hardware.boards import BOARDS, PICO

TEMPLATE = template_for("an unlisted board")  # It has no heap lines.
RESAVED = [TEMPLATE.decode().replace("\n", "\r\n").encode(each) for each in ("utf-8-sig", "utf-16")]
RELEASED = (FROZEN / "settings.toml").read_bytes()
LINES = list(HEAP_LINES)


def in_force(content):
    return [line for line in content.decode().splitlines() if line and line[0] != "#"]


def flashed_over(cli, drive, content):
    if content is not None:
        (drive / "settings.toml").write_bytes(content)
    out = cli("flash", "--drive", drive, "--offline").out
    return (drive / "settings.toml").read_bytes(), out


@pytest.mark.parametrize("board", [*BOARDS, "adafruit_itsybitsy_rp2040"])
def test_only_a_board_whose_ram_was_measured_gets_them(cli, drive, board):
    content, _ = flashed_over(cli, make_drive(drive, board=board), None)
    assert in_force(content) == (
        [] if board in ("trellis_m4_express", "adafruit_itsybitsy_rp2040") else LINES
    )


@pytest.mark.parametrize(
    "content", [b"", b"\r\n", TEMPLATE, *RESAVED, RELEASED, RELEASED.partition(b"\n\n")[2]], ids=len
)
def test_a_blank_file_and_an_unedited_template_get_them(cli, drive, content):
    assert flashed_over(cli, drive, content)[0] == template_for(PICO)
    assert "all in order" in cli("check", "--drive", drive).out and not list(drive.glob("*kept*"))


@pytest.mark.parametrize(
    ("content", "lacking"),
    [
        (TEMPLATE + b"# my note\n", LINES),
        (TEMPLATE.replace(b"# TTT_BRIGHTNESS", b"TTT_BRIGHTNESS"), LINES),
        (TEMPLATE.replace(b"# TTT_BRIGHTNESS", b"#\nTTT_BRIGHTNESS"), LINES),
        (TEMPLATE.replace(b"fair, ", b""), LINES),
        ("\n".join(LINES).encode("utf-8-sig"), LINES[:1]),
        (b"CIRCUITPY_PYSTACK_SIZE = 3072", LINES[:1]),
        ("\n".join(["[mine]", *LINES]).encode(), LINES),
        ("\n".join(LINES).encode(), []),
    ],
    ids=[
        "a comment",
        "a setting",
        "by a new line",
        "an old template",
        "after a BOM",
        "another size",
        "in a table",
        "added",
    ],
)
def test_an_edited_file_stays_and_both_commands_note_what_it_lacks(cli, drive, content, lacking):
    after, flash_said = flashed_over(cli, drive, content)
    code, check_said, _ = cli("check", "--drive", drive)
    assert after == content and code == 0
    for said in (flash_said, check_said):
        assert [line for line in LINES if line in said] == lacking
