"""Cuts the power at every flash operation."""

import random
from collections import Counter
from functools import cache

import pytest

from support.folders import SAMPLES
from support.power_cuts import (
    FIRST,
    MANY_WAYS,
    NONE_OR_ALL,
    SECOND,
    boot,
    cuts,
    each_byte,
    learns_on,
    saving,
)
from support.rig import NORMAL_FACTS, VANISHING_FACTS, facts_in, flash_with
from tictactoe.arena.ring import Arena
from tictactoe.common.memory.facts import facts_of
from tictactoe.common.virtual.flash import ERASED, Flash

from engine.games import normal, vanishing
from engine.memory import Memory
from hardware.storage import FlashMemory
from hardware.storage.sector import HEADER_SLOTS

HEADER = b"TTTMEM\x01\xfe"


class Recorder(Memory):
    """Appends each new fact to the last list in `lessons`."""

    def __init__(self):
        super().__init__()
        self.lessons = [[]]

    def add(self, book, kind, pattern):
        if not self.among(book, kind, [pattern]):
            self.lessons[-1].append((kind.name, pattern))
        super().add(book, kind, pattern)


@cache
def lifetime():
    """Returns real lessons, in the order that games teach them, and then every other fact."""
    arena = Arena(seed=1, memory=Recorder())
    lessons = arena.memory.lessons
    for partner in ["random"] * 150 + ["minimax"] * 100:
        for names in (("learner", partner), (partner, "learner")):
            arena.play(*names)
            lessons.append([])
    lessons += [[fact] for fact in sorted(NORMAL_FACTS - facts_of(arena.memory))]
    return [lesson for lesson in lessons if lesson]


def test_two_cuts_in_a_row_at_every_write_of_a_lifetime():
    lessons = lifetime()
    flash, known, tried = Flash(), set(), 0
    for lesson, next_lesson in zip(lessons, lessons[1:] + [FIRST]):
        for once in cuts(flash.image, saving(lesson), NONE_OR_ALL):
            kept = facts_in(once.image)
            assert known <= kept <= known | set(lesson) and once.erases == 0
            for twice in cuts(once.image, saving(next_lesson), NONE_OR_ALL):
                assert kept <= facts_in(twice.image) <= kept | set(next_lesson)
                assert twice.erases == learns_on(twice.image, lesson + next_lesson) == 0
                tried += 1
        saving(lesson)(boot(flash))
        known |= set(lesson)
    assert facts_in(flash.image) == known and len(known) == 141 + 141 + 49 < tried
    assert flash.erases == 0 and flash.image[1024:] == ERASED[1024:]
    assert {bin(byte).count("0", 2) for byte in flash.image[64:]} == {0, 1}


def test_two_cuts_in_a_row_in_the_first_save_ever():
    for once in cuts(ERASED, saving(FIRST), MANY_WAYS):
        for twice in cuts(once.image, saving(SECOND), MANY_WAYS):
            assert facts_in(once.image) <= facts_in(twice.image) <= {*FIRST, *SECOND}
            assert twice.erases == learns_on(twice.image, FIRST + SECOND) == 0


def test_no_torn_header_reads_as_another_version():
    for version in range(256):
        for check in range(256):
            torn = bytes([version, check])
            if all(a & b == b for a, b in zip(torn, HEADER[6:])):
                image = HEADER[:6] + torn + ERASED[8:]
                assert boot(Flash(image)).state_of(normal.BOOK) == "flash"
                assert learns_on(image, FIRST) == 0


def test_when_every_header_slot_is_torn_it_erases_an_empty_memory():
    image = ERASED
    for _ in HEADER_SLOTS:
        assert learns_on(image, FIRST) == 0
        image = next(cuts(image, saving(FIRST), [each_byte(0x0F)])).image
    assert facts_in(image) == set() and learns_on(image, FIRST) == 1


def test_a_cut_while_forgetting_leaves_the_old_memory_or_a_blank_one():
    old = {fact for lesson in lifetime()[:60] for fact in lesson}

    def spares_the_header(size):
        return bytes(48) + random.Random(1).randbytes(size - 48) if size > 256 else bytes(size)

    seen = []
    for once in cuts(flash_with(old).image, FlashMemory.forget, [*MANY_WAYS, spares_the_header]):
        kept = facts_in(once.image)
        assert kept in (old, set())
        seen.append(kept)
        for twice in cuts(once.image, saving(SECOND), MANY_WAYS[::5]):
            assert kept <= facts_in(twice.image) <= kept | set(SECOND)
            learns_on(twice.image, SECOND)
    assert old in seen and set() in seen


def test_after_a_cut_between_the_steps_of_forgetting_play_needs_no_erase():
    for flash in cuts(flash_with(FIRST).image, FlashMemory.forget, NONE_OR_ALL):
        assert learns_on(flash.image, SECOND) == 0


@pytest.mark.parametrize("foreign", [bytes(4096), random.Random(1).randbytes(4096)], ids=["0", "?"])
def test_a_cut_while_taking_over_another_programs_bytes_invents_nothing(foreign):
    torn = list(cuts(foreign, saving(FIRST), MANY_WAYS))
    assert torn
    for flash in torn:
        assert facts_in(flash.image) <= set(FIRST)
        learns_on(flash.image, SECOND)


VANISHING = [("sure", 1), ("doomed", 9)]
MORE_VANISHING = [max(VANISHING_FACTS), ("doomed", 10)]
VERSION_1 = (SAMPLES / "nvm-v1.bin").read_bytes()


