"""Prints to the terminal safely."""

import errno
import os
import sys

from tictactoe.common.messages import Problem


def plain(text: object) -> str:
    """Returns the text with control characters escaped, so that none can steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))


def tell(text: object) -> None:
    """Prints a line. If the reader has gone, as after `| head`, the command carries on."""
    try:
        print(plain(text), flush=True)
    except OSError as error:
        silence()
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports EINVAL.
            raise Problem(f"could not print: {cause(error)}.") from None


def warn(*lines: object) -> None:
    print("\n".join(map(plain, lines)), file=sys.stderr, flush=True)


def silence() -> None:
    """Discards all further output, including what Python would try to flush as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def cause(error: OSError) -> str:
    return error.strerror or str(error)
