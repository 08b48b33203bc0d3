"""Finds the Adafruit libraries that pip installed beside this package."""

from importlib.util import find_spec
from pathlib import Path

from tictactoe.common.messages import Problem

# These are the two in lib/requirements.txt, and what they import.
LIBRARIES = ("adafruit_debouncer", "adafruit_pixelbuf", "adafruit_ticks", "neopixel")


def library_source(name: str) -> Path:
    """Returns a library's path without importing it, as the import would look for real pins."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise Problem(f"the {name} library is missing: install this package again with pip")
    return Path(spec.origin)
