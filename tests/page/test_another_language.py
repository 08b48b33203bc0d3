"""The page in a made-up language, in which no word has a Latin letter."""

import re
import shutil
import string

import pytest
from playwright.sync_api import expect

from support import made_up
from support.folders import ROOT, SAMPLES
from support.rig import FIRST_FREE
from support.tab import Tab, to_win

SHEETS = ["pupil-sheet.html", "pupil-sheet.xa.html", "pupil-sheet-2.html"]
BESIDE = ["lesson.html", *SHEETS, "tictactoe-raspberry_pi_pico2_w.uf2"]
FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# This returns all that a person can read or hear, but for code, names and the toy's own output.
EVERYTHING_SHOWN = """() => {
  const shown = [document.title];
  for (const element of document.querySelectorAll("#page *, footer summary, #needs")) {
    if (element.closest("#screen, #log, .editor, pre, code, dt, abbr")) continue;
    shown.push(...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")));
    for (const name of ["aria-label", "placeholder", "alt"]) shown.push(element.getAttribute(name));
  }
  return shown.join("\\n");
}"""


def translated(english):
    return english.translate(FULL_WIDTH)


class ForeignTab(Tab):
    def find(self, name):
        return super().find(translated(name))

    def says(self, selector, text):
        super().says(selector, translated(text))

    def enter(self, room):
        super().enter(translated(room))

    def editor(self):
        self.button("Python")
        return self.page.get_by_role("textbox", name="mine.py")

    def has_no_english(self, but=""):
        shown = self.page.evaluate(EVERYTHING_SHOWN)
        assert set(re.findall("[A-Za-z]{2,}", shown)) - set(but.split()) == set()


@pytest.fixture(scope="module")
def address(node_modules, tmp_path_factory):
    catalogue = made_up.catalogue("en-XA", translated("Wide"), translated)
    folder = tmp_path_factory.mktemp("words")
    shutil.copy(ROOT / "docs/menu-card.svg", folder)  # By this, the page knows its release.
    return made_up.address_of(folder, node_modules, BESIDE, xa=catalogue)


@pytest.fixture
def open_room(open_tab):
    return lambda room, **options: ForeignTab(open_tab(room, locale="xa", **options).page)


def test_a_page_that_cannot_start(open_room):
    tab = open_room("", starts=False, script="Worker.prototype.postMessage = () => {}")
    tab.says("#needs", "The toy has not started")
    tab.says("#tip", "Waking up")
    tab.has_no_english()


def test_the_toys_screens_and_who_is_playing(open_room):
    tab = open_room("")
    for line, tip in [
        ("menu", "The menu"),
        ("progress", "Tricks found"),
        ("vanishing menu b abcdfe", "Only your last 3"),
        ("normal menu b adbec", "wins!"),
        ("puzzles", "Pick a level"),
        ("puzzles 1", "Pick a square"),
    ]:
        tab.type(line)
        tab.says("#tip", tip)
        tab.has_no_english()
    tab.solve()
    tab.says("#tip", "You won a star")
    tab.page.locator(".who").click()
    tab.has_no_english()
    tab.button("Start fresh")
    tab.says("dialog", "will be gone")
    tab.has_no_english()


def test_loading_a_memory(open_room):
    tab = open_room("#puzzles")
    for sample, notice in (("backup-v3.txt", "Added"), ("puzzles.txt", "Nothing was loaded")):
        tab.load("Load my work", SAMPLES / sample)
        tab.says(".notice", notice)
        tab.has_no_english(but="backup puzzles txt")


def test_how_it_learns(open_room):
    tab = open_room("#learn")
    tab.button("A lucky classic")
    tab.says(".copy", "by luck")
    tab.hears("game X=human O=classic")
    tab.finish_game(to_win)
    tab.says(".steps", "Can I win?")
    tab.button("Train a copy")
    tab.says("#training", "Of its last")
    tab.has_no_english()


def test_cards_are_judged_and_load_as_cards(open_room):
    tab = open_room("#make")
    tab.button("Add Win")
    tab.says(".goal", "It can be beaten")
    tab.has_no_english(but="mine py")
    code = tab.page.locator(".laying pre").inner_text()
    comments = re.findall("#.*", code)
    assert len(comments) == 6 and not re.search("[A-Za-z]", "".join(comments))

    tab.button("Remove Win")
    tab.load("Load mine.py", SAMPLES / "five_cards.py")  # Its comments are English.
    tab.says(".laid ol", "Allow no two threats")


def test_a_mistake_is_marked_on_its_line_and_its_notice_goes_with_it(open_room):
    tab = open_room("#make")
    tab.write("def choose(position):\n    x = [1\n    return 4\n")
    tab.says(".mistake", "is never closed")
    expect(tab.page.locator(".wrong-line")).to_have_text("    x = [1")
    tab.write("def choose(position):\n    pass\n    return 'Z'\n")
    tab.button("Test it")
    tab.says(".notice", "it must give")
    expect(tab.page.locator(".wrong-line")).to_have_text("    return 'Z'")
    tab.has_no_english(but="mine py")

    tab.write("import statistics\n" + FIRST_FREE)
    expect(tab.page.locator(".notice p")).to_be_empty()
    tab.says(".findings", "On a real toy")
    tab.has_no_english(but="mine py statistics")
    tab.write(FIRST_FREE)
    tab.button("Test it")
    tab.says("#verdict", "Score")
    tab.has_no_english(but="mine py")


def test_a_league_with_a_forfeit_and_a_file_that_is_left_out(open_room):
    tab = open_room("#league")
    files = {"a.py": FIRST_FREE, "b.py": "def choose(position): return 4", "c.txt": FIRST_FREE}
    chosen = [{"name": it, "mimeType": "text/plain", "buffer": files[it].encode()} for it in files]
    tab.load("Choose files", chosen)
    tab.says(".notes", "is left out")
    tab.button("Start the league")
    tab.says("#league-status", "Finished")
    tab.says(".results", "which is taken")
    tab.button("Show the game")
    tab.says(".replay", "forfeits")
    tab.has_no_english(but="py txt EA")


def test_the_things_to_print(open_room):
    tab = open_room("#toy")
    for number, file in ((1, "pupil-sheet.xa.html"), (2, "pupil-sheet-2.html")):
        link = tab.page.get_by_role("link", name=translated(f"Pupils’ sheet {number}"))
        expect(link).to_have_attribute("href", file)
    tab.page.get_by_role("button", name="Pico 2 W").click()
    tab.button("No, or I have no board yet")
    card = tab.save("Download the card to print").path().read_text(encoding="utf-8")
    assert f">{translated('learner')}<" in card


def test_build_one(open_room):
    tab = open_room("#toy")
    tab.page.get_by_role("button", name="Pico 2 W").click()
    printed = "MacroPad RP Pico QT Py XIAO KB Feather Zero BOOTSEL micro USB Keybow NeoTrellis"
    tab.button("No, or I have no board yet")
    tab.says(".room", "Download the image")
    tab.has_no_english(but=printed)
    for answer in ("NeoKey breakouts", "Plain switches", "NeoTrellis 4×4", "Yes, it appears"):
        tab.button(answer)
        tab.is_chosen(answer)
        tab.has_no_english(but=printed)
