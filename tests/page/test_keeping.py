"""What the page keeps, and whose it is."""

import json

import pytest
from playwright.sync_api import expect

from support.folders import SAMPLES
from support.rig import FIRST_FREE, facts_in, flash_with
from tictactoe.common.memory.backup import read_backup

SAMPLE = facts_in((SAMPLES / "nvm-v3.bin").read_bytes())
MARKUP = "<img src=x> Zoë"


def frozen(version):
    return json.loads((SAMPLES / f"page-v{version}.json").read_text())


def test_what_the_first_page_stored_opens_whole(open_tab):
    tab = open_tab("#puzzles", stored=frozen(1))
    assert tab.saved_facts() == SAMPLE and tab.hears("stars").startswith("stars 9 4")
    tab.enter("Make a player")
    assert tab.code() == frozen(1)["tictactoe mine.py"]
    assert frozen(1).items() <= tab.page.evaluate("({ ...localStorage })").items()


def test_what_the_page_with_names_stored_opens_whole(open_tab):
    tab = open_tab(stored=frozen(2))
    tab.is_chosen("ranked", "vanishing")
    expect(tab.find("fair")).to_contain_text("level 3")
    expect(tab.find("Sound")).to_have_attribute("aria-pressed", "false")
    tab.enter("Make a player")
    tab.is_chosen("Python")
    assert tab.code() == FIRST_FREE
    tab.enter("Puzzles")
    assert tab.saved_facts() == {("star", 4), ("won", 16)}
    tab.who("Ada")
    assert tab.saved_facts() == {("star", 0)}
    tab.enter("Make a player")
    tab.is_chosen("Cards")
    expect(tab.laid_cards()).to_have_text(["Win", "Centre"])


def test_nothing_false_in_storage_is_taken_in(open_tab):
    false = ["normal lost 16", "normal won 17", "stars won 16", "stars star 81", "constructor"]
    stored = {f"tictactoe fact {name}": "1" for name in [*false, "normal tied 16"]}
    stored |= {f"tictactoe {name}": "99" for name in ("opponent", "rules", "level", "playing")}
    tab = open_tab(stored=stored)
    tab.is_chosen("fair", "normal")
    expect(tab.find("fair")).to_contain_text("level 2")
    assert tab.after(lambda: tab.type("progress"), "progress").endswith("facts=1")
    tab.enter("How it learns")
    tab.says("#known", "It knows 1 move.")
    assert tab.saved_facts() == {("tied", 16)}


def test_each_child_has_a_memory_and_a_name_stays_text(open_tab):
    tab = open_tab("#make")
    starter = tab.code()
    tab.write(FIRST_FREE)
    tab.after(lambda: tab.type("memory add star 0 end"), "memory added")
    tab.after(lambda: tab.button("Sound"), "speaker off")
    tab.who("Rename Guest", name="Ada")
    for refused in ("  ", "ada "):
        tab.who("Add a name", name=refused)
        assert tab.page.evaluate("document.querySelector('#name').validationMessage")
        tab.button("Close")
    tab.who("Add a name", name=MARKUP)
    assert tab.code() == starter
    tab.is_chosen("Sound")
    tab.after(lambda: tab.type("memory add star 9 end"), "memory added")
    tab.enter("Puzzles")
    other = open_tab("#puzzles")
    other.who("Ada")
    other.keys_say(A="level 1, 1 of 9 stars", B="level 2, 0 of 9 stars")
    tab.reload()
    tab.says(".who", MARKUP)
    assert tab.saved_facts() == {("star", 9)} and not tab.page.locator("img").count()

    other.who("Start fresh")
    assert other.saved_facts() == {("star", 0)}
    assert other.saved_work()["code"] == FIRST_FREE
    other.button("Yes, start fresh")
    other.keys_say(A="level 1, 0 of 9 stars")
    other.is_chosen("Sound")
    other.enter("Make a player")
    assert other.code() == starter and tab.saved_facts() == {("star", 9)}
    other.who(MARKUP)
    other.who("Remove this name", "Yes, remove it")
    tab.notices("removed in another tab")
    assert not [key for key in tab.page.evaluate("Object.keys(localStorage)") if "#" in key]


