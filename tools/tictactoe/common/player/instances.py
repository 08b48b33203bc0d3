"""Lets one file play many matches side by side, each as if the file had only just been started."""

import os
import sys

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

MODULE = "tictactoe_player"


class _Module:
    """Stands for the file in `sys.modules`, where `dataclasses` and `pickle` look for it."""

    def __init__(self, names: "dict[str, Any]") -> None:
        self.__dict__ = names


class Instance:
    """The state of a player in one match: its globals, modules, import path and folder."""

    def __init__(self, folder: str, file: str, import_path: list[str]) -> None:
        self.globals: dict[str, Any] = {"__name__": MODULE, "__file__": os.path.join(folder, file)}
        self.modules: dict[str, Any] = {MODULE: _Module(self.globals)}  # Its helpers are added.
        self.restored: set[str] = set()  # Its `memory` has had the saved entries for these rules.
        self.working_folder = folder
        self.import_path = import_path

    def has_helpers(self) -> bool:
        return len(self.modules) > 1

    def free(self) -> None:
        """Releases its globals now. They form cycles with functions, which CPython frees late."""
        self.globals.clear()
        self.modules.clear()


class Switcher:
    """Gives the interpreter one instance's helpers, import path and working folder at a time."""

    def __init__(self, root: str) -> None:
        """Takes the folder that holds every instance's own folder."""
        self._prefix = root.rstrip(os.sep) + os.sep
        self._shared = set(sys.modules)
        self._module_count = len(sys.modules)
        self._current: Instance | None = None

    def is_helper(self, file: str) -> bool:
        # MicroPython names each of its own modules as if it lay in the working folder.
        return os.path.exists(file) and os.path.abspath(file).startswith(self._prefix)

    def switch_to(self, instance: Instance) -> None:
        if instance is self._current:
            return
        self.switch_out()
        sys.modules.update(instance.modules)
        sys.path = instance.import_path
        if os.path.isdir(instance.working_folder):  # The player may have deleted it.
            os.chdir(instance.working_folder)
        self._current, self._module_count = instance, len(sys.modules)

    def switch_out(self) -> None:
        """Moves the current instance's state out of the interpreter and into the instance."""
        instance, self._current = self._current, None
        if not instance:
            return
        if len(sys.modules) != self._module_count:
            for name in set(sys.modules) - self._shared - set(instance.modules):
                module = sys.modules[name]
                file = getattr(module, "__file__", "") or "".join(getattr(module, "__path__", ""))
                if file.startswith(self._prefix) or self.is_helper(file):
                    instance.modules[name] = module
                else:
                    self._shared.add(name)
        for name in instance.modules:
            sys.modules.pop(name, None)
        instance.import_path = sys.path
        try:  # noqa: SIM105  (MicroPython has no contextlib.)
            instance.working_folder = os.getcwd()
        except OSError:
            pass
