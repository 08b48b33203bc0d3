"""The sets of rules, and the books. Each set is one file, with its opponents and its book."""

from engine.books import Book, Kind
from engine.games import normal, vanishing
from engine.opponents import OWN_PLAYER, Opponent, Rules

RULES = [normal.RULES, vanishing.RULES]
NAMES = [rules.name for rules in RULES]
# Every set of rules has the same opponents. The owner's player is added if the drive has one.
OPPONENT_NAMES = list(normal.OPPONENTS) + [OWN_PLAYER]

STAR = Kind("star", 0, 0xFE)  # Its pattern is its puzzle's number.
STARS = Book("stars", 487, [STAR], range(81), bytes([STAR.byte]) * 81)
BOOKS = [rules.book for rules in RULES] + [STARS]


def named(name: str) -> Rules:
    """Returns the rules with that name."""
    return RULES[NAMES.index(name)]


def with_own_player(rules: Rules, own_player: Opponent | None) -> Rules:
    """Returns a copy of the rules that has the owner's player, if any, as an opponent."""
    opponents = dict(rules.opponents)
    if own_player:
        opponents[OWN_PLAYER] = own_player
    return Rules(rules.name, rules.start, opponents, rules.book, rules.trick, rules.progress)


def name_after(name: str) -> str:
    """Returns the name of the next rules, wrapping round."""
    return NAMES[(NAMES.index(name) + 1) % len(NAMES)]
