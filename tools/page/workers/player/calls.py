"""The worker that one player's file has to itself."""

import builtins
import io
import json
import os
import random
import sys
import time

import page  # type: ignore[import-not-found]  # worker.js makes it.
from tictactoe.common.player.copies import Copies
from tictactoe.common.player.loader import PlayerFile
from tictactoe.common.player.loops import LoopWatch
from tictactoe.common.portable import milliseconds

from engine import TYPE_CHECKING
from hardware.own_player import BUILT_INS

if TYPE_CHECKING:
    from typing import Any

    from tictactoe.common.player.loader import Question, Reply


def _seconds() -> float:
    return milliseconds() / 1000


def _sleep(seconds: float) -> None:
    end = _seconds() + seconds
    while _seconds() < end:
        pass


def _open(path: str, mode: str = "r", **options: str) -> "Any":
    """Reads text as a laptop's `open` does, whatever its line endings, and names a missing file."""
    if "r" in mode and not os.path.exists(path):
        raise OSError(f"there is no file {repr(path)}")
    if mode not in ("r", "rt"):
        return io.open(path, mode)  # noqa: UP020
    with io.open(path) as file:  # noqa: UP020
        text = file.read().replace("\r\n", "\n")
    return io.StringIO(
        text.replace("\ufeff", "", 1) if options.get("encoding") == "utf-8-sig" else text
    )


def _send(message: "Reply") -> None:
    page.send(json.dumps(message))


class Calls:
    def __init__(
        self, name: str, path: str, beside: list[str], module_hints: dict[str, str]
    ) -> None:
        folder, file = os.path.split(path)
        modules: dict[str, Any] = sys.modules
        modules.update(random=random, time=time)
        sys.path[:] = [".frozen", folder, "/"]
        copies = Copies(folder, [file] + beside, "/tmp")
        loops = LoopWatch(lambda line: _send({"place": self._player.place(line)}))
        self._player: PlayerFile = PlayerFile(name, path, module_hints, _send, copies, loops)
        # This Python lacks these, or has them in a form that differs from a laptop's.
        for module, names in (
            (builtins, dict(BUILT_INS, open=_open, input=self._player.refuse_input)),
            (time, {"sleep": _sleep, "monotonic": _seconds, "perf_counter": _seconds}),
            (time, {"monotonic_ns": lambda: milliseconds() * 1_000_000}),
        ):
            for attribute, value in names.items():
                setattr(module, attribute, value)

    def answer(self, rules: str, questions: "list[Question]", ended: list[int]) -> "Reply":
        return self._player.answer(rules, questions, ended)
