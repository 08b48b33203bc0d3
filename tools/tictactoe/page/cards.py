"""The rule cards, and the Python that each one adds to a player. web/player.js joins it up."""

from typing import TypedDict


class Card(TypedDict):
    name: str
    title: str
    note: str
    helper: str  # a function that its lines need
    lines: str


OPENING = """# A player made from cards. The squares:  0 1 2
#                                         3 4 5
#                                         6 7 8
import random
"""
KEEP = """

def keep(squares, wanted):
    # If no square fits a card, that card is skipped.
    fitting = [s for s in squares if s in wanted]
    return fitting or squares
"""
CHOOSE = """

def choose(position):
    squares = position.free_squares()
"""
CLOSING = """
    # Take any square that is left.
    return random.choice(squares)
"""
THREATS = """

def threats(after):
    # The squares that the other side now has to block.
    return len(after.blocking_moves())
"""
IS_SAFE = """

def is_safe(after):
    # Two threats do no harm if I can win first.
    if after.result:
        return True
    for reply in after.free_squares():
        then = after.play(reply)
        has_two = len(then.blocking_moves()) >= 2
        if has_two and not then.winning_moves():
            return False
    return True
"""


def _card(name: str, title: str, note: str, *lines: str, helper: str = "") -> Card:
    code = "".join(f"    {line}\n" for line in (f"# {title}: {note}.", *lines))
    return Card(name=name, title=title, note=note, helper=helper, lines="\n" + code)


CARDS = [
    _card("win", "Win", "get three in a row", "squares = keep(squares, position.winning_moves())"),
    _card(
        "block",
        "Block",
        "stop their three in a row",
        "squares = keep(squares, position.blocking_moves())",
    ),
    _card(
        "fork",
        "Make two threats",
        "have two ways to win",
        "two = [s for s in squares if threats(position.play(s)) > 1]",
        "squares = keep(squares, two)",
        helper=THREATS,
    ),
    _card(
        "no-fork",
        "Allow no two threats",
        "stop them making two",
        "safe = [s for s in squares if is_safe(position.play(s))]",
        "squares = keep(squares, safe)",
        helper=IS_SAFE,
    ),
    _card("centre", "Centre", "take the middle", "squares = keep(squares, [4])"),
    _card("corner", "Corner", "take a corner", "squares = keep(squares, [0, 2, 6, 8])"),
    _card("edge", "Edge", "take a side", "squares = keep(squares, [1, 3, 5, 7])"),
]
TABLE = {"all": CARDS, "opening": OPENING, "keep": KEEP, "choose": CHOOSE, "closing": CLOSING}
