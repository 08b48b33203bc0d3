"""One press does one thing, whether it is a mouse's or a small child's finger's."""

import pytest
from playwright.sync_api import expect

from support.tab import PHONE, SIDEWAYS

# The page's clock stands still, so that a busy machine cannot stretch the time between two presses.
STOP_THE_CLOCK = (
    "window.later = 0; { const now = performance.now(); performance.now = () => now + later }"
)
ADA = {"tictactoe name": "Ada", "tictactoe #b name": "Ben", "tictactoe fact stars star 0": "1"}


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    """Presses with a finger if the device has a touch screen, and else with the mouse."""

    def __init__(self, tab):
        self.page = tab.page
        self.has_touch = tab.page.evaluate("navigator.maxTouchPoints > 0")

    def press(self, point, count=1):
        if self.has_touch:
            self.page.touchscreen.tap(*point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)

    def press_twice(self, control, ms=450, meanwhile=lambda point: None):
        point = middle_of(control)
        self.page.evaluate(f"() => {{ {STOP_THE_CLOCK} }}")
        self.press(point)
        meanwhile(point)
        self.page.evaluate(f"later = {ms}")
        self.press(point, count=2)
        self.page.evaluate("delete performance.now")


@pytest.fixture(params=[{}, PHONE], ids=["mouse", "finger"])
def tab(open_tab, request):
    return open_tab(stored=ADA, hasty=True, **request.param)


def settle(tab):
    """Waits until the toy has dealt with every press so far."""
    tab.after(lambda: tab.type("sound"), "speaker")


def put_under(tab, name):
    """Returns a function that moves that control to a point, as an unlucky layout would."""
    move = """(control, [x, y]) => {
      const box = control.getBoundingClientRect();
      control.style.transform = `translate(${x - box.x - 20}px, ${y - box.y - 20}px)`;
      control.style.zIndex = 9;
      control.closest("dialog")?.style.setProperty("overflow", "visible");
      if (!control.contains(document.elementFromPoint(x, y))) throw new Error("It is not there.");
    }"""
    return lambda point: tab.find(name).evaluate(move, point)


@pytest.mark.parametrize(("ms", "is_answered"), [(450, False), (550, True)])
def test_a_question_takes_no_answer_under_the_finger_for_half_a_second(tab, ms, is_answered):
    tab.who()
    Hand(tab).press_twice(tab.find("Remove this name"), ms, put_under(tab, "Yes, remove it"))
    assert ("tictactoe name" not in tab.stored()) == is_answered


@pytest.mark.parametrize("name", ["Close", "Ben"])
def test_a_double_press_does_not_fall_through_a_dialog(tab, name):
    tab.who()
    Hand(tab).press_twice(tab.find(name), meanwhile=put_under(tab, "perfect"))
    tab.is_chosen("fair")
    settle(tab)
    assert not tab.lines("X ") and not [key for key in tab.stored() if "opponent" in key]


def test_a_double_press_on_a_key_is_one(tab):
    tab.after(lambda: tab.page.keyboard.press("Escape"), "menu")
    Hand(tab).press_twice(tab.key("A"))
    settle(tab)
    assert len(tab.lines("game")) == 2 and not tab.lines("X ")


def test_a_double_press_removes_one_card_and_steps_twice_through_a_replay(open_tab):
    tab = open_tab("#make", stored={"tictactoe cards": "win block centre"}, hasty=True)
    Hand(tab).press_twice(tab.find("Remove Win"))
    expect(tab.laid_cards()).to_have_text(["Block", "Centre"])
    tab.says(".replay", "Move 7 of 7")
    Hand(tab).press_twice(tab.find("The move before"))
    tab.says(".replay", "Move 5 of 7")


def test_a_burst_of_taps_is_one_press(open_tab):
    tab = open_tab("#make", stored={"tictactoe cards": "win block centre"}, hasty=True, **PHONE)
    point = middle_of(tab.find("Remove Win"))
    tab.page.evaluate(f"() => {{ {STOP_THE_CLOCK} }}")
    for ms in (0, 300, 600, 900):
        tab.page.evaluate(f"later = {ms}")
        Hand(tab).press(point)
    expect(tab.laid_cards()).to_have_text(["Block", "Centre"])


