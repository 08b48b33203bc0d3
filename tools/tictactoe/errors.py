"""What goes wrong, in words that a person can act on."""

import errno
import os
import sys

from tictactoe.common.messages import Problem


def plain(text: object) -> str:
    """The text with control characters spelt out, so that a file name cannot steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))


def tell(text: object) -> None:
    """If the reader has gone, as after `| head`, the work goes on without one."""
    try:
        print(plain(text), flush=True)
    except OSError as error:
        silence()
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise Problem(f"could not print: {cause(error)}.") from None


def warn(*lines: object) -> None:
    print("\n".join(map(plain, lines)), file=sys.stderr, flush=True)


def silence() -> None:
    """Or Python would try to print again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def cause(error: OSError) -> str:
    return error.strerror or str(error)
