"""Make a player: the editor, the keys and the test."""

import pytest
from playwright.sync_api import expect

from support.folders import SAMPLES
from support.rig import FIRST_FREE
from support.tab import ENDLESS
from support.untidy_class import LOOPS

NEEDS_FADING = "def choose(position):\n    assert position.MARKS_FADE\n" + FIRST_FREE.split("\n")[1]


@pytest.fixture
def tab(open_tab):
    return open_tab("#make", viewport={"width": 390, "height": 664})


def test_a_good_player_plays_on_the_keys_and_against_the_others(tab, tmp_path):
    (tmp_path / "pupil.py").write_bytes(FIRST_FREE.encode("utf-8-sig"))
    tab.load("Load mine.py", tmp_path / "pupil.py")
    tab.notices("Loaded")
    tab.after(lambda: tab.button("Play against it"), "game X=human O=mine")
    tab.click("E")
    tab.hears("O A mine")
    tab.button("Test it")
    tab.says("#verdict", "Score:")
    rows = [row.split() for row in tab.page.locator("tbody tr").all_inner_texts()]
    assert len(rows) == 6 and rows[-1] == ["perfect", "0", "0", "100", "0"]
    assert tab.save("Save mine.py").path().read_text() == FIRST_FREE


def test_the_test_is_under_the_chosen_rules(tab):
    tab.write(NEEDS_FADING)
    tab.button("Test it")
    tab.notices("line 2: AssertionError")
    tab.after(lambda: tab.type("vanishing"), "rules")
    tab.button("Test it")
    tab.says("#verdict", "Score:")
    tab.says(".room", "Under vanishing rules, as X and as O. The learners start blank.")


