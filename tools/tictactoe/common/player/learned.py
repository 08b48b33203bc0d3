"""Reads and writes the `# learned` lines of a trained player, and decides what they can hold.

hardware/own_player/learning.py has the form of one line. A source here has only line feeds in it.
"""

import json

from tictactoe.common.messages import Message, Problem, message
from tictactoe.common.player.blame import located

from engine import TYPE_CHECKING, games
from hardware.own_player.file import LEARNED, rules_of
from hardware.own_player.learning import LARGEST_NUMBER, LONGEST_STRING, can_keep, entries_of

if TYPE_CHECKING:
    Entries = dict[int, int | str]
    Memories = dict[str, Entries]  # The key is the rules' name.

ENTRIES_PER_LINE = 12  # A board reads one line at a time, so a line must be short.
MOST_ENTRIES = 10_000  # This is for each set of rules.
NORMAL_PATTERNS, VANISHING_PATTERNS = (0, 1 << 18), (1_000_000, 2_000_000)  # from, and up to
LAST_ESCAPABLE = 0xFFFF  # JSON escapes a later character as two, which a board does not join.
LONGEST_SHOWN = 30


def without_table(source: str) -> str:
    """Blanks the `# learned` lines, which are slow to tokenize. Every line keeps its number."""
    if LEARNED not in source:
        return source
    return "\n".join(["" if rules_of(line) else line for line in source.split("\n")])


def memories_in(source: str, file: str) -> "Memories":
    """Returns the entries in the `# learned` lines, or raises a Problem at a damaged one."""
    memories: Memories = {}
    for number, line in enumerate(source.split("\n"), 1):
        if rules := rules_of(line):
            try:
                memories.setdefault(rules, {}).update(entries_of(line))
            except (ValueError, RuntimeError):  # JSON that is nested too deeply raises the second.
                raise Problem(located(message("learned-damaged"), file, number))  # noqa: B904
    return memories


def split(source: str, file: str) -> "tuple[str, Memories]":
    """Returns a file's code and its memories. In a file that cannot learn, all is code."""
    lines = source.split("\n")
    code = [line for line in lines if not rules_of(line)]
    words = "\n".join([line.partition("#")[0] for line in code])
    may_learn = "after_game" in words and "memory" in words
    if not may_learn or len(code) == len(lines):
        return source, {}
    return "\n".join(code).rstrip() + "\n", memories_in(source, file)


def joined(code: str, memories: "Memories", most_bytes: int) -> str:
    """Returns the trained player, or raises a Problem if it would be too large to load."""
    code, lines = without_table(code), []
    for rules in games.NAMES:
        entries = memories.get(rules, {})
        pairs = [f"[{pattern},{_ascii_json(entries[pattern])}]" for pattern in sorted(entries)]
        for start in range(0, len(pairs), ENTRIES_PER_LINE):
            row = ",".join(pairs[start : start + ENTRIES_PER_LINE])
            lines.append(f"{LEARNED}{rules} [{row}]\n")
    source = code.rstrip() + "\n\n\n" + "".join(lines) if lines else code
    if lines and len(source.encode()) > most_bytes:
        raise _unkept(message("unkept-too-large", most=most_bytes))
    return source


def entries_to_keep(memory: object, rules: str, has_played_others: bool) -> "Entries":
    """Returns a memory's entries for those rules, or raises a Problem if it cannot be kept."""
    if not isinstance(memory, dict):
        raise _unkept(message("unkept-no-dict"))
    own, other = NORMAL_PATTERNS, VANISHING_PATTERNS
    if games.named(rules).start.MARKS_FADE:
        own, other = other, own
    entries = {}
    for key, value in memory.items():
        if type(key) is int and own[0] <= key < own[1]:
            entries[key] = value
        elif not (has_played_others and type(key) is int and other[0] <= key < other[1]):
            raise _unkept(message("unkept-key", key=_shown(key)))
    if len(entries) > MOST_ENTRIES:
        raise _unkept(message("unkept-too-many", count=len(entries), most=MOST_ENTRIES))
    for value in entries.values():
        if not can_keep(value) or (type(value) is str and _has_emoji(value)):
            limits = {"digits": len(str(LARGEST_NUMBER)), "characters": LONGEST_STRING}
            raise _unkept(message("unkept-value", value=_shown(value), **limits))
    return entries


def _is_ascii(string: str) -> bool:
    return len(string.encode("utf-8", "replace")) == len(string)


def _has_emoji(string: str) -> bool:
    return not _is_ascii(string) and max(map(ord, string)) > LAST_ESCAPABLE


def _ascii_json(value: int | str) -> str:
    """Returns the value as JSON. MicroPython's own would leave other alphabets unescaped."""
    written = json.dumps(value)
    if _is_ascii(written):
        return written
    return "".join([each if each <= "~" else f"\\u{ord(each):04x}" for each in written])


def _shown(value: object) -> str:
    try:
        return repr(value)[:LONGEST_SHOWN]
    except Exception:  # noqa: BLE001  (The player's own `__repr__` may fail.)
        return type(value).__name__[:LONGEST_SHOWN]


def _unkept(cause: Message) -> Problem:
    return Problem(message("unkept", cause=cause))
