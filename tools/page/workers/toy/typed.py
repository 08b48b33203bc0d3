"""On the page the keys have words on them, so those can be typed on the console too."""

from engine import games
from engine.rules import LETTERS
from engine.screens.menu import KEYS
from hardware.console.typed import WORDS
from hardware.game_captions import display_name

# These are the console's commands for the items that have no word of their own there.
SPELT_OUT = {display_name(key.press.name).lower(): "menu " + at for at, key in zip(LETTERS, KEYS)}
SPELT_OUT.update({f"level {level}": f"puzzles {level}" for level in range(1, 10)})
SPELT_OUT.update({"map": "puzzles"})


def console_command(line: str, rules: str) -> str:
    """Returns what a board's console must be sent, for a line that was typed in the page."""
    words = " ".join(line.lower().split())
    if words in WORDS:
        return line
    if words in ("rules", display_name("rules")):
        return games.name_after(rules)
    return SPELT_OUT.get(words, line)
