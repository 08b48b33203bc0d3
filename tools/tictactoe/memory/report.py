"""What `tictactoe memory show` prints."""

from collections.abc import Iterator

from tictactoe.forks import example_games
from tictactoe.memory.facts import Facts, counted, in_order, memory_of, vanishing_part
from tictactoe.memory.grids import SHOWN_AS, game_of, mover_of
from tictactoe.search import Exploiter

from engine import normal
from engine.memory import KINDS, VERDICTS
from engine.opponents import Turn
from engine.rules import LETTERS
from hardware.sector import HEADER_SIZE

GRIDS_A_ROW = 8  # to fit 80 columns


def report(facts: Facts, with_lines: bool) -> Iterator[str]:
    vanishing = vanishing_part(facts)
    usual = facts - vanishing
    if vanishing:
        yield from ("Vanishing marks, oldest move first. The fact is about the move in [ ]:", "")
        games = [(SHOWN_AS[kind], game_of(place)) for kind, place in in_order(vanishing)]
        yield from _drawn([[*_grid(moves), moves, kind] for kind, moves in games])
    for side in "XO":
        own = [fact for fact in in_order(usual) if mover_of(fact[1]) == side]
        if own:
            yield from (f"Normal rules, as {side}. The fact is about the move in [ ]:", "")
            yield from _drawn([[*_grid(example_games()[at].moves), kind] for kind, at in own])
    if vanishing:
        yield "Vanishing marks: " + _summary(vanishing, tuple(VERDICTS))
    if usual:
        yield "Normal rules: " + _summary(usual, KINDS)
    else:
        yield "Normal rules: 0 facts in 0 bytes. It has learned nothing yet."
    yield from _weaknesses(usual, with_lines)


def _summary(facts: Facts, kinds: tuple[str, ...]) -> str:
    counts = [f"{sum(each == kind for each, _ in facts)} {SHOWN_AS[kind]}" for kind in kinds]
    return f"{counted(facts)} ({', '.join(counts)}) in {HEADER_SIZE + len(facts)} bytes."


def _grid(moves: str) -> list[str]:
    marks = {letter: "XO"[count % 2] for count, letter in enumerate(moves)}
    rows = []
    for letters in (LETTERS[:3], LETTERS[3:6], LETTERS[6:]):
        row = " " + " ".join(marks.get(letter, ".") for letter in letters) + " "
        if (at := 2 * letters.find(moves[-1])) >= 0:
            row = f"{row[:at]}[{row[at + 1]}]{row[at + 3 :]}"
        rows.append(row)
    return rows


def _drawn(tiles: list[list[str]]) -> Iterator[str]:
    """Each tile is three rows of a grid, and then its labels."""
    tiles = [[*tile[:3], *(" " + label for label in tile[3:]), ""] for tile in tiles]
    for start in range(0, len(tiles), GRIDS_A_ROW):
        for cells in zip(*tiles[start : start + GRIDS_A_ROW]):
            yield "".join(f"  {cell:7}" for cell in cells).rstrip()


def _weaknesses(facts: Facts, with_lines: bool) -> Iterator[str]:
    memory, learner = memory_of(facts), normal.OPPONENTS["learner"]
    traps = next(filter(None, normal.RULES.count(memory)))[0]
    yield f"Traps left: {traps} of {normal.ALL_TRAPS}."
    for side, other in ("XO", "OX"):
        exploiter = Exploiter(lambda position: Turn(learner, position, memory).moves)
        lines = exploiter.winning_lines(other)
        if not lines:
            yield f"As {side}, the learner cannot be beaten."
        elif not with_lines:
            yield f"As {side}, the learner can still be beaten. Add --lines to see how."
        else:
            yield f"As {side}, the learner can still be beaten, if it replies as in one of these:"
            for start in range(0, len(lines), 7):
                yield "".join(f"  {line:9}" for line in lines[start : start + 7]).rstrip()
