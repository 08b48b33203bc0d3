"""The room Build one, in a page that is not part of a release, and the ZIP that it makes."""

import re
import zipfile
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import canonicalize

import pytest
from playwright.sync_api import expect

from dev.emulator.flashed import VARIABLES, uf2_of
from support.folders import ROOT, SAMPLES, files_in, make_drive, write_files
from support.needs import need
from support.old_drives import put_frozen_game, put_older_source
from support.rig import KEYS, Rig, facts_in
from support.tab import Tab
from tictactoe import notices
from tictactoe.building.kits import KITS
from tictactoe.flashing.payload import game_files, packaged_libraries
from tictactoe.flashing.settings import heap_lines

NO_PICKER = "delete window.showDirectoryPicker;"
YES, NO = "Yes, it appears", "No, or I have no board yet"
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
    return open_tab("#toy", NO_PICKER)


@pytest.fixture(scope="module")
def zip_bytes(browser, address):
    with browser.new_page(timezone_id="Pacific/Auckland") as page:
        page.goto(address + "#toy")
        Tab(page).button(YES)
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
    tab.says(".caution", "This step depends on the first question")
    tab.button(NO)
    assert steps(tab) == [
        "1. Get the parts",
        "2. Put CircuitPython on it",
        "3. Put the game on it",
        "4. Play",
    ]
    text = tab.page.locator(".room").inner_text()
    assert "knob" in text and not re.search("BOOTSEL|shifter|GP2", text)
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
    tab.says(".room", "This step depends on the first question")  # The board may have changed.
    tab.button(YES)
    tab.says(".room", "If its CircuitPython is older than 9.2.5")


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Keybow 2040", "small button on the edge.* drive named RPI-RP2"),
        ("NeoTrellis M4", "reset button on its back twice.* drive named TRELM4BOOT"),
    ],
)
def test_a_ready_made_keypad_needs_no_wiring_and_no_setting(tab, title, words):
    tab.button(NO, title)
    tab.says(".room", re.compile(words))
    tab.says(".room", "three by three keys at the top left")
    tab.says("#cures", "Some keys never light")
    text = tab.page.locator(".room").inner_text()
    assert not re.search("knob|shifter|TTT_|Which keys", text)
    assert ("CIRCUITPY_HEAP" in text) == (title == "Keybow 2040")
    tab.button(YES)
    assert steps(tab) == ["1. Put the game on it", "2. Play"]


def test_a_neotrellis_has_four_wires_or_one_cable(tab):
    tab.button(YES, "Pico", "NeoTrellis 4×4")
    tab.says(".room", "SDA to GP4, and its SCL to GP5")
    tab.says("#cures", "Check the four wires")
    assert not re.search("shifter|Close the case", tab.page.locator(".room").inner_text())
    lines = "\n".join(tab.page.locator("pre.paste").all_inner_texts())
    assert Rig(lines).settings.keypad == "neotrellis"
    tab.button("QT Py RP2040")
    tab.says(".room", "into the STEMMA QT socket of the QT Py RP2040")


def test_it_says_which_keypads_do_not_work(tab):
    tab.page.get_by_text("Keypads that do not work").click()
    expect(tab.page.get_by_role("row", name="Pico RGB Keypad")).to_contain_text("a tap is lost")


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
        tab.button(NO, "Pico", keys)
        tab.is_chosen(keys)
        for picture in tab.page.locator(".room img").all():
            assert picture.evaluate("(img) => img.decode().then(() => img.alt.length)") > 20
            expect(picture).to_have_css("padding-left", "0px")
            kind, _, content = picture.get_attribute("src").partition(",")
            if kind == "data:image/svg+xml":
                shown.add(canonicalize(unquote(content)))
    names = ("wiring", "breakouts", "snap-apart", "menu-card", "case/case")
    assert shown > {canonicalize(from_file=ROOT / f"docs/{name}.svg") for name in names}


def test_the_cures_are_those_for_the_chosen_board_and_keys(tab):
    tab.button("MacroPad RP2040")
    tab.says("#cures", "For RPI-RP2, the knob must be down")
    tab.says("#cures", "straighten its legs")
    assert "pixel" not in tab.page.locator("#cures").inner_text()
    tab.button("Pico 2", "NeoKey breakouts")
    tab.says("#cures", "For RP2350, the button must be down")
    tab.says("#cures", "Its pad S+ goes to the board")
    assert not re.search("knob|three lines|RGB", tab.page.locator("#cures").inner_text())


def test_the_lines_to_paste_work_on_every_board(tab):
    tab.button(YES)
    for board in (board for board, kit in KITS.items() if kit.is_wired):
        tab.button(KITS[board].title)
        tab.is_chosen(KITS[board].title)
        lines = "\n".join(tab.page.locator("pre.paste").all_inner_texts())
        assert heap_lines(lines.encode(), board) == []
        rig = Rig(lines, board_id=board)
        assert rig.settings.row_pins and rig.settings.speaker_pin
        rig.press("B" + KEYS[3])
        assert rig.console[-2] == "X D" and not rig.said("warning", "error")


def test_no_step_scrolls_sideways_and_the_header_fits(tab):
    tab.button(NO, "Feather RP2040")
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
    tab.button(YES)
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
    ("agent", "system", "words"),
    [
        ("Windows NT 10.0", "Windows", "Windows joins the two lib folders"),
        ("Macintosh; Intel Mac OS X 10_15_7", "Mac", "Never drag lib itself"),
        ("X11; CrOS x86_64 14541.0.0", "Chromebook", "the old file is still in use"),
        ("X11; Linux x86_64", "Linux", "choose Merge for lib"),
    ],
)
def test_the_zips_steps_are_for_this_system_until_another_is_chosen(open_tab, agent, system, words):
    tab = open_tab("#toy", NO_PICKER, user_agent=f"Mozilla/5.0 ({agent})")
    tab.button(YES)
    tab.is_chosen(system)
    tab.says(".zip", words)
    assert tab.find("Put the game on it").count() == 0
    tab.button("Mac", "Pico W")
    tab.says(".zip", "cp -RX")


def test_the_zips_steps_replace_nothing_and_lose_nothing(tab, game, cli, drive):
    game.extractall(drive)
    names = ["code.py", "code.txt", "hardware/words.py", "lib/adafruit_seesaw/seesaw.py"]
    staying = ["mine.py", "lib/other.mpy", "lib/other/a.py"]
    write_files(drive, {name: f"my {name}" for name in names + staying})
    tab.button(YES)

    def names_in(step):
        return tab.page.locator(".zip li", has_text=step).locator("code").all_inner_texts()

    (drive / "kept").mkdir()
    for folder, step in ((drive, "Drag into kept"), (drive / "lib", "from there into kept")):
        for name in set(names_in(step)) - {"kept", "lib"}:
            (folder / name).rename(drive / "kept" / name)
    for name in names_in("Delete these two"):
        (drive / name).unlink()
    assert not files_in(drive).keys() & set(game.namelist())
    game.extractall(drive)
    files = files_in(drive)
    assert {f"my {name}".encode() for name in names} <= set(files.values())
    assert files.keys() >= set(staying) and cli("check", "--drive", drive).code == 0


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
