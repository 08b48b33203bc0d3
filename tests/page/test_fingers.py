"""Fingers, mice and keyboards, on screens of every size."""

import pytest
from playwright.sync_api import expect

from support.folders import SAMPLES
from support.rig import KEYS
from support.tab import PHONE, SIDEWAYS, to_win

SCREENS = [(320, 568), (568, 320), (667, 375), (844, 390), (1280, 500), (768, 1024), (1024, 768),
           (1366, 657), (1920, 1080)]  # fmt: skip
FULL = "Storage.prototype.setItem = () => { throw new Error('full') }"
TOO_SMALL = """() => [...document.querySelectorAll("#page *")].flatMap((each) => {
  const { width, height } = each.getBoundingClientRect();
  if (!each.checkVisibility()) return [];
  const hasText = each.firstChild?.nodeType === Node.TEXT_NODE;
  const isTiny = hasText && parseFloat(getComputedStyle(each).fontSize) < 12;
  const isFiddly = each.matches("button, a, select") && Math.min(width, height) < 44;
  const isCut = each.matches("#tip, .key") && each.scrollHeight > each.clientHeight + 2;
  return isTiny || isFiddly || isCut ? [each.outerHTML] : [];
})"""


def test_holds_by_the_mouse_and_by_the_keyboard(tab):
    tab.page.keyboard.press("Escape")
    tab.keys_say(F="ranked, hold: fair ✓")
    tab.click("F")
    tab.keys_say(F="ranked, chosen, hold: fair")
    tab.after(lambda: tab.key("F").click(delay=2400), "menu fair")
    tab.key("I").focus()
    tab.page.keyboard.down("Space")
    tab.hears("stars 0")
    tab.page.keyboard.up("Space")
    tab.key("A").dispatch_event("click")  # as a screen reader does
    tab.hears("puzzle 1.1")


def test_any_key_takes_in_space_and_enter_and_other_alphabets_work(tab):
    tab.enter("How it learns")
    for any_key in ("Space", "Enter", "z", "k", "l"):
        tab.after(lambda: tab.type("menu b eabcdfh"), "result")
        tab.says("#tip", "Press any key")
        tab.after(lambda any_key=any_key: tab.page.keyboard.press(any_key), "game")
    tab.enter("Play")
    tab.button("Progress")
    tab.says("#tip", "Press any key to go back")
    tab.page.keyboard.press("Enter")
    tab.after(lambda: tab.type("friends"), "game X=human O=human")
    assert len(tab.lines("progress")) == 1
    # Russian, Greek, then a French digit. A French Q and Dvorak's full stop are no keys.
    for key, code in ("ф", "KeyA"), ("ε", "KeyE"), ("q", "KeyA"), (".", "KeyD"), ("é", "Digit2"):
        for kind in ("keydown", "keyup"):
            tab.page.dispatch_event("body", kind, {"key": key, "code": code})
    tab.hears("X B", 4)
    assert tab.moves() == "AEB" and not tab.lines("taken")


@pytest.mark.parametrize("script", ["", FULL], ids=["keeping", "warning"])
def test_on_every_screen_the_keys_and_the_tip_are_in_view_and_stay_put(open_tab, script):
    tab = open_tab(script=script)
    parts = tab.page.locator("#tip, .nine .key, .warning")
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        places = set()
        for words, line in (("vanishing", "menu"), ("b bhaci b", "taken"), ("puzzles", "stars")):
            tab.after(lambda words=words: tab.type(words), line)
            boxes = [tuple(each.bounding_box().values()) for each in parts.all()]
            places.add(tuple(boxes))
            assert tab.page.evaluate(TOO_SMALL) == [], (width, height, words)
        assert len(places) == 1 and len(boxes) == len(KEYS) + 1 + bool(script)
        for x, y, wide, high in boxes:
            assert min(x, y) >= 0 and x + wide <= width and y + high <= height, (width, height)


def test_on_the_smallest_phone_no_room_overflows_or_is_too_small(open_tab):
    tab = open_tab("#learn", viewport={"width": 320, "height": 568})
    tab.who("Add a name", name="W" * 24)
    tab.button("Train a copy")
    tab.button("Play the copy")
    tab.says("#tip", "Your turn")
    tab.move("E")
    for room in ("", "Play", "Puzzles", "Make a player", "League", "Build one"):
        if room:
            tab.enter(room)
        tab.unfold("Watch")
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
        assert tab.page.evaluate(TOO_SMALL) == []


