"""A bit that changes by itself must never cost the memory."""

import pytest

from support.folders import SAMPLES
from support.power_cuts import MANY_WAYS, SECOND, boot, cuts, learns_on, saving
from support.rig import Rig, facts_in, known_facts
from tictactoe.common.memory.facts import facts_of
from tictactoe.common.virtual.flash import ERASED, Flash

from hardware.storage import FlashMemory

USED = (SAMPLES / "nvm-v3.bin").read_bytes()
KNOWN = facts_in(USED)
MARK = range(48, 64)


def flipped(*bits):
    """Returns the used image with those bits flipped."""
    image = bytearray(USED)
    for bit in bits:
        image[bit // 8] ^= 1 << bit % 8
    return bytes(image)


def test_no_single_bit_of_the_sector_erases_anything_or_hides_more_than_its_own_fact():
    for bit in range(len(USED) * 8):
        flash = Flash(flipped(bit))
        memory = boot(flash)
        assert len(KNOWN - known_facts(memory)) <= 1, bit
        saving(SECOND)(memory)
        assert flash.erases == 0, bit


def test_the_toy_starts_with_its_facts_and_no_warning():
    rig = Rig(nvm=Flash(flipped(55 * 8)))
    assert rig.console == ["menu learner"] and facts_in(rig.nvm.image) == KNOWN


@pytest.mark.parametrize(("strays", "left"), [(11, KNOWN), (12, set())], ids=["11", "12"])
def test_the_mark_of_forgetting_takes_twelve_low_bits(strays, left):
    assert facts_of(boot(Flash(flipped(*(address * 8 for address in MARK[:strays]))))) == left


@pytest.mark.parametrize(
    "strays",
    [*([address] for address in MARK), MARK[:11], MARK[5:]],
    ids=lambda strays: f"{len(strays)}@{strays[0]}",
)
def test_forgetting_over_strays_erases_once_and_a_cut_leaves_all_or_nothing(strays):
    image = flipped(*(address * 8 + 3 for address in strays))
    flash = Flash(image)
    assert boot(flash).forget() and flash.image == ERASED and flash.erases == 1

    def spares_the_header(size):
        return bytes(64) + b"\xff" * 400 + bytes(size - 464) if size > 256 else bytes(size)

    outcomes = []
    for once in cuts(image, FlashMemory.forget, [*MANY_WAYS[::3], spares_the_header]):
        outcomes.append(facts_in(once.image))
        assert outcomes[-1] in (KNOWN, set())
        learns_on(once.image, SECOND)
    assert KNOWN in outcomes and set() in outcomes
