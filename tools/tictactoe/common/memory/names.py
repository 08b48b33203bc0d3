"""Converts facts to and from the page's names for them, such as "normal won 16"."""

from tictactoe.common.memory.facts import KINDS, Fact, Facts

ENDINGS = {
    "sure": "won",
    "doomed": "lost",
}


def ending_of(kind: str) -> str:
    """Returns "won", "tied" or "lost", which is how the page shows every kind of fact."""
    return ENDINGS.get(kind, kind)


def name_of(fact: Fact) -> str:
    kind, pattern = fact
    return f"{KINDS[kind][0].name} {kind} {pattern}"


def names_of(facts: Facts) -> list[str]:
    return [name_of(fact) for fact in sorted(facts)]


def facts_named(names: list[str]) -> Facts:
    """Returns the facts with these names. The page passes only names that it has checked."""
    return {(kind, int(pattern)) for _, kind, pattern in map(str.split, names)}
