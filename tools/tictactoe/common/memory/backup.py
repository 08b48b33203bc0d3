"""Writes and reads the backup file, which docs/memory.md describes."""

from tictactoe.common.decoding import text_of
from tictactoe.common.memory.facts import Fact, Facts
from tictactoe.common.memory.notations import NOTATIONS
from tictactoe.common.messages import Message, Problem, message

TITLE = "tictactoe memory backup"
VERSION = 3  # Each version only added kinds of line, so one reader opens them all.
LARGEST = 256_000  # The fullest backup is under 60 KB, or twice that as UTF-16.


def write_backup(facts: Facts) -> bytes:
    lines = [each.line(fact) for each in NOTATIONS for fact in each.in_order(facts)]
    return "\n".join([f"{TITLE} {VERSION}"] + lines + [f"end {len(facts)}", ""]).encode()


def read_backup(content: bytes, file: object) -> Facts:
    """Returns the facts in a file's bytes. `file` names it in any Problem."""
    if len(content) > LARGEST:
        raise Problem(message("backup-too-large", file=str(file), bytes=LARGEST))
    return facts_in_backup(text_of(content), str(file))


def version_of(text: str) -> int | None:
    """Returns the version in the title line, or None if the text does not begin with one."""
    lines = _lines(text)
    return _number_after(TITLE, lines[0][1]) if lines else None


def facts_in_backup(text: str, file: str) -> Facts:
    """Returns every fact in the text. One bad line raises a Problem, so none is half restored."""
    version, lines = version_of(text), _lines(text)
    if not version:
        raise Problem(message("backup-no-title", file=file, title=TITLE))
    if version > VERSION:
        raise Problem(message("backup-newer", file=file, version=version))
    ends = [at for at, (_, line) in enumerate(lines) if _number_after("end", line) is not None]
    if not ends:
        raise Problem(message("backup-no-end", file=file))
    if ends[0] != len(lines) - 1:
        raise _bad_line(file, lines[ends[0] + 1][0], message("backup-more-after-end"))
    facts = []
    for number, line in lines[1:-1]:
        try:
            facts.append(_fact_in(line))
        except Problem as problem:
            raise _bad_line(file, number, problem.args[0]) from None
    stated = _number_after("end", lines[-1][1])
    if len(facts) != stated:
        raise Problem(message("backup-wrong-count", file=file, found=len(facts), stated=stated))
    return set(facts)


def _number_after(prefix: str, line: str) -> int | None:
    start, _, digits = line.rpartition(" ")
    is_number = len(digits) <= 9 and not digits.strip("0123456789")
    return int(digits) if start == prefix and is_number else None


def _lines(text: str) -> list[tuple[int, str]]:
    """Returns the numbered lines in lower case, without comments, blank lines or extra spaces."""
    text = text.lower().replace("…", "...").replace("\u00a0", " ")  # Editors substitute these.
    tidy = (" ".join(line.partition("#")[0].split()) for line in text.splitlines())
    return [(number, line) for number, line in enumerate(tidy, 1) if line]


def _fact_in(line: str) -> Fact:
    for notation in NOTATIONS:
        if fact := notation.read(line):
            return fact
    raise Problem(message("backup-not-a-fact"))


def _bad_line(file: str, number: int, fault: Message) -> Problem:
    return Problem(message("backup-bad-line", file=file, line=number, fault=fault))
