"""Keeps a player's helpers, folder, built-ins and seeding of `random` from every other player."""

import builtins
import os
import random
import sys

from tictactoe.page.inside import board
from tictactoe.page.inside.sorting import stable_sorted
from tictactoe.virtual.chip import Namespace

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

PYTHONS_OWN = ("builtins", "random", "time", "traceback")  # No helper hides one of these.
BUILT_INS = {name: getattr(builtins, name) for name in dir(builtins)}
BUILT_INS["sorted"] = builtins.sorted = stable_sorted
modules: "dict[str, Any]" = sys.modules
modules["random"] = random  # Or a pupil's random.py would be taken for it.
modules["builtins"] = builtins


class OwnWorld:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._import_path = [".frozen", folder, "/"]
        self._own = {"time": board.real_time, "builtins": Namespace(**BUILT_INS)}
        self._usual = dict(modules)
        # Her board.py or engine.py is what she means by that name.
        helpers = [name[: -len(".py")] for name in os.listdir(folder) if name.endswith(".py")]
        self._hidden = [name for name in helpers if name in modules and name not in PYTHONS_OWN]
        self._shared = set(modules).difference(self._hidden)
        self._chance = 0

    def __enter__(self) -> None:
        self._chance = random.getrandbits(30)
        sys.path, self._import_path = self._import_path, sys.path
        os.chdir(self._folder)
        for name in self._hidden:
            del modules[name]
        modules.update(self._own)

    def __exit__(self, *error: object) -> None:
        if len(modules) > len(self._shared):
            self._own.update({name: modules[name] for name in modules if name not in self._shared})
        for name in list(self._own) + self._hidden:
            if name in self._usual:
                modules[name] = self._usual[name]
            else:
                modules.pop(name, None)
        self._folder = os.getcwd()
        os.chdir("/")
        sys.path, self._import_path = self._import_path, sys.path
        random.seed(self._chance)
