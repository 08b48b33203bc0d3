"""A board's memory, reached through its USB console. hardware/transfer.py is the other end."""

import errno
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import serial
from adafruit_board_toolkit.circuitpython_serial import repl_comports

from tictactoe.errors import Problem
from tictactoe.memory.facts import Facts, in_order

from engine.memory import KINDS
from engine.places import PLACES

BAUD = 115_200  # Never 1200: closing the port at that rate starts the bootloader.
ANSWER_SECONDS = 4.0
PATTERNS_A_LINE = 20  # well within the console's line limit
CLEAR_LINE = "\x15"  # Ctrl-U drops whatever somebody left half typed.

_FACTS = re.compile(
    r"facts (\w+)" + "".join(rf" {kind}((?: \d{{1,6}})*)" for kind in KINDS) + " end"
)

if sys.platform == "win32":
    _PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    _PORT_ERRORS = (OSError, termios.error)  # pyserial lets the second through


class SerialStore:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port

    def read(self) -> tuple[str, Facts]:
        answer = _FACTS.fullmatch(self._ask("read", "facts"))
        if answer:
            state, *lists = answer.groups()
            facts = {(kind, int(each)) for kind, text in zip(KINDS, lists) for each in text.split()}
            if all(pattern in PLACES for _, pattern in facts):
                return state, facts
        raise Problem(
            "the board's answer was not understood.",
            "Update tictactoe, close other programs that use the port, and try again.",
        )

    def add(self, facts: Facts) -> None:
        for request in add_requests(facts):
            self._ask(request, "added")

    def forget(self) -> bool:
        return self._ask("forget yes", "forgotten", "failed") == "forgotten"

    def _ask(self, request: str, *answers: str) -> str:
        """The answer, from among whatever else the game is printing."""
        expected = tuple(f"memory {answer}" for answer in answers)
        deadline = time.monotonic() + ANSWER_SECONDS
        heard = ""
        try:
            self._port.reset_input_buffer()
            self._port.write(f"{CLEAR_LINE}memory {request}\r".encode())
            while time.monotonic() < deadline:
                heard += self._port.read(self._port.in_waiting or 1).decode(errors="replace")
                # CircuitPython sets the terminal's title in among the lines.
                *lines, heard = re.sub(r"\x1b\].*?\x1b\\", "", heard).split("\n")
                for line in lines:
                    if line.startswith(expected):
                        return line.strip().removeprefix("memory ")
        except serial.SerialTimeoutException:
            pass
        except _PORT_ERRORS:
            raise Problem(
                f"the board on {self._port.name} went away, or another program is reading it.",
                "Plug it in again and repeat the command, which is always safe.",
            ) from None
        raise Problem(
            f"no answer from {self._port.name}: that board is not running the game.",
            "Close any serial monitor and plug the board in again, or run `tictactoe flash`.",
        )


def add_requests(facts: Facts) -> Iterator[str]:
    for kind in KINDS:
        patterns = [str(pattern) for each, pattern in in_order(facts) if each == kind]
        for start in range(0, len(patterns), PATTERNS_A_LINE):
            some = " ".join(patterns[start : start + PATTERNS_A_LINE])
            yield f"add {kind} {some} end"


def find_port() -> str:
    ports = sorted(str(port.device) for port in repl_comports())
    if not ports:
        raise Problem(
            "no board found: plug it in with a data cable, or name it with --port PORT.",
            "For the virtual board, add --memory.",
        )
    if len(ports) > 1:
        raise Problem(f"several boards found: {', '.join(ports)}.", "Choose one with --port PORT.")
    return ports[0]


@contextmanager
def open_serial(name: str | None) -> Iterator[SerialStore]:
    name = find_port() if name is None else name
    try:
        port = serial.Serial(name, BAUD, timeout=0.1, write_timeout=ANSWER_SECONDS, exclusive=True)
    except _PORT_ERRORS as error:
        raise _cannot_open(name, error) from None
    with port:
        yield SerialStore(port)


def _cannot_open(name: str, error: Exception) -> Problem:
    number = getattr(error, "errno", None)
    # On Windows a busy port is "access denied", and pyserial gives only the text.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return Problem(f"{name} is busy: close the serial monitor or editor that has it open.")
    if number in (errno.EACCES, errno.EPERM):
        return Problem(
            f"you are not allowed to use {name}.",
            "On Linux, join its group (often `sudo usermod -aG dialout $USER`) and log in again.",
        )
    return Problem(f"there is no serial port {name}: check the cable, or leave out --port.")
