"""The lessons and their sheets, walked in the browser by the names that they quote."""

import re
from functools import partial

from playwright.sync_api import expect

from dev import lesson
from support.folders import ROOT, SAMPLES
from support.rig import KEYS
from support.tab import to_win
from support.training import FIVE_CARDS

LESSON, SECOND_LESSON, SHEET, SECOND_SHEET = (
    (ROOT / f"docs/{name}.md").read_text("utf-8") for name in lesson.PAGES
)
(PYTHON,) = re.findall(r"```python\n(.*?)```", LESSON, re.DOTALL)
FIRST_LINE = "    squares = position.free_squares()\n"
NEXT_TO = {"B": "A", "D": "G", "F": "C", "H": "I"}


def quoted_in(text):
    return {
        " ".join(name.split()) for name in re.findall(r'"([^"]+)"', re.sub("`[^`]*`", "", text))
    }


class Reader:
    """Finds things by name, and notes each name."""

    def __init__(self, tab):
        self.tab, self.page, self.used = tab, tab.page, set()

    def find(self, role, name, whole="{}"):
        self.used.add(name)
        pattern = re.compile("^" + whole.format(re.escape(name).replace("'", ".")) + "$")
        return self.page.get_by_role(role, name=pattern)

    def press(self, *names, whole="{}"):
        for name in names:
            self.find("button", name, whole).click()

    def enter(self, name, address):
        if address in ("#league", "#toy") and not self.find("link", name).is_visible():
            self.sees("For grown-ups").click()
        self.find("link", name).click()
        expect(self.page).to_have_url(re.compile(address + "$"))
        assert f"`{address}`" in LESSON

    def panel(self, title):
        return self.find("heading", title).locator("..")

    def save(self, name):
        self.used.add(name)
        return self.tab.save(name)

    def sees(self, text):
        self.used.add(text)
        return self.page.get_by_text(text, exact=True)


def the_trick(position):
    return KEYS.index(NEXT_TO[position.moves[1]]) if len(position.moves) == 2 else to_win(position)


def new_game(reader, action):
    reader.tab.after(action, "game X=human")
    reader.tab.says("#tip", "Your turn")


def parts_1_to_3(reader):
    tab = reader.tab

    def any_key():
        tab.says("#tip", "Press any key")
        tab.click("B")

    reader.enter("How it learns", "#learn")
    tab.hears("game X=human O=learner")
    for start in (partial(reader.press, "A lucky classic"), any_key, any_key):
        new_game(reader, start)
        assert tab.finish_game(the_trick).result == "X"
    tab.says("main", "You 3")
    new_game(reader, lambda: reader.find("combobox", "Opponent").select_option("learner"))
    assert tab.finish_game(the_trick).result == "X"
    expect(reader.panel("What did that game teach it?")).to_contain_text("lost")
    new_game(reader, any_key)
    tab.move("E")
    expect(reader.panel("Why that move?")).to_contain_text("Did I lose here before?Yes: so not B")
    expect(reader.panel("Why that move?")).to_contain_text("Did I win here before?Not on the rest")
    assert tab.moves()[1] in "ACGI" and "*Did I lose here before?*" in LESSON
    reader.press("Stop playing the copy")
    tab.says("#known", "The toy’s learner knows nothing yet")
    reader.press("Train a copy")
    tab.says("#training", "Of its first 50 games")
    new_game(reader, lambda: reader.press("Play the copy"))
    tab.says(".copy", "The tricks on its screen were found in training")


def part_4(reader):
    tab = reader.tab
    reader.enter("Puzzles", "#puzzles")
    tab.hears("stars")
    for level in "421":
        if level != "4":
            reader.press("map", whole="L, {}")
        line = tab.after(reader.find("button", level, "., level {}, .*").click, "puzzle ")
        assert ("vanishing" in line) == (level == "4")
    assert tab.solve() == "solved 1.1 stars=1"


def parts_5_and_6(reader):
    tab = reader.tab
    reader.enter("Make a player", "#make")
    for cards, as_x, as_o in re.findall(r"^\| (Win, .*) \| (.*) \| (.*) \|$", LESSON, re.MULTILINE):
        for card in tab.laid_cards().all_inner_texts():
            tab.button(f"Remove {card}")
        for card in cards.split(", "):
            reader.press(card, whole="Add {}")
        if as_o != "0":
            tab.says(".goal", f"It can lose {as_x} games as X, and {as_o} games as O.")
    expect(reader.sees("It cannot be beaten!")).to_be_visible()
    reader.press("Edit this Python", "Test it")
    tab.says("#verdict", "Score")
    (code,) = [value for key, value in tab.stored().items() if key.endswith("mine.py")]
    tab.write(code.replace(FIRST_LINE, FIRST_LINE + PYTHON))
    reader.press("Test it")
    expect(tab.page.locator("#verdict")).to_contain_text("Before", timeout=120_000)
    now, _, before = re.findall(r"\d[\d,]*", tab.page.locator("#verdict").inner_text())
    assert f"rises, from {before} to {now}" in LESSON and " ".join(PYTHON.split()) in SHEET


