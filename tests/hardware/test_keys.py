"""The keys: bounce, taps while the loop is busy, and the wrap of the tick count."""

import pytest

from support.rig import KEYS, MACROPAD, NO_PAUSE, Rig
from tictactoe.common.virtual.chip import TICKS_PERIOD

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
    """Returns a rig in a two-player game that starts at that moment."""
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
        rig.press("E", hold=3, gap=30)
    assert rig.moves() == ""


def test_a_contact_that_opens_for_8_ms_under_a_finger_is_still_one_press(rig):
    rig.press("EEE", hold=60, gap=8)
    assert rig.moves() == "E" and not rig.said("taken")


def test_a_contact_that_opens_just_after_it_closed_is_still_one_press(rig):
    rig.press("E", hold=6, gap=8)
    rig.press("E")
    assert rig.moves() == "E" and not rig.said("taken")


def test_a_worn_contact_is_still_one_press_after_another_key_has_come_and_gone(rig):
    rig.set_key("E", True)
    rig.run(100)
    rig.press("A")
    rig.set_key("E", False)
    rig.run(8)
    rig.press("E")
    assert rig.moves() == "EA" and not rig.said("taken")


def test_a_release_counts_10_to_15_ms_after_keypad_reports_it(rig):
    gestures = rig.interpreter.modules["__main__"].loop.toy.gestures
    for key in "EEAAB":
        rig.press(key, hold=60, gap=0)
        reported_at = rig.chip.now + 5
        rig.run_until(lambda end=reported_at + 50: not any(gestures.down) or rig.chip.now > end)
        assert 10 <= rig.chip.now - reported_at <= 15


def test_after_a_short_tap_in_slow_passes_the_release_takes_only_three_passes(rig):
    gestures = rig.interpreter.modules["__main__"].loop.toy.gestures
    rig.shortest_sleep_ms = 20
    rig.set_key("E", True)
    rig.stall(10)
    rig.run(20)
    rig.set_key("E", False)
    rig.stall(10)
    rig.run(60)
    assert rig.moves() == "E" and not any(gestures.down)


def taps_in_a_stall(rig, keys, hold=40, gap=40):
    for key in keys:
        rig.set_key(key, True)
        rig.stall(hold)
        rig.set_key(key, False)
        rig.stall(gap)


def test_no_tap_is_lost_while_the_loop_is_busy(rig):
    taps_in_a_stall(rig, "EABC")
    rig.run(20)
    assert rig.moves() == "EABC"


def test_a_bounce_and_a_second_tap_are_told_apart_in_a_stall(rig):
    taps_in_a_stall(rig, "EE", gap=8)
    taps_in_a_stall(rig, "AA", gap=20)
    rig.run(20)
    assert rig.moves() == "EA" and rig.said("taken") == ["taken A"]


@pytest.mark.parametrize("taps_before", ["", "E"], ids=["first press", "pressed before"])
def test_a_contact_that_is_open_as_a_stall_ends_is_still_one_press(rig, taps_before):
    rig.press(taps_before, gap=8)  # The stall begins while this release is held back.
    taps_in_a_stall(rig, "E", gap=6)
    rig.run(2)
    rig.press("E")
    assert rig.moves() == "E" and not rig.said("taken")


@pytest.mark.parametrize(("held_ms", "is_hold"), [(100, False), (1980, False), (2020, True)])
@pytest.mark.parametrize("is_press_seen", [True, False])
def test_a_hold_is_timed_by_its_edges_and_not_by_the_stall(rig, is_press_seen, held_ms, is_hold):
    rig.set_key("E", True)
    (rig.run if is_press_seen else rig.stall)(20)
    rig.stall(held_ms - 20)
    rig.set_key("E", False)
    rig.stall(3000)
    rig.run(50)
    assert rig.console[-1] == ("menu learner" if is_hold else "turn O")


def test_taps_on_the_grid_and_the_bottom_row_keep_their_order():
    rig = Rig(board_id=MACROPAD)
    taps_in_a_stall(rig, "BJDB")
    rig.run(20)
    assert [line[:4] for line in rig.said("menu", "game")[1:]] == ["game", "menu", "menu", "game"]


def test_a_full_queue_drops_the_later_taps_and_leaves_no_key_stuck(wiring):
    rig = Rig(wiring)
    rig.set_key("H", True)
    rig.run(100)
    taps_in_a_stall(rig, "DE" * 20, hold=10, gap=10)
    rig.set_key("H", False)
    rig.stall(20)
    rig.run(3000)
    assert len(rig.said("menu random", "menu classic")) == 32 and not rig.said("speaker")
    rig.press("G", hold=5100)  # A key that was thought to be down would cancel this.
    assert rig.console[-1].startswith("forget?")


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
    rig.type("menu")
    start = rig.chip.now + 5  # when `keypad` is sure of the press
    rig.press("C")
    rig.wait_for("X E")
    assert 400 <= rig.chip.now - start <= 404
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
