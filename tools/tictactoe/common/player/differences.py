"""Finds where a player's language and built-ins differ on a toy. toy_python.py has the words.

Each rule is asked about one word of a phrase. It returns the words of a difference, or "".
"""

from tictactoe.common.player import toy_python as toy
from tictactoe.common.player.phrases import OUTSIDE, Phrase, fields_of, is_string, phrases_that_run
from tictactoe.common.player.tokens import Statement
from tictactoe.common.player.variables import VIEWS, Variables

from engine import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Rule = Callable[[Phrase, int, Variables], str]
    Rules = dict[str, list[Rule]]

Difference = NamedTuple("Difference", [("line", int), ("words", str)])

ANY_STRING = '"'  # The rules for strings are listed under this word.
ORDERS = {"dict": toy.DICT_ORDER, "set": toy.SET_ORDER}
# Unless it is given a `key`, each of these gives the same whatever the order of its items.
IGNORE_ORDER = ("all", "any", "choice", "len", "max", "min", "set", "sorted", "sum")
FOLLOW_ORDER = ("enumerate", "iter", "join", "list", "max", "min", "reversed", "sorted", "tuple")


def differences_in(statements: list[Statement]) -> list[Difference]:
    """Returns them in line order. The source need not compile."""
    running = phrases_that_run([Phrase(statement) for statement in statements])
    variables, found = Variables(running), set(unreadable_in(statements))
    for phrase in running:
        found.update(_apply(WHEN_RUN, phrase, variables))
        variables.follow(phrase)
    return sorted(found)


def unreadable_in(statements: list[Statement]) -> list[Difference]:
    """Returns those that can stop a toy from compiling the source."""
    phrases, variables = map(Phrase, statements), Variables([])
    return [found for phrase in phrases for found in _apply(WHEN_COMPILED, phrase, variables)]


def _apply(rules: "Rules", phrase: Phrase, variables: Variables) -> list[Difference]:
    found = []
    for index, word in enumerate(phrase.words):
        for rule in rules.get(ANY_STRING if word[0] in "\"'" else word, ()):
            if words := rule(phrase, index, variables):
                found.append(Difference(phrase.lines[index], words))
    return found


# ---- How the code is written


def _star(phrase: Phrase, index: int, variables: Variables) -> str:
    if phrase.at(index - 1) not in ("(", "[", "{", ",", "=", "in", "return"):
        return ""
    parent = phrase.parents[index]
    is_argument = phrase.at(parent) == "(" and phrase.follows_a_value(parent)
    is_assigned = any(equals > index for equals in phrase.inside(OUTSIDE, "="))
    is_bound = phrase.is_between(index, "for", "in") or phrase.is_between(index, "lambda", ":")
    if is_argument or is_assigned or is_bound:
        return ""
    return toy.TWO_STARS if phrase.at(index + 1) == "*" else toy.STAR


def _match(phrase: Phrase, index: int, variables: Variables) -> str:
    return toy.MATCH if index == 0 and phrase.words[-1] == ":" else ""


def _slash(phrase: Phrase, index: int, variables: Variables) -> str:
    return toy.SLASH if phrase.at(index - 1) == "," else ""


def _with_brackets(phrase: Phrase, index: int, variables: Variables) -> str:
    has_brackets = phrase.at(index + 1) == "(" and phrase.inside(index + 1, "as")
    return toy.WITH_BRACKETS if has_brackets else ""


def _f_string(phrase: Phrase, index: int, variables: Variables) -> str:
    if not phrase.is_f_string(index):
        return ""
    if phrase.at(index - 1) != "f":
        return toy.PREFIX
    before, after = phrase.at(index - 2), phrase.at(index + 1)
    if phrase.is_f_string(index + 2) and after == "f":
        return toy.ADJACENT
    if any(is_string(beside) and "{" in beside for beside in (before, after)):
        return toy.ADJACENT
    for field in phrase.fields(index):
        if field.words[-2:] == [":", "_"]:
            return toy.UNDERSCORE
        for at, word in enumerate(field.words):
            if field.is_f_string(at) or (is_string(word) and ":" in word):
                return toy.FIELD
    return ""


def _named_character(phrase: Phrase, index: int, variables: Variables) -> str:
    return toy.NAMED_CHARACTER if "\\N{" in phrase.words[index] else ""


# ---- What fails when it is run


def _name(phrase: Phrase, index: int, variables: Variables) -> str:
    name = phrase.words[index]
    is_built_in = phrase.at(index - 1) not in (".", "import") and phrase.at(index + 1) != "="
    if name in variables.own or not is_built_in:
        return ""
    return toy.NO_NAME.format(name, toy.NAMES[name])


def _attribute(phrase: Phrase, index: int, variables: Variables) -> str:
    name, owner = phrase.at(index + 1), variables.type_until(phrase, index - 1)
    if owner == "function":
        return toy.FUNCTION_ATTRIBUTE
    if owner == "range":
        return toy.RANGE if name in ("count", "index") else ""
    if name in toy.METHODS and name not in variables.own and owner != "module":
        return toy.NO_METHOD.format(name, toy.METHODS[name])
    return ""


def _steps(phrase: Phrase, index: int, variables: Variables) -> str:
    colons, end = phrase.inside(index, ":"), phrase.partners[index]
    if len(colons) != 2 or phrase.words[colons[1] + 1 : end] in ([], ["1"]):
        return ""
    if phrase.at(end + 1) == "=" or phrase.words[0] == "del":
        return toy.CHANGED_STEPS
    return "" if variables.type_until(phrase, index - 1) in ("list", "range") else toy.STEPS


