"""The modules that a player imports from its own folder."""

import os
import sys

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    Modules = dict[str, Any]


class Helpers:
    """Gives each match its own copies, so that what a helper remembers starts afresh too."""

    def __init__(self, folder: str) -> None:
        self._prefix = folder.rstrip(os.sep) + os.sep
        self._shared = set(sys.modules)
        self._count = len(sys.modules)
        self._current: Modules = {}

    def is_helper(self, file: str) -> bool:
        # MicroPython names each of its own modules as if it lay in the working folder.
        return os.path.abspath(file).startswith(self._prefix) and os.path.exists(file)

    def switch_to(self, modules: "Modules") -> None:
        """Makes `modules` the ones that `import` finds. Any new helper is later added to them."""
        if modules is self._current:
            return
        if len(sys.modules) != self._count:
            self._collect()
        for name in self._current:
            sys.modules.pop(name, None)
        sys.modules.update(modules)
        self._current, self._count = modules, len(sys.modules)

    def _collect(self) -> None:
        for name in set(sys.modules) - self._shared:
            module = sys.modules[name]
            file = getattr(module, "__file__", "") or "".join(getattr(module, "__path__", ""))
            if name in self._current or file and self.is_helper(file):
                self._current[name] = module
            else:
                self._shared.add(name)
