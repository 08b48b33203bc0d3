"""Writes CSV files. An old file is replaced only if a run could have written exactly that."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tictactoe.common.messages import Problem
from tictactoe.files import replacing, require_folder

from engine.games import RULES
from engine.rules import LETTERS

GAME_COLUMNS = ["game", "result", "moves", "facts"]
LONGEST_ROW = 10_000  # A longer row is read in parts, which then fail the check.
SPECIAL = re.compile('[",;\r\n]')

Rows = Iterator[list[str]]


def require_replaceable(file: Path, columns: list[str], is_ours: Callable[[Rows], bool]) -> None:
    require_folder(file)
    if not file.is_file():
        return
    try:
        with file.open(newline="", encoding="utf-8-sig") as text:
            separator = ";" if ";" in text.readline(LONGEST_ROW) else ","
            text.seek(0)
            lines = iter(lambda: text.readline(LONGEST_ROW), "")
            rows = filter(None, csv.reader(lines, delimiter=separator))
            is_unchanged = next(rows, columns) == columns and is_ours(rows)
    except (ValueError, csv.Error):  # It is not text, or a row has another shape.
        is_unchanged = False
    if not is_unchanged:
        raise Problem(f"{file} holds something that this table would lose: choose another name.")


@contextmanager
def writing(
    file: Path, columns: list[str], separator: str, encoding: str = "utf-8"
) -> Iterator[Callable[[Iterable[object]], object]]:
    """Yields a function that writes a row. If the run fails, the old file stays."""
    with replacing(file) as new, io.TextIOWrapper(new, encoding, newline="") as text:

        def write_row(cells: Iterable[object]) -> None:
            text.write(separator.join(_quoted(str(cell)) for cell in cells) + "\r\n")

        write_row(columns)
        yield write_row


def _quoted(cell: str) -> str:
    """Quotes both separators, so that no spreadsheet splits a name and finds a formula in it."""
    return '"' + cell.replace('"', '""') + '"' if SPECIAL.search(cell) else cell


def are_games(rows: Rows) -> bool:
    """Tells whether the arena could have written exactly those rows."""
    return all(
        game == str(number) and facts.isdecimal() and _ends_in(moves, result)
        for number, (game, result, moves, facts) in enumerate(rows, 1)
    )


def _ends_in(moves: str, result: str) -> bool:
    for rules in RULES:
        position = rules.start
        try:
            for letter in moves:
                position = position.play(LETTERS.index(letter))
        except ValueError:
            continue
        if position.result == result:
            return True
    return False
