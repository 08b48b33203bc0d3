"""The USB serial console. It prints the events, and never waits for a host to read them."""

from engine import events, routes
from hardware import Part
from hardware.console.lines import line_for
from hardware.console.typed import Typed
from hardware.storage import FlashMemory

try:
    from usb_cdc import console as port  # It is None if a boot.py has turned it off.
except ImportError:  # Some builds of CircuitPython lack it.
    port = None

OUTBOX_LIMIT = 3000  # Once this many bytes are unread, further lines are dropped whole.
CHUNK_SIZE = 256  # A fragmented heap may not fit much more in one piece.


class Console(Part):
    """Queues lines for the host, sends a chunk in each pass, and reads what is typed."""

    IS_VITAL = True  # Errors are reported through it.

    def __init__(self, memory: FlashMemory, has_own_player: bool) -> None:
        self._outbox: list[bytes] = []
        self._connected = False
        self._typed = Typed(memory, self._say, has_own_player)
        if port:
            port.write_timeout = 0  # `print` would wait for a host that has stopped reading.

    def hear(self, event: "events.Event") -> None:
        line = line_for(event)
        if line:
            self._say(line, keep=isinstance(event, events.TROUBLES + (events.Crashed,)))

    def serve(self, now: int, waiting: bool) -> "routes.Route | None":
        if not port:
            return None
        if port.connected:
            self._connected = True
            if self._outbox:
                chunk = self._outbox.pop(0)
                sent = port.write(chunk) or 0
                if sent < len(chunk):
                    self._outbox.insert(0, chunk[sent:])
        elif self._connected:  # The next host must not get the tail of a line.
            self._connected, self._outbox = False, []
            port.reset_output_buffer()
            self._typed.hang_up()
        return self._typed.serve(port, now, waiting)

    def stop(self) -> None:
        if port:
            port.write_timeout = None

    def _say(self, line: str, keep: bool = False) -> None:
        """Queues a line. `keep` saves it for a host that connects later."""
        outbox, encoded = self._outbox, line.encode()
        is_kept = keep and not any(encoded in chunk for chunk in outbox)  # It is kept once.
        is_connected = port and port.connected
        if (is_connected or is_kept) and sum([len(chunk) for chunk in outbox]) < OUTBOX_LIMIT:
            for data in (encoded, b"\r\n"):
                if outbox and len(outbox[-1]) + len(data) <= CHUNK_SIZE:
                    outbox[-1] += data
                else:
                    outbox.append(data)
