"""Reads what is typed on the console: bytes become lines, and lines become routes."""

from adafruit_ticks import ticks_diff

from engine import TYPE_CHECKING, games, routes
from engine.opponents import OWN_PLAYER
from engine.rules import LETTERS
from hardware.console.lines import ERROR, HELP, is_echo
from hardware.console.transfer import answer
from hardware.storage import FlashMemory

if TYPE_CHECKING:
    from collections.abc import Callable

    import usb_cdc

LINE_LIMIT = 200
TOO_LONG = f"that line has over {LINE_LIMIT} characters: type it in parts"
QUEUE_LIMIT = 400  # Past this nothing is read and the host waits, so no key is lost.
READS_PER_PASS = 16  # A flood of input must not hold up the keys.
JUNK = "\0"  # It stands for any byte that no person types.
JUNK_MS = 1000  # A line that contains junk is dropped after this much silence.
# The board sends a terminal title, which ends with the first of these. Linux echoes the second.
TITLE_ENDS = ("\x1b\\", "^[\\")
PASTE_MARKS = ("\x1b[200~", "\x1b[201~")
KEYPAD_ENTER = "\x1bOM"
WORDS: "dict[str, routes.Route]" = {
    "menu": routes.ToMenu(),
    "test": routes.ToWiringTest(),
    "hint": routes.Hint(),
    "progress": routes.ShowProgress(),
    "puzzles": routes.ToMap(),
    "sound": routes.SwitchSound(),
}
WORDS.update({name: routes.ChooseOpponent(name) for name in games.OPPONENT_NAMES})
WORDS.update({name: routes.ChooseRules(name) for name in games.NAMES})


class Typed:
    """Edits the line being typed, and queues its keys and words until the toy can take them."""

    def __init__(
        self, memory: FlashMemory, say: "Callable[[str], None]", has_own_player: bool
    ) -> None:
        self._has_own_player = has_own_player
        self._queue: list[str] = []  # letters and words, waiting for the game
        self._memory = memory
        self._say = say
        self._line = ""
        self._last_input_at = 0
        self._hung_up = False

    def hang_up(self) -> None:
        """Notes that the host has closed the port, so that its unfinished line is dropped."""
        self._hung_up = True

    def serve(self, port: "usb_cdc.Serial", now: int, waiting: bool) -> "routes.Route | None":
        """Returns the next queued route if the toy is waiting. Otherwise it reads more input."""
        if waiting and self._queue:
            return self._route(self._queue.pop(0))
        count = port.in_waiting
        if self._line and ticks_diff(now, self._last_input_at) > JUNK_MS and JUNK in self._line:
            self._line = ""
        if self._hung_up and not count:
            self._line, self._hung_up = "", False
        if count and len(self._queue) < QUEUE_LIMIT:
            self._last_input_at = now
            # It reads bytes, as sys.stdin would wait for ever on half of a UTF-8 character.
            for _ in range(min(count, READS_PER_PASS)):
                if self._add_byte(port.read(1)[0]):
                    line, self._line = self._line, ""
                    self._parse(line.replace(JUNK, "?").replace("\x1b", "?"))
                    break
        return None

    def _add_byte(self, byte: int) -> bool:
        """Applies one byte to the line, and returns whether the line has ended."""
        line = self._line
        if byte in (10, 13):
            return True
        if byte == 0x15:  # Ctrl-U
            line = ""
        elif byte in (0, 0x11, 0x13) or len(line) > LINE_LIMIT:  # padding, and flow control
            pass
        elif byte in (8, 0x7F):  # Backspace
            line = line[:-1]
        elif byte == 9:  # Tab
            line += " "
        elif 32 <= byte < 127 or byte == 27:
            line += bytes([byte]).decode()  # On a board, a string from chr() is never freed.
        else:
            line += JUNK
        if line[-2:] in TITLE_ENDS or line[-3:] in TITLE_ENDS:
            line = ""
        elif line[-6:] in PASTE_MARKS:
            line = line[:-6]
        ended = line[-3:] == KEYPAD_ENTER
        self._line = line[:-3] if ended else line
        return ended

    def _parse(self, line: str) -> None:
        """Answers a memory request, or queues the line's keys and words."""
        if is_echo(line):
            return
        for separator in ",[]'\"":
            line = line.replace(separator, " ")
        words = line.lower().split()
        if len(line) > LINE_LIMIT:
            self._say(ERROR.format(TOO_LONG))
        elif words[:1] == ["memory"]:
            self._say(answer(words[1:], self._memory))
        else:
            typed: list[str] = []
            for word in words:
                if word in WORDS or word == "help":
                    typed.append(word)
                elif word.strip("abcdefghi123456789"):
                    self._say(ERROR.format(f"'{word[:20]}' is no key and no word: type help"))
                    return
                else:
                    typed.extend(word)
            self._queue += typed

    def _route(self, typed: str) -> "routes.Route":
        """Returns the route for one typed key or word."""
        if typed == "help":
            offered = [word for word in sorted(WORDS) if word != OWN_PLAYER or self._has_own_player]
            self._say(HELP.format(", ".join(offered)))
            return routes.Uncover()  # It wakes the toy, as any word does.
        if typed in WORDS:
            return WORDS[typed]
        return routes.Press(int(typed) - 1 if typed.isdigit() else LETTERS.index(typed.upper()))