def test_two_cuts_in_a_row_at_every_write_of_real_vanishing_lessons():
    arena = Arena(1, vanishing.RULES, Recorder())
    lessons = arena.memory.lessons
    for _ in range(60):
        arena.play("casual", "learner")
        lessons.append([])
    lessons = [lesson for lesson in lessons if lesson]
    flash, known = flash_with(FIRST), set(FIRST)
    for lesson, next_lesson in zip(lessons, lessons[1:] + [SECOND]):
        for once in cuts(flash.image, saving(lesson), NONE_OR_ALL):
            kept = facts_in(once.image)
            assert known <= kept <= known | set(lesson) and once.erases == 0
            for twice in cuts(once.image, saving(next_lesson), NONE_OR_ALL):
                assert kept <= facts_in(twice.image) <= kept | set(next_lesson)
                assert twice.erases == learns_on(twice.image, lesson + next_lesson) == 0
        saving(lesson)(boot(flash))
        known |= set(lesson)
    assert len(known) > 80 and flash.erases == 0


def test_every_vanishing_fact_is_one_bit_of_a_byte_of_its_own():
    flash = Flash()
    saving(VANISHING_FACTS)(boot(flash))
    assert facts_in(flash.image) == VANISHING_FACTS and flash.erases == 0
    assert Counter(flash.image[1024:]) == {0xFE: 1073, 0xFD: 1371, 0xFF: 628}


@pytest.mark.parametrize("start", [ERASED, VERSION_1], ids=["blank", "version 1"])
def test_two_cuts_in_a_row_in_the_first_vanishing_save(start):
    old = facts_in(start)
    for once in cuts(start, saving(VANISHING), MANY_WAYS):
        for twice in cuts(once.image, saving(MORE_VANISHING), MANY_WAYS[::3]):
            kept = facts_in(twice.image)
            assert old <= facts_in(once.image) <= kept <= old | {*VANISHING, *MORE_VANISHING}
            assert twice.erases == learns_on(twice.image, VANISHING + MORE_VANISHING) == 0


@pytest.mark.parametrize(
    "beyond",
    [bytes(3072), random.Random(1).randbytes(3072), b"\xfe\xfd" * 1536, ERASED[:3000] + bytes(72)],
    ids=["zeroed", "foreign", "like facts", "only at the end"],
)
def test_other_bytes_past_1024_are_no_facts_and_cause_no_write(beyond):
    flash, warnings = Flash(VERSION_1[:1024] + beyond), []
    memory = FlashMemory(flash, warnings.append)
    assert not warnings  # Someone who never chooses these rules gets no warning.
    assert saving(VANISHING)(memory) == 0 and set(VANISHING) <= facts_of(memory)
    assert flash.programs == flash.erases == 0 and "in the way" in warnings[0].text
    assert facts_in(flash.image) == facts_in(VERSION_1) and learns_on(flash.image, SECOND) == 0
    assert memory.forget() and flash.image == ERASED
    saving(VANISHING)(memory)
    assert facts_in(flash.image) == set(VANISHING)


def test_a_cut_while_forgetting_both_rules_leaves_all_or_nothing_even_later():
    old = {*FIRST, *VANISHING, ("star", 80)}

    def spares_all_but_the_header(size):
        return b"\xff" * 64 + bytes(size - 64) if size > 256 else bytes(size)

    for once in cuts(
        flash_with(old).image, FlashMemory.forget, [*MANY_WAYS, spares_all_but_the_header]
    ):
        kept = facts_in(once.image)
        assert kept in (old, set())
        learns_on(once.image, SECOND + MORE_VANISHING)


def test_a_cut_erase_that_spares_only_the_far_bytes_leaves_vanishing_marks_able_to_save():
    def spares_the_far_bytes(size):
        return ERASED[:1024] + bytes(size - 1024) if size > 256 else bytes(size)

    torn = list(cuts(flash_with(VANISHING).image, FlashMemory.forget, [spares_the_far_bytes]))
    assert any(once.image[:1024] == ERASED[:1024] and once.image != ERASED for once in torn)
    for once in torn:
        learns_on(once.image, MORE_VANISHING)


def test_six_torn_headers_of_vanishing_marks_never_cost_an_erase():
    image = VERSION_1
    for _ in HEADER_SLOTS:
        assert learns_on(image, VANISHING) == 0
        image = next(cuts(image, saving(VANISHING), [each_byte(0x0F)])).image
    flash = Flash(image)
    saving(VANISHING)(boot(flash))
    assert flash.image == image


@pytest.mark.parametrize("start", [ERASED, VERSION_1], ids=["blank", "version 1"])
def test_two_cuts_in_a_row_at_every_star(start):
    flash, known = Flash(start), facts_in(start)
    for number in range(81):
        star, following = [("star", number)], [("star", (number + 1) % 81)]
        ways = NONE_OR_ALL if number else MANY_WAYS
        for once in cuts(flash.image, saving(star), ways):
            kept = facts_in(once.image)
            assert known <= kept <= known | set(star) and once.erases == 0
            for twice in cuts(once.image, saving(following), ways):
                assert kept <= facts_in(twice.image) <= kept | set(following)
                assert twice.erases == learns_on(twice.image, star + following) == 0
        saving(star)(boot(flash))
        known |= set(star)
    assert flash.image[487:976] == b"\xfe" * 81 + ERASED[568:976] and flash.erases == 0
