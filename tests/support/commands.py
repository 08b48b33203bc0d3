"""Runs the `tictactoe` command, as a user would."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

COMMAND = str(Path(sys.executable).with_name("tictactoe"))
PORT_LISTER = "adafruit_board_toolkit.circuitpython_serial.repl_comports"


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    def refuses(self, *causes):
        """Asserts that the command failed with a short message that names every cause."""
        assert self.code != 0
        assert 1 <= len(self.err.splitlines()) <= 2, self.err
        for cause in causes:
            assert cause in self.err


def run_command(*arguments, stdin="", command=COMMAND, **options):
    done = subprocess.run(
        [command, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


@contextmanager
def started(command, **options):
    """Like `subprocess.Popen`, but the process never outlives a test that fails or times out."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        except BaseException:
            process.kill()
            raise


def run_copy(path, *arguments, cwd, stdin=""):
    """Runs the `tictactoe` whose package is in that folder, and not this checkout's."""
    program = "from tictactoe.cli import main; exit(main())"
    away = {"cwd": cwd, "env": {**os.environ, "PYTHONPATH": str(path)}}
    return run_command("-c", program, *arguments, stdin=stdin, command=sys.executable, **away)
