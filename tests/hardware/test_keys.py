import pytest

from rig import KEYS, NO_PAUSE, Rig
from tictactoe.virtual.chip import TICKS_PERIOD

MATRIX = 'TTT_ROW_PINS = "GP2 GP3 GP4"\nTTT_COLUMN_PINS = "GP5 GP6 GP7"\n'
DAY = 24 * 3600 * 1000
MOMENTS = {
    "at once": 0,
    **{f"{lead} ms before the wrap": 65_000 - lead for lead in (150, 300, 700, 1200)},
    "after half of the ticks' period": TICKS_PERIOD // 2 + DAY,
    "after 60 days": 60 * DAY,
}


@pytest.fixture(params=["", MATRIX], ids=["direct", "matrix"])
def wiring(request):
    return request.param


@pytest.fixture(params=MOMENTS.values(), ids=MOMENTS)
def rig(request, wiring):
    """A two-player game that starts at that moment."""
    rig = Rig(wiring)
    rig.shortest_sleep_ms = max(1, min(request.param - rig.chip.now, DAY // 4))
    rig.run_until(lambda: rig.chip.now >= request.param)
    rig.shortest_sleep_ms = 1
    rig.press("GB")  # If it is asleep, G only wakes it.
    assert rig.console[-1] == "turn X"
    return rig


def test_chatter_on_press_and_release_gives_one_move(rig):
    for key in "EABC":
        rig.chatter(key, ends_down=True)
        rig.chatter(key, ends_down=False)
    assert rig.moves() == "EABC" and not rig.said("taken")


def test_a_glitch_is_no_press(rig):
    for _ in range(20):
        rig.press("E", hold=4, gap=30)
    assert rig.moves() == ""


def test_a_contact_that_opens_for_8_ms_under_a_finger_is_still_one_press(rig):
    rig.press("EEE", hold=60, gap=8)
    assert rig.moves() == "E" and not rig.said("taken")


def test_garbage_is_collected_after_each_press_and_never_before_its_light():
    rig, lit = Rig(), []
    rig.press("B")
    rig.interpreter.modules["gc"].collect = lambda: lit.append(rig.moves())
    rig.press("EAB")
    assert lit == ["E", "EA", "EAB"]
    rig.run(1200)
    assert len(lit) == 5
    rig.type("menu", ms=70)
    assert len(lit) == 6


@pytest.mark.parametrize("held_ms", [0, 700])
def test_bounce_on_the_last_move_starts_no_rematch(rig, held_ms):
    rig.press("EABCDF")
    rig.chatter("H", ends_down=True)
    rig.run(held_ms)
    rig.chatter("H", ends_down=False)
    rig.run(1500)
    assert rig.console[-1] == "result X EABCDFH"


@pytest.mark.parametrize("apart_ms", [0, 5, 30])
def test_two_keys_at_once_make_one_move(rig, apart_ms):
    rig.set_key("A", True)
    if apart_ms:
        rig.run(apart_ms)
    rig.press("I", hold=200)
    rig.set_key("A", False)
    rig.run(200)
    assert rig.moves() == "A"


def test_a_stuck_key_does_not_stop_the_others(rig):
    rig.set_key("I", True)
    rig.run(2500)
    rig.press("BEABCDFH")
    rig.run(3000)
    assert rig.console[-1] == "result X EABCDFH"


def test_pauses_and_sleep_keep_their_length(rig):
    rig.type("menu c", ms=1)
    rig.wait_for("game")
    start = rig.chip.now
    rig.wait_for("X E")
    assert 398 <= rig.chip.now - start <= 404
    rig.skip(120_000)
    assert any(map(any, rig.colors()))
    rig.skip(60_000)
    rig.run(30)
    assert not any(map(any, rig.colors()))


def test_every_pair_of_keys_in_turn(wiring):
    rig = Rig(wiring + NO_PAUSE)
    for first in KEYS:
        for second in KEYS.replace(first, ""):
            rig.type("menu b", ms=10)
            rig.press(first + second, hold=20, gap=20)
            assert rig.moves() == first + second
