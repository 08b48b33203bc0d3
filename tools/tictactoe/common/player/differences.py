"""Finds where a player's language and built-ins differ on a toy. toy_python.py has the tables.

Each rule looks at one word of a phrase. It returns a message if a toy differs there, or else None.
"""

from tictactoe.common.messages import Message, message
from tictactoe.common.player import toy_python as toy
from tictactoe.common.player.phrases import OUTSIDE, Phrase, fields_of, is_string, phrases_that_run
from tictactoe.common.player.tokens import Statement
from tictactoe.common.player.variables import VIEWS, Variables

from engine import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Rule = Callable[[Phrase, int, Variables], Message | None]
    Rules = dict[str, list[Rule]]

Difference = NamedTuple("Difference", [("line", int), ("message", Message)])

ANY_STRING = '"'  # The rules for strings are listed under this word.
ORDERS = {"dict": message("difference-dict-order"), "set": message("difference-set-order")}
# Unless it is given a `key`, each of these gives the same result whatever the order of its items.
IGNORE_ORDER = ("all", "any", "choice", "len", "max", "min", "set", "sorted", "sum")
FOLLOW_ORDER = ("enumerate", "iter", "join", "list", "max", "min", "reversed", "sorted", "tuple")


def differences_in(statements: list[Statement]) -> list[Difference]:
    """Returns the differences in line order. The source need not compile."""
    running = phrases_that_run([Phrase(statement) for statement in statements])
    variables, found = Variables(running), unsupported_syntax(statements)
    for phrase in running:
        found += _apply(WHEN_RUN, phrase, variables)
        variables.follow(phrase)
    return in_line_order(found)


def in_line_order(differences: list[Difference]) -> list[Difference]:
    # The index keeps ties in order, which MicroPython's sort does not.
    order = sorted([(each.line, index) for index, each in enumerate(differences)])
    return [differences[index] for _, index in order]


def unsupported_syntax(statements: list[Statement]) -> list[Difference]:
    """Returns the differences that can stop a toy from compiling the source."""
    phrases, variables = map(Phrase, statements), Variables([])
    return [found for phrase in phrases for found in _apply(WHEN_COMPILED, phrase, variables)]


def _apply(rules: "Rules", phrase: Phrase, variables: Variables) -> list[Difference]:
    found = []
    for index, word in enumerate(phrase.words):
        for rule in rules.get(ANY_STRING if word[0] in "\"'" else word, ()):
            if difference := rule(phrase, index, variables):
                found.append(Difference(phrase.lines[index], difference))
    return found


# ---- Syntax that a toy cannot compile. These are noted even in code that never runs.


