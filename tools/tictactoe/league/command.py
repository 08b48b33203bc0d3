"""Runs a league, and prints its table."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.cells import cell_len

from tictactoe.arena import tables
from tictactoe.arena.ring import LaptopMatch, seed_or_any
from tictactoe.common.entrants import Entrant, find_entrants
from tictactoe.common.league.league import MOST_PLAYERS, League
from tictactoe.common.league.match import Terms
from tictactoe.common.league.standings import COLUMNS, Standings, points
from tictactoe.common.messages import Problem, message
from tictactoe.errors import plain, tell, warn
from tictactoe.league.process import LeagueProcess
from tictactoe.league.unzipping import is_zip, unzip
from tictactoe.players.near_misses import warn_of_near_misses
from tictactoe.players.pool import Pool
from tictactoe.progress import showing_progress
from tictactoe.words import words

from engine.games import named

MOST_OPEN = 30  # With more processes open the batches are larger, which is quicker.


def league(
    players: list[str | Path],
    games: int,
    rules: str,
    seed: int | None,
    csv_file: Path | None,
    separator: str,
) -> None:
    with TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True) as scratch:
        files = _entrants([each for each in players if isinstance(each, Path)], Path(scratch))
        terms = Terms(named(rules), games, seed_or_any(seed), files)
        standings = _run(players, files, terms, csv_file)
    _print(standings)
    if csv_file:
        # Excel needs the byte-order mark to read a name such as Zoë.
        with tables.writing(csv_file, COLUMNS, separator, "utf-8-sig") as write_row:
            for row in standings.csv_rows():
                write_row(row)
        tell(f"Wrote {csv_file}")


def _run(
    players: list[str | Path], files: dict[str, Entrant], terms: Terms, csv_file: Path | None
) -> Standings:
    names = [*dict.fromkeys(each for each in players if isinstance(each, str)), *files]
    if len(names) < 2:
        raise Problem("a league needs at least two different players.")
    if len(names) > MOST_PLAYERS:
        raise Problem(message("league-too-many", most=MOST_PLAYERS))
    if csv_file:
        tables.require_replaceable(csv_file, COLUMNS, _are_standings)
    # With more players asked than there are cores, no core waits for the referee.
    contest = League(names, terms, MOST_OPEN, 3 * (os.cpu_count() or 1), LaptopMatch)
    standings = contest.standings
    try:
        _play(contest, files)
    except KeyboardInterrupt:
        _print(standings)
        so_far = f"That is the table after {standings.played():,} of {standings.total:,} games."
        unwritten = " No CSV was written." if csv_file else ""
        raise KeyboardInterrupt(so_far, "Some have played more than others." + unwritten) from None
    return standings


def _entrants(paths: list[Path], scratch: Path) -> dict[str, Entrant]:
    """Finds the players. Each ZIP is unpacked into `scratch`, but is spoken of by its own path."""
    given = {}
    for number, path in enumerate(dict.fromkeys(paths)):
        path.stat()  # A mistyped name is an error, and not a forfeit.
        folder = scratch / str(number) / path.name if is_zip(path) else path
        if is_zip(path):
            unzip(path, folder)
        given[folder] = path

    def as_given(path: str) -> Path:
        if not Path(path).is_relative_to(scratch):
            return Path(path)
        number, name, *inside = Path(path).relative_to(scratch).parts
        return given[scratch / number / name].joinpath(*inside)

    found = find_entrants(list(map(str, given)), os.path.realpath)
    for left_out, reason in found.left_out:
        is_a_question = reason["code"] == "left-out-misspelt-choose"
        warn(f"{as_given(left_out)} is left out: {words(reason)}{'' if is_a_question else '.'}")
    if found.without_players:
        empty = as_given(found.without_players[0])
        raise Problem(f"{empty} has no .py file with `def choose(position)`.")
    for entrant in found.entrants:
        warn_of_near_misses(entrant.name, entrant.path)
    return {plain(entrant.name): entrant for entrant in found.entrants}


def _play(contest: League, files: dict[str, Entrant]) -> None:
    def show_news() -> None:
        show(contest.standings.played())
        while contest.pace.warnings:
            warn(words(contest.pace.warnings.pop(0)) + " Ctrl-C gives the table so far.")

    with (
        closing(Pool(lambda name, inbox: LeagueProcess(files[name], inbox))) as pool,
        showing_progress(contest.standings.total, "Playing", "Played") as show,
    ):
        pool.serve(contest.referee, show_news)


def _print(standings: Standings) -> None:
    for heading, *fault in standings.causes():
        warn(words(heading), *("  " + words(line) for line in fault))
    rows = standings.rows()
    width = max(len(COLUMNS[0]), *(cell_len(name) for _, name, _ in rows))
    tell(f"{'':4}{COLUMNS[0]:{width}}" + "".join(f"{column:>10}" for column in COLUMNS[1:]))
    for rank, name, counts in rows:
        cells = "".join(f" {count:9,}" for count in counts)
        tell(f"{rank:3} {name}{' ' * (width - cell_len(name))}{cells}")


def _are_standings(rows: tables.Rows) -> bool:
    """Tells whether a league could have written exactly those rows."""
    table = [list(map(int, counts)) for _, *counts in rows]
    games = {wins + ties + losses for _, wins, ties, losses, _ in table}
    is_sorted = table == sorted(table, key=lambda counts: -counts[0])
    is_summed = all(total == points(wins, ties) for total, wins, ties, *_ in table)
    is_whole = all(total % (2 * max(1, len(table) - 1)) == 0 for total in games)
    return is_sorted and is_summed and len(games) <= 1 and is_whole
