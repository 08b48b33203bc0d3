"""Finds what would go differently if a player ran on a toy, for the editor and the commands."""

from tictactoe.common.messages import Message, Problem, message
from tictactoe.common.player.differences import Difference, differences_in, in_line_order
from tictactoe.common.player.learned import split, without_table
from tictactoe.common.player.phrases import Phrase, phrases_that_run
from tictactoe.common.player.tokens import statements_of
from tictactoe.common.player.toy_python import LARGEST_SOURCE, MODULES

from engine import TYPE_CHECKING
from hardware.own_player.learning import SURE_ENTRIES

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator

LARGEST_MEMORY = SURE_ENTRIES - 20  # The rest is for what it learns on the toy.
WHOLE_FILE = 0  # A note on the whole file has this for its line.


def notes_on(
    source: str, is_on_toy: "Callable[[str], bool]", python_modules: "Container[str]"
) -> list[Difference]:
    """Returns each note once, at its first line.

    `is_on_toy` tells whether a module is one of CircuitPython's own or is on the drive.
    """
    statements = statements_of(without_table(source))
    phrases = phrases_that_run([Phrase(statement) for statement in statements])
    found = differences_in(statements) + _recursion(phrases)
    for line, module, name in _uses_of_modules(phrases):
        if missing := _missing_on_toy(module, name, is_on_toy, python_modules):
            found.append(Difference(line, missing))
    notes: list[Difference] = []
    for note in in_line_order(found):
        if all(note.message != earlier.message for earlier in notes):
            notes.append(note)
    return notes + [Difference(WHOLE_FILE, note) for note in _too_large(source)]


def _too_large(source: str) -> "Iterator[Message]":
    """Yields a note if the code may not fit a toy's heap, and one if its memory may not."""
    try:
        code, memories = split(source, "")
    except Problem:  # A damaged line is reported as a mistake.
        return
    if (size := len(code.encode())) > LARGEST_SOURCE:
        yield message("difference-size", size=size, most=LARGEST_SOURCE)
    yield from notes_on_memory(sum(map(len, memories.values())))


def notes_on_memory(count: int) -> list[Message]:
    """Takes the number of entries under all the rules, as a toy keeps them in one dictionary."""
    if count <= LARGEST_MEMORY:
        return []
    return [message("difference-memory", count=count, most=LARGEST_MEMORY)]


def _missing_on_toy(
    module: str, name: str, is_on_toy: "Callable[[str], bool]", python_modules: "Container[str]"
) -> Message | None:
    """Returns the note on that name in that module, or None if a toy has it."""
    top = module.partition(".")[0]
    if module == "engine" and name not in ("", "memory", "player", "rules"):
        return message("difference-engine")
    if name and MODULES.get(module) and name not in MODULES[module].split():
        return message("difference-no-module", name=f"{module}.{name}")
    if module in MODULES or top == "engine" or is_on_toy(top):
        return None
    if top in python_modules:
        return message("difference-no-module", name=module)
    return message("difference-no-helper", name=top)


def _uses_of_modules(phrases: list[Phrase]) -> "Iterator[tuple[int, str, str]]":
    """Yields a line, a module, and a name in that module or ""."""
    modules: dict[str, str] = {}  # The key is the name that a module is imported as.
    for index, phrase in enumerate(phrases):
        if "import" in phrase.words and not _may_fail(phrases, index):
            for module, name in _imports(phrase.words, modules):
                yield phrase.lines[0], module, name
    for phrase in phrases:
        for index, word in enumerate(phrase.words):
            if word in modules and phrase.at(index + 1) == "." and phrase.at(index - 1) != ".":
                yield phrase.lines[index], modules[word], phrase.at(index + 2)


def _may_fail(phrases: list[Phrase], index: int) -> bool:
    """Tells whether that phrase's block is followed by `except ImportError`."""
    later = [phrase for phrase in phrases[index:] if phrase.indent < phrases[index].indent]
    return bool(later) and later[0].words[0] == "except" and "ImportError" in later[0].words


def _imports(words: list[str], modules: dict[str, str]) -> list[tuple[str, str]]:
    """Returns pairs of a module and a name in it, and adds to `modules`."""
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
    """Returns each name in "a as b , c", with its alias if it has one."""
    parts = [each.strip().partition(" as ") for each in names.split(",")]
    return [(name, alias) for name, _, alias in parts if name]


def _recursion(phrases: list[Phrase]) -> list[Difference]:
    """Notes the first function that calls itself, directly or through other functions."""
    bodies: dict[str, list[str]] = {}
    starts = []
    inside: list[tuple[int, str]] = []  # Each open function has its indent and its name here.
    for phrase in phrases:
        words = phrase.words
        inside = [each for each in inside if each[0] < phrase.indent]
        if words[0] == "def" and len(words) > 2:
            starts.append((phrase.lines[0], words[1]))
            inside.append((phrase.indent, words[1]))
            # A parameter is a variable too, so it is listed as if it were assigned.
            parameters = phrase.arguments(2) if words[2] == "(" else []
            bodies[words[1]] = [word for start in parameters for word in (words[start], "=")]
            words = words[2:]
        for _, name in inside:
            bodies[name] += words
    uses = {name: _names_used(body).intersection(bodies) for name, body in bodies.items()}
    for _ in uses:  # Each round follows the calls one step further.
        for used in uses.values():
            used.update([further for name in used for further in uses[name]])
    for line, name in starts:
        if name in uses[name]:
            return [Difference(line, message("difference-recursion", function=name))]
    return []


def _names_used(body: list[str]) -> set[str]:
    """Returns the names in a function, except its variables and other objects' attributes."""
    used, assigned = set(), set()
    for index, word in enumerate(body):
        if body[index + 1 : index + 2] == ["="]:
            assigned.add(word)
        elif body[index - 1] != "." or body[index - 2] == "self":
            used.add(word)
    return used - assigned
