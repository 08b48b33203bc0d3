"""How it learns."""

import re

from playwright.sync_api import expect

from dev.browser import console_lines
from support.rig import NORMAL_FACTS, VANISHING_FACTS
from support.tab import EDGE, to_win
from tictactoe.common.memory.backup import write_backup
from tictactoe.common.memory.names import names_of

WON_BY_LUCK = {f"tictactoe fact normal won {EDGE}": "1"}
# After two calls, each waits for `goOn`.
HOLD_TRAINING = """{
  const post = Worker.prototype.postMessage;
  window.calls = 0;
  Worker.prototype.postMessage = function (message) {
    if (message.name === "train" && ++calls > 2) window.goOn = () => post.call(this, message);
    else post.call(this, message);
  };
}"""


def decided(tab):
    return tab.page.locator(".steps [aria-current]")


def squares(tab):
    return [each.get_attribute("aria-label") for each in tab.page.locator(".as-played li").all()]


def test_a_trick_is_shown_on_its_move_and_is_why_it_goes_elsewhere(open_tab):
    tab = open_tab("#learn", stored=WON_BY_LUCK)
    game = tab.finish_game(to_win)
    expect(decided(tab)).to_contain_text("Must I block?")
    tab.button("Move 2")
    expect(decided(tab)).to_have_text("Did I win here before?Yes: B, D, F or H")
    assert f"{game.moves[1]}: its move: won" in squares(tab) and "E: X" in squares(tab)
    taught = tab.page.locator(".taught li")
    expect(taught).to_have_text(["Move 2lost"])
    expect(taught.get_by_role("img")).to_have_accessible_name(
        f"X on E, O on {game.moves[1]}. The move is {game.moves[1]}"
    )
    for _ in range(2):
        tab.says("#known", "It knows 1 move.")
        expect(tab.page.locator("#known ~ div li")).to_have_text(["lostwonnewest"])
        tab.reload()
    tab.says("#tip", "Your turn")
    tab.move("E")
    tab.says(".steps .narrowed", "Did I lose here before?Yes: so not B, D, F or H")
    expect(decided(tab)).to_have_text("Is there a move I never tried?Yes: A, C, G or I")
    assert [name for name in squares(tab) if "lost" in name] == [f"{at}: lost" for at in "BDFH"]
    tab.after(lambda: tab.button("New game"), "game X=human O=learner")
    tab.page.get_by_role("combobox", name="Rules").select_option("vanishing")
    tab.says("#known", "It knows 0 moves under these rules, and 1 move under others.")


def test_a_full_memory_is_counted_in_moves_and_no_loss_is_left_out(open_tab):
    stored = {f"tictactoe fact {name}": "1" for name in names_of(NORMAL_FACTS | VANISHING_FACTS)}
    tab = open_tab("#learn", stored=stored)
    tab.says("#known", "It knows 141 moves under these rules, and 2,444 moves under others.")
    while (more := tab.page.get_by_role("button", name="Show all")).count():
        more.first.click()
    expect(tab.page.locator("#known ~ div li")).to_have_count(141)
    expect(tab.page.locator("#known ~ div .lost")).to_have_count(49)
    tab.page.get_by_role("combobox", name="Rules").select_option("vanishing")
    tab.says("#known", "It knows 2,444 moves")
    grids = tab.page.locator(".small-grid").evaluate_all("all => all.map((it) => it.innerHTML)")
    assert len(set(grids)) == len(grids) > 100
    tab.after(lambda: tab.page.keyboard.press("e"), "X E")


def test_the_curve_draws_the_wins_and_the_losses_that_the_words_give(open_tab):
    tab = open_tab("#learn")
    tab.button("Train a copy")
    tab.says("#training", "Of its last 50")
    said = re.findall(r"won (\d+) and lost (\d+)", tab.page.inner_text("#training"))
    for ending, counts in zip(("won", "lost"), zip(*said)):
        points = tab.page.locator(f"polyline.{ending}").get_attribute("points").split()
        games = [(100 - float(point.split(",")[1])) / 2 for point in points]
        assert len(games) == 20 and [games[0], games[-1]] == list(map(int, counts))
    # By its last games the learner hardly ever loses, though it still ties many.
    assert games[-1] <= 5


def test_a_trained_copy_leaves_the_childs_learner_alone_until_it_is_kept(open_tab):
    tab = open_tab("#learn", stored=WON_BY_LUCK)
    tab.button("Train a copy")
    tab.says("#training", "Of its last 50")
    tab.says("#known", "It knows 1 move.")
    tab.button("Play the copy")
    assert int(tab.after(lambda: tab.type("progress"), "progress").rpartition("=")[2]) > 50
    tab.after(lambda: tab.type("level 1"), "puzzle 1.1")
    tab.solve()
    tab.enter("Puzzles")
    assert tab.saved_facts() == {("won", EDGE), ("star", 0)}
    tab.enter("How it learns")
    assert tab.after(lambda: tab.type("progress"), "progress").endswith("facts=1")
    tab.button("Keep the copy")
    tab.says("dialog", "few tricks to find")
    tab.button("Yes, keep it")
    assert len(tab.saved_facts()) > 50


