"""A chip that can lose power in the middle of a flash operation."""

import random
from functools import lru_cache
from itertools import count

from support.rig import facts_in, known_facts
from tictactoe.common.memory.facts import teach
from tictactoe.common.virtual.flash import ERASED, Flash

from hardware.storage import FlashMemory

FIRST, SECOND = [("won", 16), ("won", 530)], [("tied", 16), ("lost", 1032)]


class PowerCut(BaseException):
    pass


class Fragile(Flash):
    """Completes `whole` operations, and loses power in the next.

    That one changes only the bits that are set in `done(size)`.
    """

    def __init__(self, image, whole, done):
        super().__init__(image)
        self.whole, self.done = whole, done

    def is_cut(self):
        return self.erases + self.programs == self.whole

    def erase(self):
        if self.is_cut():
            size = len(self.image)
            bits = int.from_bytes(self.image, "big") | int.from_bytes(self.done(size), "big")
            self.image[:] = bits.to_bytes(size, "big")
            raise PowerCut
        super().erase()

    def program(self, start, data):
        if data == ERASED[: len(data)]:
            data = b""  # Programming 0xFF changes nothing, and skipping it is much quicker.
        if self.is_cut():
            super().program(start, bytes(a | ~b & 0xFF for a, b in zip(data, self.done(len(data)))))
            raise PowerCut
        super().program(start, data)


def each_byte(bits):
    return lambda size: bytes([bits]) * size


def at_random(seed):
    return lambda size: random.Random(seed).randbytes(size)


# A fact is one bit, so these two are the only ways in which its write can be torn.
NONE_OR_ALL = [each_byte(0), each_byte(0xFF)]
MANY_WAYS = NONE_OR_ALL + [each_byte(1 << bit) for bit in range(8)] + [*map(at_random, range(12))]


def boot(flash):
    return FlashMemory(flash, lambda line: None)


def saving(lesson):
    """Returns an action that learns those facts and saves them."""
    return lambda memory: teach(memory, lesson) or memory.save()


def cuts(image, action, ways):
    """Yields the flash after each possible power cut while it boots and does the action.

    Cuts that leave the same bytes after the same number of erases are yielded once.
    """
    seen = set()
    for whole in count():
        for way in ways:
            flash = Fragile(image, whole, way)
            try:
                action(boot(flash))
            except PowerCut:
                state = bytes(flash.image), flash.erases
                if state not in seen:
                    seen.add(state)
                    yield flash
            else:
                return


def learns_on(image, lesson):
    """Asserts that a boot can save the lesson, and returns how many erases that took."""
    return _learns_on(bytes(image), tuple(lesson))


@lru_cache(maxsize=1024)
def _learns_on(image, lesson):
    flash = Flash(image)
    memory = boot(flash)
    before, erases = known_facts(memory), flash.erases
    saving(lesson)(memory)
    assert facts_in(flash.image) == before | set(lesson)
    return flash.erases - erases
