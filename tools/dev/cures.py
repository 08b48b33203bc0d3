"""Writes the manual's table from symptom to cure, in the words that the page shows.

Run: python tools/dev/cures.py
"""

from tictactoe import PROJECT
from tictactoe.building.bootloader import DRIVES
from tictactoe.building.cures import CURES
from tictactoe.common.messages import message
from tictactoe.words import words

MANUAL = PROJECT / "docs/building.md"
START = "<!-- tools/dev/cures.py writes this table from tools/words/en/cures.ftl. -->\n"
END = "<!-- The written table ends here. -->\n"
TOYS = {
    "any": "Any",
    "macropad": "MacroPad",
    "wired": "Any that you wired",
    "snap-apart": "Snap-apart",
    "breakout": "Breakouts",
    "switches": "Plain switches",
}


def with_table(manual: str) -> str:
    """Returns the manual with its table written anew. The table names a Pico's drive."""
    rows = [_row("Toy", "cure-symptom-heading", "cure-heading"), "|---|---|---|\n"]
    rows += [_row(TOYS[toy], *codes) for toy, cures in CURES.items() for codes in cures]
    before, after = manual[: manual.index(START)], manual[manual.index(END) :]
    return "".join([before, START, "\n", *rows, "\n", after])


def _row(toy: str, *codes: str) -> str:
    cells = [words(message(code, drive=DRIVES["RP2040"], button="BOOTSEL")) for code in codes]
    return f"| {toy} | {' | '.join(cells)} |\n"


if __name__ == "__main__":
    MANUAL.write_bytes(with_table(MANUAL.read_text(encoding="utf-8")).encode())
    print("Wrote", MANUAL)