def _alias(phrase: Phrase, index: int, variables: Variables) -> str:
    is_alias = index == 2 and phrase.at(1) == "=" and phrase.at(3) == "["
    return toy.ALIAS if is_alias and phrase.words[index] not in variables.own else ""


def _missing(phrase: Phrase, index: int, variables: Variables) -> str:
    return toy.MISSING


def _call(phrase: Phrase, opener: int, variables: Variables) -> str:
    name = phrase.at(opener - 1)
    if name in variables.own and phrase.at(opener - 2) != ".":
        return ""
    for rule in CALLS.get(name, ()):
        if words := rule(phrase, opener, variables):
            return words
    return ""


def _keyword(phrase: Phrase, opener: int, variables: Variables) -> str:
    name = phrase.at(opener - 1)
    for keyword in phrase.keywords(opener):
        if keyword in toy.KEYWORDS[name]:
            return toy.NO_KEYWORD.format(name, keyword, toy.KEYWORDS[name][keyword])
    return ""


def _one_argument(phrase: Phrase, opener: int, variables: Variables) -> str:
    name = phrase.at(opener - 1)
    has_more = len(phrase.arguments(opener)) > 1 and name not in variables.own
    return toy.ONLY_ONE.format(name, toy.ONE_ARGUMENT[name]) if has_more else ""


def _deque(phrase: Phrase, opener: int, variables: Variables) -> str:
    return toy.DEQUE if len(phrase.arguments(opener)) < 2 else ""


def _union(phrase: Phrase, opener: int, variables: Variables) -> str:
    return toy.UNION if phrase.inside(opener, "|") else ""


def _prefixes(phrase: Phrase, opener: int, variables: Variables) -> str:
    return toy.PREFIXES if phrase.at(opener + 1) == "(" and phrase.inside(opener + 1, ",") else ""


def _format(phrase: Phrase, opener: int, variables: Variables) -> str:
    names = "".join([field.partition(":")[0] for field in fields_of(phrase.at(opener - 3))])
    return toy.FORMAT if "." in names or "[" in names else ""


def _repeat(phrase: Phrase, opener: int, variables: Variables) -> str:
    fields = fields_of(phrase.at(opener + 1 + (phrase.at(opener + 1) == "r")))
    has_count = any(field[:1].isdigit() for field in fields)
    return toy.REPEAT if has_count and phrase.at(opener - 3) == "re" else ""


def _writing(phrase: Phrase, opener: int, variables: Variables) -> str:
    modes = [phrase.at(phrase.end_of_value(start)) for start in phrase.arguments(opener)[1:2]]
    modes += [phrase.at(at + 2) for at in phrase.inside(opener, "mode")]
    return toy.WRITING if any(is_string(mode) and mode[1:2] in "wax" for mode in modes) else ""


def _view(phrase: Phrase, opener: int, variables: Variables) -> str:
    after = phrase.at(opener + 2)
    is_measured = after == ")" and phrase.at(phrase.parents[opener] - 1) == "len"
    is_view = phrase.at(opener - 2) == "." and phrase.at(opener - 1) not in variables.own
    return toy.VIEW if is_view and (is_measured or after in ("&", "|", "-", "==", "!=")) else ""


def _range(phrase: Phrase, opener: int, variables: Variables) -> str:
    end = phrase.partners[opener]
    return toy.RANGE if phrase.words[end + 1 : end + 3] == ["==", "range"] else ""


# ---- What can give another move


def _ignores_order(phrase: Phrase, opener: int) -> bool:
    """Tells whether the order of what that bracket holds is lost at once."""
    if phrase.at(opener) == "[":
        return _ignores_order(phrase, phrase.parents[opener])
    is_call = phrase.at(opener) == "(" and phrase.at(opener - 1) in IGNORE_ORDER
    return phrase.at(opener) == "{" or (is_call and "key" not in phrase.keywords(opener))


def _loop_order(phrase: Phrase, index: int, variables: Variables) -> str:
    if not phrase.is_between(index, "for", "in") or _ignores_order(phrase, phrase.parents[index]):
        return ""
    return ORDERS.get(variables.type_from(phrase, index + 1), "")


def _argument_order(phrase: Phrase, opener: int, variables: Variables) -> str:
    is_generator = bool(phrase.inside(opener, "for"))
    is_lost = _ignores_order(phrase, opener) or _ignores_order(phrase, phrase.parents[opener])
    if is_generator or is_lost:
        return ""
    return ORDERS.get(variables.type_from(phrase, opener + 1), "")


def _pop(phrase: Phrase, opener: int, variables: Variables) -> str:
    takes_any = phrase.at(opener + 1) == ")"
    return ORDERS.get(variables.type_until(phrase, opener - 3), "") if takes_any else ""


def _sort(phrase: Phrase, opener: int, variables: Variables) -> str:
    return toy.SORT if "key" in phrase.keywords(opener) else ""


def _seed(phrase: Phrase, opener: int, variables: Variables) -> str:
    return toy.SEED


# ---- The words at which each rule is asked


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
    (["["], _steps),
    (["dict", "list", "set", "tuple"], _alias),
    (["__missing__"], _missing),
    (["("], _call),
    (["in"], _loop_order),
)
# These are asked at the opening bracket of a call to that name.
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
