"""The memory in flash: missing, foreign, corrupt and failing chips, and each stored version."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.folders import SAMPLES
from support.rig import NO_PAUSE, Rig, facts_in, flash_with
from tictactoe.common.memory.backup import read_backup, write_backup
from tictactoe.common.memory.facts import facts_of, teach
from tictactoe.common.virtual.flash import ERASED, Flash

from engine.games import normal
from hardware.storage import FlashMemory

HEADER = b"TTTMEM\x01\xfe"
NEWER = b"TTTMEM\x02\xfd" + bytes(range(248)) + ERASED[256:]


class Unreadable(Flash):
    def __getitem__(self, index):
        raise OSError("no flash")


class Unwritable(Flash):
    def __setitem__(self, index, data):
        raise RuntimeError("Unable to write to nvm.")


class Forgetful(Flash):
    def __setitem__(self, index, data):
        pass


def learns(memory, *fact):
    """Teaches and saves a fact, and returns whether it was new."""
    before = memory.changes
    teach(memory, {fact})
    memory.save()
    return memory.changes > before


def play_twice(nvm):
    rig = Rig(NO_PAUSE, nvm=nvm)
    rig.press("C")
    assert rig.finish_game()[0] == "X"
    rig.run(600)
    rig.press("A")
    rig.finish_game()
    assert any(line.endswith("won-before") for line in rig.console)
    return rig


def test_the_fake_follows_the_chips_erase_rule():
    flash = Flash()
    flash[250:260] = b"0123456789"
    assert (flash.erases, flash.programs) == (0, 2)
    flash[250:251] = b"0"
    assert (flash.erases, flash.programs, flash[250:260]) == (1, 18, b"0123456789")
    with pytest.raises(ValueError):
        flash[0:2] = b"0"


@pytest.mark.parametrize(
    ("nvm", "cause"),
    [
        (None, "0 bytes"),
        (Flash(ERASED[:256]), "256 bytes"),
        (Unreadable(), "no flash"),
        (Unwritable(), "Unable to write"),
        (Forgetful(), "did not keep"),
        (Flash(NEWER), "newer format"),
    ],
)
def test_without_usable_flash_it_learns_in_ram_and_says_why_once(nvm, cause):
    rig = play_twice(nvm)
    (warning,) = rig.said("warning", "error")
    assert cause in warning and not rig.said("learned")
    assert nvm is None or nvm.programs == nvm.erases == 0


@pytest.mark.parametrize(
    "image", [bytes(4096), random.Random(1).randbytes(4096), ERASED[:900] + b"!" + ERASED[901:]]
)
def test_other_bytes_are_taken_over_at_the_first_save(image):
    flash = Flash(image)
    Rig(nvm=flash).press("BEABCDFH")
    assert flash.image == image
    rig = play_twice(flash)
    assert len(rig.said("warning")) == flash.erases == 1 and rig.said("learned")
    assert flash.image[1024:] == ERASED[1024:] and facts_in(flash.image)
    assert not Rig(nvm=flash).said("warning")


def test_forgetting_clears_a_newer_format():
    flash = Flash(NEWER)
    memory = FlashMemory(flash, print)
    assert memory.forget() and learns(memory, "won", 16)
    assert facts_in(flash.image) == {("won", 16)}


def test_forgetting_says_so_when_flash_will_not_clear():
    rig = Rig(nvm=Forgetful(flash_with({("won", 16)}).image))
    rig.press("G", hold=5100)
    rig.press("E")
    assert rig.said("error") and not rig.said("forgot")


def test_forgetting_a_blank_memory_writes_nothing():
    flash = Flash()
    assert FlashMemory(flash, print).forget() and flash.programs == flash.erases == 0


def test_a_spoiled_byte_is_no_fact_and_is_never_written_over():
    flash, warnings = flash_with({("tied", 16)}), []
    flash.image[64] = 0x12
    memory = FlashMemory(flash, warnings.append)
    assert facts_of(memory) == {("tied", 16)} and "spoiled" in warnings[0].text
    assert learns(memory, "won", 16) and learns(memory, "won", 514)
    assert facts_in(flash.image) == {("tied", 16), ("won", 514)} and flash.erases == 0


def test_further_kinds_of_fact_are_left_alone():
    flash = flash_with({("tied", 16)})
    flash.image[568:910] = b"\xfe" * 342
    rig = play_twice(flash)
    assert flash.image[568:910] == b"\xfe" * 342 and not rig.said("warning")


@pytest.mark.parametrize(("version", "count"), [(1, 237), (2, 229)])
def test_the_frozen_samples_of_earlier_versions_open_whole(version, count):
    image = (SAMPLES / f"nvm-v{version}.bin").read_bytes()
    backup = (SAMPLES / f"backup-v{version}.txt").read_bytes()
    facts = read_backup(backup, "the sample")
    assert facts_in(image) == facts and len(facts) == count
    assert flash_with(facts).image == image
    assert write_backup(facts).splitlines()[1:] == backup.splitlines()[1:]  # Line 1 is the version.


@given(
    st.sampled_from([ERASED, bytes(4096), HEADER + ERASED[8:], NEWER]),
    st.dictionaries(st.integers(0, 70) | st.integers(0, 1100), st.integers(0, 255)),
)
def test_any_image_boots_and_keeps_what_it_says_it_saved(base, changes):
    flash = Flash(base)
    for address, byte in changes.items():
        flash.image[address] = byte
    image, warnings = bytes(flash.image), []
    memory = FlashMemory(flash, warnings.append)
    older = facts_of(memory)
    learns(memory, "won", 16)
    state = memory.state_of(normal.BOOK)
    assert older <= facts_in(flash.image) <= older | {("won", 16)}
    assert (("won", 16) in facts_in(flash.image)) == (state == "flash") and len(warnings) <= 3
    assert state != "newer" or flash.image == image


def test_a_pattern_that_has_no_index_is_kept_in_ram():
    flash, warnings = Flash(), []
    memory = FlashMemory(flash, warnings.append)
    assert learns(memory, "won", 1) and not learns(memory, "won", 1)
    assert (flash.programs, memory.state_of(normal.BOOK), warnings) == (0, "flash", [])


def test_a_spoiled_byte_among_vanishing_facts_is_no_fact_and_is_never_written_over():
    flash, warnings = flash_with({("sure", 1)}), []
    flash.image[1024 + 9] = 0xFC
    memory = FlashMemory(flash, warnings.append)
    assert facts_of(memory) == {("sure", 1)} and "1 bytes" in warnings[0].text
    assert learns(memory, "doomed", 9) and learns(memory, "doomed", 10)
    assert facts_in(flash.image) == {("sure", 1), ("doomed", 10)} and flash.erases == 0


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (ERASED[:2048], "need 4033"),
        (HEADER + ERASED[8:976] + b"TTTVAN\x02\xfd" + ERASED[984:], "newer"),
    ],
    ids=["small", "newer"],
)
def test_where_only_the_normal_facts_can_be_saved(image, cause):
    flash, warnings = Flash(image), []
    memory = FlashMemory(flash, warnings.append)
    assert learns(memory, "sure", 1) and learns(memory, "won", 16)
    assert facts_in(flash.image) == {("won", 16)} and flash.image[976:] == image[976:]
    assert len(warnings) == 1 and cause in warnings[0].text


@pytest.mark.parametrize("failing_write", range(4))
def test_a_save_that_failed_is_retried_by_the_next(failing_write):
    class Hiccup(Flash):
        writes = 0

        def __setitem__(self, index, data):
            self.writes += 1
            if self.writes == failing_write + 1:
                raise OSError("busy")
            super().__setitem__(index, data)

    flash, warnings, facts = Hiccup(), [], [("won", 16), ("sure", 1), ("tied", 16)]
    memory = FlashMemory(flash, warnings.append)
    for fact in facts:
        learns(memory, *fact)
    assert facts_in(flash.image) == set(facts) and len(warnings) == 1 and flash.erases == 0


def test_a_stray_byte_that_looks_like_a_false_fact_is_never_played():
    flash = flash_with({("sure", 1)})
    flash.image[1024] = 0xFE  # "Opening in a corner is sure to win." It only draws.
    flash.image[346] = 0xFE  # "Opening in the centre loses."
    rig = Rig(NO_PAUSE, nvm=flash)
    assert rig.type("progress") == ["progress traps=49 facts=0"]
    for _ in range(20):
        assert rig.type("vanishing c")[-2] in {f"X {edge} sure" for edge in "BDFH"}


def test_the_frozen_samples_of_version_3_open_whole_and_are_version_2_but_for_the_stars():
    image, backup = (SAMPLES / "nvm-v3.bin").read_bytes(), (SAMPLES / "backup-v3.txt").read_bytes()
    facts = read_backup(backup, "the sample")
    assert facts_in(image) == facts and len(facts) == 229 + 14 and b"\nstar 2.4\n" in backup
    assert flash_with(facts).image == image and write_backup(facts) == backup
    assert image[:487] + ERASED[487:568] + image[568:] == (SAMPLES / "nvm-v2.bin").read_bytes()
