"""The USB serial console: it words the events, and never waits for a host to read them."""

import usb_cdc

from engine import events, go
from engine.rules import LETTERS
from hardware.nvm import FlashMemory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.typed import Typed

OUTBOX_LIMIT = 3000  # bytes. Once so much is unread, further lines are dropped, whole.
LINES = {
    events.MENU: "menu {}",
    events.STARTED: "game X={} O={}",
    events.TURN: "turn {}",
    events.RULES: "rules {}",
    events.SCORE: "score X={} O={} tie={}",
    events.UNBEATABLE: "unbeatable",
    events.TESTED_KNOB: "test knob {}",
    events.SAVED: "learned {}",
    events.ENDED: "result {} {}",
    events.ASKED_TO_FORGET: "forget? press E within 3 s",
    events.FORGOT: "forgot everything",
    events.TESTING_COLOR: "test {}",
    events.TESTING_KEYS: "test keys: press each one; hold one for the menu",
    events.TESTED_KEY: "test key {}",
    events.NOTE: "warning {}",
    events.WARNING: "warning {}",
    events.ERROR: "error {}",
}
ABOUT_A_SQUARE = {events.REFUSED: "taken ", events.GONE: "gone ", events.HINTED: "hint "}


class Console:
    NAME = "console"

    def __init__(self, memory: FlashMemory) -> None:
        self._port = usb_cdc.console  # None if a boot.py has turned it off
        self._memory = memory
        self._outbox = b""
        self._connected = False
        self._typed: Typed | None = None
        if self._port:
            self._port.write_timeout = 0  # `print` would wait for a host that has stopped reading.

    def hear(self, event: "events.Event") -> None:
        kind = event[0]
        if kind == events.MOVED:
            self.say(f"{event[1]} {LETTERS[event[2]]} {event[3]}".rstrip())
        elif kind in LINES:
            self.say(LINES[kind].format(*event[1:]), kind in events.TROUBLES)
        elif kind in ABOUT_A_SQUARE:
            self.say(ABOUT_A_SQUARE[kind] + LETTERS[event[1]])
        elif kind == events.AVOIDED:
            self.say("avoid " + " ".join([LETTERS[square] for square in event[1]]))
        elif kind == events.PROGRESS:
            traps = "" if event[1] is None else f"traps={event[1]} "
            self.say(f"progress {traps}facts={event[2]}")
        elif kind == events.SOUND:
            self.say("speaker on" if event[1] else "speaker off")

    def say(self, line: str, keep: bool = False) -> None:
        """`keep` holds it for a host that connects later."""
        data = (line + "\r\n").encode()
        wanted = self._port and self._port.connected or keep and data not in self._outbox
        if wanted and len(self._outbox) < OUTBOX_LIMIT:
            self._outbox += data

    def serve(self, now: int, waiting: bool, hurry: bool) -> "go.Route | None":
        port = self._port
        if not port:
            return None
        if port.connected:
            self._connected = True
            if self._outbox:
                self._outbox = self._outbox[port.write(self._outbox) or 0 :]
        elif self._connected:  # The next host must not get the tail of a line.
            self._connected, self._outbox = False, b""
            port.reset_output_buffer()
            if self._typed:
                self._typed.hang_up()
        if not self._typed and port.in_waiting:
            from hardware.typed import Typed  # Most boards never get a typed line.

            self._typed = Typed(port, self._memory, self.say)
        return self._typed.serve(now, waiting) if self._typed else None

    def is_idle(self) -> bool:
        return not self._outbox and not (self._typed and self._typed.queue)

    def stop(self) -> None:
        if self._port:
            self._port.write_timeout = None
