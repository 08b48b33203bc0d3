"""The rule cards, and the Python that each one adds to a player.

The page's src/player/cards.ts joins the pieces up. It takes each card's title and note from the
catalogue, and also the words for each comment that is a code in braces.
"""

from typing import TypedDict


class Card(TypedDict):
    name: str
    helper: str  # a function that its lines need
    lines: str
    learns: bool  # It needs MEMORY, which a player has only once.


OPENING = """# {code-cards-squares}
import random
"""
KEEP = """

def keep(squares, wanted):
    # {code-keep}
    fitting = [s for s in squares if s in wanted]
    return fitting or squares
"""
CHOOSE = """

def choose(position):
    squares = position.free_squares()
"""
CLOSING = """
    # {code-any-square}
    return random.choice(squares)
"""
THREATS = """

def threats(after):
    # {code-threats}
    return len(after.blocking_moves())
"""
IS_SAFE = """

def is_safe(after):
    # {code-is-safe}
    if after.result:
        return True
    for reply in after.free_squares():
        then = after.play(reply)
        has_two = len(then.blocking_moves()) >= 2
        if has_two and not then.winning_moves():
            return False
    return True
"""
MEMORY = """
memory = {}


def after_game(my_moves, ending):
    # {code-after-game}
    for position in my_moves:
        memory[position.pattern] = ending


def recall(position, square):
    # {code-recall}
    return memory.get(position.play(square).pattern)
"""


def _card(name: str, *lines: str, helper: str = "", learns: bool = False) -> Card:
    indented = "".join(f"    {line}\n" for line in lines)
    return Card(name=name, helper=helper, lines=indented, learns=learns)


def _memory_card(name: str, variable: str, test: str) -> Card:
    fitting = f"{variable} = [s for s in squares if recall(position, s) {test}]"
    return _card(name, fitting, f"squares = keep(squares, {variable})", learns=True)


CARDS = [
    _card("win", "squares = keep(squares, position.winning_moves())"),
    _card("block", "squares = keep(squares, position.blocking_moves())"),
    _card(
        "fork",
        "two = [s for s in squares if threats(position.play(s)) > 1]",
        "squares = keep(squares, two)",
        helper=THREATS,
    ),
    _card(
        "no-fork",
        "safe = [s for s in squares if is_safe(position.play(s))]",
        "squares = keep(squares, safe)",
        helper=IS_SAFE,
    ),
    _card("centre", "squares = keep(squares, [4])"),
    _card("corner", "squares = keep(squares, [0, 2, 6, 8])"),
    _card("edge", "squares = keep(squares, [1, 3, 5, 7])"),
    _memory_card("won-before", "won", '== "won"'),
    _memory_card("tied-before", "tied", '== "tied"'),
    _memory_card("not-lost-before", "rest", '!= "lost"'),
]
TABLE = {
    "all": CARDS,
    "opening": OPENING,
    "memory": MEMORY,
    "keep": KEEP,
    "choose": CHOOSE,
    "closing": CLOSING,
}
