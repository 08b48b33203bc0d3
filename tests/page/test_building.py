"""The room Build one, in a page that is not part of a release, and the ZIP that it makes."""

import re
import zipfile
from urllib.parse import unquote
from xml.etree.ElementTree import canonicalize

import pytest

from dev.emulator.flashed import VARIABLES, uf2_of
from support.releases import RELEASES, flash_as
from support.rig import KEYS, MACROPAD, ROOT, SAMPLES, Rig, facts_in, make_drive, need
from tictactoe import notices
from tictactoe.building.kits import KITS
from tictactoe.flashing.payload import game_files, packaged_libraries
from tictactoe.flashing.template import heap_lines

from hardware.boards import BOARDS


@pytest.fixture
def tab(open_tab):
    return open_tab("#toy")


@pytest.fixture
def game(tab):
    return zipfile.ZipFile(tab.save("Download the game").path())


def steps(tab):
    titles = tab.page.get_by_role("heading", level=2).all_inner_texts()
    return [title for title in titles if title[0].isdigit()]


def test_a_builder_sees_only_the_steps_for_that_board_in_order(tab):
    assert steps(tab) == []
    tab.button("MacroPad RP2040")
    assert steps(tab) == [
        "1. Get the parts",
        "2. Put CircuitPython on it",
        "3. Put the game on it",
        "4. Play",
    ]
    text = tab.page.locator(".room").inner_text()
    assert "knob" in text and not re.search("BOOTSEL|shifter|GP2", text)
    assert "image replaces every file on the board" in text
    tab.button("Pico 2")
    assert [step[3:] for step in steps(tab)[2:]] == [
        "Put the game on it",
        "Wire it",
        "Tell it what you wired",
        "Test the wiring",
        "Close the case",
        "Play",
    ]
    text = tab.page.locator(".room").inner_text()
    assert "drive named RP2350" in text and not re.search("knob|RPI-RP2|undefined", text)
    tab.button("Pico W", "NeoKey breakouts")
    tab.page.reload()
    tab.is_chosen("Pico W", "NeoKey breakouts")
    tab.says(".room", "With version 9.2.5 or later")


@pytest.mark.parametrize(
    ("title", "pads"),
    [
        ("Pico", "GP2, GP3, GP4, GP5, GP6, GP7, GP8, GP9, GP10"),
        ("QT Py RP2040", "A0, A1, A2, A3, SDA, SCL, TX, RX, SCK"),
    ],
)
def test_pads_are_named_as_they_are_printed(tab, title, pads):
    for keys in ("NeoKey breakouts", "Plain switches"):
        tab.button(title, keys)
        tab.says(".room", f"to {pads}, in that order")
        assert "TTT_ROW_PINS" not in tab.page.locator(".room").inner_text()


def test_its_diagrams_are_the_manuals_and_every_picture_shows(tab):
    shown = set()
    for keys in ("NeoKey snap-apart", "NeoKey breakouts", "Plain switches"):
        tab.button("Pico", keys)
        tab.is_chosen(keys)
        for picture in tab.page.locator(".room img").all():
            assert picture.evaluate("(img) => img.decode().then(() => img.alt.length)") > 20
            kind, _, content = picture.get_attribute("src").partition(",")
            if kind == "data:image/svg+xml":
                shown.add(canonicalize(unquote(content)))
    names = ("wiring", "breakouts", "snap-apart", "menu-card")
    assert shown > {canonicalize(from_file=ROOT / f"docs/{name}.svg") for name in names}


def test_the_lines_to_paste_work_on_every_board(tab):
    for board in BOARDS.keys() - {MACROPAD}:
        tab.button(KITS[board].title)
        tab.is_chosen(KITS[board].title)
        lines = "\n".join(tab.page.locator("pre.paste").all_inner_texts())
        assert heap_lines(lines.encode(), board) == []
        rig = Rig(lines, board_id=board)
        assert rig.settings.row_pins and rig.settings.speaker_pin
        rig.press("B" + KEYS[3])
        assert rig.console[-2] == "X D" and not rig.said("warning", "error")


@pytest.mark.parametrize("width", [320, 820, 1150, 1200, 1366])
def test_no_step_scrolls_sideways_and_the_header_fits(open_tab, width):
    tab = open_tab("#toy", viewport={"width": width, "height": 800})
    tab.button("Feather RP2040")
    assert tab.page.evaluate("document.documentElement.scrollWidth") == width
    assert tab.page.locator(".who bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    top = tab.page.locator("main").bounding_box()["y"] + 1
    for link in tab.page.get_by_role("navigation").get_by_role("link").all():
        box = link.bounding_box()
        assert link.evaluate("(link) => link.scrollWidth <= link.clientWidth")
        assert (
            box["x"] >= 0 and box["x"] + box["width"] <= width and box["y"] + box["height"] <= top
        )


def test_the_zip_is_the_game_its_libraries_and_their_notices(game, cli, drive):
    wanted = game_files() | packaged_libraries()
    assert game.testzip() is None and game.namelist()[-1] == "code.py"
    assert {name: game.read(name) for name in wanted} == wanted
    assert set(game.namelist()) - wanted.keys() == {notices.FILE, "tictactoe-zip.txt"}
    game.extractall(drive)
    assert cli("check", "--drive", drive).code == 0


@pytest.mark.parametrize(
    ("variable", "before"),
    [(variable, "blank") for variable in VARIABLES]
    + [("CIRCUITPY_PICO_W_UF2", RELEASES[-1])]  # Its drive is the smallest.
    + [("CIRCUITPY_UF2", release) for release in RELEASES]
    + [("CIRCUITPY_MACROPAD_UF2", release) for release in RELEASES],
)
def test_the_zip_on_real_circuitpython(request, tmp_path, variable, before):
    need(variable)
    kind = VARIABLES[variable]
    drive = make_drive(tmp_path / "drive", board=kind.BOARD)
    if before != "blank":
        flash_as(before, drive)
    request.getfixturevalue("game").extractall(drive)
    board = kind(uf2_of(variable), drive)
    board.nvm = (SAMPLES / "nvm-v1.bin").read_bytes()
    known = facts_in(board.nvm)
    board.run(15_000, until="menu learner")
    for typed, answer in [("b eabcdfh", "result X"), ("puzzles a abcdefghi", "puzzle 1.")]:
        board.type(typed + "\r")
        board.run(5000, until=answer)
    assert not re.search("error|warning", board.console) and facts_in(board.nvm) >= known
