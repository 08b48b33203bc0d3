"""Play and Puzzles, and the way between the rooms."""

import re

from playwright.sync_api import expect

from support.rig import FIRST_FREE
from support.tab import to_win

LISTENING = """{
  window.notes = [];
  const turn = AudioParam.prototype.setTargetAtTime;
  AudioParam.prototype.setTargetAtTime = function (volume, ...rest) {
    if (volume) notes.push(volume);
    return turn.call(this, volume, ...rest);
  };
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () { window.speaker = this; return resume.call(this); };
}"""


def test_the_first_tap_is_a_move_against_fair_even_before_the_toy_is_awake(open_tab):
    tab = open_tab(starts=False)
    tab.click("E")
    tab.hears("O ")
    assert tab.lines("game", "X ") == ["game X=human O=fair", "X E"]
    tab.is_chosen("fair", "normal", "Play X")
    expect(tab.page.locator("#needs")).to_have_count(0)


def test_whole_games_by_clicks_under_both_rules(tab):
    tab.button("Friends")
    tab.click("EA")
    tab.keys_say(E="X", A="O", B="free", J="menu", K="hint", L="not in use")
    tab.click("K")
    tab.says("#screen", "Try the bright key")
    expect(tab.key("E")).to_have_attribute("style", re.compile("--hue: 255 117 0; --level: 1"))
    tab.click("BCDFH")
    tab.says("#screen", "Orange wins!")
    tab.says("#tip", "X wins!Press any key to play again.")
    expect(tab.page.locator(".strokes path")).to_have_attribute("d", "M1 0 1 1 1 2")
    assert tab.page.locator(".confetti").count()
    tab.button("vanishing")
    tab.click("BHACIE")
    tab.keys_say(B="X, vanishes next", A="X, older", I="X, newest", E="O, newest")
    tab.click("GBH")
    assert tab.hears("result", 2) == "result X BHACIEGBH"
    tab.keys_say(I="X, play again", C="O, play again")


def test_every_job_of_the_menu_has_a_plain_button(tab):
    for name, line in [
        *[(each, f"game X=human O={each}") for each in ("random", "classic", "ranked", "mine")],
        ("perfect", "game X=human O=perfect"),
        ("learner", "game X=human O=learner"),
        ("Play O", "game X=learner O=human"),
        ("Watch", "game X=learner O=learner"),
        ("Friends", "game X=human O=human"),
        ("fair", "game X=human O=fair"),
        ("vanishing", "rules vanishing"),
        ("Progress", "progress facts=0"),
        ("Sound", "speaker off"),
        ("Menu", "menu fair"),
        ("turn the knob left", "menu random"),
    ]:
        tab.after(lambda name=name: tab.button(name), line)
    tab.type("memory add star 3 end")
    tab.button("Forget", "No, go back", "Forget")
    assert tab.saved_facts() == {("star", 3)}
    tab.button("Yes, forget")
    tab.notices("forgotten everything")
    assert tab.after(lambda: tab.type("puzzles"), "stars").startswith("stars 0")


def test_rooms_have_addresses_and_back_works_and_only_play_changes_the_saved_opponent(open_tab):
    tab = open_tab("#learn")
    assert tab.hears("game") == "game X=human O=learner"
    tab.after(lambda: tab.type("perfect"), "menu perfect")
    tab.after(lambda: tab.enter("Make a player"), "game X=human O=mine")
    tab.after(lambda: tab.enter("Puzzles"), "stars")
    tab.after(lambda: tab.enter("Play"), "game X=human O=fair")
    tab.click("JE")
    tab.hears("menu classic")
    tab.after(tab.page.go_back, "stars")
    assert tab.page.url.endswith("#puzzles") and tab.page.title().startswith("Puzzles")
    tab.click("J")
    tab.after(lambda: tab.enter("Puzzles"), "stars")
    tab.after(tab.page.go_forward, "game X=human O=classic")
    assert open_tab("#constructor").hears("game") == "game X=human O=classic"


def test_choices_outlast_a_reload_and_a_new_player(open_tab):
    tab = open_tab(stored={"tictactoe level": "0", "tictactoe best": "0"})
    while tab.finish_game(to_win).result != "X":
        tab.after(lambda: tab.button("Play X"), "turn X")
    tab.says("#tip", "You win!")
    tab.says("#screen", "Your best level yet!")
    tab.says("#tip", "Level 1 of 8")
    tab.keys_say(A="play again, 1", E="play again")  # The gauge is under no mark.
    tab.button("Sound", "vanishing", "ranked")
    tab.hears("game X=human O=ranked")
    for restart in (tab.reload, lambda: tab.button("Play against it")):
        tab.enter("Make a player")
        tab.write(FIRST_FREE)
        restart()
        tab.enter("Play")
        tab.is_chosen("ranked", "vanishing")
        expect(tab.find("fair")).to_contain_text("level 1 of 8")
        expect(tab.find("Sound").locator("svg")).to_have_attribute("data-icon", "sound off")
    tab.button("normal", "fair")
    assert tab.page.evaluate("localStorage['tictactoe best']") == "1"


def test_it_sounds_until_it_is_muted(open_tab):
    tab = open_tab(script=LISTENING)
    tab.button("Friends")
    tab.click("E")
    tab.page.wait_for_function("() => notes.length && speaker.state === 'running'")
    tab.after(lambda: tab.button("Sound"), "speaker off")
    tab.page.evaluate("notes.length = 0")
    tab.click("ABCDFH")
    tab.says("#tip", "Press any key")
    assert tab.page.evaluate("notes") == []


def test_a_star_is_drawn_and_outlasts_a_reload(open_tab):
    tab = open_tab("#puzzles")
    tab.keys_say(B="level 2, 0 of 9 stars")
    tab.click("D")
    assert tab.solve() == "solved 4.1 stars=1"
    tab.says("#tip", "You won a star!")
    stars = tab.page.get_by_role("img", name="Level 4: 1 of 9 stars").locator("svg")
    assert [each.get_attribute("data-icon") for each in stars.all()] == ["star"] + ["no star"] * 8
    tab.reload()
    tab.keys_say(D="level 4, 1 of 9 stars")


def test_the_console_shows_what_is_typed_and_takes_the_words_on_the_keys(tab):
    box = tab.page.get_by_role("textbox", name="console")
    expect(box).to_be_hidden()
    tab.page.get_by_text("For grown-ups").click()
    tab.page.get_by_text("Console").click()
    box.fill("<i>watch")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        box.dispatch_event("keydown", {"key": "Enter", **composing})
    assert not tab.lines(">")
    box.press("Enter")
    assert tab.hears(">") == "> <i>watch" and "type help" in tab.hears("error")
    for words, line in [
        ("Play O", "game X=fair O=human"),
        ("other rules", "rules vanishing"),
        ("level 2", "puzzle 2.1"),
        ("map", "stars"),
        ("watch", "game X=fair O=fair"),
    ]:
        tab.after(lambda words=words: tab.type(words), line)
