"""The page knows a fact by a name such as "normal won 16". It gives only true ones."""

from tictactoe.common.memory.facts import KINDS, Fact, Facts

ENDINGS = {
    "sure": "won",
    "doomed": "lost",
}


def ending_of(kind: str) -> str:
    """A child is shown every fact as won, tied or lost."""
    return ENDINGS.get(kind, kind)


def name_of(fact: Fact) -> str:
    kind, pattern = fact
    return f"{KINDS[kind][0].name} {kind} {pattern}"


def names_of(facts: Facts) -> list[str]:
    return [name_of(fact) for fact in sorted(facts)]


def facts_named(names: list[str]) -> Facts:
    return {(kind, int(pattern)) for _, kind, pattern in map(str.split, names)}
