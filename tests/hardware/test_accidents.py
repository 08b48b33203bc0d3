"""Accidents: a toy in a bag, slow fingers, exceptions, and a host that stops reading."""

import random

import pytest

from support.rig import KEYS, NO_PAUSE, OFF, ORANGE, RED, WHITE, Rig, facts_in, flash_with, shades
from tictactoe.common.memory.facts import facts_of, memory_of

from engine.memory import Memory
from engine.settings import Settings
from engine.toy import Toy

KNOWN = {("won", 16)}


def test_a_slow_press_is_a_press_and_the_grid_warns_of_a_hold():
    rig = Rig()
    rig.press("BE")
    rig.set_key("A", True)
    assert shades(rig.film(990), "E") == {ORANGE}
    rig.run(50)
    frames = rig.film(900)
    assert shades(frames, "A") == {WHITE, OFF} and ORANGE not in shades(frames, "E")
    rig.set_key("A", False)
    rig.run(3000)
    assert rig.console[-2:] == ["O A", "turn X"] and rig.color("E") == ORANGE


@pytest.mark.parametrize("first", ["", "BE"])
@pytest.mark.parametrize("key", KEYS)
def test_the_press_that_wakes_it_is_never_a_hold(first, key):
    rig = Rig(nvm=flash_with(KNOWN))
    rig.press(first)
    rig.skip(200_000)
    said = list(rig.console)
    rig.press(key, hold=5500)
    assert rig.console == said and rig.colors() != [OFF] * 9


def test_a_hold_in_the_menu_undoes_the_choice_of_its_press():
    rig = Rig("TTT_OPPONENT = ranked")
    rig.press("G", hold=2500)
    assert rig.console == ["menu ranked", "menu learner", "menu ranked"]


def test_watching_sleeps_after_ten_times_the_usual_wait_and_goes_on_when_woken():
    rig = Rig("TTT_SLEEP_SECONDS = 3")
    rig.press("I")
    rig.run(29_000)
    games = len(rig.said("result"))
    rig.run(8000)
    asleep = list(rig.console)
    assert games >= 4 and all(frame == [OFF] * 9 for frame in rig.film(20_000))
    assert rig.console == asleep
    rig.press("A")
    rig.wait_for("game")


@pytest.mark.parametrize("other", "ABCDFHI")
@pytest.mark.parametrize("other_at", [-100, 10, 1000, 3000, 5050, 5300, 5510, 5560])
def test_any_other_key_at_any_time_cancels_forgetting(other, other_at):
    rig = Rig(nvm=flash_with(KNOWN))
    plan = [(0, "G", True), (5200, "G", False), (5500, "E", True), (5600, "E", False)]
    plan += [(other_at, other, True), (max(other_at, 0) + 30, other, False)]
    start = rig.chip.now + 200
    for time, key, down in sorted(plan):
        rig.run(start + time - rig.chip.now)
        rig.set_key(key, down)
    rig.run(100)
    assert facts_in(rig.nvm.image) == KNOWN
    assert bool(rig.said("forget?")) == (other_at > 5200)


def test_a_roll_from_e_to_its_neighbour_within_one_scan_forgets_nothing():
    memory = memory_of(KNOWN)
    toy = Toy(Settings(), memory, min, lambda event: None, list(KEYS), [False] * 9)
    toy.key(6, True)
    toy.tick(2000)
    toy.tick(3000)
    for key, down in (6, False), (4, True), (3, True), (4, False):
        toy.key(key, down)
    assert facts_of(memory) == KNOWN


