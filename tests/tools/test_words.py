"""The catalogue, against the source that uses it."""

import re
from collections import Counter

import pytest
from fluent.syntax import ast, parse

from support.folders import ROOT
from tictactoe.common.messages import message
from tictactoe.words import catalogue, words

from hardware import words as firmware

ENTRIES = parse(catalogue()).body
CODES = [entry.id.name for entry in ENTRIES if isinstance(entry, ast.Message)]
FOLDERS = ("tools/tictactoe", "tools/page/src", "tools/page/workers", "tools/dev")
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".ts", ".tsx")
)


def test_it_has_no_syntax_error_and_no_code_twice():
    assert [entry.content for entry in ENTRIES if isinstance(entry, ast.Junk)] == []
    assert [code for code, count in Counter(CODES).items() if count > 1] == []


def test_it_has_every_code_that_the_source_spells_out():
    called = set(re.findall(r'\b(?:t|message|rich|withElements)\(\s*"([\w-]+)"', SOURCE))
    # A code may also be in a table, or behind a condition. Then its first word gives it away.
    first_words = "|".join({code.split("-")[0] for code in CODES if code.count("-")})
    quoted = set(re.findall(rf'(?<!id=)"((?:{first_words})-[a-z-]+)"', SOURCE))
    assert len(called) > 300 and (called | quoted) - set(CODES) == set()


def test_every_entry_is_used():
    named = set(re.findall(r'["{] ?([a-z][\w-]*) ?["}]', SOURCE + catalogue()))
    prefixes = tuple(re.findall(r'(?:`|f")([a-z][a-z-]*-)\$?\{', SOURCE))
    assert [code for code in CODES if code not in named and not code.startswith(prefixes)] == []


@pytest.mark.parametrize(
    ("moves", "expected"),
    [(1, "Win in 1 move"), (2, "Win in 2 moves"), (1000, "Win in 1,000 moves")],
)
def test_a_number_is_formatted_and_chooses_the_plural(moves, expected):
    assert words(message("tip-win-in", moves=moves)) == expected


def test_a_value_is_never_taken_for_a_code_or_a_placeholder():
    assert words(message("who-rename", name="{ page-ok }")) == "Rename { page-ok }"


def test_a_huge_value_is_cut_short():
    assert words(message("who-rename", name="x" * 3000)) == "Rename " + "x" * 1000


def test_the_english_names_and_notes_are_those_on_the_toys_display():
    notes = firmware.NOTES | {name: rows[0] for name, rows in firmware.RULES.items()}
    assert {name: words(message("name-note", name=name)) for name in notes} == notes
    assert {name: words(message("name", name=name)) for name in firmware.NAMES} == firmware.NAMES