def _star(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    if phrase.at(index - 1) not in ("(", "[", "{", ",", "=", "in", "return"):
        return None
    parent = phrase.parents[index]
    is_argument = phrase.at(parent) == "(" and phrase.follows_a_value(parent)
    is_assigned = any(equals > index for equals in phrase.inside(OUTSIDE, "="))
    is_bound = phrase.is_between(index, "for", "in") or phrase.is_between(index, "lambda", ":")
    if is_argument or is_assigned or is_bound:
        return None
    is_double = phrase.at(index + 1) == "*"
    return message("difference-two-stars") if is_double else message("difference-star")


def _match(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    return message("difference-match") if index == 0 and phrase.words[-1] == ":" else None


def _slash(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    return message("difference-slash") if phrase.at(index - 1) == "," else None


def _with_brackets(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    has_brackets = phrase.at(index + 1) == "(" and phrase.inside(index + 1, "as")
    return message("difference-with-brackets") if has_brackets else None


def _f_string(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    if not phrase.is_f_string(index):
        return None
    if phrase.at(index - 1) != "f":
        return message("difference-string-prefix")
    before, after = phrase.at(index - 2), phrase.at(index + 1)
    if phrase.is_f_string(index + 2) and after == "f":
        return message("difference-adjacent-strings")
    if any(is_string(beside) and "{" in beside for beside in (before, after)):
        return message("difference-adjacent-strings")
    for field in phrase.fields(index):
        if field.words[-2:] == [":", "_"]:
            return message("difference-underscore")
        for at, word in enumerate(field.words):
            if field.is_f_string(at) or (is_string(word) and ":" in word):
                return message("difference-field")
    return None


def _named_character(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    return message("difference-named-character") if "\\N{" in phrase.words[index] else None


# ---- Code that fails when it runs


def _name(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    name = phrase.words[index]
    is_built_in = phrase.at(index - 1) not in (".", "import") and phrase.at(index + 1) != "="
    if name in variables.own or not is_built_in:
        return None
    return message("difference-no-name", name=name, instead=toy.NAMES[name])


def _attribute(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    name, owner = phrase.at(index + 1), variables.type_until(phrase, index - 1)
    if owner == "function":
        return message("difference-function-attribute")
    if owner == "range":
        return message("difference-range") if name in ("count", "index") else None
    if name in toy.METHODS and name not in variables.own and owner != "module":
        return message("difference-no-method", name=name, cure=toy.METHODS[name])
    return None


def _slice_step(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    colons, end = phrase.inside(index, ":"), phrase.partners[index]
    if len(colons) != 2 or phrase.words[colons[1] + 1 : end] in ([], ["1"]):
        return None
    if phrase.at(end + 1) == "=" or phrase.words[0] == "del":
        return message("difference-changed-slice")
    is_allowed = variables.type_until(phrase, index - 1) in ("list", "range")
    return None if is_allowed else message("difference-slice-step")


def _alias(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    is_alias = index == 2 and phrase.at(1) == "=" and phrase.at(3) == "["
    is_built_in = phrase.words[index] not in variables.own
    return message("difference-alias") if is_alias and is_built_in else None


def _missing(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    return message("difference-missing")


def _call(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    name = phrase.at(opener - 1)
    if name in variables.own and phrase.at(opener - 2) != ".":
        return None
    for rule in CALLS.get(name, ()):
        if difference := rule(phrase, opener, variables):
            return difference
    return None


def _keyword(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    name = phrase.at(opener - 1)
    for keyword in phrase.keywords(opener):
        if cure := toy.KEYWORDS[name].get(keyword):
            return message("difference-no-keyword", function=name, keyword=keyword, cure=cure)
    return None


def _one_argument(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    name = phrase.at(opener - 1)
    if len(phrase.arguments(opener)) < 2 or name in variables.own:
        return None
    return message("difference-one-argument", function=name, cure=toy.ONE_ARGUMENT[name])


def _deque(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    return message("difference-deque") if len(phrase.arguments(opener)) < 2 else None


def _union(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    return message("difference-union") if phrase.inside(opener, "|") else None


def _prefixes(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    has_tuple = phrase.at(opener + 1) == "(" and phrase.inside(opener + 1, ",")
    return message("difference-prefixes") if has_tuple else None


def _format(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    names = "".join([field.partition(":")[0] for field in fields_of(phrase.at(opener - 3))])
    return message("difference-format") if "." in names or "[" in names else None


def _repeat(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    is_raw = phrase.at(opener + 1) == "r"
    fields = fields_of(phrase.at(opener + 2 if is_raw else opener + 1))
    has_count = any(field[:1].isdigit() for field in fields)
    return message("difference-repeat") if has_count and phrase.at(opener - 3) == "re" else None


def _writing(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    modes = [phrase.at(phrase.end_of_value(start)) for start in phrase.arguments(opener)[1:2]]
    modes += [phrase.at(at + 2) for at in phrase.inside(opener, "mode")]
    writes = any(is_string(mode) and mode[1:2] in "wax" for mode in modes)
    return message("difference-writing") if writes else None


def _view(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    after = phrase.at(opener + 2)
    is_measured = after == ")" and phrase.at(phrase.parents[opener] - 1) == "len"
    is_view = phrase.at(opener - 2) == "." and phrase.at(opener - 1) not in variables.own
    is_used_as_set = after in ("&", "|", "-", "==", "!=")
    return message("difference-view") if is_view and (is_measured or is_used_as_set) else None


def _range(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    end = phrase.partners[opener]
    is_compared = phrase.words[end + 1 : end + 3] == ["==", "range"]
    return message("difference-range") if is_compared else None


# ---- Code that runs, but may choose another move


def _ignores_order(phrase: Phrase, opener: int) -> bool:
    """Tells whether the order of the items in that bracket cannot affect the result."""
    if phrase.at(opener) == "[":
        return _ignores_order(phrase, phrase.parents[opener])
    is_call = phrase.at(opener) == "(" and phrase.at(opener - 1) in IGNORE_ORDER
    return phrase.at(opener) == "{" or (is_call and "key" not in phrase.keywords(opener))


def _loop_order(phrase: Phrase, index: int, variables: Variables) -> Message | None:
    if not phrase.is_between(index, "for", "in") or _ignores_order(phrase, phrase.parents[index]):
        return None
    return ORDERS.get(variables.type_from(phrase, index + 1))


def _argument_order(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    is_generator = bool(phrase.inside(opener, "for"))
    is_lost = _ignores_order(phrase, opener) or _ignores_order(phrase, phrase.parents[opener])
    if is_generator or is_lost:
        return None
    return ORDERS.get(variables.type_from(phrase, opener + 1))


def _pop(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    takes_any = phrase.at(opener + 1) == ")"
    return ORDERS.get(variables.type_until(phrase, opener - 3)) if takes_any else None


def _sort(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    return message("difference-sort") if "key" in phrase.keywords(opener) else None


def _seed(phrase: Phrase, opener: int, variables: Variables) -> Message | None:
    return message("difference-seed")


# ---- The words that trigger each rule


def _by_word(*rows: "tuple[Iterable[str], Rule]") -> "Rules":
    rules: Rules = {}
    for words, rule in rows:
        for word in words:
            rules.setdefault(word, []).append(rule)
    return rules


WHEN_COMPILED = _by_word(
    (["*"], _star),
    (["match"], _match),
    (["/"], _slash),
    (["with"], _with_brackets),
    ([ANY_STRING], _f_string),
    ([ANY_STRING], _named_character),
)
WHEN_RUN = _by_word(
    (toy.NAMES, _name),
    (["."], _attribute),
    (["["], _slice_step),
    (["dict", "list", "set", "tuple"], _alias),
    (["__missing__"], _missing),
    (["("], _call),
    (["in"], _loop_order),
)
# These rules are given the opening bracket of a call to that name.
CALLS = _by_word(
    (toy.KEYWORDS, _keyword),
    (toy.ONE_ARGUMENT, _one_argument),
    (["deque"], _deque),
    (["isinstance"], _union),
    (["startswith", "endswith"], _prefixes),
    (["format"], _format),
    (toy.MODULES["re"].split(), _repeat),
    (["open"], _writing),
    (VIEWS, _view),
    (["range"], _range),
    (FOLLOW_ORDER, _argument_order),
    (["pop", "popitem"], _pop),
    (["sort"], _sort),
    (["seed"], _seed),
)
