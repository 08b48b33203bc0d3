"""A memory as a plain set of facts, which is how the laptop passes one around."""

from dataclasses import dataclass

from engine import normal, vanishing
from engine.memory import KINDS, VERDICT_PLACES, VERDICTS, Memory
from engine.tables import PLACES

Facts = set[tuple[str, int]]  # each a kind and a pattern
ALL_KINDS = (*KINDS, *VERDICTS)


@dataclass(frozen=True)
class Contents:
    """Each state is "flash", "ram" or "newer". Old firmware has none for vanishing marks."""

    state: str
    vanishing_state: str | None
    facts: Facts


def every_fact() -> Facts:
    """All that can be true under the normal rules."""
    return {(kind, place) for kind in KINDS for place in PLACES if normal.can_be_true(kind, place)}


def every_vanishing_fact() -> Facts:
    places = range(VERDICT_PLACES)
    return {(kind, at) for kind in VERDICTS for at in places if vanishing.can_be_true(kind, at)}


def vanishing_part(facts: Facts) -> Facts:
    return {fact for fact in facts if fact[0] in VERDICTS}


def facts_of(memory: Memory) -> Facts:
    kinds = {verdict: kind for kind, verdict in VERDICTS.items()}
    facts = {(kinds[byte], place) for place, byte in enumerate(memory.verdicts()) if byte in kinds}
    return facts | {(kind, pattern) for kind in KINDS for pattern in memory.patterns[kind]}


def memory_of(facts: Facts) -> Memory:
    memory = Memory()
    for fact in facts:
        memory.add(*fact)
    return memory


def in_order(facts: Facts) -> list[tuple[str, int]]:
    """By kind, and then early in the game before late."""

    def order(fact: tuple[str, int]) -> tuple[int, int, int]:
        kind, pattern = fact
        return ALL_KINDS.index(kind), pattern.bit_count() if kind in KINDS else 0, pattern

    return sorted(facts, key=order)


def counted(facts: Facts) -> str:
    return "1 fact" if len(facts) == 1 else f"{len(facts)} facts"
