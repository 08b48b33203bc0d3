"""Virtual pins, clock and serial port, behind CircuitPython's own module names."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TICKS_PERIOD = 1 << 29
FIRST_TICK = TICKS_PERIOD - 65_000  # As on a board, the count wraps 65 s after power-on.


class Namespace:
    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class Blocked(BaseException):
    """A real board would freeze here. The firmware must not be able to catch that."""


class Pin:
    def __init__(self) -> None:
        self.claimed = False
        self.pulled_up = False
        self.driven_low = False
        self.driven_high = False
        self.joined_to: list[Pin] = []  # the pins that closed switches connect it to
        self.pixel_bytes = b""
        self.frames_sent = 0

    def claim(self) -> None:
        if self.claimed:
            raise ValueError("pin in use")
        self.claimed = True

    def is_high(self) -> bool:
        return self.pulled_up and not any(other.driven_low for other in self.joined_to)


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        pin.claim()
        self.pin = pin
        self.direction = "input"

    def switch_to_output(self, value: bool = False) -> None:
        self.direction = "output"
        self.value = value

    @property
    def value(self) -> bool:
        return self.pin.driven_high

    @value.setter
    def value(self, high: bool) -> None:
        if self.direction != "output":
            raise AttributeError("Cannot set value when direction is input.")
        self.pin.driven_low = not high
        self.pin.driven_high = high


def neopixel_write(output: DigitalInOut, data: bytearray) -> None:
    output.pin.pixel_bytes = bytes(data)
    output.pin.frames_sent += 1


class Serial:
    """`usb_cdc.console`, and the host at its other end."""

    BUFFER = 256

    def __init__(self) -> None:
        self.connected = True
        self.host_reads = True
        self.write_timeout: float | None = None
        self.traffic = 0  # the bytes read and written so far
        self._output = b""
        self._received = b""
        self._input = b""
        self._taken = 0

    def send(self, data: bytes) -> None:
        self._input, self._taken = self._input[self._taken :] + data, 0

    def receive_lines(self) -> list[str]:
        if self.host_reads:
            self._received, self._output = self._received + self._output, b""
        lines = self._received.split(b"\r\n")
        self._received = lines.pop()
        return [line.decode() for line in lines]

    @property
    def in_waiting(self) -> int:
        return len(self._input) - self._taken

    def read(self, count: int) -> bytes:
        if self._taken + count > len(self._input):
            raise Blocked("this read would block the loop")
        self._taken += count
        self.traffic += count
        return self._input[self._taken - count : self._taken]

    def write(self, data: bytes) -> int:
        free = self.BUFFER - len(self._output)
        if len(data) > free and self.write_timeout != 0:
            raise Blocked("this write would block the loop")
        self._output += data[:free]
        self.traffic += len(data[:free])
        return min(free, len(data))

    def reset_output_buffer(self) -> None:
        self._output = self._received = b""


class Chip:
    def __init__(self, board_id: str, pin_numbers: dict[str, str], nvm: object) -> None:
        self.now = 0  # milliseconds since power-on
        self.background: list[Callable[[], None]] = []  # tasks to run whenever time has passed
        self.switch_changes = 0
        self.serial = Serial()
        by_number = {number: Pin() for number in pin_numbers.values()}
        self.pins = {name: by_number[number] for name, number in pin_numbers.items()}
        self.pins["GND"] = Pin()
        self.pins["GND"].driven_low = True
        board_pins = {name: self.pins[name] for name in pin_numbers}
        self.modules = {
            "board": Namespace(board_id=board_id, **board_pins),
            "digitalio": Namespace(
                DigitalInOut=DigitalInOut,
                Direction=Namespace(INPUT="input", OUTPUT="output"),
            ),
            "microcontroller": Namespace(nvm=nvm, Pin=Pin),
            "micropython": Namespace(const=lambda value: value),
            "neopixel_write": Namespace(neopixel_write=neopixel_write),
            "supervisor": Namespace(ticks_ms=lambda: self.ticks_at(self.now)),
            "usb_cdc": Namespace(console=self.serial),
        }

    def ticks_at(self, ms: int) -> int:
        return (FIRST_TICK + ms) % TICKS_PERIOD

    def advance(self, ms: int) -> None:
        self.now += ms
        for task in self.background:
            task()

    def set_switch(self, pin: str, other: str, closed: bool) -> None:
        """Sets a switch with a diode: `other` can pull `pin` low, but not the reverse."""
        self.switch_changes += 1
        joined = [each for each in self.pins[pin].joined_to if each is not self.pins[other]]
        self.pins[pin].joined_to = joined + [self.pins[other]] * closed
