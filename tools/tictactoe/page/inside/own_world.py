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

BUILT_INS = {name: getattr(builtins, name) for name in dir(builtins)}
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
