"""Choosing a language. The made-up German is in capitals, and the Portuguese in small letters."""

import json
import re

import pytest
from playwright.sync_api import expect

from dev import lesson
from support import made_up
from support.folders import SAMPLES
from support.tab import PHONE
from tictactoe.common.messages import message
from tictactoe.words import words

from hardware.languages import de

LONG_TIP = "Jetzt bist du an der Reihe!"
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class {};
const voices = ["en-GB", "pt-PT", "pt_BR"].map((lang) => ({ lang, localService: true }));
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ lang }) => spoken.push(lang);
"""


@pytest.fixture(scope="module")
def address(node_modules, tmp_path_factory):
    return made_up.address_of(
        tmp_path_factory.mktemp("words"),
        node_modules,
        de=made_up.catalogue("de", "Deutsch", str.upper).replace("YOUR TURN!", LONG_TIP),
        pt=made_up.catalogue("pt-BR", "Português", str.lower),
    )


def choose(tab, language):
    tab.page.locator(".language").click()
    tab.button(language)


def is_in(tab, tag, title):
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)
    expect(tab.page).to_have_title(title)


def test_it_follows_the_browser_until_a_language_is_chosen(open_tab):
    wanted = "Object.defineProperty(navigator, 'languages', { value: ['fr', 'pt-PT', 'de'] })"
    tab = open_tab(script=wanted, stored={"tictactoe language": "gone"}, **PHONE)
    is_in(tab, "pt-BR", "play: tic-tac-toe that learns")
    expect(tab.page.locator(".language")).to_be_in_viewport(ratio=1)
    choose(tab, "Deutsch")
    for _ in range(2):
        is_in(tab, "de", "PLAY: TIC-TAC-TOE THAT LEARNS")
        tab.says("footer summary", "LICENCES")
        tab.says("#screen", de.RULES["normal"][1])
        tab.reload()


def test_a_browser_that_is_too_old_is_told_in_its_language(browser, address):
    with browser.new_page(locale="de-AT") as page:
        page.add_init_script("delete window.DecompressionStream")
        page.goto(address)
        assert page.locator("#needs").text_content().isupper()
        assert page.title() == "TIC-TAC-TOE THAT LEARNS"
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(address)
        assert page.locator("#needs").text_content().lower().count("has not started") == 3


def test_a_game_goes_on_and_the_little_screen_changes(open_tab):
    tab = open_tab()
    tab.after(lambda: tab.type("vanishing menu b e"), "X E")
    tab.says("#screen", "Only 3 marks per side")
    choose(tab, "Deutsch")
    tab.says("#screen", de.RULES["vanishing"][2])
    tab.type("e")
    tab.says("#screen", de.TAKEN)
    tab.type("hint")
    tab.says("#screen", de.HINT)
    choose(tab, "English")
    tab.says("#screen", "Try the bright key")
    tab.says("#screen", "Orange 0 Blue 0 Tie 0")
    tab.move("A")
    assert tab.moves() == "EA"


def test_stored_cards_keep_their_memory_and_their_test(open_tab):
    stored = json.loads((SAMPLES / "page-v3.json").read_text())
    tab = open_tab("#make", stored=stored)
    tab.button("Test it")
    tab.says("#verdict", "Score")
    choose(tab, "Deutsch")
    tab.says(".laying pre", "# WIN: GET THREE IN A ROW.")
    expect(tab.page.locator(".doubt, p.lost")).to_have_count(0)
    assert stored.items() <= tab.stored().items()
    saved = tab.save("SAVE mine.py").path()
    assert "# learned" in saved.read_text()

    choose(tab, "English")
    tab.who("Add a name", name="Ben")
    tab.load("Load mine.py", saved)
    expect(tab.laid_cards()).to_have_count(5)
    expect(tab.page.locator(".doubt")).to_have_count(0)


def test_what_is_already_shown_is_worded_again(open_tab):
    tab = open_tab("#make")
    tab.write("def choose(position):\n    return 'Z'\n")
    tab.button("Test it")
    tab.says(".mistake", "it must give")
    choose(tab, "Deutsch")
    tab.says(".mistake", "IT MUST GIVE")

    tab.enter("LEAGUE")
    tab.load("CHOOSE FILES", [SAMPLES / "five_cards.py", SAMPLES / "trained_cards.py"])
    tab.button("START THE LEAGUE")
    heading = tab.page.locator(".results thead").first
    capitals = heading.text_content()
    choose(tab, "Português")
    expect(heading).to_have_text(capitals.lower())

    tab.enter("build one")
    tab.page.get_by_role("button", name="Pico 2 W").click()
    drawing = tab.page.locator("img.whole").first
    small = drawing.get_attribute("alt")
    choose(tab, "Deutsch")
    expect(drawing).not_to_have_attribute("alt", small)


def test_a_long_tip_shrinks_to_fit(open_tab):
    tab = open_tab(locale="de", **PHONE)
    tab.says("#tip", LONG_TIP)
    tip, text = (tab.page.locator(it).bounding_box() for it in ("#tip", "#tip p:not(.unseen)"))
    assert text["height"] <= tip["height"]


def test_read_aloud_takes_the_voice_of_the_language(open_tab):
    tab = open_tab(script=VOICES)
    tab.button("Read aloud")
    tab.page.wait_for_function("() => spoken.includes('en-GB')")
    choose(tab, "Português")
    tab.page.wait_for_function("() => spoken.includes('pt_BR')")


def test_a_release_has_each_sheet_in_each_language_that_has_it(tmp_path, monkeypatch):
    (tmp_path / "pt").mkdir()
    (tmp_path / "pupil-sheet.md").write_text("# Sheet")
    (tmp_path / "pt/pupil-sheet.md").write_text("# Folha")
    monkeypatch.setattr(lesson, "DOCS", tmp_path)
    monkeypatch.setattr(lesson, "languages", lambda: ["en", "de", "pt"])
    pages = lesson.pages()
    assert list(pages) == ["pupil-sheet.html", "pupil-sheet.pt.html"]
    assert "<h1>Folha</h1>" in pages["pupil-sheet.pt.html"]


def test_the_starter_is_known_in_any_language(open_tab):
    tab = open_tab("#make", stored={"tictactoe name": "Ada", "tictactoe cards": "win"})
    starter = tab.code()
    tab.write(re.sub("#.*", "# Die Felder", starter))
    tab.button("Hand it in")
    tab.says(".notice", words(message("hand-in-starter")))
    tab.button(words(message("editor-starter")), words(message("editor-replace-yes")))
    expect(tab.editor()).not_to_contain_text("Die Felder")


def test_too_many_tickets_are_refused_in_the_new_language(open_tab):
    tab = open_tab("#league")
    tab.page.get_by_label("Tickets", exact=True).fill("TTT1 " * 1001)
    tab.says(".tickets", "too much")
    choose(tab, "Deutsch")
    expect(tab.page.locator(".tickets li")).not_to_contain_text("too much")
