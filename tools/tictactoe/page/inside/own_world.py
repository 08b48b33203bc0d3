"""Keeps a player's helpers, folder, built-ins and seeding of `random` from every other player."""

import builtins
import os
import random
import sys

from tictactoe.page.inside import board
from tictactoe.virtual.chip import Namespace

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_sorted = sorted


def _stable_sorted(items: "Any", key: "Any" = None, reverse: bool = False) -> "list[Any]":
    """Equal items keep their order, as on a laptop. This Python's own would mix them."""
    things, way = list(items), -1 if reverse else 1
    keys = [(key(thing) if key else thing, way * at) for at, thing in enumerate(things)]
    return [things[way * at] for _, at in _sorted(keys, reverse=reverse)]


builtins.sorted = _stable_sorted
BUILT_INS = {name: getattr(builtins, name) for name in dir(builtins)}
BUILT_INS["sorted"] = _stable_sorted
modules: "dict[str, Any]" = sys.modules
modules["random"] = random  # Or a pupil's random.py would be taken for it.
modules["builtins"] = builtins


class OwnWorld:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._import_path = [".frozen", "/", folder]
        self._own = {"time": board.real_time, "builtins": Namespace(**BUILT_INS)}
        self._usual = dict(modules)
        self._chance = 0

    def __enter__(self) -> None:
        self._chance = random.getrandbits(30)
        sys.path, self._import_path = self._import_path, sys.path
        os.chdir(self._folder)
        modules.update(self._own)

    def __exit__(self, *error: object) -> None:
        if len(modules) > len(self._usual):
            self._own.update({name: modules[name] for name in modules if name not in self._usual})
        for name in self._own:
            if name in self._usual:
                modules[name] = self._usual[name]
            else:
                modules.pop(name, None)
        self._folder = os.getcwd()
        os.chdir("/")
        sys.path, self._import_path = self._import_path, sys.path
        random.seed(self._chance)