def test_two_tabs_lose_nothing_and_forgetting_in_one_is_told_in_the_other(open_tab):
    one, other = open_tab("#learn"), open_tab("#puzzles")
    one.type("memory add star 3 end")
    other.type("memory add won 16 end")
    one.says("#known", "It knows 1 move")
    other.says("#screen", "Stars: 1")
    for each in (one, other, open_tab("#puzzles")):
        assert each.saved_facts() == {("won", 16), ("star", 3)}
    one.after(lambda: one.type("menu b e"), "X E")
    other.type("memory forget yes")
    one.notices("forget everything, in another tab")
    one.says("#known", "nothing yet")
    one.keys_say(E="X")
    assert one.after(lambda: one.type("progress"), "progress").endswith("facts=0")


def test_load_takes_every_memory_and_backup_and_only_adds(open_tab, cli, tmp_path):
    tab, known = open_tab("#puzzles"), {("won", 514)}
    tab.type("memory add won 514 end")
    for version in "123":
        memory, backup = SAMPLES / f"nvm-v{version}.bin", SAMPLES / f"backup-v{version}.txt"
        known |= facts_in(memory.read_bytes()) | read_backup(backup.read_bytes(), backup)
        for file in (backup, memory):
            tab.load("Load my work", file)
            tab.notices(f"from {file.name}. All that it knew is still there.")
    tab.says("#screen", "Stars: 14")
    tab.enter("How it learns")
    saved = tab.save("Save memory").path()
    assert facts_in(saved.read_bytes()) == known
    assert "Stars: 14 of 81" in cli("memory", "show", "--memory", saved).out


def test_load_reads_a_backup_however_it_was_saved_and_says_what_is_wrong(open_tab, cli, tmp_path):
    tab, text = open_tab("#puzzles"), (SAMPLES / "backup-v3.txt").read_text()
    zeroed = bytes(flash_with({("sure", 1), ("star", 2)}).image[:1024]).ljust(4096, b"\0")
    (tmp_path / "zeroed").write_bytes(zeroed)
    spoiled = cli("memory", "show", "--memory", tmp_path / "zeroed").err.split(":")[0]
    for number, (content, words) in enumerate(
        [
            (zeroed, "That file is damaged: " + spoiled.removeprefix("warning ")),
            (b"my poem\n" * 512, "is not a memory of this toy, nor a backup"),
            (b"", "is not a memory"),
            (text.encode() * 300, "is too large: a backup has at most"),
            (bytes(4096), "is a blank memory"),
            (b"\xff" * 4096, "is a blank memory"),
            (b"TTTMEM\x02\xfd".ljust(4096, b"\xff"), "is from a newer toy"),
            (text[:900].encode(), "is cut short"),
            (text.replace("won ", "lost", 1).encode(), "line 2: `lost` is false"),
            (text.replace("\n", "\r\n").encode("utf-16"), "facts and 13 stars from"),
            (text.upper().replace("\n", "\r").encode("utf-8-sig"), "Added 0 facts"),
            (text.replace("...", "…").replace(" ", "\xa0").encode(), "Added 0 facts"),
        ]
    ):
        (file := tmp_path / f"<b>{number}").write_bytes(content)
        tab.load("Load my work", file)
        tab.notices(file.name)
        tab.notices(words)
    assert tab.saved_facts() == SAMPLE


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        "for (const name of ['localStorage', 'sessionStorage'])"
        "  Object.defineProperty(window, name, { get() { throw new Error('blocked') } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_it_plays_on_and_says_so_in_view(open_tab, script):
    tab = open_tab("#learn", script, viewport={"width": 1280, "height": 800})
    tab.who("Add a name", name="Ada")
    tab.type("menu c abcdfghi")
    tab.hears("learned")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange')); scrollTo(0, 9999)")
    expect(tab.page.get_by_text("not keeping anything")).to_be_in_viewport()
    assert tab.saved_facts("Save now")
    tab.says(".who", "Ada")


def test_a_tab_that_got_no_news_of_another_reads_again_when_it_is_back_in_view(open_tab):
    tab = open_tab("#puzzles")
    tab.page.evaluate("localStorage['tictactoe fact stars star 0'] = 1")  # Its own tab is not told.
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.says(".star-count", "1 of 81")


def test_what_a_full_storage_refused_is_saved_once_there_is_room(open_tab):
    tab = open_tab("#puzzles")
    tab.page.evaluate("""() => {
      for (let size = 1 << 22; size; size >>= 1)
        try { localStorage[size] = "x".repeat(size) } catch {}
    }""")
    tab.type("memory add star 3 end")
    tab.says(".warning", "not keeping anything")
    tab.page.evaluate("localStorage.removeItem(1 << 22)")
    tab.after(lambda: tab.button("Sound"), "speaker off")
    expect(tab.page.locator(".warning")).to_have_count(0)
    tab.reload()
    tab.says("#screen", "Stars: 1")