def test_training_ends_at_stop_and_at_forgetting(open_tab):
    tab = open_tab("#learn", HOLD_TRAINING)
    tab.button("Train a copy")
    tab.page.wait_for_function("() => window.goOn")
    tab.button("Stop")
    tab.says("#training", "Stopped after 100 games")
    with tab.page.expect_worker() as training:
        tab.button("Train a copy")
    tab.page.wait_for_function("() => window.calls === 4")
    tab.type("memory forget yes")
    tab.notices("forgotten everything")
    with training.value.expect_event("close"):
        tab.page.evaluate("goOn()")
    assert tab.page.evaluate("calls") == 4
    assert not tab.page.locator(".curve, #training").count()
    tab.says("#known", "nothing yet")


def test_an_opponent_chosen_just_after_a_lucky_classic_is_the_one_that_plays(open_tab):
    tab = open_tab("#learn")
    menu = tab.page.get_by_role("combobox", name="Opponent").element_handle()
    both_at_once = """(button, menu) => {
      button.click();
      menu.value = "perfect";
      menu.dispatchEvent(new Event("change"));
    }"""
    tab.find("A lucky classic").evaluate(both_at_once, menu)
    tab.hears("game X=human O=classic")
    expect(console_lines(tab.page).filter(has_text="game X=").last).to_contain_text("O=perfect")


def test_a_lucky_classic_repeats_its_bad_move_and_forgetting_it_costs_the_child_nothing(open_tab):
    stored = {"tictactoe rules": "vanishing", "tictactoe fact stars star 5": "1"}
    tab = open_tab("#learn", stored=stored | {"tictactoe level": "7"})
    tab.after(lambda: tab.button("A lucky classic"), "game X=human O=classic")
    for opponent in ("classic", "classic", "learner"):
        menu = tab.page.get_by_role("combobox", name="Opponent")
        tab.after(lambda: menu.select_option(opponent), "turn X")  # noqa: B023
        game = tab.finish_game(to_win)
        assert game.moves[1] in "BDFH" and game.result == "X"
        tab.says(".room", "classic does not remember" if opponent == "classic" else "this move")
    tab.type("memory forget yes")
    tab.notices("Only the copy forgot")
    assert tab.after(lambda: tab.type("puzzles"), "stars").startswith("stars 1")
    expect(tab.find("Stop playing the copy")).to_have_count(0)
    assert tab.saved_facts() == {("star", 5)}
    tab.enter("Play")
    tab.is_chosen("vanishing", "fair")
    expect(tab.find("fair")).to_contain_text("level 7")


def test_the_lucky_copys_question_goes_once_it_is_answered(open_tab):
    tab = open_tab("#learn")
    tab.after(lambda: tab.button("A lucky classic"), "game X=human O=classic")
    tab.says(".copy", "will it make that move again?")
    tab.finish_game(to_win)
    tab.says(".copy", "The toy still has the copy’s memory")
    menu = tab.page.get_by_role("combobox", name="Opponent")
    tab.after(lambda: menu.select_option("learner"), "game X=human O=learner")
    tab.says(".copy", "The toy still has the copy’s memory")
    tab.button("Stop playing the copy")
    tab.says("#known", "The toy’s learner knows nothing yet.")


def test_nothing_that_it_says_outlasts_its_opponent_or_its_rules(open_tab):
    tab = open_tab()
    tab.finish_game(to_win)
    tab.after(lambda: tab.enter("How it learns"), "game X=human O=learner")
    headings = tab.page.get_by_role("heading", level=2)
    expect(headings).to_have_text(["Try a copy"])
    tab.button("Train a copy")
    tab.button("Play the copy")
    tab.hears("game X=human O=learner", 2)
    tab.finish_game(to_win)
    tab.says(".room", "What did that game teach it?")
    tab.page.get_by_role("combobox", name="Opponent").select_option("random")
    tab.says(".copy", "The toy still has the copy’s memory")
    tab.type("vanishing")
    expect(headings).to_have_text(["Try a copy"])
    expect(tab.page.locator(".copy, .curve")).to_have_count(0)


def test_the_screen_counts_the_tricks_that_are_loaded_after_a_game(open_tab):
    tab = open_tab("#learn")
    tab.finish_game(lambda position: position.free_squares()[0])
    tab.says("#tip", "Press any key")
    backup = write_backup(NORMAL_FACTS)
    tab.load("Load my work", {"name": "all.txt", "mimeType": "text/plain", "buffer": backup})
    tab.says("#screen", "Tricks you found: 49")
