"""A virtual board for the tests to press and look at, and the facts in its flash."""

import collections
from functools import cache, lru_cache

from tictactoe.common.memory.facts import KINDS, every_fact
from tictactoe.common.memory.file_store import FileStore
from tictactoe.common.virtual.chip import Namespace
from tictactoe.common.virtual.flash import Flash
from tictactoe.virtual.board import KEY_NAMES, VirtualBoard

from engine.games import BOOKS, normal, vanishing
from engine.memory import Memory
from hardware.storage import FlashMemory

MACROPAD = "adafruit_macropad_rp2040"
KEYS = "ABCDEFGHI"
NORMAL_FACTS, VANISHING_FACTS = every_fact(normal.BOOK), every_fact(vanishing.BOOK)
FIRST_FREE = "def choose(position):\n    return position.free_squares()[0]\n"
NO_PAUSE = "TTT_THINK_MS = 0\n"

# These are the pixels' bytes at the default brightness of 30%.
ORANGE, BLUE, WHITE = (77, 29, 0), (0, 29, 77), (77, 77, 77)
RED, GREEN, FAINT, OFF = (77, 0, 0), (0, 77, 0), (3, 3, 3), (0, 0, 0)


@cache
def _namedtuple(name, fields):
    return collections.namedtuple(name, fields)


# Making the firmware's named tuples takes half of a boot, so all boards share them.
COLLECTIONS = Namespace(namedtuple=lambda name, fields: _namedtuple(name, tuple(fields)))


class Rig(VirtualBoard):
    """Runs the real code.py and libraries on a virtual clock. With `boot` it starts in the menu."""

    _powered = []

    def __init__(self, settings="", nvm=..., seed=1, boot=True, mine=None, **options):
        self.nvm = Flash() if nvm is ... else nvm
        settings = settings.encode() if isinstance(settings, str) else settings
        super().__init__(self.nvm, settings, seed, **options)
        self.interpreter.modules["collections"] = COLLECTIONS
        if mine is not None:
            self.files["mine.py"] = mine.encode() if isinstance(mine, str) else mine
        self._powered.append(self)
        self.console = self._printed
        if boot:
            self.wait_for("menu")
            self.run(200)  # The menu's keys light one after another.

    @classmethod
    def power_all_off(cls):
        while cls._powered:
            cls._powered.pop().power_off()

    def wait_for(self, *starts, ms=10_000):
        """Runs until the console prints a new line with one of those starts, or fails."""
        seen, end = len(self.console), self.chip.now + ms

        def arrived():
            return any(line.startswith(starts) for line in self.console[seen:])

        self.run_until(lambda: arrived() or self.chip.now > end)
        assert arrived(), self.console

    def read_lines(self):
        return []  # They all stay in `console`.

    def said(self, *starts):
        """Returns the console's lines that have one of those starts."""
        return [line for line in self.console if line.startswith(starts)]

    def press(self, letters, hold=40, gap=40):
        for letter in letters:
            self.set_key(letter, True)
            self.run(hold)
            self.set_key(letter, False)
            self.run(gap)

    def chatter(self, letter, ends_down):
        """Makes a key bounce for 18 ms, and leaves it down or up."""
        for count, ms in enumerate((2, 3, 1, 4, 2, 6)):
            self.set_key(letter, (count % 2 == 0) == ends_down)
            self.stall(ms - 1)
            if ms > 2:
                self.run(0)
            else:
                self.stall(1)
        self.set_key(letter, ends_down)
        self.run(40)

    def type(self, text, ms=100):
        """Types a line, runs for `ms`, and returns the lines that were printed meanwhile."""
        seen = len(self.console)
        self.chip.serial.send((text.encode() if isinstance(text, str) else text) + b"\r\n")
        self.run(ms)
        return self.console[seen:]

    def skip(self, ms):
        """Lets a long time pass quickly, in steps of up to a minute."""
        self.shortest_sleep_ms = min(ms, 60_000)
        self.run(ms)
        self.shortest_sleep_ms = 1
        self.run(5)

    def stall(self, ms):
        """Lets time pass and `keypad` scan, while the loop stands still."""
        self.chip.advance(ms)

    def color(self, letter):
        return self.colors()[KEY_NAMES.index(letter)]

    def film(self, ms):
        """Runs for `ms`, and returns the colours after each pass."""
        frames, end = [], self.chip.now + ms
        self.run_until(lambda: frames.append(self.colors()) or self.chip.now >= end)
        return frames

    def moves(self):
        """Returns the moves of the latest game, as the console reported them."""
        start = max(index for index, line in enumerate(self.console) if line.startswith("game"))
        return "".join(line[2] for line in self.console[start:] if line[:2] in ("X ", "O "))

    def finish_game(self, choose=min):
        """Presses keys until the game ends, and returns its result and its moves.

        `choose` picks from the free letters.
        """
        end = self.chip.now + 300_000
        while not self.console[-1].startswith("result"):
            assert self.chip.now < end, self.console
            if self.console[-1].startswith("turn"):
                self.press(choose([key for key in KEYS if key not in self.moves()]), gap=20)
            else:
                self.wait_for("turn", "result")
        return self.console[-1].split()[1:]


def shades(frames, letter):
    """Returns every colour that the key has in those frames."""
    return {frame[KEY_NAMES.index(letter)] for frame in frames}


def patterns(memory, kind):
    return set(memory.patterns(*KINDS[kind]))


@lru_cache(maxsize=1024)
def _facts_on(book, page):
    memory = Memory()
    memory.page(book)[:] = page
    return {(kind.name, each) for kind in book.kinds for each in memory.patterns(book, kind)}


def known_facts(memory):
    """Returns the facts in the memory's pages. It is quick for a page that it has seen lately."""
    return set().union(*(_facts_on(book, bytes(memory.page(book))) for book in BOOKS))


@lru_cache(maxsize=64)
def _facts_in(image):
    return known_facts(FlashMemory(Flash(image), lambda event: None))


def facts_in(image):
    """Returns the facts that the firmware finds when it boots with that nvm."""
    return set(_facts_in(bytes(image)))


def flash_with(facts):
    """Returns a flash that holds those facts, with no writes counted yet."""
    flash = Flash()
    FileStore(flash).add(facts)
    return Flash(bytes(flash.image))
