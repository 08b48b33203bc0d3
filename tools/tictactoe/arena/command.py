"""`tictactoe arena`: a run of games, its table of results, and the files that it writes."""

import os
import random
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from tictactoe.arena import tables
from tictactoe.arena.ring import Arena
from tictactoe.errors import Problem, tell, warn
from tictactoe.memory.file_store import FileStore
from tictactoe.players.guest import Guest
from tictactoe.players.watch import still_running, watching
from tictactoe.progress import with_progress
from tictactoe.virtual.nvm_file import default_path, open_nvm

from engine.games import named
from engine.memory import Memory
from engine.opponents import Rules


def arena(
    x: str | Path,
    o: str | Path,
    games: int,
    seed: int | None,
    plot: Path | None,
    rules: str = "normal",
    memory: Path | Literal[True] | None = None,
    csv_file: Path | None = None,
) -> None:
    image = default_path() if memory is True else memory
    _require_distinct([each for each in (plot, image, csv_file) if each])
    if plot:
        from tictactoe.arena import curves  # matplotlib is optional

        curves.require_writable(plot)  # Say so now, not after a long run.
    if csv_file:
        tables.require_replaceable(csv_file, tables.GAME_COLUMNS, tables.are_games)
    random.seed(seed)  # for players from files
    guests = {str(each): Guest(each) for each in (x, o) if isinstance(each, Path)}
    for guest in guests.values():
        guest.path.stat()  # A missing file is told as any other.
    counts: Counter[str] = Counter()
    results = []
    with ExitStack() as stack:
        stack.enter_context(watching(guests.values(), _say_slow))
        for guest in guests.values():
            guest.load()
        chosen = named(rules)
        ring = Arena(seed, chosen, _open_memory(image, chosen, stack), guests)
        if csv_file:
            write_row = stack.enter_context(tables.writing(csv_file, tables.GAME_COLUMNS))
        # A bar would wipe out what a file's player prints and asks.
        for number in with_progress(range(1, games + 1), games, "Playing", "Played", not guests):
            game = ring.play(str(x), str(o))
            counts[str(game.result)] += 1
            if plot:
                results.append(str(game.result))
            if csv_file:
                write_row((number, game.result, game.moves, ring.memory.count(chosen.book)))
        _print_table(str(x), str(o), counts)
        if image:
            tell(f"{image} now holds {ring.memory.count(chosen.book):,} facts for these rules.")
    if csv_file:
        tell(f"Wrote {csv_file}")
    if plot:
        curves.draw({f"{x} as X against {o} as O": results}, plot)
        tell(f"Drew {plot}")


def _say_slow(guest: Guest) -> None:
    warn(*still_running(guest), "It may only be slow, so the arena waits. Ctrl-C stops it.")


def _require_distinct(files: list[Path]) -> None:
    if len(set(map(os.path.realpath, files))) < len(files):
        raise Problem("--memory, --csv and --plot each need a file of their own.")


def _open_memory(image: Path | None, rules: Rules, stack: ExitStack) -> Memory:
    if not image:
        return Memory()
    store = FileStore(stack.enter_context(open_nvm(image)))
    if not store.memory.has_room_for(rules.book):
        raise Problem(f"{image} would not keep what is learned.", store.warnings[-1])
    return store.memory


def _print_table(x: str, o: str, counts: Counter[str]) -> None:
    games = counts.total()
    title = f"{games:,} {'game' if games == 1 else 'games':13}"
    width = max(len(title), len(x) + 2, len(o) + 2)
    tell(f"{title:{width}}{'wins':>9}{'ties':>9}{'losses':>9}")
    for side, other, name in (("X", "O", x), ("O", "X", o)):
        cells = "".join(f" {counts[result]:8,}" for result in (side, "tie", other))
        tell(f"{side + ' ' + name:{width}}{cells}")