def test_play_opens_on_a_few_choices(tab):
    shown = tab.page.locator("main").get_by_role("button").or_(tab.page.locator("main summary"))
    names = shown.filter(visible=True).evaluate_all(
        "all => all.filter((it) => !it.closest('#toy')).map((it) => it.ariaLabel ?? it.textContent)"
    )
    assert names == [
        *("fair", "classic", "learner", "perfect", "normal", "vanishing", "New game"),
        *("More", "For grown-ups"),
    ]
    tab.page.get_by_text("For grown-ups").click()
    expect(tab.page.locator(".grown-ups :is(a, button, summary)")).to_have_text(
        ["For grown-ups", "League", "Build one", "Forget", "Console"]
    )


@pytest.mark.parametrize("size", [(390, 664), (667, 375), (844, 340)], ids=str)
def test_on_a_phone_each_room_opens_on_its_first_step(open_tab, size):
    tab = open_tab(**PHONE | {"viewport": dict(zip(("width", "height"), size))})
    expect(tab.find("fair")).to_be_in_viewport(ratio=0.1)
    tab.enter("How it learns")
    expect(tab.page.locator(".first-step")).to_be_in_viewport(ratio=0.1)
    expect(tab.page.get_by_role("heading", level=2)).to_have_text(["Try a copy"])
    tab.button("A lucky classic")
    for part in (tab.find("Stop playing the copy"), tab.page.locator(".copy p"), tab.key("I")):
        expect(part).to_be_in_viewport(ratio=1)
    tab.enter("Make a player")
    expect(tab.page.locator(".card").first).to_be_in_viewport(ratio=0.99)
    tab.enter("Build one")
    expect(tab.page.get_by_role("img", name="A keypad")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(768, 1024), (820, 1180)], ids=str)
def test_on_an_upright_tablet_the_toy_and_the_cards_are_in_view_together(open_tab, size):
    tab = open_tab("#make", **PHONE | {"viewport": dict(zip(("width", "height"), size))})
    for part in ("#toy", ".goal", ".card >> nth=0"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert tab.page.evaluate(TOO_SMALL) == []


def test_on_an_upright_tablet_what_the_lesson_says_to_watch_is_in_view(open_tab):
    tablet = PHONE | {"viewport": {"width": 820, "height": 1180}}
    tab = open_tab("#make", stored={"tictactoe cards": "win block"}, **tablet)
    expect(tab.page.locator(".replay svg.small-grid")).to_be_in_viewport(ratio=0.5)
    tab.enter("How it learns")
    tab.finish_game(to_win)
    expect(tab.page.get_by_text("What did that game teach it?")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(390, 664), (820, 1180), (1366, 768)], ids=str)
def test_training_a_copy_brings_its_curve_and_its_buttons_into_view(open_tab, size):
    tab = open_tab("#learn", **PHONE | {"viewport": dict(zip(("width", "height"), size))})
    tab.find("Train a copy").evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    tab.button("Train a copy")
    for part in (tab.find("Play the copy"), tab.page.locator(".curve")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_on_a_sideways_phone_a_dialogs_answers_are_in_view(open_tab):
    names = {f"tictactoe #{number} name": f"Child {number}" for number in range(12)}
    tab = open_tab(stored=names, **SIDEWAYS)
    tab.who()
    expect(tab.find("Close")).to_be_in_viewport(ratio=1)
    tab.button("Start fresh")
    expect(tab.find("No, go back")).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_league_shows_a_long_name_and_its_trophy(open_tab):
    tab, name = open_tab("#league", **PHONE), "Maximiliane and Bartholomew the second.py"
    source = (SAMPLES / "five_cards.py").read_bytes()
    tab.load("Choose files", {"name": name, "mimeType": "text/plain", "buffer": source})
    tab.page.get_by_role("checkbox", name="random").check()
    tab.button("Start the league")
    tab.says(".winner", name)
    for part in (".winner bdi", ".winner .icon", ".winner td:last-child"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=1)