def copy_ticket(reader):
    reader.press("Copy my ticket")
    reader.tab.says("dialog", "Copied!")
    reader.tab.button("Close")


def paste_ticket(reader):
    reader.enter("League", "#league")
    reader.find("textbox", "Tickets").press("Control+v")
    expect(reader.page.locator(".entrants bdi")).to_have_text(["Anna"])


def part_7(reader, folder):
    for way in ("Cards", "Python"):
        reader.press(way)
        hand_in = reader.save("Hand it in")
        assert hand_in.suggested_filename == "Anna.py"
        hand_in.save_as(folder / way / "Anna.py")
        assert (PYTHON in (folder / way / "Anna.py").read_text()) == (way == "Python")
    copy_ticket(reader)
    paste_ticket(reader)
    reader.sees("Players' files").set_input_files(folder / "Python" / "Anna.py")
    for name in ("learner", "random"):
        reader.find("checkbox", name).check()
    reader.find("spinbutton", "Games a side").fill("2")
    reader.press("Start the league", "Show the game")
    expect(reader.panel("Watch a game").get_by_role("img").first).to_be_in_viewport(ratio=0.99)
    assert re.search(
        r"^Anna.py,\d+,\d+,\d+,0,0$", reader.save("Save the CSV").path().read_text(), re.M
    )
    reader.enter("Build one", "#toy")


def test_the_whole_hour(tab, tmp_path):
    reader = Reader(tab)
    reader.press("Guest", whole="Who is playing: {}")
    tab.page.get_by_role("textbox", name="Name").fill("Anna")
    reader.press("Add a name")
    parts_1_to_3(reader)
    part_4(reader)
    parts_5_and_6(reader)
    part_7(reader, tmp_path)
    assert quoted_in(LESSON) | quoted_in(SHEET) <= reader.used


def train(reader, teacher):
    if reader.page.locator("#known").count():
        reader.press("Empty its memory")
        reader.tab.button("Yes, empty it")
    reader.find("combobox", "Teacher").select_option(teacher)
    reader.press("Train it")
    reader.tab.says(".room", f"Taught by {teacher}")
    reader.tab.says("#training", "Of its first 50 games")


def test_the_second_hour(open_tab, tmp_path):
    tab = open_tab(stored={"tictactoe name": "Anna"})
    reader = Reader(tab)
    reader.enter("Make a player", "#make")
    reader.press("Cards")
    reader.press("Won before", "Tied before", "Not lost before", whole="Add {}")
    new_game(reader, partial(reader.press, "Play against it"))
    replies = len(tab.finish_game(to_win).moves) // 2
    expect(reader.panel("Its memory").get_by_role("img")).to_have_count(replies)
    reader.press("Teach it")
    train(reader, "random")
    expect(tab.page.locator("#exams tr").last).to_contain_text("minimax", timeout=120_000)
    for laid, card in enumerate(("Block", "Win"), 3):
        reader.press(card, whole="Add {}")
        reader.press(*[card] * laid, whole="Move {} up")
    tab.says(".doubt", "has changed since it learned")
    reader.find("combobox", "Rules").select_option("vanishing")
    tab.hears("rules vanishing")
    train(reader, "casual")
    reader.save("Hand it in").save_as(tmp_path / "Anna.py")
    trained = reader.save("Save mine.py").path().read_text()
    assert trained == (tmp_path / "Anna.py").read_text() and trained.startswith(FIVE_CARDS)

    copy_ticket(reader)
    paste_ticket(reader)
    reader.sees("Players' files").set_input_files(SAMPLES / "five_cards.py")
    reader.find("combobox", "Rules").select_option("vanishing")
    reader.press("Start the league")
    tab.says("#league-status", "Finished")
    expect(tab.page.locator(".standings tbody td:last-child")).to_have_text(["0", "0"])  # forfeits
    assert quoted_in(SECOND_LESSON) | quoted_in(SECOND_SHEET) <= reader.used


def test_the_minutes_add_up():
    assert sum(map(int, re.findall(r"(\d+) min \|", SECOND_LESSON))) == 60
    rows = re.findall(r"\| (\d+) min \|(?: (\d+) min)? \|$", LESSON, re.MULTILINE)
    assert [sum(int(each or 0) for each in column) for column in zip(*rows)] == [60, 30]
