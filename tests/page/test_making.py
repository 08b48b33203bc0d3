"""Make a player."""

import pytest

from rig import FIRST_FREE, SAMPLES
from tab import ENDLESS

NEEDS_FADING = "def choose(position):\n    assert position.MARKS_FADE\n" + FIRST_FREE.split("\n")[1]


@pytest.fixture
def tab(open_tab):
    return open_tab("#make", viewport={"width": 390, "height": 664})


def test_a_good_player_plays_on_the_keys_and_against_the_others(tab, tmp_path):
    (tmp_path / "hers.py").write_bytes(FIRST_FREE.encode("utf-8-sig"))
    tab.load("Load mine.py", tmp_path / "hers.py")
    tab.notices("Loaded")
    tab.after(lambda: tab.button("Play against it"), "game X=human O=mine")
    tab.click("E")
    tab.hears("O A mine")
    tab.button("Test it")
    tab.says("#verdict", "It played 100 games")
    rows = [row.split() for row in tab.page.locator("tbody tr").all_inner_texts()]
    assert len(rows) == 6 and rows[-1] == ["perfect", "0", "0", "100"]
    assert tab.save("Save mine.py").path().read_text() == FIRST_FREE


def test_the_test_is_under_the_chosen_rules(tab):
    tab.write(NEEDS_FADING)
    tab.button("Test it")
    tab.notices("line 2: AssertionError")
    tab.after(lambda: tab.type("vanishing"), "rules")
    tab.button("Test it")
    tab.says("#verdict", "under vanishing rules")


@pytest.mark.parametrize("button", ["Test it", "Play against it"])
def test_a_broken_player_is_told_its_line_in_view_and_its_text_stays_text(tab, button):
    for line, words in [
        ("print('<i>hi'); raise ValueError('<img src=x>')", "line 3: ValueError: <img src=x>"),
        ("random.shuffle([])", "no attribute 'shuffle'"),
        ("input()", "nobody can answer"),
    ]:
        tab.write(f"import random\ndef choose(position):\n    {line}")
        tab.button(button)
        if button != "Test it":
            tab.click("E")
        tab.notices(words)
        assert "<i>hi" in tab.lines() and not tab.page.locator("img, #log i").count()


@pytest.mark.parametrize("button", ["Test it", "Play against it"])
def test_an_endless_player_can_be_stopped_and_its_code_outlasts_a_reload(tab, button):
    tab.write(ENDLESS)
    for ending in ("Stopped.", "stopped after 5 s"):
        tab.after(lambda: (tab.button(button), tab.click("E" * (button != "Test it"))), "again")
        if ending == "Stopped.":
            tab.button("Stop")
        tab.notices(ending)
    tab.type("menu b eabcdfh")
    tab.hears("result X EABCDFH")
    tab.reload()
    assert tab.code() == ENDLESS


def test_save_load_and_mute_work_while_a_player_is_stuck(open_tab):
    stored = {"tictactoe mine.py": ENDLESS, "tictactoe fact stars star 80": "1"}
    tab = open_tab("#learn", "setInterval = () => 1", stored)  # It stays stuck.
    tab.type("mine a e")
    tab.hears("again")
    tab.load("Load memory", SAMPLES / "nvm-v1.bin")
    tab.notices("Added")
    assert len(tab.saved_facts()) > 100
    tab.button("Sound")
    tab.after(lambda: tab.page.keyboard.press("Escape"), "menu mine")
    assert tab.find("Sound").get_attribute("aria-pressed") == "false"
    tab.after(lambda: tab.enter("Puzzles"), "stars 0 0 0 0 0 0 0 0 1")
