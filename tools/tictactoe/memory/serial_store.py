"""Reads and writes a real board's memory, by running wire.py's protocol over pyserial."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import serial

from tictactoe.common.memory import wire
from tictactoe.common.memory.facts import Contents, Facts
from tictactoe.common.messages import Problem

if sys.platform == "win32":
    _PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    _PORT_ERRORS = (OSError, termios.error)  # pyserial does not wrap termios.error.


class SerialStore:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port

    def read(self) -> Contents:
        return self._run(wire.read())

    def add(self, facts: Facts) -> int:
        """Saves the facts, and returns how many were written."""
        return self._run(wire.add(facts))

    def forget(self) -> bool:
        return self._run(wire.forget())

    def _run(self, talk: "wire.Talk[wire.Result]") -> "wire.Result":
        try:
            request = next(talk)
            while True:
                request = talk.send(self._exchange(request))
        except StopIteration as end:
            result: wire.Result = end.value
            return result
        except (wire.NoAnswer, serial.SerialTimeoutException):
            raise Problem(
                f"no answer from {self._port.name}: that board is not running the game.",
                "Close any serial monitor and plug the board in again, or run `tictactoe flash`.",
            ) from None
        except wire.TooOld:
            raise Problem(
                f"the game on {self._port.name} is too old for this command.",
                "Run `tictactoe flash`, which keeps what it has learned, and then try again.",
            ) from None
        except wire.NotUnderstood:
            raise Problem(
                "the board's answer was not understood.",
                "Update tictactoe, close other programs that use the port, and try again.",
            ) from None
        except _PORT_ERRORS:
            raise Problem(
                f"the board on {self._port.name} went away, or another program is reading it.",
                "Plug it in again and repeat the command, which is always safe.",
            ) from None

    def _exchange(self, request: wire.Request) -> str:
        deadline = time.monotonic() + request.seconds
        self._port.reset_input_buffer()
        self._port.write(request.typed.encode())
        while time.monotonic() < deadline:
            if answer := request.answer_in(self._port.read(self._port.in_waiting or 1)):
                return answer
        return ""


def find_port() -> str:
    # This import is slow, and fails on some systems, so only this function makes it.
    from adafruit_board_toolkit.circuitpython_serial import repl_comports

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
        port = serial.Serial(
            name, wire.BAUD, timeout=0.1, write_timeout=wire.ANSWER_SECONDS, exclusive=True
        )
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
