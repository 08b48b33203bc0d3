"""Plays a run of games, prints their results, and writes the files that were asked for."""

import os
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tictactoe.arena import tables
from tictactoe.arena.ring import LaptopMatch, seed_or_any
from tictactoe.arena.saving import Saver
from tictactoe.common.league.match import Game, Match, Terms
from tictactoe.common.league.referee import Referee
from tictactoe.common.memory.file_store import FileStore
from tictactoe.common.messages import Message, Problem
from tictactoe.common.player.blame import PATIENCE_SECONDS, located
from tictactoe.errors import tell, warn
from tictactoe.files import read_at_most
from tictactoe.players.near_misses import warn_of_near_misses
from tictactoe.players.pool import TICK_SECONDS, Pool
from tictactoe.players.process import PlayerProcess
from tictactoe.progress import showing_progress
from tictactoe.virtual.nvm_file import default_path, open_nvm
from tictactoe.words import words

from engine.games import named
from engine.memory import Memory
from engine.opponents import Rules

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply


def arena(
    x: str | Path,
    o: str | Path,
    games: int,
    seed: int | None,
    plot: Path | None,
    rules: str,
    memory: Path | Literal[True] | None,
    csv_file: Path | None,
    separator: str,
    save: Path | None,
) -> None:
    image = default_path() if memory is True else memory
    _require_distinct([each for each in (plot, image, csv_file, save) if each])
    if plot:
        from tictactoe.arena import curves  # matplotlib is optional.

        curves.require_writable(plot)  # This fails now, and not after a long run.
    if csv_file:
        tables.require_replaceable(csv_file, tables.GAME_COLUMNS, tables.are_games)
    # A file that plays itself has a process for each side.
    x_name = f"X {x}" if x == o and isinstance(x, Path) else str(x)
    files = {name: each for name, each in ((x_name, x), (str(o), o)) if isinstance(each, Path)}
    for file in dict.fromkeys(files.values()):
        read_at_most(file, 0)  # This fails now if the file is missing.
        warn_of_near_misses(str(file), file)
    saver = Saver(save, files) if save else None
    terms = Terms(named(rules), games, seed_or_any(seed), files)
    counts: Counter[str] = Counter()
    results: list[str] = []

    def record(game: Game) -> None:
        if game.fault:
            raise Problem(*game.fault)
        if saver and not game.number:
            saver.require_one_learner(list(match.learners))
        counts[game.result] += 1
        show(game.number + 1)
        if plot:
            results.append(game.result)
        if csv_file:
            sizes = match.memory_sizes.values()
            facts = sum(sizes) if sizes else known.count(terms.rules.book)
            write_row((game.number + 1, game.result, game.moves, facts))

    with ExitStack() as stack:
        known = _open_memory(image, terms.rules, stack)
        if csv_file:
            write_row = stack.enter_context(
                tables.writing(csv_file, tables.GAME_COLUMNS, separator)
            )
        match = LaptopMatch((x_name, str(o)), terms, record, known)
        # A bar would wipe out what a file's player prints and asks.
        with showing_progress(games, "Playing", "Played", with_bar=not files) as show:
            learned = _play(match, files)
        _print_table(str(x), str(o), counts)
        if image:
            tell(f"{image} now holds {known.count(terms.rules.book):,} facts for these rules.")
        for name, reply in learned.items():
            _keep(name, reply, rules, saver)
    if save:
        tell(f"Wrote {save}")
    if csv_file:
        tell(f"Wrote {csv_file}")
    if plot:
        curves.draw({f"{x} as X against {o} as O": results}, plot)
        tell(f"Drew {plot}")


def _play(match: Match, files: dict[str, Path]) -> "dict[str, Reply]":
    """Plays the match, and returns what each file that learns says of its memory."""

    def stop(name: str, fault: list[Message]) -> None:
        raise Problem(*fault)

    def learned_by(name: str) -> "Reply":
        pool.ask(name, {"match": 0, "rules": match.terms.rules.name}, PATIENCE_SECONDS)
        while not (replies := pool.replies(TICK_SECONDS)):
            pass
        return replies[0][1]

    pool = Pool(lambda name, inbox: PlayerProcess(str(files[name]), files[name], inbox))
    try:
        pool.serve(Referee([[match]], 1, stop))
        return {name: learned_by(name) for name in sorted(match.learners)}
    except KeyboardInterrupt:
        raise KeyboardInterrupt(*pool.whereabouts()) from None
    finally:
        pool.close()


def _keep(name: str, reply: "Reply", rules: str, saver: Saver | None) -> None:
    """Saves a file's memory if that was asked for. Either way, says if it cannot be kept."""
    if "entries" in reply:
        tell(f"{name} ends with {len(reply['entries']):,} entries for these rules.")
        if saver:
            saver.save(name, rules, reply["entries"])
        return
    fault = reply.get("fatal") or [located(reply["unkept"], name)]
    if saver:
        raise Problem(*fault)
    warn(*map(words, fault))


def _require_distinct(files: list[Path]) -> None:
    if len(set(map(os.path.realpath, files))) < len(files):
        raise Problem("--memory, --csv, --plot and --save each need a file of their own.")


def _open_memory(image: Path | None, rules: Rules, stack: ExitStack) -> Memory:
    if not image:
        return Memory()
    store = FileStore(stack.enter_context(open_nvm(image)))
    if not store.memory.can_store(rules.book):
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
