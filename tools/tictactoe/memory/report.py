"""What `tictactoe memory show` prints."""

from collections.abc import Iterator

from tictactoe.memory.facts import Facts, counted, in_order, memory_of
from tictactoe.memory.grids import grid_of, mover_of
from tictactoe.search import Exploiter

from engine.memory import KINDS
from engine.opponents import OPPONENTS, Turn, consider
from hardware.nvm import HEADER

GRIDS_A_ROW = 9  # to fit 80 columns


def report(facts: Facts, with_lines: bool) -> Iterator[str]:
    for side in "XO":
        own = [fact for fact in in_order(facts) if mover_of(fact[1]) == side]
        if own:
            yield from (f"As {side}, after its own move:", "")
            yield from _drawn(own)
    if facts:
        kinds = ", ".join(f"{sum(each == kind for each, _ in facts)} {kind}" for kind in KINDS)
        size = len(HEADER) + len(facts)
        yield f"{counted(facts)} ({kinds}) in {size} bytes: one a fact, and a header."
    else:
        yield "0 facts in 0 bytes: it has learned nothing yet."
    yield from _weaknesses(facts, with_lines)


def _drawn(facts: list[tuple[str, int]]) -> Iterator[str]:
    tiles = [[*map(" ".join, grid_of(pattern).split("/")), kind, ""] for kind, pattern in facts]
    for start in range(0, len(tiles), GRIDS_A_ROW):
        for cells in zip(*tiles[start : start + GRIDS_A_ROW]):
            yield "".join(f"   {cell:5}" for cell in cells).rstrip()


def _weaknesses(facts: Facts, with_lines: bool) -> Iterator[str]:
    memory = memory_of(facts)
    for side, other in ("XO", "OX"):
        exploiter = Exploiter(
            lambda position: consider(OPPONENTS["learner"], Turn(position, memory))[0]
        )
        lines = exploiter.winning_lines(other)
        if not lines:
            yield f"As {side}, the learner cannot be beaten."
        elif not with_lines:
            yield f"As {side}, the learner can still be beaten. Add --lines to see how."
        else:
            yield f"As {side}, the learner can still be beaten, if it replies as in one of these:"
            for start in range(0, len(lines), 7):
                yield "".join(f"  {line:9}" for line in lines[start : start + 7]).rstrip()
