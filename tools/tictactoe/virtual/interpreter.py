"""Runs the firmware's files with modules of their own, as if on a freshly powered board."""

import __future__

import builtins
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType

from tictactoe import FIRMWARE
from tictactoe.libraries import LIBRARIES, library_source


@cache
def _compiled(path: Path) -> CodeType:
    # CircuitPython drops annotations, and the libraries count on that when `typing` is missing.
    code: CodeType = compile(path.read_bytes(), path, "exec", __future__.annotations.compiler_flag)
    return code


@cache
def _source(name: str) -> Path:
    if name in LIBRARIES:
        return library_source(name)
    stem = FIRMWARE.joinpath(*name.split("."))
    for path in (stem / "__init__.py", stem.with_suffix(".py")):
        if path.is_file():
            return path
    raise ImportError(f"no module named '{name}'")


class Interpreter:
    """Nothing here touches sys.modules, so many boards can run side by side."""

    def __init__(self, modules: Mapping[str, object], **replaced_builtins: object) -> None:
        self.modules = dict(modules)
        self._builtins = {**vars(builtins), **replaced_builtins, "__import__": self._import}

    def run_code_py(self) -> None:
        self._execute("__main__", FIRMWARE / "code.py")

    def _execute(self, name: str, path: Path) -> None:
        module = self.modules[name] = ModuleType(name)
        vars(module)["__builtins__"] = self._builtins
        exec(_compiled(path), vars(module))

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        fromlist: Sequence[str] = (),
        _level: int = 0,
    ) -> object:
        if name not in self.modules:
            self._execute(name, _source(name))
        return self.modules[name]
