"""What a player can change about the process that it shares, and so must have to itself."""

import builtins
import os
import sys
from dataclasses import dataclass, replace
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any, TextIO

from tictactoe.league.ration import Rations

BUILT_INS = vars(builtins)


@dataclass(slots=True)
class _State:
    folder: str
    streams: tuple[TextIO, TextIO, TextIO]
    import_path: list[str]
    most_calls: int
    built_ins: dict[str, Any]


class Surroundings:
    """Inside a `with`, things are as this player left them. Afterwards they are as before."""

    def __init__(self, folder: Path | None, rations: Rations) -> None:
        self._usual = _State(
            os.getcwd(),
            (sys.stdin, sys.stdout, sys.stderr),
            sys.path,
            sys.getrecursionlimit(),
            BUILT_INS.copy(),
        )
        self._rations = rations
        # It may close these, as `exit` does.
        nothing = TextIOWrapper(BytesIO())
        nowhere = open(1, "w", errors="replace", closefd=False)  # noqa: SIM115
        self._own = replace(
            self._usual,
            folder=os.path.abspath(folder or "."),
            streams=(nothing, nowhere, nowhere),
            import_path=list(sys.path),
        )

    def __enter__(self) -> None:
        self._rations.begin_move(self)
        _change(self._usual, self._own)

    def __exit__(self, sort: object, *error: object) -> None:
        built_ins = self._usual.built_ins
        if built_ins != BUILT_INS:  # First, as the rest relies on them.
            built_ins = BUILT_INS.copy()
            _set_built_ins(self._usual.built_ins)
        self._rations.end_move(self, has_run_out=sort is MemoryError)
        streams = sys.stdin, sys.stdout, sys.stderr
        self._own = _State(_folder(), streams, sys.path, sys.getrecursionlimit(), built_ins)
        _change(self._own, self._usual)


def _folder() -> str:
    """It is empty if the player has deleted it."""
    try:
        return os.getcwd()
    except OSError:
        return ""


def _change(old: _State, new: _State) -> None:
    if new.folder != old.folder and os.path.isdir(new.folder):
        os.chdir(new.folder)
    sys.stdin, sys.stdout, sys.stderr = new.streams
    sys.path = new.import_path
    sys.setrecursionlimit(new.most_calls)
    if new.built_ins is not old.built_ins:
        _set_built_ins(new.built_ins)


def _set_built_ins(names: dict[str, Any]) -> None:
    BUILT_INS.update(names)
    for name in BUILT_INS.keys() - names.keys():
        del BUILT_INS[name]
