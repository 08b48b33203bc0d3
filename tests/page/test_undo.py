"""Nothing of a child's goes with no way back."""

import pytest
from playwright.sync_api import expect

from support.folders import SAMPLES
from support.rig import FIRST_FREE
from support.tab import ENDLESS

HERS = {"name": "Ben", "fact stars star 4": "1", "fact normal won 16": "9", "level": "5"}
HERS |= {"best": "6", "cards": "win block", "mine.py": ENDLESS, "way": "cards", "sound": "off"}
STORED = {f"tictactoe #b {key}": value for key, value in HERS.items()}
STORED |= {"tictactoe playing": "b", "tictactoe way": "cards"}


def load_code(tab):
    file = {"name": "other.py", "mimeType": "text/plain", "buffer": FIRST_FREE.encode()}
    tab.load("Load mine.py", file)
    tab.button("Yes, replace it")


def load_cards(tab):
    tab.load("Load mine.py", SAMPLES / "five_cards.py")
    tab.button("Yes, replace them")


LOSSES = {
    "name": lambda tab: tab.who("Remove this name", "Yes, remove it"),
    "fresh": lambda tab: tab.who("Start fresh", "Yes, start fresh"),
    "forget": lambda tab: tab.button("Forget", "Yes, forget"),
    "forget on the toy": lambda tab: tab.type("memory forget yes"),
    "code": load_code,
    "cards' code": lambda tab: tab.button("Edit this Python", "Yes, replace it"),
    "cards": load_cards,
    "card": lambda tab: tab.button("Remove Win"),
}


@pytest.fixture
def tab(open_tab):
    return open_tab("#make", stored=STORED)


def pages_undo(tab):
    return tab.page.locator(".notice").get_by_role("button", name="Undo")


def test_each_loss_can_be_undone_even_after_a_move_another_room_and_a_reload(tab):
    before = tab.stored()
    for name, lose in LOSSES.items():
        lose(tab)
        expect(pages_undo(tab)).to_be_in_viewport(ratio=1)
        assert tab.stored() != before, name
        tab.button("OK", "Python", "Cards")
        tab.after(lambda: tab.enter("Play"), "game X=human O=fair")
        tab.move("E")
        tab.reload()
        tab.button("Undo")
        tab.says(".who", "Ben")
        assert tab.stored() == before, name
        tab.says("#screen", "Level 5 of 8")
        tab.enter("Make a player")


def test_undo_ends_at_the_next_change_and_keeps_what_another_tab_did(tab, open_tab):
    tab.button("Remove Win")
    expect(pages_undo(tab)).to_be_visible()
    tab.button("Add Edge")
    expect(pages_undo(tab)).to_have_count(0)
    tab.who("Start fresh", "Yes, start fresh")
    open_tab("#make").button("Add Corner")
    expect(tab.laid_cards()).to_have_text(["Corner"])
    tab.button("Undo")
    assert tab.stored()["tictactoe #b cards"] == "corner"
    assert tab.stored()["tictactoe #b mine.py"] == ENDLESS


def test_a_second_forget_and_a_choice_leave_the_way_back(tab):
    tab.button("Forget", "Yes, forget", "Sound", "Forget", "Yes, forget", "Undo")
    assert tab.stored()["tictactoe #b fact stars star 4"] == "1"


def test_forget_says_that_fairs_level_goes_too(tab):
    tab.button("Forget")
    tab.says("dialog", "fair’s level will start again")


@pytest.mark.parametrize("target", [".cm-content", "header"])
def test_a_dropped_file_is_loaded_as_the_button_loads_it(tab, target):
    assert tab.code() == ENDLESS
    assert not tab.drop(target, "other.py", FIRST_FREE)
    tab.button("No, go back")
    assert tab.code() == ENDLESS
    tab.drop(target, "other.py", FIRST_FREE)
    tab.button("Yes, replace it")
    tab.notices("Loaded other.py")
    assert tab.code() == FIRST_FREE
    tab.enter("Play")
    assert not tab.drop("#toy", "other.py", FIRST_FREE)
    tab.notices("That file was not opened")


@pytest.mark.parametrize("is_opened_again", [False, True])
def test_what_the_browser_clears_under_a_running_page_is_put_back(tab, open_tab, is_opened_again):
    cleared = "localStorage.clear(); dispatchEvent(new Event('focus'))"
    as_a_new_tab_would = "; Object.assign(localStorage, { 'tictactoe since': 7 })"
    tab.page.evaluate(cleared + as_a_new_tab_would * is_opened_again)
    tab.notices("has put it back")
    assert STORED.items() <= tab.stored().items()


def test_load_says_how_much_a_full_storage_could_not_keep(open_tab):
    tab = open_tab("#puzzles")
    tab.page.evaluate("""() => {
      localStorage.spare = "x".repeat(2000);
      for (let size = 1 << 22; size; size >>= 1)
        try { localStorage[size] = "x".repeat(size) } catch {}
      localStorage.removeItem("spare");
    }""")
    tab.load("Load my work", SAMPLES / "nvm-v3.bin")
    tab.notices("could not keep")
    kept = len([key for key in tab.stored() if key.startswith("tictactoe fact")])
    assert kept
    tab.notices(f"could not keep {len(tab.saved_facts()) - kept} of")


def test_a_name_can_change_its_case_and_no_two_are_alike(open_tab):
    tab = open_tab(stored={"tictactoe name": "anna", "tictactoe #g name": "guest"})
    tab.who("Rename anna", name="Anna")
    tab.says(".who", "Anna")
    tab.who("Remove this name", "Yes, remove it")
    tab.who()
    expect(tab.page.locator("dialog bdi")).to_have_text(["Guest 2", "guest"])


def test_a_comment_added_to_the_starter_is_work_to_ask_about(open_tab):
    tab = open_tab("#make")
    noted = tab.code().replace("def choose", "# return 0 was no good\ndef choose")
    tab.write(noted)
    tab.button("Bring back the starter")
    tab.says("dialog", "Replace your Python?")


def test_an_action_that_changes_nothing_has_its_own_words_and_leaves_the_way_back(open_tab):
    tab = open_tab("#make", stored={"tictactoe cards": "win block"})
    tab.button("Remove Win", "OK")
    tab.load("Load mine.py", tab.save("Save mine.py").path())
    tab.notices("Loaded")
    tab.button("Undo")
    expect(tab.laid_cards()).to_have_text(["Win", "Block"])
