"""The Adafruit libraries that pip installed beside this package."""

from importlib.util import find_spec
from pathlib import Path

from tictactoe.common.messages import Problem

# The two in lib/requirements.txt, and what they import.
LIBRARIES = ("adafruit_debouncer", "adafruit_pixelbuf", "adafruit_ticks", "neopixel")


def library_source(name: str) -> Path:
    """Found, not imported: on a laptop the import would go looking for real pins."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise Problem(f"the {name} library is missing: install this package again with pip")
    return Path(spec.origin)
