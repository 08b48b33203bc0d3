"""Nothing that a child does in good faith loses a game, a star or the memory."""

import pytest

from support.rig import MACROPAD, NO_PAUSE, ORANGE, Rig, facts_in, flash_with
from tictactoe.common.virtual.chip import Namespace

KNOWN = {("won", 16), ("star", 3)}


@pytest.mark.parametrize("settings", ["", NO_PAUSE])
@pytest.mark.parametrize("key", "ADFGHI")
def test_leaving_by_a_hold_on_any_free_key_loses_nothing_and_teaches_nothing(settings, key):
    """After E, B and C the learner wins on G, unless that is the key."""
    rig = Rig(settings, boot=False)
    rig.interpreter.modules["random"] = Namespace(choice=lambda moves: 2 if 2 in moves else 4)
    rig.type("c b", ms=2000)
    assert rig.moves() == "EBC"
    rig.press(key, hold=2100, gap=1000)
    assert rig.console[-2:] == [f"O {key}", "menu learner"] and rig.nvm.programs == 0


def test_the_reply_comes_when_a_slow_press_ends():
    rig = Rig(NO_PAUSE)
    rig.press("A")
    rig.press("E", hold=1500, gap=0)
    assert not rig.said("O ")
    rig.run(50)
    assert rig.console[-1] == "turn X" and len(rig.moves()) == 2


def test_a_key_that_sticks_delays_the_reply_no_longer_than_a_hold():
    rig = Rig(NO_PAUSE)
    rig.press("A")
    rig.set_key("E", True)
    rig.run(200)
    rig.press("I")  # It ends the hold, and E stays down.
    rig.run(1750)
    assert len(rig.moves()) == 2
    rig.press(next(key for key in "ABC" if key not in rig.moves()))
    assert len(rig.moves()) == 4


def test_forgetting_says_what_to_do_at_each_step_and_waits_for_a_slow_reader():
    rig = Rig(nvm=flash_with(KNOWN), board_id=MACROPAD)
    rig.set_key("G", True)
    rig.run(2400)
    assert rig.screen()[2:4] == ["Yes: keep holding.", "No: let go now."]
    rig.run(3000)
    assert rig.screen()[2:] == ["Yes: let go, then", "press the middle key.", "No: any other key."]
    rig.skip(20_000)
    rig.set_key("G", False)
    rig.run(300)
    assert rig.screen()[2:4] == ["Yes: the red key.", "No: any other key."]
    rig.skip(14_000)
    rig.press("E", gap=300)
    assert rig.screen()[4] == "I forgot everything" and not facts_in(rig.nvm.image)


@pytest.mark.parametrize(
    ("hold", "wait", "then"),
    [(3000, 0, ""), (5100, 15_100, ""), (5100, 100, "A"), (5100, 100, "J")],
    ids=["let go early", "no answer", "another key", "a bottom key"],
)
def test_it_says_so_if_nothing_was_forgotten(hold, wait, then):
    rig = Rig(nvm=flash_with(KNOWN), board_id=MACROPAD)
    rig.press("G", hold=hold, gap=wait)
    rig.press(then)
    rig.run(5000)
    assert rig.screen()[4] == "Nothing was forgotten" and facts_in(rig.nvm.image) == KNOWN


@pytest.mark.parametrize(("calm", "left"), [(1000, KNOWN), (30_000, set())], ids=["bag", "later"])
def test_soon_after_many_keys_were_down_it_does_not_forget(calm, left):
    rig = Rig(nvm=flash_with(KNOWN), board_id=MACROPAD)
    for down in (True, False):
        for key in "DEF":
            rig.set_key(key, down)
        rig.run(100)
    rig.skip(calm)
    rig.press("G", hold=5100)
    assert ("All kept. Try later" in rig.screen()) == bool(left)
    rig.press("E")
    assert facts_in(rig.nvm.image) == left


def test_forgetting_resets_fairs_level():
    rig = Rig(NO_PAUSE + "TTT_OPPONENT = fair", board_id=MACROPAD)
    rig.type("a", ms=300)
    at_first = rig.screen()[3]
    rig.finish_game()
    rig.run(600)
    assert rig.screen()[3] != at_first
    rig.press("J")
    rig.press("G", hold=5100)
    rig.press("EA", gap=300)
    assert rig.said("forgot") and rig.screen()[3] == at_first and at_first.startswith("Level")


@pytest.mark.parametrize("settings", ["", NO_PAUSE])
@pytest.mark.parametrize(("answer", "after"), [(0, ["O A", "turn"]), (4, ["erro", "menu"])])
def test_while_mine_thinks_the_display_says_so_and_taps_are_dropped(settings, answer, after):
    slow = "import brain\ndef choose(position):\n    return brain.think()"
    rig, seen = Rig(settings, mine=slow, board_id=MACROPAD), []

    def think():
        seen.append((rig.screen()[0], rig.color("E")[0] > ORANGE[0] // 3, rig.note()))
        for key in "GHI":
            for down in (True, False):
                rig.set_key(key, down)
                rig.stall(300)
        return answer

    rig.interpreter.modules["brain"] = Namespace(think=think)
    rig.type("mine a", ms=300)
    rig.press("E", gap=4000)
    assert seen == [("Thinking...", True, 0)] and rig.console[-3] == "X E"
    assert [line[:4].strip() for line in rig.console[-2:]] == after
