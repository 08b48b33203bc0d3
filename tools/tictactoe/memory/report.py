"""Builds the lines that `tictactoe memory show` prints."""

from collections.abc import Iterator

from tictactoe.common.memory.facts import Facts, counted, memory_of, part_in
from tictactoe.common.memory.notations import NOTATIONS, Notation, Stars
from tictactoe.memory.pictures import pictures
from tictactoe.search import Exploiter
from tictactoe.words import words

from engine.games import normal
from engine.memory import Memory
from engine.opponents import Turn
from hardware.storage.sector import HEADER_SIZE


def report(facts: Facts, with_lines: bool) -> Iterator[str]:
    """Yields the lines. The normal rules come last, as the top of a long report scrolls away."""
    shown = [each for each in reversed(NOTATIONS) if part_in(each.book, facts)]
    for notation in shown:
        yield from pictures(notation, facts)
    for notation in shown:
        yield _summary(notation, part_in(notation.book, facts))
    if NOTATIONS[0] not in shown:
        yield f"{NOTATIONS[0].title}: 0 facts in 0 bytes. It has learned nothing yet."
    yield from _weaknesses(facts, with_lines)


def _summary(notation: Notation, facts: Facts) -> str:
    if isinstance(notation, Stars):
        return f"{notation.title}: {len(facts)} of {notation.book.size}."
    kinds = [kind for kind, _ in facts]
    counts = ", ".join(f"{kinds.count(kind)} {word}" for kind, word in notation.words.items())
    size = HEADER_SIZE + len(facts)
    return f"{notation.title}: {words(counted(facts))} ({counts}) in {size} bytes."


def _weaknesses(facts: Facts, with_lines: bool) -> Iterator[str]:
    memory, learner = memory_of(facts), normal.OPPONENTS["learner"]
    traps = normal.RULES.progress(memory).traps
    yield f"Traps left: {traps} of {normal.RULES.progress(Memory()).traps}."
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
