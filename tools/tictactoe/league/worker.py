"""Plays a league's games in a process of its own, which can be ended if a player never returns."""

import os
import pickle
import random
import signal
import sys
from collections.abc import Iterator
from ctypes import Array, c_longlong
from dataclasses import dataclass
from importlib.util import find_spec, module_from_spec
from multiprocessing.connection import Connection
from time import perf_counter
from types import ModuleType

from tictactoe.arena.ring import Arena
from tictactoe.common.contest import Outcome, pairings
from tictactoe.errors import Problem
from tictactoe.league.entrants import Entrants
from tictactoe.league.ration import Rations, cap_memory
from tictactoe.league.surroundings import Surroundings
from tictactoe.players.guest import Guest
from tictactoe.players.watch import still_running, watching

from engine.games import named
from engine.rules import Position

NOBODY = -1


@dataclass(frozen=True)
class Fixtures:
    entrants: Entrants
    games: int
    rules: str
    seed: int

    def total(self) -> int:
        return len(self.entrants) * (len(self.entrants) - 1) * self.games

    def after(self, played: int) -> Iterator[tuple[str, str]]:
        """X and O, for each game that is left."""
        for number, pair in enumerate(pairings(self.entrants), 1):
            yield from (pair for _ in range(min(self.games, number * self.games - played)))


class _Seat:
    """A file's player, with a `random` of its own. It marks in `pulse` while it runs."""

    def __init__(
        self, name: str, fixtures: Fixtures, pulse: "Array[c_longlong]", rations: Rations
    ) -> None:
        file = fixtures.entrants[name]
        assert file
        self.name = name
        self.seconds = 0.0  # of thought, in this game
        self.random = _copy_of_random()
        self.random.seed(f"{fixtures.seed} {name}")
        surroundings = Surroundings(file.path.parent if file.depth > 1 else None, rations)
        self.guest = Guest(file.path, {"random": self.random}, surroundings)
        self._number = list(fixtures.entrants).index(name)
        self._pulse = pulse

    def __call__(self, position: Position) -> int:
        self._pulse[0] = self._number
        self._pulse[1] += 1
        began = None
        try:
            self.guest.load()
            began = perf_counter()
            return self.guest(position)
        except (Problem, KeyboardInterrupt, BrokenPipeError) as problem:
            cause = tuple(map(str, problem.args))
            raise _Forfeit(Outcome("", self.name, cause, is_out=began is None)) from None
        finally:
            self._pulse[0] = NOBODY
            self.seconds += perf_counter() - began if began else 0


class _Forfeit(Exception):
    pass


def _copy_of_random() -> ModuleType:
    spec = find_spec(random.__name__)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _play(arena: Arena, pair: tuple[str, str], seats: dict[str, _Seat]) -> Outcome:
    for name in seats.keys() & pair:
        seats[name].seconds = 0
    try:
        outcome = Outcome(str(arena.play(*pair).result))
    except _Forfeit as forfeit:
        outcome = forfeit.args[0]
    x, o = (seats[name].seconds if name in seats else 0 for name in pair)
    outcome.seconds = x, o
    return outcome


def _send(report: Connection, outcome: Outcome) -> None:
    report.send_bytes(pickle.dumps(outcome.__dict__))  # `send` is twice as slow.


def receive(report: Connection) -> Outcome:
    return Outcome(**pickle.loads(report.recv_bytes()))


def work(
    fixtures: Fixtures, played: int, out: set[str], pulse: "Array[c_longlong]", report: Connection
) -> None:
    """Sends an Outcome for each game left in which nobody is out. It stops when somebody is."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the referee, and is no forfeit.
    cap_memory()
    for stream in (1, 2):  # What thirty players print would bury the table.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115
    rations, files = Rations(), [name for name, file in fixtures.entrants.items() if file]
    seats = {name: _Seat(name, fixtures, pulse, rations) for name in files}
    names = {seat.guest: name for name, seat in seats.items()}

    def give_up(guest: Guest) -> None:
        _send(report, Outcome("", names[guest], tuple(still_running(guest)), is_out=True))
        os._exit(0)

    pairing, arena = None, Arena(None)
    with watching(names, give_up):
        for pair in fixtures.after(played):
            if pair != pairing:  # Those that learn start afresh, so the order favours nobody.
                pairing = pair
                seed = random.Random(f"{fixtures.seed} {pair}").getrandbits(64)
                arena = Arena(seed, named(fixtures.rules), guests=seats)
            if out.isdisjoint(pair):
                rations.begin_game()
                outcome = _play(arena, pair, seats)
                _send(report, outcome)
                out |= {outcome.culprit} if outcome.is_out else set()
