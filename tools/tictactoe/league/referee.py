"""Gets every game's outcome from a worker, and starts another if a player takes that one down."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_longlong
from unittest.mock import patch

from tictactoe.common.contest import PATIENCE_SECONDS, Outcome, Standings
from tictactoe.errors import Problem
from tictactoe.league.ration import OUT_OF_MEMORY
from tictactoe.league.worker import NOBODY, Fixtures, receive, work

GRACE_SECONDS = 2  # The worker names the line itself, unless its player has frozen it whole.
NAP_SECONDS = 0.01  # Outcomes are read in batches, as waking the referee for each slows the worker.
# Sets of text then keep their order from run to run, and no file here hides one of Python's own.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONSAFEPATH": "1"}


def referee(fixtures: Fixtures, standings: Standings) -> Iterator[tuple[tuple[str, str], Outcome]]:
    """Enters each game in the standings, and gives its X and O and how it ended."""
    worker: Iterator[Outcome] = iter(())
    for played, pair in enumerate(fixtures.after(0)):
        outcome = next(worker, None) if standings.out.isdisjoint(pair) else Outcome()
        if outcome is None:
            worker = _outcomes(fixtures, played, standings.out)
            outcome = next(worker)
        standings.add(pair, outcome)
        yield pair, outcome


def _outcomes(fixtures: Fixtures, played: int, out: set[str]) -> Iterator[Outcome]:
    """From one worker, for as long as it lives."""
    context = multiprocessing.get_context("spawn")
    pulse = context.RawArray(c_longlong, [NOBODY, 0])  # who is thinking, and a count of moves
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(fixtures, played, out, pulse, theirs), daemon=True)
    with patch.dict(os.environ, ENVIRONMENT), closing(theirs):
        process.start()
    try:
        last, quiet = Outcome(), 0.0
        while quiet < PATIENCE_SECONDS + GRACE_SECONDS:
            moves, dozed_at = pulse[1], time.monotonic()
            time.sleep(NAP_SECONDS)
            napped = min(1, time.monotonic() - dozed_at)  # A closed lid is no player's fault.
            quiet = quiet + napped if pulse[0] != NOBODY and pulse[1] == moves else 0
            while ours.poll(0):
                last = receive(ours)
                yield last
        cause = f"it is still running after {PATIENCE_SECONDS:g} s."
    except (EOFError, BrokenPipeError):  # Windows gives the second.
        if pulse[0] == NOBODY:
            raise Problem("the league's games stopped unexpectedly.") from None
        process.join(GRACE_SECONDS)
        is_greedy = process.exitcode == OUT_OF_MEMORY
        cause = "it ran out of memory." if is_greedy else "it ended the whole program."
    finally:
        process.kill()
        process.join()
        ours.close()
    name, file = list(fixtures.entrants.items())[pulse[0]]
    was_told_already = last.is_out and last.culprit == name
    if file and not was_told_already:
        yield Outcome("", name, (f"{file.path}: {cause}",), is_out=True)