def test_a_tap_on_what_is_already_chosen_leaves_the_game_alone(open_tab):
    tab = open_tab()
    tab.move("E")
    tab.button("fair", "normal")
    settle(tab)
    assert len(tab.lines("game")) == 1


def test_a_double_tap_on_an_opponent_scrolls_to_the_toy_and_plays_no_key(open_tab):
    tab = open_tab(hasty=True, **PHONE)
    tab.page.evaluate("scrollTo(0, 9999)")
    is_on_a_key = "([x, y]) => document.elementFromPoint(x, y).matches('.nine .key')"
    landed = []
    Hand(tab).press_twice(
        tab.find("classic"), meanwhile=lambda at: landed.append(tab.page.evaluate(is_on_a_key, at))
    )
    settle(tab)
    assert landed == [True] and tab.lines("game", "X ")[1:] == ["game X=human O=classic"]


def test_neither_a_double_click_nor_space_stops_training(open_tab):
    tab = open_tab("#learn", hasty=True)
    tab.after(lambda: tab.type("menu b eabcdfh"), "result")
    tab.says("#tip", "Press any key")
    Hand(tab).press_twice(tab.find("Train a copy"))
    tab.after(lambda: tab.page.keyboard.press("Space"), "game")
    tab.says("#training", "Of its last 50")


def test_a_held_enter_does_not_answer_its_own_question(tab):
    tab.find("Forget").focus()
    for _ in range(2):
        tab.page.keyboard.down("Enter")
    expect(tab.find("No, go back")).to_be_focused()
    tab.page.keyboard.up("Enter")
    tab.page.keyboard.press("Escape")
    expect(tab.find("Forget")).to_be_focused()


class Fingers:
    def __init__(self, tab):
        self.device, self.down = tab.page.context.new_cdp_session(tab.page), {}

    def _send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self.device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def put(self, point, finger=0):
        self.down[finger] = point
        self._send("touchStart", self.down)

    def slide(self, right, up, finger=0):
        x, y = self.down[finger]
        for step in range(1, 11):
            self.down[finger] = x + right * step / 10, y - up * step / 10
            self._send("touchMove", self.down)

    def lift(self, finger=0):
        self._send("touchEnd", {finger: self.down.pop(finger)})


@pytest.fixture
def friends(open_tab):
    tab = open_tab(**PHONE)
    tab.after(lambda: tab.type("friends"), "game X=human O=human")
    return tab


def test_a_finger_plays_as_it_lifts_however_long_it_rests_and_never_if_it_scrolls(friends):
    tab, fingers = friends, Fingers(friends)
    for letter, rest_ms, right, up in (("A", 0, 25, 0), ("B", 2500, 0, 8), ("H", 1200, 0, 200)):
        fingers.put(middle_of(tab.key(letter)))
        tab.page.wait_for_timeout(rest_ms)  # The time is the input here.
        fingers.slide(right, up)
        fingers.lift()
    settle(tab)
    assert tab.lines("X ", "O ", "taken") == ["X A", "O B"] and tab.page.evaluate("scrollY") > 100


@pytest.mark.parametrize("is_on_a_key", [False, True])
def test_keys_and_buttons_work_while_a_thumb_rests_and_it_plays_nothing(friends, is_on_a_key):
    tab, fingers = friends, Fingers(friends)
    fingers.put(middle_of(tab.key("G")) if is_on_a_key else (5, 300), finger=1)
    for control, line in ((tab.key("A"), "X A"), (tab.key("E"), "O E"), (tab.find("Sound"), "sp")):
        fingers.put(middle_of(control))
        tab.after(fingers.lift, line)
    fingers.lift(1)
    settle(tab)
    assert tab.lines("X ", "O ", "taken") == ["X A", "O E"]


def test_in_the_menu_a_finger_can_hold_a_key(open_tab):
    tab = open_tab(stored={"tictactoe opponent": "perfect"}, **SIDEWAYS)
    tab.after(lambda: tab.key("J").tap(), "menu")
    fingers = Fingers(tab)
    fingers.put(middle_of(tab.key("D")))
    tab.page.wait_for_timeout(900)
    fingers.slide(0, 40)
    fingers.lift()
    settle(tab)
    assert tab.lines("menu")[-1] == "menu perfect"
    tab.after(lambda: fingers.put(middle_of(tab.key("F"))), "menu fair")
    fingers.lift()
    settle(tab)
    assert tab.lines("menu")[-1] == "menu fair"
