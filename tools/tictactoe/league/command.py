"""Runs a league, and prints its table."""

import random
from pathlib import Path

from rich.cells import cell_len

from tictactoe.arena import tables
from tictactoe.common.contest import COLUMNS, Standings, points
from tictactoe.common.league.pace import Pace
from tictactoe.errors import tell, warn
from tictactoe.league.entrants import gather
from tictactoe.league.referee import referee
from tictactoe.league.worker import Fixtures
from tictactoe.progress import with_progress


def league(
    players: list[str | Path], games: int, rules: str, seed: int | None, csv_file: Path | None
) -> None:
    seed = random.SystemRandom().getrandbits(64) if seed is None else seed
    fixtures = Fixtures(gather(players), games, rules, seed)
    if csv_file:
        tables.require_replaceable(csv_file, COLUMNS, _are_standings)
    standings = Standings(fixtures.entrants)
    try:
        _play(fixtures, standings)
    except KeyboardInterrupt:
        _print(standings)
        so_far = f"That is the table after {standings.played:,} of {fixtures.total():,} games."
        unwritten = " No CSV was written." if csv_file else ""
        raise KeyboardInterrupt(so_far, "Some have played more than others." + unwritten) from None
    _print(standings)
    if csv_file:
        with tables.writing(csv_file, COLUMNS) as write_row:
            for row in standings.csv_rows():
                write_row(row)
        tell(f"Wrote {csv_file}")


def _play(fixtures: Fixtures, standings: Standings) -> None:
    pace = Pace(list(fixtures.entrants), fixtures.games)
    games = with_progress(referee(fixtures, standings), fixtures.total(), "Playing", "Played")
    for pair, outcome in games:
        for warning in pace.add(pair, outcome):
            warn(warning + " Ctrl-C gives the table so far.")


def _print(standings: Standings) -> None:
    for heading, *lines in standings.causes:
        warn(heading, *("  " + line for line in lines))
    rows = standings.rows()
    width = max(len(COLUMNS[0]), *(cell_len(name) for _, name, _ in rows))
    tell(f"{'':4}{COLUMNS[0]:{width}}" + "".join(f"{column:>10}" for column in COLUMNS[1:]))
    for rank, name, counts in rows:
        cells = "".join(f" {count:9,}" for count in counts)
        tell(f"{rank:2}  {name}{' ' * (width - cell_len(name))}{cells}")


def _are_standings(rows: tables.Rows) -> bool:
    table = [list(map(int, counts)) for _, *counts in rows]
    games = {wins + ties + losses for _, wins, ties, losses, _ in table}
    is_sorted = table == sorted(table, key=lambda counts: -counts[0])
    is_summed = all(total == points(wins, ties) for total, wins, ties, *_ in table)
    is_whole = all(total % (2 * max(1, len(table) - 1)) == 0 for total in games)
    return is_sorted and is_summed and len(games) <= 1 and is_whole
