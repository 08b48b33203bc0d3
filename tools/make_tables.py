"""Writes the firmware's two tables, so that the chip never has to search.

Run: python tools/make_tables.py
"""

from fractions import Fraction
from functools import cache

from tictactoe import FIRMWARE
from tictactoe.search import all_positions, outcome

from engine.rules import CENTRE, Position, completing
from engine.symmetry import patterns_after


def forced_moves(position: Position) -> list[int]:
    free = position.free_squares()
    return completing(position.mine, free) or completing(position.theirs, free)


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


def _module(about: str, opening: str, items: list[str], closing: str, per_row: int) -> str:
    rows = [", ".join(items[start : start + per_row]) for start in range(0, len(items), per_row)]
    body = "".join(f"    {row},\n" for row in rows)
    return (
        f'"""{about}\n\nWritten by tools/make_tables.py.\n"""\n\n'
        f"{opening}\n{body}{closing}  # fmt: skip\n"
    )


def tables() -> dict[str, str]:
    """The text of each generated file."""
    return {
        "hardware/places.py": _module(
            "The patterns that a fact can be about. Their order is part of the format in flash.",
            "PLACES = (",
            [str(pattern) for pattern in places()],
            ")",
            per_row=12,
        ),
        "engine/perfect_table.py": _module(
            "The patterns of unforced moves that cannot lose, ranked by the chance to beat random.",
            "SAFE_PATTERNS = {",
            [f"{pattern}: {rank}" for pattern, rank in safe_patterns().items()],
            "}",
            per_row=8,
        ),
    }


if __name__ == "__main__":
    for name, text in tables().items():
        (FIRMWARE / name).write_bytes(text.encode())
        print("wrote", name)
