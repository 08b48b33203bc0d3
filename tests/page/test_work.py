"""Save my work, and Load my work."""

import json

from playwright.sync_api import expect

from support.folders import SAMPLES

from engine.opponents import LEVELS

SAMPLE = SAMPLES / "work-v1.json"
WORK = json.loads(SAMPLE.read_bytes())
FILL_STORAGE = """() => {
  for (let size = 1 << 22; size; size >>= 1)
    try { localStorage[size] = "x".repeat(size) } catch {}
}"""


def file_of(content, name="work.json"):
    content = json.dumps(content) if isinstance(content, dict) else content
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def own_keys(tab):
    return {key: value for key, value in tab.stored().items() if key != "tictactoe playing"}


def test_the_frozen_sample_arrives_whole_and_leaves_the_others_alone(open_tab):
    tab = open_tab("#puzzles", stored={"tictactoe name": "Ben", "tictactoe cards": "edge"})
    tab.load("Load my work", SAMPLE)
    tab.notices("Zoë’s work is here, from work-v1.json.")
    tab.reload()
    tab.says("#screen", "Stars: 2")
    saved = tab.save("Save my work")
    assert saved.suggested_filename == "Zoë tic-tac-toe.json"
    assert json.loads(saved.path().read_bytes().decode("ascii")) == WORK
    tab.enter("Play")
    tab.is_chosen("ranked", "vanishing")
    expect(tab.find("fair")).to_contain_text("level 3")
    tab.enter("Make a player")
    expect(tab.laid_cards()).to_have_count(5)
    expect(tab.page.locator(".doubt")).to_have_count(0)
    assert tab.code() == WORK["code"]
    tab.who("Ben")
    expect(tab.laid_cards()).to_have_text(["Edge"])


def test_it_asks_before_it_replaces_and_can_be_undone(open_tab):
    stored = {"tictactoe #z name": "zoë", "tictactoe #z fact star 40": "1"}
    tab = open_tab("#puzzles", stored=stored | {"tictactoe #z learned normal 7": "[1,1]"})
    before = own_keys(tab)
    tab.who()
    tab.load("Load my work", SAMPLE)
    tab.says("dialog", "Replace zoë’s work?")
    assert tab.saved_work()["learned"] == {"normal": {"7": 1}}
    tab.button("No, go back")
    assert own_keys(tab) == before

    tab.load("Load my work", SAMPLE)
    tab.says("dialog", "Replace")
    tab.button("Yes, replace it")
    assert tab.saved_work() == WORK | {"name": "zoë"}
    tab.button("Undo")
    tab.says(".who", "Guest")
    assert own_keys(tab) == before


def test_a_new_name_can_be_undone_and_a_guests_work_goes_to_whoever_plays(open_tab):
    tab = open_tab("#puzzles", stored={"tictactoe name": "Ben"})
    empty, before = tab.saved_work(), own_keys(tab)
    tab.load("Load my work", file_of(empty | {"name": "<b>Ada"}))
    tab.says(".who", "<b>Ada")
    tab.button("Undo")
    tab.says(".who", "Ben")
    assert own_keys(tab) == before
    tab.load("Load my work", file_of(WORK | {"name": ""}))
    tab.notices("Ben’s work is here")
    assert tab.saved_work() == WORK | {"name": "Ben"}


def test_it_is_read_however_it_was_saved(open_tab):
    tab, text = open_tab("#puzzles"), SAMPLE.read_text().replace("\n", "\r\n")
    for number, encoding in enumerate(("utf-8-sig", "utf-16", "cp1252")):
        tab.load("Load my work", file_of(text.encode(encoding), f"work ({number}).json.txt"))
        tab.notices(f"({number})")
        assert tab.saved_work() == WORK
        tab.button("Undo")


def test_a_damaged_or_newer_file_changes_nothing(open_tab):
    tab = open_tab("#puzzles", stored={"tictactoe name": "Zoë", "tictactoe cards": "edge"})
    before = tab.stored()
    changes = [{part: [[]]} for part in WORK if part != "format"]
    changes += [{"facts": ["star 81"]}, {"facts": ["constructor"]}, {"name": "x" * 101}]
    changes += [{"learned": {"normal": {"x": 1}}}, {"learned": {"normal": {"16": 0.5}}}]
    files = [(WORK | change, "is cut short or changed") for change in changes]
    files += [(SAMPLE.read_text()[:-9], "is cut short"), (WORK | {"version": 2}, "is from a newer")]
    for number, (content, reason) in enumerate(files):
        tab.page.locator("input[type=file]").set_input_files(file_of(content, f"{number}.json"))
        tab.says(".notice", f"Nothing was loaded. {number}.json {reason}")
    assert tab.stored() == before


def test_the_browser_is_asked_once_to_keep_its_storage(open_tab):
    tab = open_tab(script="window.asked = 0; navigator.storage.persist = async () => asked++")
    assert tab.page.evaluate("asked") == 0
    tab.who("Add a name", name="Ada")
    tab.button("classic", "perfect")
    assert tab.page.evaluate("asked") == 1


def test_a_full_storage_loses_no_work_and_says_what_it_could_not_keep(open_tab):
    tab = open_tab("#puzzles", stored={"tictactoe name": "Zoë", "tictactoe mine.py": "# old"})
    tab.page.evaluate(FILL_STORAGE)
    only_code = WORK | {"facts": [], "code": "# new\n" * 1000}
    tab.load("Load my work", file_of(only_code))
    tab.says("dialog", "Replace")
    tab.button("Yes, replace it")
    tab.notices("Nothing was loaded. This browser has no room")
    tab.reload()
    assert tab.saved_work()["code"] == "# old"
    tab.load("Load my work", file_of(only_code | {"name": "Ben"}))
    tab.notices("could not keep all of it")


def test_every_level_of_fair_travels_with_the_work(open_tab):
    tab = open_tab("#puzzles")
    for level in (None, *range(len(LEVELS) + 1)):
        work = WORK | {"name": f"Level {level}", "level": level, "best": level}
        tab.load("Load my work", file_of(work))
        tab.notices(f"Level {level}’s work is here")
        assert tab.saved_work() == work


def test_the_lowest_level_alone_is_work_to_ask_about(open_tab):
    tab = open_tab("#puzzles", stored={"tictactoe name": "Zoë", "tictactoe level": "0"})
    tab.load("Load my work", SAMPLE)
    tab.says("dialog", "Replace Zoë’s work?")


def test_work_replaces_nobody_elses_if_another_tab_removes_its_owner(open_tab):
    stored = {"tictactoe name": "Ben", "tictactoe cards": "edge"}
    zoe = {"tictactoe #z name": "Zoë", "tictactoe #z cards": "win"}
    tab = open_tab("#puzzles", stored=stored | zoe)
    tab.load("Load my work", SAMPLE)
    tab.says("dialog", "Replace Zoë’s work?")
    other = open_tab("#puzzles")
    other.who("Zoë")
    other.who("Remove this name", "Yes, remove it")
    tab.page.wait_for_function("!localStorage['tictactoe #z name']")
    tab.button("Yes, replace it")
    assert tab.saved_work() == WORK
    assert stored.items() <= tab.stored().items()
