"""A memory as a plain set of facts, which is how the laptop passes one around."""

from engine.memory import KINDS, Memory, can_be_true
from engine.places import PLACES

Facts = set[tuple[str, int]]  # each a kind and a pattern


def every_fact() -> Facts:
    """All that can be true under the normal rules."""
    return {(kind, place) for kind in KINDS for place in PLACES if can_be_true(kind, place)}


def facts_of(memory: Memory) -> Facts:
    return {(kind, pattern) for kind in KINDS for pattern in memory.patterns[kind]}


def memory_of(facts: Facts) -> Memory:
    memory = Memory()
    for fact in facts:
        memory.add(*fact)
    return memory


def in_order(facts: Facts) -> list[tuple[str, int]]:
    """By kind, and then early in the game before late."""
    return sorted(facts, key=lambda fact: (KINDS.index(fact[0]), fact[1].bit_count(), fact[1]))


def counted(facts: Facts) -> str:
    return "1 fact" if len(facts) == 1 else f"{len(facts)} facts"
