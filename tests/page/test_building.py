"""The room Build one, in a page that is not part of a release, and the ZIP that it makes."""

import re
import zipfile
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import canonicalize

import pytest

from dev.emulator.flashed import VARIABLES, uf2_of
from support.old_drives import put_frozen_game, put_older_source
from support.rig import KEYS, MACROPAD, ROOT, SAMPLES, Rig, facts_in, make_drive, need
from support.tab import Tab
from tictactoe import notices
from tictactoe.building.kits import KITS
from tictactoe.flashing.payload import game_files, packaged_libraries
from tictactoe.flashing.template import heap_lines

from hardware.boards import BOARDS

LAYOUT = """() => {
  const links = [...document.querySelectorAll("nav a")];
  const labels = [...links, document.querySelector(".who bdi")];
  return {
    width: document.documentElement.scrollWidth,
    clipped: labels.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    links: links.map((link) => link.getBoundingClientRect().toJSON()),
    mainTop: document.querySelector("main").getBoundingClientRect().top,
  };
}"""


@pytest.fixture
def tab(open_tab):
    return open_tab("#toy")


@pytest.fixture(scope="module")
def zip_bytes(browser, address):
    with browser.new_page(timezone_id="Pacific/Auckland") as page:
        page.goto(address + "#toy")
        return Tab(page).save("Download the game").path().read_bytes()


@pytest.fixture
def game(zip_bytes):
    return zipfile.ZipFile(BytesIO(zip_bytes))


def steps(tab):
    titles = tab.page.get_by_role("heading", level=2).all_inner_texts()
    return [title for title in titles if title[0].isdigit()]


def test_a_builder_sees_only_the_steps_for_that_board_in_order(tab):
    tab.says(".room", "Which board do you have?")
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
    tab.enter("League")
    tab.page.reload()
    tab.enter("Build one")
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
    names = ("wiring", "breakouts", "snap-apart", "menu-card", "case/case")
    assert shown > {canonicalize(from_file=ROOT / f"docs/{name}.svg") for name in names}


def test_the_cures_are_those_for_the_chosen_board_and_keys(tab):
    tab.button("MacroPad RP2040")
    tab.says(".cures", "For RPI-RP2, the knob must be down")
    tab.says(".cures", "straighten its legs")
    assert "pixel" not in tab.page.locator(".cures").inner_text()
    tab.button("Pico 2", "NeoKey breakouts")
    tab.says(".cures", "For RP2350, the button must be down")
    tab.says(".cures", "Its pad S+ goes to the board")
    assert not re.search("knob|three lines|RGB", tab.page.locator(".cures").inner_text())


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


def test_no_step_scrolls_sideways_and_the_header_fits(tab):
    tab.button("Feather RP2040")
    tab.is_chosen("Feather RP2040")
    for width in (320, 820, 1150, 1200, 1366):
        tab.page.set_viewport_size({"width": width, "height": 800})
        layout = tab.page.evaluate(LAYOUT)
        assert layout["width"] == width and layout["clipped"] == [] and len(layout["links"]) == 4
        for box in layout["links"]:
            assert box["left"] >= 0 and box["right"] <= width
            assert box["bottom"] <= layout["mainTop"] + 1


def test_the_zip_is_the_same_in_every_time_zone(open_tab, zip_bytes):
    tab = open_tab("#toy", timezone_id="America/Los_Angeles")
    assert tab.save("Download the game").path().read_bytes() == zip_bytes
    tab.notices("Saved as tictactoe-game.zip")


def test_the_zip_is_the_game_its_libraries_and_their_notices(game, cli, drive):
    wanted = game_files() | packaged_libraries()
    assert game.testzip() is None and game.namelist()[-1] == "code.py"
    assert {name: game.read(name) for name in wanted} == wanted
    assert set(game.namelist()) - wanted.keys() == {notices.FILE, "tictactoe-zip.txt"}
    game.extractall(drive)
    assert cli("check", "--drive", drive).code == 0


@pytest.mark.parametrize(
    ("variable", "put_earlier_game"),
    [
        *((variable, None) for variable in VARIABLES),
        ("CIRCUITPY_PICO_W_UF2", put_older_source),  # Its drive is the smallest.
        ("CIRCUITPY_UF2", put_frozen_game),
        ("CIRCUITPY_MACROPAD_UF2", put_frozen_game),
    ],
)
def test_the_zip_on_real_circuitpython(game, tmp_path, variable, put_earlier_game):
    need(variable)
    kind = VARIABLES[variable]
    drive = make_drive(tmp_path / "drive", board=kind.BOARD)
    if put_earlier_game:
        put_earlier_game(drive)
    game.extractall(drive)
    board = kind(uf2_of(variable), drive)
    board.nvm = (SAMPLES / "nvm-v1.bin").read_bytes()
    known = facts_in(board.nvm)
    board.run(15_000, until="menu learner")
    for typed, answer in [("b eabcdfh", "result X"), ("puzzles a abcdefghi", "puzzle 1.")]:
        board.type(typed + "\r")
        board.run(5000, until=answer)
    assert not re.search("error|warning", board.console) and facts_in(board.nvm) >= known
