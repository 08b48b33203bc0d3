"""Finds code that is meant to learn but will not. None of it stops a file from loading."""

from tictactoe.common.messages import Message, message
from tictactoe.common.player.blame import located
from tictactoe.common.player.learned import without_table
from tictactoe.common.player.mistakes import Mistake, is_misspelling
from tictactoe.common.player.phrases import Phrase, is_string
from tictactoe.common.player.tokens import LONGEST, statements_of

NAME = "after_game"
ENDING_NAMES, MOVES_NAMES = ("ending", "result", "outcome"), ("my_moves", "moves", "positions")
NOT_DICTS = ("[", "None", "True", "False", "list", "set", "tuple", "str")


def located_near_misses(name: str, source: str) -> list[Message]:
    """Returns a message for each near miss in the file of that name."""
    found = near_misses_in(source)
    return [located(message("near-miss", cause=cause), name, line) for line, cause in found]


def near_misses_in(source: str) -> list[Mistake]:
    """Returns each near miss with its line. The source need not compile."""
    code = without_table(source)
    # Most files have nothing of the kind, and need not be tokenized.
    names = [rest.partition("(")[0].strip() for rest in code.split("def ")[1:]]
    if len(code) > LONGEST or not any(map(_is_like_the_name, names)):
        return []
    phrases = [Phrase(statement) for statement in statements_of(code)]
    alike = [each for each in phrases if _is_like_the_name(_defined_by(each))]
    called = [each for each in alike if _defined_by(each) == NAME and not _outer(phrases, each)]
    if called:  # The last `def` counts.
        found = [_wrong_parameters(called[-1]), _wrong_memory(phrases, called[-1])]
    else:
        found = [_never_called(phrases, each) for each in alike]
    return [each for each in found if each]


def _is_like_the_name(name: str) -> bool:
    letters = name[:20].lower().replace("_", "")
    has_both_words = letters.startswith("after") and letters.endswith("game")
    return has_both_words or is_misspelling(letters, NAME.replace("_", ""))


def _defined_by(phrase: Phrase) -> str:
    """Returns the name of the function that begins there, or ""."""
    return phrase.at(phrase.words.index("def") + 1) if "def" in phrase.words[:2] else ""


def _outer(phrases: list[Phrase], inner: Phrase) -> str:
    """Returns the name of a function or class that holds the phrase, or ""."""
    indent = inner.indent
    for phrase in reversed(phrases[: phrases.index(inner)]):
        if phrase.indent < indent:
            indent = phrase.indent
            if name := phrase.at(1) if phrase.at(0) == "class" else _defined_by(phrase):
                return name
    return ""


def _never_called(phrases: list[Phrase], function: Phrase) -> Mistake | None:
    name = _defined_by(function)
    if sum([phrase.words.count(name) for phrase in phrases]) > 1:  # The file uses it itself.
        return None
    if name == NAME:
        return _at(function, message("near-miss-inside", name=_outer(phrases, function)))
    return _at(function, message("near-miss-name", name=name))


def _wrong_parameters(function: Phrase) -> Mistake | None:
    if function.at(0) == "async":
        return _at(function, message("near-miss-async"))
    if function.at(2) != "(":
        return None
    names = [function.at(start) for start in function.arguments(2)]
    if "*" in names:
        return None
    names = [name for name in names if name != "/"]
    if not len(names) - len(function.inside(2, "=")) <= 2 <= len(names):
        return _at(function, message("near-miss-parameters"))
    if names[0] in ENDING_NAMES or names[1] in MOVES_NAMES:
        return _at(function, message("near-miss-swapped"))
    return None


def _wrong_memory(phrases: list[Phrase], function: Phrase) -> Mistake | None:
    """Speaks only if it is sure. What `memory` really holds is checked when it is kept."""
    making = [each for each in phrases if _may_make_memory(phrases, each)]
    if not making:
        return _at(function, message("near-miss-no-memory"))
    inside = [each for each in phrases if _outer(phrases, each) == NAME]
    if not any(each.at(0) == "global" for each in inside):
        for each in inside:
            if each.words == ["memory", "=", "{", "}"]:
                return _at(each, message("near-miss-new-memory"))
    last = making[-1]
    if len(making) == 1 and last.at(0) == "memory" and "=" in last.words:
        start = last.words.index("=") + 1
        first = last.at(start)
        is_a_set = first == "{" and last.at(start + 1) not in "}*" and not last.inside(start, ":")
        if first in NOT_DICTS or first.isdigit() or is_string(first) or is_a_set:
            return _at(last, message("near-miss-no-dict"))
    return None


def _may_make_memory(phrases: list[Phrase], phrase: Phrase) -> bool:
    if "import" in phrase.words and "*" in phrase.words:
        return True
    if "memory" not in phrase.words or phrase.at(phrase.words.index("memory") + 1) in ("[", "."):
        return False
    return phrase.at(0) == "global" or not (_defined_by(phrase) or _outer(phrases, phrase))


def _at(phrase: Phrase, cause: Message) -> Mistake:
    return Mistake(phrase.lines[0], cause)
