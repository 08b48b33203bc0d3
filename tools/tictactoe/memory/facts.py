"""A memory as a plain set of facts, which is how the laptop passes one around."""

from engine.memory import KINDS, Memory

Facts = set[tuple[str, int]]  # each a kind and a pattern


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
