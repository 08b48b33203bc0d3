"""Words for what went wrong while a player ran: where it was, the cause, and any cure."""

from tictactoe.common.portable import IS_MICROPYTHON

from engine.rules import Position
from hardware.own_player import NOT_UTF8

PATIENCE_SECONDS = 5  # for one move
SEARCH_CURE = "If it looks far ahead, prune the search, or remember the positions that it has seen."
SLOW_CURE = "Does a loop never end? " + SEARCH_CURE
TOO_SLOW = f"it was stopped after {PATIENCE_SECONDS} s on one move. {SLOW_CURE}"
OUT_OF_MEMORY = "it ran out of memory. Does a list grow for ever? " + SEARCH_CURE
NO_INPUT = "nobody can answer `input` here. Take it out: a player is only given `position`"
NEEDS_CHOOSE = "it needs a function `def choose(position):`, spelt just so, that gives a square."

LACKING = "The page's small Python may lack it: do without, or use the laptop."
NO_MODULE = "If it is your helper, put it beside the player, under just that name."
MISSPELT = LACKING if IS_MICROPYTHON else "Check its spelling."
GLOBAL = "To change a variable from outside the function, begin with `global` and its name."
SQUARE_BRACKETS = "A function needs round brackets () after its name, and not square ones."
# The first whose key is in Python's own message is added to it. The two Pythons' words differ.
HINTS = (
    ("method' object is not subscriptable", SQUARE_BRACKETS),
    ("method' object isn't subscriptable", SQUARE_BRACKETS),
    ("bound_method", "Are the brackets () missing after a name?"),
    ("'method'", "Are the brackets () missing after a name?"),
    ("t callable", "It is no function, so take away the brackets () after it."),
    ("before assignment", GLOBAL),
    ("UnboundLocalError", GLOBAL),
    ("name 'random'", "Put `import random` at the top."),
    ("NameError", "Is it spelt just as where it was made? Text, such as a letter, needs quotes."),
    ("takes 0 positional", "Does its `def` name what it is given, as in `def choose(position):`?"),
    ("'Position' object has no", "Check its spelling against the list of what `position` has."),
    ("'Vanishing' object has no", "Check its spelling against the list of what `position` has."),
    ("no module named", f"{LACKING} {NO_MODULE}"),
    ("No module named", NO_MODULE),
    ("import name", MISSPELT),
    ("AttributeError: module", MISSPELT),
    ("only slices with step", "A toy cannot slice a string in steps: use `list(text)[0::3]`."),
    ("IndexError", "Is the list empty, or shorter than that?"),
    ("recursion", "Does a function call itself for ever?"),
    ("pystack", "Does a function call itself for ever, or is a very long list written out?"),
)


def cause_of(error: BaseException, module_hints: dict[str, str]) -> str:
    """`module_hints` has the cure for each module that the player is known to lack."""
    try:
        cause = f"{type(error).__name__}: {str(error)[:300]}".rstrip(": ")
    except Exception:  # noqa: BLE001  (The player's own class of error may be broken too.)
        cause = type(error).__name__
    if isinstance(error, SyntaxError) and ("utf-8" in cause.lower() or "null bytes" in cause):
        return NOT_UTF8.format("it") + "."
    is_about_a_module = isinstance(error, (ImportError, AttributeError))
    hints = [
        hint for name, hint in module_hints.items() if is_about_a_module and f"'{name}'" in cause
    ]
    hints += [hint for key, hint in HINTS if key in cause]
    return " ".join([cause if cause[-1] in ".?!" else cause + "."] + hints[:1])


def cure_for_answer(answer: object) -> str:
    """Returns more words for a usual kind of wrong answer, or ""."""
    if isinstance(answer, list):
        return " Pick one square from the list, such as with [0]."
    if isinstance(answer, Position):
        return " Give the square, and not the position after it."
    return ""


def describe(position: Position) -> str:
    where = f'after the moves "{position.moves}"' if position.moves else "on the empty grid"
    return f"It was {position.turn}'s turn, {where}. The free squares: {position.free_squares()}."
