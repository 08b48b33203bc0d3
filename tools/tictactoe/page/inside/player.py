"""The worker that one player's file has to itself."""

import builtins
import json
import os
import random
import sys
import time

import page  # type: ignore[import-not-found]  # worker.js makes it.
from tictactoe.common.player.loader import PlayerFile
from tictactoe.common.player.loops import LoopWatch
from tictactoe.common.portable import milliseconds

from engine import TYPE_CHECKING
from hardware.guest import BUILT_INS

if TYPE_CHECKING:
    from typing import Any

    from tictactoe.common.player.loader import Question, Reply


def _seconds() -> float:
    return milliseconds() / 1000


def _sleep(seconds: float) -> None:
    end = _seconds() + seconds
    while _seconds() < end:
        pass


def _send(message: "Reply") -> None:
    page.send(json.dumps(message))


class Calls:
    def __init__(self, name: str, path: str, module_hints: dict[str, str]) -> None:
        folder = os.path.dirname(path)
        modules: dict[str, Any] = sys.modules
        for file in os.listdir(folder):
            if file.endswith(".py"):  # Its own engine.py is what the player means by that name.
                modules.pop(file[: -len(".py")], None)
        modules.update(random=random, time=time)
        sys.path[:] = [".frozen", folder, "/"]
        loops = LoopWatch(lambda line: _send({"place": self._player.place(line)}))
        self._player: PlayerFile = PlayerFile(name, path, module_hints, _send, loops)
        # This Python lacks these, or has them in a form that differs from a laptop's.
        for module, names in (
            (builtins, dict(BUILT_INS, input=self._player.refuse_input)),
            (time, {"sleep": _sleep, "monotonic": _seconds, "perf_counter": _seconds}),
            (time, {"monotonic_ns": lambda: milliseconds() * 1_000_000}),
        ):
            for attribute, value in names.items():
                setattr(module, attribute, value)

    def answer(self, rules: str, questions: "list[Question]", ended: list[int]) -> "Reply":
        return self._player.answer(rules, questions, ended)
