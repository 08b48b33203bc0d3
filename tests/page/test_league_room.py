"""The league in the page."""

import csv
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from support.folders import ROOT, write_files
from support.rig import FIRST_FREE
from support.server import serving
from support.tab import Tab
from support.untidy_class import FORFEITS, LAST_FREE, LEFT_OUT, THIRTY
from support.zips import REFUSED, SCHOOLS

EXAMPLES = ROOT / "docs/examples"
ONLY_AS_X = FIRST_FREE.replace("[0]", "[0] if position.turn == 'X' else 9")


@pytest.fixture
def tab(open_tab):
    return open_tab("#league")


def drop(tab, *paths):
    """Drops those files on the page, as a drag from the desktop does."""
    device = tab.page.context.new_cdp_session(tab.page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    tab.page.get_by_text("Players' files").wait_for()
    for kind in ("dragEnter", "dragOver", "drop"):
        device.send("Input.dispatchDragEvent", {"type": kind, "x": 200, "y": 200, "data": data})
    tab.page.get_by_role("list", name="Players").wait_for()


def play(tab, games=2):
    tab.page.get_by_label("Games a side").fill(str(games))
    tab.button("Start the league")
    tab.page.locator("#league-status", has_text="Finished").wait_for(timeout=300_000)
    return tab.save("Save the CSV").path().read_bytes()


def forfeits(table):
    rows = csv.DictReader(table.decode("utf-8-sig").splitlines())
    return {row["player"].lstrip("'"): int(row["forfeits"]) for row in rows}


@pytest.mark.parametrize("rules", ["normal", "vanishing"])
def test_thirty_untidy_hand_ins_get_the_laptops_very_table(tab, cli, tmp_path, rules):
    root = write_files(tmp_path / "class", THIRTY)
    drop(tab, root)
    tab.says("[role=status] h3", "30 players")
    told = tab.page.get_by_role("list", name="Left out").locator("li").all_text_contents()
    told = dict(line.removeprefix("class/").split(" is left out: ") for line in told)
    assert told.keys() == LEFT_OUT.keys() and all(LEFT_OUT[at] in told[at] for at in told)
    tab.page.get_by_role("combobox", name="Rules").select_option(rules)
    _, _, err = cli("league", root, "--games", 2, "--rules", rules, "--csv", tmp_path / "table.csv")
    table = play(tab)
    assert table == (tmp_path / "table.csv").read_bytes()
    assert {name for name, count in forfeits(table).items() if count} == FORFEITS.keys()
    for name, (_, words) in FORFEITS.items():
        tab.says(f".results li:has-text('{name} forfeits')", words)
        assert words in err.partition(f"{name} forfeits")[2].partition(" forfeits ")[0]
    assert not tab.page.locator(".standings b").count()


def test_copies_of_one_file_share_the_trophy_and_forfeits_can_be_watched(tab, tmp_path):
    careful = (EXAMPLES / "careful.py").read_text()
    files = dict.fromkeys(("a.py", "m.py", "z.py"), careful)
    drop(tab, write_files(tmp_path / "class", files | {"no.py": "def choose(", "x.py": ONLY_AS_X}))
    tab.page.get_by_label("random").check()
    play(tab, 10)
    winners = tab.page.locator(".standings tr:has(.icon) th")
    assert winners.all_inner_texts() == [*files]
    for name, ending in (("no.py", "no.py forfeits all its games."), ("x.py", "x.py forfeits.")):
        tab.page.get_by_role("combobox", name="O", exact=True).select_option(name)
        tab.says(".replay", ending)


def test_near_misses_are_told_in_the_laptops_words(tab, cli, tmp_path):
    misspelt = FIRST_FREE + "memory = {}\ndef aftergame(my_moves, ending):\n    pass\n"
    files = {"a.py": FIRST_FREE, "b.py": misspelt, "Jo/mine.py": misspelt.replace("\n", "\r")}
    root = write_files(tmp_path / "class", files)
    drop(tab, root)
    play(tab)
    told = tab.page.locator(".results li")
    expect(told).to_contain_text(["Jo/mine.py, line", "b.py, line"])
    tab.says(".results", "Warnings ↓")
    _, _, err = cli("league", root, "--games", 1)
    assert all("`aftergame` is never called" in it and it in err for it in told.all_inner_texts())


def test_a_player_reads_what_lies_beside_it_but_no_rival(tab, tmp_path):
    looks = "import os\nassert sorted(os.listdir()) == ['a.py', 'aid.py', 'notes.txt']\n"
    looks += "assert sorted(os.listdir('/player/class')) == sorted(os.listdir())\n"
    files = {"a.py": looks + FIRST_FREE, "aid.py": "", "notes.txt": "", "Jo/notes.txt": ""}
    files |= dict.fromkeys(("b.py", "Jo/mine.py"), FIRST_FREE)
    drop(tab, write_files(tmp_path / "class", files))
    assert forfeits(play(tab)) == {"a.py": 0, "b.py": 0, "Jo/mine.py": 0}


def test_300_players_show_a_table_and_can_be_stopped_while_they_load(tab, tmp_path):
    drop(tab, write_files(tmp_path / "class", {f"{at}.py": FIRST_FREE for at in range(300)}))
    tab.page.get_by_label("random").check()
    tab.button("Start the league")
    tab.notices("at most 300 players")
    tab.page.get_by_label("random").uncheck()
    tab.button("Start the league")
    expect(tab.page.locator(".standings tbody tr")).to_have_count(300)
    tab.says("#league-status", "Loading the players")
    tab.button("Stop")
    tab.says("#league-status", "Stopped after 0 of 897,000 games")


def test_a_file_that_takes_too_long_to_compile_is_stopped(tab, tmp_path):
    slow = "x = 1 << 10**9 // 3 ** 10**7\n" + FIRST_FREE + "#" * 64_000
    drop(tab, write_files(tmp_path / "class", {"slow.py": slow, "a.py": FIRST_FREE}))
    assert forfeits(play(tab)) == {"a.py": 0, "slow.py": 4}
    tab.says(".results", "it was stopped after 5 s")


def test_built_in_players_files_of_one_name_and_a_replay(tab, tmp_path):
    tab.button("Start the league")
    tab.notices("at least two players")

    def give(folder, source):
        file = write_files(tmp_path / folder, {"mine.py": source}) / "mine.py"
        tab.page.get_by_label("Players' files").set_input_files(file)

    def answer(button):
        tab.says("#question", "Replace mine.py?")
        tab.button(button)

    give("broken", "def choose(")
    give("anna", FIRST_FREE)
    answer("Yes, replace")
    give("ben", LAST_FREE)
    answer("Keep both")
    give("again", FIRST_FREE)
    tab.notices("mine.py is here already")
    tab.page.get_by_label("perfect").check()
    assert play(tab, 3).splitlines()[1] == b"perfect,24,12,0,0,0"
    tab.page.get_by_role("combobox", name="X", exact=True).select_option("mine.py")
    tab.says(".replay", "X wins: mine.py")
    expect(tab.page.locator(".replay svg.small-grid")).to_have_accessible_name(
        "X on A B C, O on H I. The move is C"
    )
    tab.button("Remove mine (2).py")
    tab.says("[role=status] h3", "1 player")
    tab.says("#league-status", "The players have changed since.")
    (tmp_path / "anna/big.txt").write_text("#" * 2_000_001)
    drop(tab, tmp_path / "anna")
    tab.says("[aria-label='Left out']", "anna/big.txt is left out: it is over 2 MB")
    drop(tab, tmp_path / "anna")
    tab.notices("This anna/ replaces the one before")
    drop(tab, tmp_path / "anna", tmp_path / "ben")
    tab.notices("Drop the one folder that holds all of those")


def test_a_mended_file_or_subfolder_can_replace_the_one_in_the_classs_folder(tab, tmp_path):
    mended = {"Ben.py": FIRST_FREE, "Team/mine.py": LAST_FREE}
    drop(tab, write_files(tmp_path / "class", dict.fromkeys(mended, "def choose(")))
    root = write_files(tmp_path / "mended", mended)
    for given, old in (("Ben.py", "class/Ben.py"), ("Team", "class/Team/mine.py")):
        drop(tab, root / given)
        tab.says("#question", f"Replace {old}?")
        tab.button("Yes, replace")
    assert forfeits(play(tab)) == dict.fromkeys(mended, 0)


def test_hidden_files_do_not_count_towards_the_most_that_can_be_added(tab, tmp_path):
    hidden = {f".venv/{number}": "" for number in range(5001)}
    tab.page.locator("#folder").set_input_files(
        write_files(tmp_path / "class", hidden | {"a.py": FIRST_FREE})
    )
    tab.says("[role=status] h3", "1 player")
    tab.button("Clear the list")
    expect(tab.page.get_by_role("list", name="Players")).to_have_count(0)


def test_players_that_hang_eat_or_meddle_forfeit_alone_and_the_league_ends(tab, tmp_path):
    meddles = "import builtins, sys; builtins.min = 0; sys.path[:] = ['/nowhere']"
    files = {
        "hangs.py": "def choose(position):\n    while True: pass",
        "eats.py": "def choose(position):\n    bytes(7 * 10**8)\n    return 4",
        "ends.py": "import js\ndef choose(position):\n    js.JSON.parse('{')",
        "Jo/mine.py": "import page\ndef choose(position):\n    return page.pick()",
        "Jo/page.py": "def pick():\n\n\n    return 1 // 0",
        "exits.py": "import sys\nchoose = sys.exit",
        "meddles.py": FIRST_FREE.replace("    ", f"    {meddles}\n    "),
        "sound.py": "def choose(at):\n    import copy\n    return min(at.free_squares())",
    }
    drop(tab, write_files(tmp_path / "class", files))
    counts = forfeits(play(tab, 1))
    assert [name for name in counts if not counts[name]] == ["meddles.py", "sound.py"]
    tab.says(".results", "hangs.py, line 2: it was stopped after 5 s")
    tab.says(".results", "If it looks far ahead, prune the search, or remember")
    tab.says(".results", "Jo/mine.py, line 3: in page.py, line 4: ZeroDivisionError")
    tab.says(".results", "it ran out of memory")
    tab.says(".results", "ends.py forfeits all")


def test_a_slow_player_is_named_and_stopping_gives_the_table_so_far(tab, tmp_path):
    slow = "import time\n" + FIRST_FREE.replace("    ", "    time.sleep(0.3)\n    ")
    drop(tab, write_files(tmp_path / "class", {"a.py": FIRST_FREE, "slow.py": slow}))
    tab.page.get_by_label("Games a side").fill("1000")
    tab.button("Start the league")
    tab.says(".results", "slow.py is slow")
    tab.enter("Play")
    tab.hears("turn X")
    tab.enter("League")
    tab.button("Stop")
    tab.says("#league-status", "of 2,000 games")
    _, first, _ = tab.save("Save the CSV").path().read_text().splitlines()
    assert int(first.split(",")[1])


def test_a_player_finds_no_network_no_storage_and_nothing_of_the_childs(open_tab, tmp_path):
    stored = {"tictactoe fact stars star 1": "1", "tictactoe mine.py": "# secret"}
    tab = open_tab("#league", stored=stored)
    doors = "fetch XMLHttpRequest WebSocket importScripts indexedDB caches navigator postMessage"
    doors += " Worker BroadcastChannel localStorage close eval"
    with serving() as (address, asked):
        curious = f"""
import js, os
found = [name for name in {doors.split()} if hasattr(js, name)]
assert not found, found
assert "mine.py" not in os.listdir("/")
{FIRST_FREE}"""
        calls_out = f"import js\nchoose = js.Function(\"import('{address}')\")()"
        drop(tab, write_files(tmp_path / "class", {"curious.py": curious, "z.py": calls_out}))
        tab.page.get_by_label("random").check()
        assert forfeits(play(tab)) == {"curious.py": 0, "random": 0, "z.py": 8}
        tab.enter("Make a player")
        tab.write(curious)
        tab.button("Test it")
        tab.says("#verdict", "Score:")
    assert asked == []


def test_from_a_web_address_several_folders_can_be_dropped_at_once(browser, address, tmp_path):
    page = Path(url2pathname(urlparse(address).path)).read_bytes()
    folders = [write_files(tmp_path / name, {"mine.py": FIRST_FREE}) for name in ("anna", "ben")]
    with serving(page) as (address, _), browser.new_context() as context:
        tab = Tab(context.new_page())
        tab.page.goto(address + "/#league")
        drop(tab, *folders)
        assert forfeits(play(tab)) == {"anna/mine.py": 0, "ben/mine.py": 0}


def give_zip(tab, folder, content):
    (folder / "class.zip").write_bytes(content)
    tab.page.get_by_label("Players' files").set_input_files(folder / "class.zip")


def test_each_systems_zip_gives_its_players_and_a_refused_one_changes_nothing(tab, tmp_path):
    listed = tab.page.locator(".entrants bdi")
    for content, names in reversed(SCHOOLS.values()):
        give_zip(tab, tmp_path, content)
        expect(listed).to_have_text(sorted(names))
    for make, words in REFUSED.values():
        give_zip(tab, tmp_path, make())
        tab.notices(f"The list is as it was. class.zip {words}")
        tab.button("OK")
    assert forfeits(play(tab, 1)) == dict.fromkeys(names, 0)


def test_the_csv_suits_the_users_spreadsheet(tab, cli, tmp_path):
    root = write_files(tmp_path / "class", {"=a;b.py": FIRST_FREE, "Zoë, 7.py": LAST_FREE})
    drop(tab, root)
    commas, semicolons = tmp_path / "commas.csv", tmp_path / "semicolons.csv"
    cli("league", root, "--games", 1, "--csv", commas)
    cli("league", root, "--games", 1, "--csv", semicolons, "--semicolons")
    assert play(tab, 1) == commas.read_bytes()
    speak = """([page, browser]) => {
      document.documentElement.lang = page;
      Object.defineProperty(navigator, "languages", { value: [browser], configurable: true });
    }"""
    for page, browser, table in (
        ("es", "es-MX", commas),
        ("es", "es-ES", semicolons),
        ("de", "de-CH", semicolons),
        ("pt-BR", "en-US", semicolons),
        ("en", "de-DE", semicolons),
        ("en", "en-US@posix", commas),
    ):
        tab.page.evaluate(speak, [page, browser])
        assert tab.save("Save the CSV").path().read_bytes() == table.read_bytes()


@pytest.mark.parametrize("first", [FIRST_FREE, FIRST_FREE + "# mended\n"])
def test_two_files_of_one_name_never_both_replace_an_older_one(tab, tmp_path, first):
    def give(*sources):
        files = [{"name": "mine.py", "mimeType": "", "buffer": each.encode()} for each in sources]
        tab.page.get_by_label("Players' files").set_input_files(files)

    give(FIRST_FREE)
    tab.says("[role=status] h3", "1 player")
    give(first, LAST_FREE)
    tab.says("[role=status] h3", "2 players")
    if first != FIRST_FREE:
        tab.button("Yes, replace")
    give(first, LAST_FREE)
    tab.notices("mine (2).py is here already")
    tab.says("[role=status] h3", "2 players")


def test_a_league_that_is_stopped_during_its_check_has_no_winner(open_tab, tmp_path):
    """On one core, the second file hangs only once the first is out."""
    tab = open_tab("#league", "Object.defineProperty(navigator, 'hardwareConcurrency', {value: 1})")
    hangs = FIRST_FREE.replace("    return", "    while len(position.moves) == 2: pass\n    return")
    drop(tab, write_files(tmp_path / "class", {"a.py": hangs, "b.py": hangs}))
    tab.button("Start the league")
    tab.says("#league-status", "Checking")
    tab.button("Stop")
    tab.says("#league-status", "Stopped before")
    expect(tab.page.locator(".winner")).to_have_count(0)


def test_the_browser_asks_before_a_reload_only_if_that_would_clear_a_league(tab):
    asked = []
    tab.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    tab.page.get_by_label("perfect").check()
    tab.page.reload()
    assert asked == []
    for name in ("perfect", "classic"):
        tab.page.get_by_label(name).check()
    play(tab)
    tab.page.reload()
    assert asked == ["beforeunload"]
