"""Finds what a player uses that a toy lacks. The laptop looks for the same list with `ast`."""

from tictactoe.common.player import lacking
from tictactoe.common.player.tokens import Statement, statements_of

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator


def lacks(source: str, board_modules: list[str], python_modules: list[str]) -> list[str]:
    statements, found = _unguarded(statements_of(source)), {}
    modules: dict[str, str] = {}  # by the name that it is imported as
    for statement in statements:
        words = [token.text for token in statement.tokens]
        uses = _imports(words, modules) + _attributes(words, modules)
        is_there = lambda module: module in board_modules  # noqa: E731
        whats = [lacking.lack_of(module, name, is_there, python_modules) for module, name in uses]
        for what in whats + list(_lacked_syntax(words, modules)):
            if what and what not in found:
                found[what] = statement.tokens[0].line
    notes = [f"line {found[what]}: {what}." for what in sorted(found, key=lambda at: found[at])]
    notes += [
        f"line {at}: {lacking.CALLS_ITSELF.format(name)}." for at, name in _circle(statements)
    ]
    size = lacking.too_long(len(source.encode()))
    return notes + ([f"it {size}."] if size else [])


def _unguarded(statements: list[Statement]) -> list[Statement]:
    """All but what only a type checker reads."""
    kept, guard = [], None
    for statement in statements:
        if guard is None or len(statement.indent) <= guard:
            kept.append(statement)
            is_guard = [token.text for token in statement.tokens[-2:]] == ["TYPE_CHECKING", ":"]
            guard = len(statement.indent) if is_guard else None
    return kept


def _imports(words: list[str], modules: dict[str, str]) -> list[tuple[str, str]]:
    """Each is a module, and a name in it. It adds to `modules`."""
    uses = []
    text = " ".join([word for word in words if word not in "()"]).replace(" . ", ".")
    for part in [each.strip() for each in text.replace(":", ";").split(";")]:
        if part.startswith("import "):
            for module, alias in _listed(part[len("import ") :]):
                uses.append((module, ""))
                modules[alias or module] = module
        elif part.startswith("from "):
            module, _, names = part[len("from ") :].partition(" import ")
            uses += [(module, name.strip("*")) for name, _ in _listed(names)]
    return uses


def _listed(names: str) -> list[tuple[str, str]]:
    """From "a as b , c": each name, and its alias if it has one."""
    parts = [each.strip().partition(" as ") for each in names.split(",")]
    return [(name, alias) for name, _, alias in parts if name]


def _attributes(words: list[str], modules: dict[str, str]) -> list[tuple[str, str]]:
    threes = zip(words, words[1:], words[2:])
    return [(modules[one], name) for one, dot, name in threes if dot == "." and one in modules]


def _lacked_syntax(words: list[str], modules: dict[str, str]) -> "Iterator[str]":
    for at, (one, dot, name) in enumerate(zip(words, words[1:], words[2:])):
        if dot == "." and name in lacking.METHODS and one not in modules:
            yield lacking.NO_METHOD.format(name)
        if (one, dot, name) == (".", "moves", "["):
            parts = "".join(words[at + 3 :]).partition("]")[0].split(":")
            if len(parts) == 3 and parts[2]:
                yield lacking.NO_STEPS
    if words[0] == "match" and words[-1] == ":":
        yield lacking.NO_MATCH


def _circle(statements: list[Statement]) -> list[tuple[int, str]]:
    """The line and name of the first function that calls itself, at once or by way of others."""
    bodies: dict[str, list[str]] = {}
    starts = []
    inside: list[tuple[int, str]] = []  # the indent and name of each function that is open
    for statement in statements:
        words = [token.text for token in statement.tokens]
        inside = [each for each in inside if each[0] < len(statement.indent)]
        if words[0] == "def" and len(words) > 2:
            starts.append((statement.tokens[0].line, words[1]))
            inside.append((len(statement.indent), words[1]))
            bodies[words[1]], words = [], words[2:]
        for _, name in inside:
            bodies[name] += words
    uses = {name: _names_used(body).intersection(bodies) for name, body in bodies.items()}
    for _ in uses:  # Each round follows the calls one step further.
        for used in uses.values():
            used.update([further for name in used for further in uses[name]])
    return [(line, name) for line, name in starts if name in uses[name]][:1]


def _names_used(body: list[str]) -> set[str]:
    """Not its own variables, nor the methods of anything but `self`."""
    used, assigned = set(), set()
    for at, word in enumerate(body):
        if body[at + 1 : at + 2] == ["="]:
            assigned.add(word)
        elif body[at - 1] != "." or body[at - 2] == "self":
            used.add(word)
    return used - assigned
