"""Writes the firmware's two tables, so that the chip never has to search.

Run: python tools/make_tables.py
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from string import ascii_lowercase
from textwrap import fill, indent

from tictactoe import FIRMWARE
from tictactoe.search import all_positions, outcome

from engine.rules import CENTRE, Position
from engine.symmetry import patterns_after


def forced_moves(position: Position) -> list[int]:
    return position.winning_moves() or position.blocking_moves()


def places() -> list[int]:
    """Every pattern that classic or learner can reach by an unforced move."""
    found: set[int] = set()
    for side in "XO":

        def options(position: Position, side: str = side) -> list[int]:
            if position.turn != side:
                return position.free_squares()
            return forced_moves(position) or position.free_squares() if position.moves else [CENTRE]

        for position in all_positions(options):
            if position.turn == side and not position.result and not forced_moves(position):
                found.update(patterns_after(position, options(position)).values())
    return sorted(found)


def safe_moves(position: Position) -> list[int]:
    return [square for square in position.free_squares() if outcome(position.play(square)) <= 0]


@cache
def chance_against_random(mine: int, theirs: int) -> Fraction:
    """Perfect's chance to win, when it has just moved and a random player moves next."""
    position = Position(mine, theirs, "?" * (mine | theirs).bit_count())
    if position.result:
        return Fraction(position.result != "tie")
    total = Fraction(0)
    for reply in map(position.play, position.free_squares()):
        if not reply.result:
            choices = map(reply.play, forced_moves(reply) or safe_moves(reply))
            total += max(chance_against_random(each.mine, each.theirs) for each in choices)
    return total / len(position.free_squares())


def safe_patterns() -> dict[int, int]:
    chances = {}
    for position in all_positions():
        if not position.result and not forced_moves(position):
            for square, pattern in patterns_after(position, safe_moves(position)).items():
                after = position.play(square)
                chances[pattern] = chance_against_random(after.mine, after.theirs)
    order = sorted(set(chances.values()))
    return {pattern: order.index(chances[pattern]) + 1 for pattern in sorted(chances)}


def _module(about: str, *statements: str) -> str:
    return f'"""{about}\n\nWritten by tools/make_tables.py.\n"""\n\n' + "".join(statements)


def _numbers(name: str, numbers: Iterable[int]) -> str:
    rows = fill(" ".join(f"{each}," for each in numbers), 96)
    return f"{name} = (\n{indent(rows, '    ')}\n)  # fmt: skip\n"


def _text(name: str, text: str) -> str:
    rows = [f'    b"{text[start : start + 92]}"\n' for start in range(0, len(text), 92)]
    return f"{name} = (\n{''.join(rows)})\n"


def tables() -> dict[str, str]:
    """The text of each generated file."""
    safe = safe_patterns()
    return {
        "engine/places.py": _module(
            "The patterns that a fact can be about. Their order is part of the format in flash.",
            _numbers("PLACES", places()),
        ),
        "engine/perfect_table.py": _module(
            "The patterns of unforced moves that cannot lose, ranked by the chance to beat random.",
            _numbers("_PATTERNS", safe),
            _text("_RANKS", "".join(ascii_lowercase[rank - 1] for rank in safe.values())),
            "SAFE_PATTERNS = dict(zip(_PATTERNS, _RANKS))\n",
        ),
    }


if __name__ == "__main__":
    for name, text in tables().items():
        (FIRMWARE / name).write_bytes(text.encode())
        print("wrote", name)
