"""Runs one player's file, in a worker that it has to itself."""

import builtins
import io
import json
import os
import random
import sys
import time

import browser  # type: ignore[import-not-found]  # The worker's script provides it.

from tictactoe.common.messages import Message, Problem
from tictactoe.common.player.blame import MissingFile
from tictactoe.common.player.compiling import CannotPlay
from tictactoe.common.player.copies import Copies
from tictactoe.common.player.loader import PlayerFile
from tictactoe.common.player.loops import LoopWatch
from tictactoe.common.portable import milliseconds

from engine import TYPE_CHECKING
from hardware.own_player import BUILT_INS

if TYPE_CHECKING:
    from typing import Any

    from page.workers.player.practice import Practice
    from tictactoe.common.player.learned import Memories
    from tictactoe.common.player.loader import Question, Reply

OWN = 0  # the number of the instance that plays on the keys, and is trained


def _seconds() -> float:
    return milliseconds() / 1000


def _sleep(seconds: float) -> None:
    end = _seconds() + seconds
    while _seconds() < end:
        pass


def _open(path: str, mode: str = "r", **options: str) -> "Any":
    """Reads text as a laptop's `open` does, whatever its line endings, and names a missing file."""
    if "r" in mode and not os.path.exists(path):
        raise MissingFile(path)
    if mode not in ("r", "rt"):
        return io.open(path, mode)  # noqa: UP020
    with io.open(path) as file:  # noqa: UP020
        text = file.read().replace("\r\n", "\n")
    if options.get("encoding") == "utf-8-sig" and text.startswith("\ufeff"):
        text = text[1:]  # MicroPython ignores the encoding that the player asked for.
    return io.StringIO(text)


def _send(news: "Reply") -> None:
    browser.send(json.dumps(news))


class Calls:
    def __init__(
        self, name: str, path: str, beside: list[str], module_hints: dict[str, Message]
    ) -> None:
        folder, file = os.path.split(path)
        # With these in sys.modules, no file of the same name in the folder can hide them.
        sys.modules.update({"random": random, "time": time})
        sys.path[:] = [".frozen", folder, "/"]
        copies = Copies(folder, [file] + beside, "/tmp")
        loops = LoopWatch(lambda line: _send({"line": line}))
        self._player = PlayerFile(name, path, module_hints, _send, copies, loops)
        self._practice: Practice | None = None
        self._reported: Memories = {}  # The page has been told of these entries.
        # MicroPython lacks these, or has them in a form that differs from a laptop's.
        for module, names in (
            (builtins, dict(BUILT_INS, open=_open, input=self._player.refuse_input)),
            (time, {"sleep": _sleep, "monotonic": _seconds, "perf_counter": _seconds}),
            (time, {"monotonic_ns": lambda: milliseconds() * 1_000_000}),
        ):
            for attribute, value in names.items():
                setattr(module, attribute, value)

    def answer(self, rules: str, questions: "list[Question]", ended: list[int]) -> "Reply":
        return self._player.answer(rules, questions, ended)

    def changes(self, rules: str) -> "Reply":
        """Returns how its memory differs from the last call's, or at first from the file's."""
        try:
            now = self._player.entries(OWN, rules)
        except CannotPlay as fatal:
            return {"fatal": fatal.args}
        except Problem as problem:
            return {"unkept": problem.args[0]}
        before = self._reported.get(rules, self._player.saved_entries(rules))
        self._reported[rules] = now
        return {
            "changed": [(key, value) for key, value in now.items() if before.get(key) != value],
            "removed": [key for key in before if key not in now],
        }

    def begin_games(self, rules: str, teacher: str, count: int, seed: int, learns: bool) -> None:
        """Prepares the games for `play_on`. Unless it learns, `after_game` is not called."""
        # This is slow to import, and every worker of a league would wait for it.
        from page.workers.player.practice import Practice

        self._practice = Practice(self._player, OWN, rules, teacher, count, seed, learns)

    def play_on(self) -> "Reply":
        assert self._practice, "begin_games comes first"
        return self._practice.play_on()
