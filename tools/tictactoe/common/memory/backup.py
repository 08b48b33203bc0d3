"""The backup file. docs/memory.md describes it. This file also runs on MicroPython."""

from tictactoe.common.memory.facts import Fact, Facts, part_in
from tictactoe.common.memory.notations import NOTATIONS
from tictactoe.common.messages import Problem

TITLE = "tictactoe memory backup"
VERSION = max(notation.version for notation in NOTATIONS)
LARGEST = 256_000  # The fullest backup is under 60 KB, or twice that as UTF-16.
UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def write_backup(facts: Facts) -> bytes:
    """In the oldest version that can hold them, so that an older release can read it too."""
    version = max((each.version for each in NOTATIONS if part_in(each.book, facts)), default=1)
    lines = [each.line(fact) for each in NOTATIONS for fact in each.in_order(facts)]
    return "\n".join([f"{TITLE} {version}"] + lines + [f"end {len(facts)}", ""]).encode()


def read_backup(data: bytes, name: object) -> Facts:
    if len(data) > LARGEST:
        raise Problem(f"{name} is too large to be a backup, which is under {LARGEST:,} bytes.")
    encoding = "utf-16" if data.startswith(UTF16_MARKS) else "utf-8-sig"
    return facts_in_backup(data.decode(encoding, errors="replace"), name)


def version_of(text: str) -> int | None:
    """None unless it begins as a backup does."""
    lines = _lines(text)
    return _number_after(TITLE, lines[0][1]) if lines else None


def facts_in_backup(text: str, name: object) -> Facts:
    """Every fact in it, or a Problem. Never some of them."""
    version, lines = version_of(text), _lines(text)
    if not version:
        raise Problem(f"{name} is no backup: it does not begin with `{TITLE}` and a number.")
    if version > VERSION:
        raise Problem(f"{name} is in a newer format, version {version}: update tictactoe.")
    ends = [at for at, (_, line) in enumerate(lines) if _number_after("end", line) is not None]
    if not ends:
        raise Problem(f"{name} is cut short: its closing line, `end` and a count, is missing.")
    if ends[0] != len(lines) - 1:
        raise Problem(f"{name}, line {lines[ends[0] + 1][0]}: there is more after the `end` line.")
    facts = [_fact(line, f"{name}, line {number}") for number, line in lines[1:-1]]
    stated = _number_after("end", lines[-1][1])
    if len(facts) != stated:
        raise Problem(
            f"{name} is cut short or changed: it has {len(facts)} facts, and its end says {stated}."
        )
    return set(facts)


def _number_after(words: str, line: str) -> int | None:
    start, _, digits = line.rpartition(" ")
    is_number = len(digits) <= 9 and not digits.strip("0123456789")
    return int(digits) if start == words and is_number else None


def _lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines that say something, without what editors vary."""
    text = text.lower().replace("…", "...").replace("\u00a0", " ")
    tidy = (" ".join(line.partition("#")[0].split()) for line in text.splitlines())
    return [(number, line) for number, line in enumerate(tidy, 1) if line]


def _fact(line: str, where: str) -> Fact:
    try:
        for notation in NOTATIONS:
            if fact := notation.read(line):
                return fact
    except ValueError as problem:
        raise Problem(f"{where}: {problem}") from None
    raise Problem(
        f"{where}: this is no fact. They look like `won X../.O./...` or `sure vanishing B`."
    )
