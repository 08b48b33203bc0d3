"""Fingers, mice and keyboards, on screens of every size."""

import pytest
from playwright.sync_api import expect

from support.rig import KEYS

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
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


def touch(tab, letter, ms=0, slide=0):
    box, device = tab.key(letter).bounding_box(), tab.page.context.new_cdp_session(tab.page)

    def send(kind, *ups):
        points = [{"x": box["x"] + 40, "y": box["y"] + 40 - up} for up in ups]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", 0)
    for up in range(20, slide, 20):
        send("touchMove", up)
    tab.page.wait_for_timeout(ms)
    send("touchEnd")


def test_a_finger_taps_rests_holds_and_swipes(open_tab):
    tab = open_tab(**PHONE)
    tab.type("friends")
    tab.hears("game X=human O=human")
    touch(tab, "A")
    touch(tab, "B", ms=700)
    tab.hears("O B")
    touch(tab, "H", ms=700, slide=200)
    assert tab.page.evaluate("scrollY") > 100
    tab.page.evaluate("scrollTo(0, 0)")
    tab.after(lambda: touch(tab, "C", ms=3000), "menu")
    assert tab.lines("X ", "O ", "taken") == ["X A", "O B", "X C"]


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_a_double_click_is_one_press(open_tab, device):
    tab = open_tab(**device)
    for letter, line in (("A", "game"), ("J", "stars")):
        tab.after(lambda: tab.page.keyboard.press("Escape"), "menu")
        seen, box = len(tab.lines()), tab.key(letter).bounding_box()
        if device:
            for _ in range(2):
                tab.page.touchscreen.tap(box["x"] + 30, box["y"] + 30)
        else:
            tab.key(letter).dblclick()
        tab.after(lambda: tab.type("sound"), "speaker")
        heard = [each.split()[0] for each in tab.lines()[seen:]]
        assert line in heard and not {"X", "menu"} & set(heard)


def test_a_double_click_does_not_answer_its_own_question(tab):
    tab.button("Forget")
    box = tab.find("Yes, forget").bounding_box()
    tab.page.mouse.move(box["x"] + 20, box["y"] + 20)
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    tab.page.keyboard.press("Escape")
    expect(tab.find("Forget")).to_be_focused()
    assert tab.page.inner_text(".notice") == ""


def test_holds_by_the_mouse_and_by_the_keyboard(tab):
    tab.page.keyboard.press("Escape")
    tab.keys_say(F="fair, chosen, press: ranked")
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
    for any_key in ("Space", "Enter", "z"):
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
    for room in [None, *tab.page.get_by_role("link").all()]:
        if room:
            room.click()
            expect(room).to_have_attribute("aria-current", "page")
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
        assert tab.page.evaluate(TOO_SMALL) == []
