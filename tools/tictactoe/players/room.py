"""Gives a player's file the modules beside it, and keeps them from every other player."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

LARGEST = 50_000_000  # bytes of a player's file or a helper, which may hold a large table


class Room:
    """Inside a `with`, the player's helpers hide any module but Python's own."""

    def __init__(self, folder: Path, modules: dict[str, ModuleType]) -> None:
        self._folder = str(folder)
        self._usual_path = list(sys.path)
        self._own = dict(modules)
        helpers = {file.stem for file in folder.glob("*.py")} - sys.stdlib_module_names
        self._names = {*modules, *(helpers & sys.modules.keys())}  # all that are swapped
        self._outside: dict[str, ModuleType] = {}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        """The import system asks this first."""
        if path is not None:  # a part of a package, which is found in the usual way
            if name.partition(".")[0] in self._names:
                self._names.add(name)
            return None
        folders = [self._folder, *(at for at in sys.path if at not in self._usual_path)]
        spec = None if name in sys.stdlib_module_names else PathFinder.find_spec(name, folders)
        if (
            not spec or not spec.origin and PathFinder.find_spec(name)
        ):  # A mere folder hides nothing.
            return None
        if spec.origin and os.path.getsize(spec.origin) > LARGEST:
            raise ImportError(f"{Path(spec.origin).name} is too large, at over {LARGEST:,} bytes")
        self._names.add(name)
        return spec

    def __enter__(self) -> None:
        self._outside = self._swap_in(self._own)
        sys.meta_path.insert(0, self)

    def __exit__(self, *error: object) -> None:
        sys.meta_path.remove(self)
        self._own = self._swap_in(self._outside)

    def _swap_in(self, modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
        removed = {name: sys.modules.pop(name) for name in self._names if name in sys.modules}
        sys.modules.update(modules)
        return removed
