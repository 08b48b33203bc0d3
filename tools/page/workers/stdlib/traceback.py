"""Stands for CircuitPython's module of this name, which the page's Python lacks."""

import io
import sys


def format_exception(error: BaseException, limit: int) -> list[str]:
    """This Python has room for every call, so it needs no limit."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
