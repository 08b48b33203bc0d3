"""Writes the firmware's tables, so that the chip never has to search.

Run: python tools/dev/make_tables.py
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from string import ascii_lowercase
from textwrap import fill, indent

from dev import puzzles
from tictactoe import PROJECT
from tictactoe.common.best_play import TIED_RANK, TOP_RANK
from tictactoe.forks import choices, example_games, first_forks, forced_moves, next_forks
from tictactoe.search import all_positions, outcome, solve

from engine.books import BLANK, HIGH_BITS
from engine.games.vanishing import LOST, SURE, Vanishing
from engine.rules import Position

FILE = PROJECT / "engine/games/tables.py"


Fork = tuple[int, ...]  # A fork is a position with a choice, held as its moves' patterns.


def _fork(position: Position) -> Fork:
    return tuple(sorted(choices(position)))


def fork_graph() -> tuple[list[Fork], dict[int, set[Fork]]]:
    """Returns the forks that come first, and for each pattern the forks that can come next."""
    after = {each: set(map(_fork, next_forks(game))) for each, game in example_games().items()}
    return sorted(set(map(_fork, first_forks()))), after


def safe_moves(position: Position) -> list[int]:
    return [square for square in position.free_squares() if outcome(position.play(square)) <= 0]


@cache
def chance_against_random(position: Position) -> Fraction:
    """Returns the chance that `perfect` wins, when a random player is to move."""
    if position.result:
        return Fraction(position.result != "tie")
    total = Fraction(0)
    for reply in map(position.play, position.free_squares()):
        if not reply.result:
            options = map(reply.play, forced_moves(reply) or safe_moves(reply))
            total += max(map(chance_against_random, options))
    return total / len(position.free_squares())


def safe_patterns() -> dict[int, int]:
    """Returns each unforced move that cannot lose, ranked by its chance against random play."""
    chances = {}
    for position in all_positions():
        if not position.result and not forced_moves(position):
            patterns = position.patterns()
            for square in safe_moves(position):
                chances[patterns[square]] = chance_against_random(position.play(square))
    order = sorted(set(chances.values()))
    return {pattern: order.index(chances[pattern]) for pattern in sorted(chances)}


def normal_tables() -> str:
    first, after = fork_graph()
    patterns, safe = sorted(after), safe_patterns()
    forks = sorted({*first}.union(*after.values()), key=lambda fork: (fork[0].bit_count(), fork))
    ways_in = {fork: [each for each in patterns if fork in after[each]] for fork in forks}
    dead_ends = [
        f"    ({_set(fork)}, {_set(ways_in[fork])}),\n"
        for fork in reversed(forks)
        if not safe.keys() & fork
    ]

    def row(fork: Fork) -> bytes:
        before = [] if fork in first else ways_in[fork]
        return bytes([*map(patterns.index, before), 0xFE, *map(patterns.index, fork)])

    return _joined(
        "# ---- The normal rules\n\n",
        "# The patterns that a fact can be about. Their order is part of the format in flash.\n",
        _numbers("PATTERNS", patterns),
        "\n# For each of those patterns, this has FE if the move loses, and FF if it does not.\n",
        _bytes("LOSING", b"".join(b"\xff" if pattern in safe else b"\xfe" for pattern in patterns)),
        "\n# The forks where every move loses: those moves, and the moves that can lead there.\n",
        f"DEAD_ENDS = (\n{''.join(dead_ends)})  # fmt: skip\n",
        "\n# A fork is where the learner has a choice. Each row has the indices in PATTERNS of\n",
        "# the moves that can lead to it, then FE, the indices of its own moves, and FF. Early\n",
        "# forks come first. A fork that can be a game's first lists no moves that lead to it.\n",
        _bytes("FORKS", b"".join(row(fork) + b"\xff" for fork in forks)),
        "\n# For perfect: the unforced moves that cannot lose, and a letter for each.\n",
        "# The later the letter, the better its chance to beat a random player.\n",
        _numbers("SAFE", safe),
        _bytes("RANKS", "".join(ascii_lowercase[rank] for rank in safe.values()).encode()),
    )


def vanishing_scores() -> dict[int, int]:
    """Returns a printable character's code for each move, keyed by the move's digits.

    A quick win scores highest, and a quick loss lowest.
    """
    solution, scores = solve(Vanishing()), {}
    for position in solution:
        assert isinstance(position, Vanishing)
        for square, digits in ({} if position.result else position.digits()).items():
            result, moves = solution[position.play(square)]
            rank, byte = {
                1: (moves // 2, LOST.byte),
                0: (TIED_RANK, BLANK),
                -1: (TOP_RANK - moves // 2, SURE.byte),
            }[result]
            scores[digits] = ord(" ") + 4 * rank + (byte & ~HIGH_BITS)
    return dict(sorted(scores.items()))


def vanishing_tables() -> str:
    scores = vanishing_scores()
    firsts: dict[int, int] = {}
    for pattern, digits in enumerate(scores):
        firsts.setdefault(digits // 256, pattern)
    rows = fill(" ".join(f"{start}:{pattern}," for start, pattern in firsts.items()), 84)
    return _joined(
        "\n# ---- Vanishing marks\n\n",
        "# Patterns are numbered by their digits, smallest first, which is their order in flash.\n",
        "# This maps `digits // 256` to the first pattern whose digits are in that range.\n",
        f"FIRST_PATTERNS = {{\n{indent(rows.replace(':', ': '), '    ')}\n}}  # fmt: skip\n",
        "\n# This has `digits % 256` for each pattern.\n",
        _bytes("LOW_BYTES", bytes(digits % 256 for digits in scores)),
        "\n# This has a score for each pattern: the higher the byte, the better the move. The\n",
        "# lowest two bits are those of the fact that is true of the move.\n",
        _bytes("SCORES", bytes(scores.values())),
    )


def puzzle_table() -> str:
    rows = fill(
        " ".join(puzzles.row(each).replace(" ", ":") for each in puzzles.puzzles()),
        92,
        break_on_hyphens=False,
    )
    return _joined(
        "\n# ---- The puzzles, from 1.1 to 9.9. Their order is part of the format in flash.\n\n",
        '# Each is the game so far, or "-" for none. A solution follows each ":".\n',
        "PUZZLES = (\n"
        + "".join(f'    "{row} "\n' for row in rows.split("\n"))
        + ")  # fmt: skip\n",
    )


def _joined(*statements: str) -> str:
    return "".join(statements)


def _set(numbers: Iterable[int]) -> str:
    return "{" + ", ".join(map(str, numbers)) + "}"


def _numbers(name: str, numbers: Iterable[int]) -> str:
    rows = fill(" ".join(f"{each}," for each in numbers), 96)
    return f"{name} = (\n{indent(rows, '    ')}\n)  # fmt: skip\n"


def _bytes(name: str, data: bytes) -> str:
    is_text = data.isascii() and data.decode().isprintable() and not set(data) & set(b'"\\')
    letters = [chr(each) if is_text else f"\\x{each:02x}" for each in data]
    width = 92 // max(map(len, letters))
    rows = ["".join(letters[start : start + width]) for start in range(0, len(letters), width)]
    return f"{name} = (\n" + "".join(f'    b"{row}"\n' for row in rows) + ")  # fmt: skip\n"


def tables() -> str:
    """Returns the source of engine/games/tables.py."""
    about = '"""Precomputed tables. tools/dev/make_tables.py writes this file."""\n\n'
    return about + normal_tables() + vanishing_tables() + puzzle_table()


if __name__ == "__main__":
    FILE.write_bytes(tables().encode())
    print("Wrote", FILE)
