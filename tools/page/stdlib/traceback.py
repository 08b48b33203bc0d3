"""Replaces CircuitPython's module of this name, which the page's MicroPython lacks."""

import io
import sys


def format_exception(error: BaseException, limit: int) -> list[str]:
    """Returns the whole traceback. The page has enough heap to ignore the limit."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
