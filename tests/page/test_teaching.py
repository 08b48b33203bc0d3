"""A pupil's own player learns: training, its memory, and taking that along."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.folders import ROOT, SAMPLES
from support.macropad_learning import UF2, check_on_a_macropad
from support.needs import need
from support.rig import FIRST_FREE
from support.tab import PHONE
from support.training import FIVE_CARDS, THREE_CARDS, TRAINED
from tictactoe.common.player.learned import split

from engine.rules import replay

CARDS = {"tictactoe cards": "win block won-before tied-before not-lost-before"}
_, KNOWN = split(TRAINED, "mine.py")
COUNT = len(KNOWN["normal"])
COUNTS_GAMES = (
    FIRST_FREE
    + """
memory = {}
def after_game(my_moves, ending):
    key = my_moves[0].pattern
    memory[key] = memory.get(key, 0) + 1
"""
)
# The training is the first set of games, so the fourth is the third exam.
HOLD_THIRD_EXAM = """{
  const post = Worker.prototype.postMessage;
  let sets = 0;
  Worker.prototype.postMessage = function (message) {
    if (message.name !== "begin_games" || ++sets < 4) post.call(this, message);
  };
}"""


def with_code(code):
    return {"tictactoe mine.py": code, "tictactoe name": "Anna"}


def load(tab, source, *answers):
    tab.load("Load mine.py", {"name": "x.py", "mimeType": "text/plain", "buffer": source.encode()})
    tab.button(*answers)
    tab.notices("Loaded x.py")


def saved(tab):
    return split(tab.save("Save mine.py").path().read_text(), "mine.py")[1]


def train(tab, teacher):
    tab.page.get_by_role("combobox", name="Teacher").select_option(teacher)
    tab.button("Train it")
    tab.says(".room", f"Taught by {teacher}")
    tab.says("#training", "Of its last 50")


@pytest.fixture
def trained(open_tab):
    tab = open_tab("#make", stored={"tictactoe name": "Anna"})
    load(tab, TRAINED)
    tab.says("#known", f"It knows {COUNT} moves.")
    return tab


def test_cards_are_trained_drawn_examined_and_kept_for_each_set_of_rules(open_tab):
    tab = open_tab("#make", stored=CARDS)
    tab.says(".goal", "It can lose 1,888 games as X, and 6,432 games as O.Its memory is empty")
    train(tab, "casual")
    expect(tab.page.locator("#exams tbody tr")).to_have_count(8, timeout=120_000)
    expect(tab.page.locator("#examining")).to_be_empty()
    rows = dict(row.split("\t", 1) for row in tab.page.locator("#exams tbody tr").all_inner_texts())
    assert rows["perfect"].startswith("0%") and "casual (its teacher)" in rows
    memory = saved(tab)["normal"]
    tab.says(".goal", f"with the {len(memory)} moves that it knows now")
    expect(tab.page.locator(".goal")).not_to_contain_text("6,432")
    tab.reload()
    tab.says("#known", f"It knows {len(memory)} moves.")
    expect(tab.page.locator(".moves .new").first).to_be_visible()
    while (more := tab.page.get_by_role("button", name="Show all")).count():
        more.first.click()
    assert sorted(tab.page.locator(".moves .tag").all_inner_texts()) == sorted(memory.values())
    tab.page.get_by_role("combobox", name="Rules").select_option("vanishing")
    tab.says("#known", f"It knows 0 moves under these rules, and {len(memory)} moves under others")
    tab.says(".goal", "only under normal rules")
    train(tab, "random")
    tab.says(".room", "On a real toy: it has")
    assert saved(tab)["normal"] == memory and len(saved(tab)["vanishing"]) > 500


def test_it_learns_on_the_keys_on_either_side_and_two_tabs_lose_nothing(open_tab):
    one = open_tab("#make", stored=with_code(COUNTS_GAMES))
    other = open_tab("#make")
    for tab, opening in ((one, "E"), (other, "B")):
        tab.move(opening)
    for tab in (one, other):
        tab.finish_game(lambda position: position.free_squares()[-1])
    wanted = {replay("EA").pattern: 1, replay("BA").pattern: 1}
    for tab in (one, other):
        tab.says("#known", "It knows 2 moves.")
    assert saved(one) == {"normal": wanted}
    one.after(lambda: one.type("watch"), "result")
    one.says("#known", "It knows 4 moves.")
    one.page.keyboard.press("Escape")
    expect(one.page.locator(".moves li:has(.new)")).to_have_count(2)


def test_two_tabs_that_train_at_once_both_keep_all(open_tab):
    tabs = [open_tab("#make", stored=with_code(COUNTS_GAMES)) for _ in range(2)]
    tabs[1].after(lambda: tabs[1].type("vanishing"), "rules")
    for tab in tabs:
        tab.button("Train it")
    for tab in tabs:
        tab.says("#training", "Of its last 50")
        expect(tab.page.locator("#exams")).to_be_visible()
    games = {rules: sum(memory.values()) for rules, memory in saved(tabs[0]).items()}
    assert games == {"normal": 1000, "vanishing": 1000}


def test_training_stops_rather_than_write_over_what_another_tab_stored(open_tab):
    slow = COUNTS_GAMES + "    import time; time.sleep(0.02)\n"
    one, other = open_tab("#make", stored=with_code(slow)), open_tab("#make")
    one.button("Train it")
    other.says("#known", "It knows")
    other.button("Empty its memory", "Yes, empty it")
    one.notices("The training stopped")
    assert saved(one) == {}


def test_a_memory_that_two_players_wrote_in_is_in_doubt_for_both(trained):
    tab = trained
    tab.button("Python")
    tab.write(COUNTS_GAMES.replace("memory.get(key, 0) + 1", "7"))
    train(tab, "random")
    tab.button("Cards")
    tab.says(".doubt", "has changed since it learned")
    tab.says(".room", "has changed since this training")


def test_a_table_in_the_editor_is_no_hidden_memory_and_replaces_one_only_if_asked(trained):
    tab = trained
    tab.button("Python")
    tab.paste(COUNTS_GAMES + "# learned normal [[3,7]]\n")
    tab.says("dialog", "Replace its memory?")
    tab.page.keyboard.press("Escape")
    tab.says(".findings", "do nothing in the editor")
    assert saved(tab) == KNOWN
    tab.button("Move them into its memory", "Yes, replace it")
    assert saved(tab) == {"normal": {3: 7}} and tab.code() == COUNTS_GAMES
    load(tab, COUNTS_GAMES.replace("+ 1", "+ 2"), "Yes, replace it")
    tab.notices("keeps the memory that it had")


def test_a_trained_file_loads_as_cards_and_the_test_and_a_hand_in_leave_it_unchanged(trained):
    tab = trained
    expect(tab.laid_cards()).to_have_count(5)
    tab.button("Test it")
    tab.says("#verdict", "Score")
    with_memory = tab.page.inner_text("#verdict").split()[1]
    assert tab.save("Hand it in").path().read_text() == TRAINED
    tab.notices(f"It has the {COUNT} moves that your player knows")
    tab.button("Empty its memory", "Yes, empty it")
    tab.says(".room", "Your player has changed since. Test it again")
    assert tab.save("Save mine.py").path().read_text() == FIVE_CARDS
    tab.button("Test it")
    tab.says("#verdict", f"Before: {with_memory}")
    assert int(tab.page.inner_text("#verdict").split()[1]) < int(with_memory)


def test_a_memory_is_never_dropped_or_kept_in_silence(trained):
    tab, doubt = trained, trained.page.locator(".doubt")
    tab.button("Edit this Python")
    tab.says(".editor", "after_game")
    expect(doubt).to_have_count(0)
    tab.button("Cards", "Add Centre")
    tab.says(".doubt", "has changed since it learned")
    tab.save("Hand it in")
    tab.notices("has changed since it learned")
    tab.button("Keep its memory")
    expect(doubt).to_have_count(0)
    tab.write(FIRST_FREE)
    tab.says(".doubt", "does not use this memory")
    assert tab.save("Save mine.py").path().read_text() == FIRST_FREE
    tab.button("Cards", "Empty its memory", "Yes, empty it", "Undo")
    assert saved(tab) == KNOWN
    load(tab, COUNTS_GAMES + "# learned normal [[16,7]]\n", "Yes, replace it")
    assert saved(tab) == {"normal": {16: 7}}
    tab.button("Undo")
    assert saved(tab) == KNOWN
    tab.button("Forget", "Yes, forget")
    assert saved(tab) == KNOWN
    tab.who("Add a name", name="Ben")
    expect(tab.page.locator("#known")).to_have_count(0)
    tab.who("Anna")
    tab.who("Start fresh", "Yes, start fresh")
    assert not [key for key in tab.stored() if "learned" in key]


def test_a_pasted_memory_is_kept_its_text_stays_text_and_a_damaged_file_changes_nothing(open_tab):
    tab = open_tab("#make")
    tab.paste(COUNTS_GAMES + '# learned normal [[16,"<img src=x>"],[513,1]]\n')
    tab.says(".moves", "<img src=x>")
    tab.says(".room", "One key is not drawn")
    assert tab.code() == COUNTS_GAMES and not tab.page.locator("img").count()
    before = tab.stored()
    tab.drop("header", "cut.py", TRAINED[:-9])
    tab.notices("Nothing was loaded. cut.py, line 61: this `# learned` line is damaged")
    assert tab.stored() == before


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("memory[1] = 0.5", "its memory cannot be kept: the value 0.5 is neither"),
        ("memory[my_moves[0].moves] = 1", "is not a pattern"),
        ("memory.update({len(memory) + n: 0 for n in range(20)})", "and the most is 10,000"),
        ("memory[1] += 1", "That key is not there yet"),
    ],
)
def test_a_memory_that_cannot_be_kept_and_a_mistake_get_plain_words(open_tab, line, said):
    code = f"{FIRST_FREE}memory = {{}}\ndef after_game(my_moves, ending):\n    {line}\n"
    tab = open_tab("#make", stored=with_code(code))
    tab.button("Train it")
    tab.says(".room", said)
    if "most" not in said:
        tab.button("Play against it")
        tab.finish_game(lambda position: position.free_squares()[-1])
        tab.notices(said)
        assert not [key for key in tab.stored() if "learned" in key]


def test_the_editor_knows_the_new_names_and_their_near_misses(open_tab):
    tab = open_tab("#make", stored=with_code(COUNTS_GAMES.replace("after_game", "afterGame")))
    tab.says(".findings", "line 5: `afterGame` is never called")
    expect(tab.find("Train it")).to_have_count(0)
    tab.save("Hand it in")
    tab.notices("But look at line 5: `afterGame` is never called")
    for typed, whole in [
        ("position.pat", "position.pattern"),
        ("mem", "memory = {}"),
        ("def aft", "def after_game(my_moves, ending):"),
    ]:
        tab.write("")
        tab.page.keyboard.type(typed)
        tab.page.get_by_role("option", name=whole.removeprefix("position.")).click()
        assert tab.code() == whole
        tab.says(".writing > :last-child", whole)


def test_stop_keeps_what_was_learned_and_emptying_ends_the_training(open_tab):
    slow = COUNTS_GAMES + "    import time; time.sleep(0.02)\n"
    tab = open_tab("#make", stored=with_code(slow))
    tab.button("Train it")
    tab.says("#known", "It knows")
    tab.button("Stop")
    tab.says("#training", "Stopped after")
    games = int(re.findall(r"\d+", tab.page.inner_text("#training"))[0])
    assert 0 <= sum(saved(tab)["normal"].values()) - games < 50
    with tab.page.expect_worker() as training:
        tab.button("Train it")
    with training.value.expect_event("close"):
        tab.button("Empty its memory", "Yes, empty it")
    assert saved(tab) == {}


def test_the_exam_is_of_the_trained_player_even_if_its_memory_cannot_be_kept(open_tab):
    tab = open_tab("#make", stored=with_code(THREE_CARDS.replace("memory", "table")))
    train(tab, "minimax")
    tab.says(".room", "its memory cannot be kept")
    losses = tab.page.locator("#exams tr", has_text="minimax").locator("td").last
    expect(losses).to_have_text(re.compile(r"^1?\d(\.5)?%$"), timeout=120_000)


def test_a_player_trained_here_plays_and_learns_on_a_macropad(open_tab, tmp_path):
    need(UF2)
    tab = open_tab("#make", stored=CARDS)
    train(tab, "casual")
    check_on_a_macropad(tab.save("Save mine.py").path().read_bytes(), tmp_path)


def test_on_a_phone_the_curve_stays_in_view_while_the_memory_grows(open_tab):
    tab = open_tab("#make", stored=CARDS, **PHONE)
    tab.button("Teach it")
    expect(tab.find("Train it")).to_be_in_viewport()
    tab.page.evaluate("scrollBy(0, 100)")
    train(tab, "random")
    tab.says("#known", "It knows")
    expect(tab.page.locator("#training")).to_be_in_viewport()


def test_a_learner_that_remembers_nothing_is_told_so_and_again_at_the_hand_in(open_tab):
    tab = open_tab("#make", stored=with_code(COUNTS_GAMES.replace("memory[key] = ", "")))
    train(tab, "random")
    tab.says(".room", "It remembered nothing")
    tab.save("Hand it in")
    tab.notices("it has learned nothing")


def test_a_mistake_names_a_memory_that_other_code_learned_and_goes_with_it(trained):
    trained.write(COUNTS_GAMES)
    trained.button("Train it")
    trained.says(".findings", "learned by other code")
    trained.page.get_by_role("button", name="Empty its memory").first.click()
    trained.button("Yes, empty it")
    expect(trained.page.locator(".mistake")).to_have_count(0)


def test_menace_trains_and_shows_its_beads(open_tab):
    tab = open_tab("#make", stored=with_code((ROOT / "docs/examples/menace.py").read_text()))
    train(tab, "random")
    expect(tab.page.locator(".moves bdi").first).to_have_text(re.compile(r"^\d+$"))


def test_what_the_page_with_a_players_memory_stored_opens_whole(open_tab):
    stored = json.loads((SAMPLES / "page-v3.json").read_text())
    broken = {"tictactoe learned normal 3": "{", "tictactoe learned chess 1": "[1, 1]"}
    tab = open_tab("#make", stored=stored | broken)
    tab.is_chosen("Cards", "Read aloud")
    expect(tab.page.locator(".doubt")).to_have_count(0)
    assert saved(tab) == {"normal": {16: "tied", 514: "lost"}, "vanishing": {1_000_005: "won"}}
    tab.enter("Build one")
    tab.is_chosen("Pico W", "Plain switches")


def test_the_exam_says_how_far_it_is_and_whether_it_was_cut_short(open_tab):
    tab = open_tab("#make", HOLD_THIRD_EXAM, with_code(COUNTS_GAMES))
    train(tab, "random")
    expect(tab.page.locator("#exams tbody tr")).to_have_count(2)
    tab.says("#examining", "Testing 3 of 8")
    tab.button("End the games")
    tab.says("#examining", "The test did not finish.")