@pytest.mark.parametrize("button", ["Test it", "Play against it"])
def test_a_broken_player_is_told_its_line_in_view_and_its_text_stays_text(tab, button):
    for line, words in [
        ("print('<i>hi'); raise ValueError('<img src=x>')", "line 3: ValueError: <img src=x>"),
        ("random.shuffle([])", "no attribute 'shuffle'. The page's small Python may lack it"),
        ("random = random.choice([4])", "`global`"),
        ("position.at[4]", "round brackets"),
        ("open('Moves.txt')", "there is no file 'Moves.txt'"),
        ("return 9", "line 3: choose gave 9"),
        ("return [*position.free_squares()][0]", "line 3: a toy lacks `[*a]`: join lists with `+`"),
        ("from engine.player import Player; retrun 8", "line 3: write `return`"),
        ("from engine.player import Player; Player(1, 2, 3)", "there is no opponent 1"),
        ("input()", "nobody can answer"),
        ("while 1:\n        try: input()\n        except: pass", "line 4: nobody can answer"),
        ("if 0: return 0\n    return 9", "line 4: choose gave 9"),
        ("grid = str(position)\n    grid[0::3]", "cannot slice a string in steps"),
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
    for ending in ("Stopped.", "line 2: it was stopped after 5 s"):
        tab.after(lambda: (tab.button(button), tab.click("E" * (button != "Test it"))), "again")
        if ending == "Stopped.":
            tab.button("Stop")
        tab.notices(ending)
        expect(tab.find("Stop")).to_be_disabled()
    tab.type("menu b eabcdfh")
    tab.hears("result X EABCDFH")
    tab.reload()
    assert tab.code() == ENDLESS


def test_save_load_and_mute_work_while_a_player_is_stuck(open_tab):
    stored = {"tictactoe mine.py": ENDLESS, "tictactoe fact stars star 80": "1"}
    tab = open_tab("#learn", "setInterval = () => 1", stored)  # It stays stuck.
    tab.type("mine a e")
    tab.hears("again")
    tab.load("Load my work", SAMPLES / "nvm-v1.bin")
    tab.notices("Added")
    assert len(tab.saved_facts()) > 100
    tab.button("Sound")
    tab.after(lambda: tab.page.keyboard.press("Escape"), "menu mine")
    assert tab.find("Sound").get_attribute("aria-pressed") == "false"
    tab.after(lambda: tab.enter("Puzzles"), "stars 0 0 0 0 0 0 0 0 1")


def test_the_same_code_gets_the_same_score_beside_the_one_before(tab):
    def score():
        tab.button("Test it")
        tab.says("#verdict", "Score:")
        return tab.page.inner_text("#verdict")

    tab.editor()
    first = score()
    points = first.split()[1]
    tab.says(".replay", "wins:")
    assert "wins: mine.py" not in tab.page.inner_text(".replay")
    assert score() == f"{first} Before: {points}."
    tab.write(FIRST_FREE.replace("    ", "    import math; math.inf\n    "))
    tab.says(".room", "Your player has changed since")
    assert score().endswith(f" Before: {points}.") and not score().endswith(f" {points}.")
    tab.says(".panel:has(#verdict)", "line 2: a board has no `math.inf`")


def test_the_limit_is_for_one_move(tab):
    tab.after(lambda: tab.type("vanishing"), "rules")
    thinks = "time.sleep(1)\n    "
    tab.write("import time\n" + FIRST_FREE.replace("    ", f"    {thinks}print('moved')\n    "))
    tab.button("Test it")
    tab.hears("moved", 7)
    assert tab.page.inner_text(".notice") == ""


def test_an_endless_for_loop_and_a_greedy_player_are_named_by_line(tab):
    for body, words in [
        ("for _ in range(1 << 29):\n        for _ in []: pass", "line 2: it was stopped after 5 s"),
        ("x = []\n    while True: x.append(bytes(10**8))", "it ran out of memory"),
    ]:
        tab.write(f"def choose(position):\n    {body}")
        tab.button("Test it")
        tab.notices(words)


@pytest.mark.parametrize(("source", "line"), LOOPS)
def test_the_loop_that_never_ends_is_marked_and_scrolled_to(tab, source, line):
    tab.write(source + "\n" * 60 + "# the end")
    tab.page.keyboard.press("Control+End")
    tab.button("Test it")
    tab.notices(f"line {line}: it was stopped")
    expect(tab.page.locator(".wrong-line")).to_be_in_viewport()


def test_what_it_prints_is_shown_even_with_no_new_line(tab):
    tab.write(FIRST_FREE.replace("    ", "    print('é', position.moves, end=' ')\n    "))
    tab.after(lambda: tab.button("Play against it"), "turn X")
    tab.click("E")
    tab.says(".panel:has-text('It printed') pre", "é E ")


def test_the_keys_run_what_is_in_the_editor_and_a_mended_line_is_not_marked(tab):
    tab.write(FIRST_FREE.replace("position.", "positon."))
    tab.click("E")
    tab.notices("line 2: NameError")
    expect(tab.page.locator(".wrong-line")).to_contain_text("positon")
    tab.write(FIRST_FREE.replace("[0]", "[-1]"))
    expect(tab.page.locator(".wrong-line, .mistake, .notice.shown")).to_have_count(0)
    tab.click("AE")
    tab.hears("O I mine")


def test_typing_indenting_leaving_pasting_and_starting_again(open_tab):
    tab = open_tab("#make")
    starter, keyboard = tab.code(), tab.page.keyboard
    tab.editor().press("Control+a")
    keyboard.type("def choose(position):\nreturn 4\n")
    keyboard.press("Tab")
    keyboard.type("b5")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(tab.find("Undo")).to_be_focused()
    assert tab.code() == "def choose(position):\n    return 4\n        b5"
    assert not tab.lines("X ") and len(tab.lines("menu")) == 2
    tab.says(".mistake", "line 3: it starts too far in")

    tab.paste("def choose(position):\n\tprint(“it’s”)\n    return\xa0‘E’  # Zoë’s\n")
    tab.notices("Mended")
    mended = "def choose(position):\n    print(\"it’s\")\n    return 'E'  # Zoë’s\n"
    assert tab.code() == mended
    tab.button("Undo")
    tab.says(".mistake", "line 2: it has a curly quote, “")
    tab.button("Mend it")
    expect(tab.page.locator(".mistake")).to_have_count(0)

    tab.button("Bring back the starter", "No, go back")
    assert tab.code() == mended
    tab.button("Bring back the starter", "Yes, replace it")
    tab.notices("Your Python was replaced")
    assert tab.code() == starter
    tab.write("")
    tab.reload()
    assert tab.code() == starter


def test_a_mistake_that_this_python_puts_on_another_line_is_marked_on_its_own(tab):
    for body, line in [
        ("free = position.free_squares(\n    if 4 in free:\n        return 4", "free = "),
        ("if 4:\n        x = 1\n      return 4", "return 4"),
    ]:
        tab.write("def choose(position):\n    " + body)
        expect(tab.page.locator(".wrong-line")).to_contain_text(line)


def test_all_of_the_code_is_printed_without_the_toy_and_ctrl_s_saves_it(tab):
    source = FIRST_FREE + "".join(f"# line {number}\n" for number in range(200))
    tab.write(source)
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("Control+s")
    assert download.value.suggested_filename == "mine.py"
    assert download.value.path().read_text() == source
    tab.page.emulate_media(media="print")
    assert tab.page.inner_text("body").strip() == "Write a player\n" + source.strip()


def test_it_completes_what_a_position_has(tab):
    tab.write("")
    tab.page.keyboard.type("position.bl")
    tab.page.get_by_role("option", name="blocking_moves()").click()
    assert tab.code() == "position.blocking_moves()"


def test_undo_mixes_no_two_tabs_and_reaches_no_other_child(open_tab):
    one, other = open_tab("#make"), open_tab("#make")
    one.editor().press_sequentially("one")
    other.write(FIRST_FREE)
    expect(one.editor()).to_contain_text("[0]")
    one.button("Undo")
    assert one.code() == one.page.evaluate("localStorage['tictactoe mine.py']") == FIRST_FREE
    one.who("Add a name", name="Ben")
    one.editor().press("Control+z")
    assert "[0]" not in one.code()


def test_a_hand_in_says_if_it_is_not_the_cards_and_its_mistake_goes_when_mended(open_tab):
    tab = open_tab("#make", stored={"tictactoe name": "Anna", "tictactoe cards": "win"})
    tab.button("Python")
    tab.save("Hand it in")
    tab.notices("that is the starter, and not your cards")
    tab.write("def choose(position)")
    tab.save("Hand it in")
    tab.notices("cannot play yet")
    tab.write(FIRST_FREE)
    expect(tab.page.get_by_text("cannot play yet")).to_have_count(0)


def test_a_hand_in_that_cannot_play_is_not_said_to_be_ready(open_tab):
    tab = open_tab("#make", stored={"tictactoe name": "Anna"})
    tab.save("Hand it in")
    tab.notices("it has no cards")
    tab.write(FIRST_FREE.replace("choose", "chose"))
    tab.save("Hand it in")
    tab.notices("cannot play yet: mine.py, line 1: it needs a function")
    tab.write("def choose(position):\n    return 4")
    tab.save("Hand it in")
    tab.notices("Give it to your teacher")
    tab.button("Test it")
    tab.says(".mistake", "which is taken")
    tab.save("Hand it in")
    tab.notices("cannot play yet: mine.py, line 2")


def test_a_hand_in_has_the_pupils_name(tab):
    tab.button("Hand it in")
    tab.page.keyboard.type("Anna")
    hand_in = tab.save("Hand it in")
    assert hand_in.suggested_filename == tab.save("Hand it in").suggested_filename == "Anna.py"
    tab.notices("Saved as Anna.py")
    for_the_toy = tab.save("Save mine.py")
    assert for_the_toy.suggested_filename == "mine.py"
    assert for_the_toy.path().read_text() == hand_in.path().read_text()


def test_the_name_that_it_says_is_the_name_of_the_file(tab):
    for name in ("Al/Bo", '..a:b*?"<>|~\\%', "Zoë 👩\u200d🚀"):
        tab.who("Add a name", name=name)
        tab.notices(f"Saved as {tab.save('Hand it in').suggested_filename}. ")


def test_testing_the_cards_leaves_the_editors_mistake_marked(open_tab):
    tab = open_tab("#make", stored={"tictactoe cards": "win"})
    tab.write("def choose(position)\n    return 4\n")
    tab.says(".mistake", "line 1")
    tab.button("Cards", "Test it")
    tab.says(".room", "Score")
    tab.button("Python")
    tab.says(".mistake", "line 1")


def test_the_next_child_is_not_told_of_the_last_ones_hand_in(open_tab):
    stored = {"tictactoe name": "Ana", "tictactoe mine.py": ENDLESS, "tictactoe #b name": "Ben"}
    tab = open_tab("#make", stored=stored)
    with tab.page.expect_worker() as started:
        tab.save("Hand it in")
    with started.value.expect_event("close"):
        tab.who("Ben")
    tab.says(".who", "Ben")
    expect(tab.page.locator(".notice")).not_to_contain_text("Ana.py")