def jostles(randomness, trips):
    """Yields the key changes in a school bag, as (ms, key, down). A bump presses a few keys."""
    now = 0
    for _ in range(trips):
        now += 8 * 3600_000
        changes = []
        for _ in range(200):
            now += int(randomness.expovariate(1 / 6000))
            centre = randomness.randrange(9)
            squeeze = randomness.random() < 0.2
            length = (
                randomness.lognormvariate(8, 1) if squeeze else randomness.lognormvariate(4.5, 0.7)
            )
            for key in range(9):
                apart = abs(key % 3 - centre % 3) + abs(key // 3 - centre // 3)
                if randomness.random() < (1, 0.6 if squeeze else 0.3, 0.15, 0, 0)[apart]:
                    lag = randomness.randrange(150) * apart
                    changes += [(now + lag, key, 1), (now + lag + 20 + int(length), key, -1)]
        weight = [0] * 9
        for time, key, more in sorted(changes):
            weight[key] += more
            if weight[key] == (more > 0):
                yield time, key, more > 0


def only_waits(toy):
    """Returns whether nothing can happen before the next key, except that the toy falls asleep."""
    if toy.gestures.is_asleep:
        return True
    return toy.is_waiting() and toy.gestures.hold is None and not toy.showing().is_watched


@pytest.fixture(scope="module")
def year_in_a_bag():
    """Returns the key changes of two trips a day."""
    return list(jostles(random.Random(1), trips=730))


@pytest.mark.parametrize("answer_seconds", [3, 15], ids=["keys alone", "with a display"])
def test_a_year_in_a_bag_forgets_nothing(year_in_a_bag, answer_seconds):
    """The changes go straight into the toy, as a year is too long for the whole loop."""
    forgets = []

    class Watched(Memory):
        def forget(self):
            forgets.append(now)

    told, now, settings = [], 0, Settings()
    settings.answer_seconds = answer_seconds
    toy = Toy(settings, Watched(), min, told.append, list(KEYS), [False] * 9)
    presses = 0
    for time, key, down in year_in_a_bag:
        while now < time:
            step = time - now
            if not only_waits(toy):  # If it does, one long tick is the same as many short ones.
                step = min(step, 250) if step < 40_000 else step - 30_000
            now += step
            toy.tick(step)
        toy.key(key, down)
        presses += down
        told.clear()
    assert presses > 300_000 and forgets == []


def test_ctrl_c_darkens_it():
    rig = Rig()
    rig.press("BE")
    rig.interrupt()
    assert rig.colors() == [OFF] * 9


def broken(*arguments):
    raise ValueError("oh \x1b[2J no")


def test_an_exception_is_printed_and_shown_and_then_the_menu_opens(monkeypatch):
    rig = Rig()
    rig.press("B")
    with monkeypatch.context() as patch:
        patch.setattr(rig.interpreter.modules["engine.rules"].Position, "play", broken)
        rig.set_key("E", True)
        rig.wait_for("error")
    assert rig.colors() == [RED, OFF] * 4 + [RED]
    rig.set_key("E", False)
    rig.wait_for("menu")
    assert rig.said("error")[-1] == "error ValueError: oh \\x1b[2J no"
    assert any("grid.py" in line for line in rig.said("error"))
    rig.press("BE")
    assert rig.moves() == "E"


def test_an_exception_while_counting_traps_is_shown_once_and_the_count_starts_again(monkeypatch):
    rig = Rig()
    rig.type("memory add won 16 end")
    with monkeypatch.context() as patch:
        patch.setattr(rig.interpreter.modules["engine.games.normal"], "ways_to_dead_ends", broken)
        rig.type("progress", ms=1)
        rig.wait_for("error ValueError")
    rig.wait_for("menu")
    assert rig.type("progress") == ["progress traps=49 facts=1"]
    assert len(rig.said("error Traceback")) == 1


@pytest.mark.parametrize(
    "where", ["hardware.keys Keys scan", "hardware.pixels Pixels show", "engine.toy Toy tick"]
)
def test_an_exception_that_recurs_makes_no_tight_loop(monkeypatch, where):
    rig = Rig()
    module, cls, method = where.split()
    with monkeypatch.context() as patch:
        patch.setattr(getattr(rig.interpreter.modules[module], cls), method, broken)
        rig.run(20_000)
    assert 5 <= len(rig.said("error ValueError")) <= 11
    rig.wait_for("menu")


def test_a_host_that_does_not_read_stops_nothing_and_gets_only_whole_lines():
    def play(host_reads):
        rig = Rig(NO_PAUSE)
        rig.chip.serial.host_reads = host_reads
        rig.press("B")
        for _ in range(40):
            rig.press("EABCDFH", hold=20, gap=20)
            rig.run(500)
            rig.press("A")
        rig.press("EA")
        assert rig.color("E") == ORANGE
        rig.chip.serial.host_reads = True
        rig.run(100)
        rig.press("B")
        return rig.console

    everything, some = play(True), play(False)
    assert 100 < len(some) < len(everything) and set(some) <= set(everything)
    assert some[-2:] == ["X B", "turn O"]


def test_a_host_that_leaves_does_not_pass_half_a_line_to_the_next():
    rig = Rig()
    rig.chip.serial.host_reads = False
    rig.type("help " * 9)
    rig.chip.serial.connected = False
    rig.run(10)
    rig.chip.serial.connected = rig.chip.serial.host_reads = True
    assert rig.type("d") == ["menu random"]
