"""Reads samples/everyday_python.txt, and makes a player of each snippet."""

from typing import NamedTuple

from support.folders import SAMPLES

SAME, NOTED = "same", "noted"


class Snippet(NamedTuple):
    verdict: str
    note: str  # Each note that it gets must contain this.
    code: str

    @property
    def source(self):
        """Returns a player whose `choose` gives the value of the snippet's last line."""
        *lines, last = self.code.split("\n")
        return "\n".join([*lines, "def choose(position):", f"    return {last}", ""])


def _read():
    text = (SAMPLES / "everyday_python.txt").read_text(encoding="utf-8")
    for section in text.split("\n## ")[1:]:
        heading, *snippets = section.strip().split("\n\n")
        verdict, _, note = heading.partition(": ")
        yield from (Snippet(verdict, note, code) for code in snippets)


SNIPPETS = list(_read())
