"""The backup file. docs/memory.md describes it."""

import codecs
import re

from tictactoe.errors import Problem
from tictactoe.memory.facts import Facts, in_order, vanishing_part
from tictactoe.memory.grids import SHOWN_AS, game_of, grid_of, pattern_of, place_of

from engine import vanishing
from engine.memory import KINDS
from engine.normal import can_be_true
from engine.tables import PLACES

TITLE = "tictactoe memory backup"
VERSION = 2
LARGEST = 256_000  # The fullest backup is under 60 KB, or twice that as UTF-16.

_FACT = re.compile(rf"({'|'.join(KINDS)}) ([xo.]{{3}}/[xo.]{{3}}/[xo.]{{3}})")
_VANISHING_FACT = re.compile(r"(sure|lost) vanishing ([a-i]{1,6})")


def write_backup(facts: Facts) -> bytes:
    """In the oldest version that can hold them, so that an older release can read it too."""
    version = VERSION if vanishing_part(facts) else 1
    lines = [
        f"{SHOWN_AS[kind]:4} " + (grid_of(at) if kind in KINDS else "vanishing " + game_of(at))
        for kind, at in in_order(facts)
    ]
    return "\n".join([f"{TITLE} {version}", *lines, f"end {len(facts)}", ""]).encode()


def read_backup(data: bytes, name: object) -> Facts:
    """Every fact in the file, or a Problem. Never some of them."""
    if len(data) > LARGEST:
        raise Problem(f"{name} is too large to be a backup, which is under {LARGEST:,} bytes.")
    lines = _lines(data)
    title = re.fullmatch(TITLE + r" ([0-9]{1,9})", lines[0][1]) if lines else None
    if not title or int(title[1]) < 1:
        raise Problem(f"{name} is no backup: it does not begin with `{TITLE}` and a number.")
    if int(title[1]) > VERSION:
        raise Problem(f"{name} is in a newer format, version {title[1]}: update tictactoe.")
    ends = [at for at, (_, line) in enumerate(lines) if re.fullmatch(r"end [0-9]{1,9}", line)]
    if not ends:
        raise Problem(f"{name} is cut short: its closing line, `end` and a count, is missing.")
    if ends[0] != len(lines) - 1:
        raise Problem(f"{name}, line {lines[ends[0] + 1][0]}: there is more after the `end` line.")
    facts = [_fact(line, f"{name}, line {number}") for number, line in lines[1:-1]]
    stated = int(lines[-1][1].split()[1])
    if len(facts) != stated:
        raise Problem(
            f"{name} is cut short or changed: it has {len(facts)} facts, and its end says {stated}."
        )
    return set(facts)


def _lines(data: bytes) -> list[tuple[int, str]]:
    """The numbered lines that say something, without what editors vary."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    text = text.lower().replace("\N{HORIZONTAL ELLIPSIS}", "...")
    tidy = (" ".join(line.partition("#")[0].split()) for line in text.splitlines())
    return [(number, line) for number, line in enumerate(tidy, 1) if line]


def _fact(line: str, where: str) -> tuple[str, int]:
    if match := _VANISHING_FACT.fullmatch(line):
        return _vanishing_fact(match[1], match[2].upper(), where)
    match = _FACT.fullmatch(line)
    if not match:
        raise Problem(
            f"{where}: this is no fact. They look like `won X../.O./...` or `sure vanishing B`."
        )
    kind, grid = match[1], match[2].upper()
    pattern = pattern_of(grid)
    if pattern is None or pattern not in PLACES:
        raise Problem(f"{where}: {grid} is an impossible position for the opponent to learn from.")
    if not can_be_true(kind, pattern):
        raise Problem(f"{where}: `lost` is false, because {grid} does not lose.")
    return kind, pattern


def _vanishing_fact(word: str, moves: str, where: str) -> tuple[str, int]:
    kind, place = "sure" if word == "sure" else "doomed", place_of(moves)
    if place is None:
        raise Problem(f"{where}: {moves} is an impossible position for the opponent to learn from.")
    if not vanishing.can_be_true(kind, place):
        raise Problem(f"{where}: `{word}` is false of {moves}.")
    return kind, place
