"""Draws facts as small grids for `memory show`, and finds the games that the page draws."""

from collections.abc import Iterator

from tictactoe.common.memory.facts import Facts
from tictactoe.common.memory.grids import game_of, mover_of
from tictactoe.common.memory.notations import Grids, LastMoves, Notation
from tictactoe.forks import example_games

from engine.rules import LETTERS

GRIDS_A_ROW = 8  # to fit 80 columns


def game_behind(notation: Notation, pattern: int) -> str:
    """Returns moves whose last one leads to the pattern, or "" for a star."""
    if isinstance(notation, Grids):
        return example_games()[pattern].moves
    return game_of(pattern) if isinstance(notation, LastMoves) else ""


def pictures(notation: Notation, facts: Facts) -> Iterator[str]:
    own = [
        (pattern, game_behind(notation, pattern), notation.words[kind])
        for kind, pattern in notation.in_order(facts)
    ]
    if isinstance(notation, Grids):
        for side in "XO":
            if games := [(moves, [word]) for at, moves, word in own if mover_of(at) == side]:
                yield from _drawn(f"{notation.title}, as {side}", games)
    elif isinstance(notation, LastMoves):
        games = [(moves, [moves, word]) for _, moves, word in own]
        yield from _drawn(f"{notation.title}, oldest move first", games)
    else:
        for level in range(9):
            row = ("*" if ("star", 9 * level + at) in facts else "." for at in range(9))
            yield f"  Level {level + 1}   {' '.join(row)}"
        yield ""


def _drawn(title: str, games: list[tuple[str, list[str]]]) -> Iterator[str]:
    """Yields rows of small grids, with each game's labels under it."""
    yield from (f"{title}. The fact is about the move in [ ]:", "")
    tiles = [[*_rows(moves), *(" " + label for label in labels), ""] for moves, labels in games]
    for start in range(0, len(tiles), GRIDS_A_ROW):
        for cells in zip(*tiles[start : start + GRIDS_A_ROW]):
            yield "".join(f"  {cell:7}" for cell in cells).rstrip()


def _rows(moves: str) -> list[str]:
    marks = {letter: "XO"[count % 2] for count, letter in enumerate(moves)}
    rows = []
    for letters in (LETTERS[:3], LETTERS[3:6], LETTERS[6:]):
        row = " " + " ".join(marks.get(letter, ".") for letter in letters) + " "
        if (at := 2 * letters.find(moves[-1])) >= 0:
            row = f"{row[:at]}[{row[at + 1]}]{row[at + 3 :]}"
        rows.append(row)
    return rows
