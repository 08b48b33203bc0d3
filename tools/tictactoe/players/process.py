"""A player's process, from the command's side. child.py is the program that it runs."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any

from tictactoe.common.messages import Problem
from tictactoe.common.player.blame import SLOW_CURE
from tictactoe.errors import warn

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply, Request

# It is started afresh, and never forked, so it is the same on every system.
COMMAND = [sys.executable, "-m", "tictactoe.players.child"]
# `-m` looks here first. In a pupil's folder it would find a random.py in place of Python's own.
START_IN = Path(__file__).parents[2]
# Sets of strings keep their order from run to run, and NumPy keeps to one core.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "OMP_NUM_THREADS": "1"}
ENVIRONMENT["PYTHONDONTWRITEBYTECODE"] = ""  # Otherwise every start would compile the loader anew.

# It gets each line that any process sends, and an empty one when that process ends.
Inbox = SimpleQueue[tuple["PlayerProcess", bytes]]


class PlayerProcess:
    """This one is for a person who is watching: prints are shown, and a slow move is waited for."""

    IS_HEARD = True
    MOST_BYTES = 0  # of memory, or 0 for no limit
    WHILE_SLOW = "It may only be slow, so it is waited for. Ctrl-C stops it."

    def __init__(
        self,
        name: str,
        path: Path,
        inbox: Inbox,
        module_hints: dict[str, str] | None = None,
        copies: tuple[list[str], str] | None = None,
    ) -> None:
        """`copies` has the files to copy, and where to. Without it the file runs where it lies."""
        self.name = name
        self.is_asked = False
        self._pid = 0  # once it is ready. In a Windows venv, Popen knows only that of a launcher.
        self._has_ended = False
        self._seconds = 0.0  # since it was asked
        self._patience = 0.0
        self._place, self._turn = name, ""  # where it last said that it was, and in which position
        self._process = subprocess.Popen(
            COMMAND,
            cwd=START_IN,
            env=os.environ | ENVIRONMENT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if self.IS_HEARD else subprocess.DEVNULL,
        )
        Thread(target=self._listen, args=(inbox,), daemon=True).start()
        setup = {"name": name, "path": os.path.abspath(path), "module_hints": module_hints or {}}
        self._send(
            setup | {"copies": copies, "is_heard": self.IS_HEARD, "most_bytes": self.MOST_BYTES}
        )

    def ask(self, request: "Request", patience: float) -> None:
        self.is_asked, self._seconds, self._patience = True, 0, patience
        self._place, self._turn = self.name, ""
        self._send(request)

    def hear(self, line: bytes) -> "Reply | None":
        """Takes a line from the inbox, and returns it if it is the reply."""
        message = _parsed(line)
        if not line:
            self._has_ended = True
        elif not self._pid:
            self._pid = message.get("pid", 0)
        elif "printed" in message:
            self.show(str(message["printed"]))
        elif "input" in message:
            self._send(self.read_line())
        elif "place" in message:
            self._place, self._turn = message["place"], message["turn"]
        elif self.is_asked:
            self.is_asked = False
            return message
        return None

    def tick(self, seconds: float) -> "Reply | None":
        """Adds that time to its move. Returns a fatal reply if it may not go on."""
        if self.is_asked and self._has_ended and not self._pid:
            raise Problem(f"could not start {sys.executable} for {self.name}.")
        if not (self.is_asked and self._pid):
            return None
        if self._has_ended:
            return self.give_up("it ended the whole program.")
        self._seconds += seconds
        if self._seconds - seconds < self._patience <= self._seconds:
            return self.on_slow()
        return None

    def give_up(self, cause: str) -> "Reply":
        self.is_asked = False
        return {"fatal": self.whereabouts(cause)}

    def whereabouts(self, doing: str) -> list[str]:
        return [f"{self._place}: {doing}", *filter(None, [self._turn])]

    def on_slow(self) -> "Reply | None":
        self.say(*self.whereabouts(f"it is still there after {self._patience} s. {SLOW_CURE}"))
        return None

    def say(self, *lines: str) -> None:
        warn(*lines, self.WHILE_SLOW)

    def show(self, printed: str) -> None:
        print(printed, end="", flush=True)

    def read_line(self) -> str | None:
        """Answers the player's `input`. The time that a person takes is not the player's."""
        self._seconds = 0
        try:
            return input()
        except EOFError:
            return None

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # If it has ended, the inbox says so.
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _listen(self, inbox: Inbox) -> None:
        """Windows cannot wait on several pipes at once, so each has a thread."""
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                inbox.put((self, line))
        inbox.put((self, b""))


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        return dict(json.loads(line))
    except (TypeError, ValueError):
        return {}
