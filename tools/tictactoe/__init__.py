"""The `tictactoe` command: everything that runs on the laptop."""

import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

_HERE = Path(__file__).resolve().parent
IS_CHECKOUT = not (_HERE / "project").is_dir()
# This folder holds code.py. It is inside the package once installed, and else the checkout.
PROJECT = _HERE.parents[1] if IS_CHECKOUT else _HERE / "project"


def _make_importable(package: str) -> None:
    """Imports a firmware package. With PROJECT on sys.path, code.py would hide Python's `code`."""
    spec = PathFinder.find_spec(package, [str(PROJECT)])
    assert spec and spec.loader, f"{package} is missing from {PROJECT}"
    if package not in sys.modules:
        sys.modules[package] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[package])


_make_importable("engine")
_make_importable("hardware")
