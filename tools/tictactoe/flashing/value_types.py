"""Finds a value of the wrong type in edited tunes or words."""

import ast
import difflib
import re
from string import Formatter

from tictactoe.flashing.values import Mistake, Values

MAY_LACK_ENTRIES = ("HERTZ", "NAMES", "NOTES", "REASONS")  # The toy gets on without them.
NUMBERS = range(1, 60_001)  # of milliseconds or of hertz
FILLING = re.compile(r"[<>^]?\d{0,2}")  # what may follow a colon between braces


def wrong_type(edited: ast.Module, original: ast.Module) -> str:
    """Returns the first mistake, worded to follow the file's name, or "" if none can be seen."""
    try:
        theirs, ours = Values(edited), Values(original)
        for name, model in ours.known.items():
            if name in theirs.known:
                _compare(name, theirs.known[name], theirs.nodes[name], model, _fillings(model))
            elif not (theirs.mistake or theirs.unknown & {name, "*"}):
                raise _missing(name, theirs, ours)
    except Mistake as mistake:
        return str(mistake)
    return str(theirs.mistake or "")


def _missing(name: str, theirs: Values, ours: Values) -> Mistake:
    strangers = {each.upper(): each for each in theirs.known if each not in ours.known}
    for close in difflib.get_close_matches(name, strangers, 1):
        misspelt = strangers[close]
        return Mistake(theirs.nodes[misspelt].lineno, f"{misspelt} must be spelt {name}")
    return Mistake(0, f"the toy needs {name}, which is gone: put back its line, `{name} = ...`")


def _fillings(model: object) -> int:
    """Returns how many values the toy fills in, which is the same for each string of a table."""
    if isinstance(model, dict):
        model = tuple(model.values())
    if isinstance(model, tuple):
        return max(map(_fillings, model))
    return model.count("{}") if isinstance(model, str) else 0


def _compare(name: str, value: object, node: ast.expr, model: object, fillings: int) -> None:
    if isinstance(model, str):
        if not isinstance(value, str):
            raise Mistake(
                node.lineno, f"{name} must be one text in quotes, such as {_shown(model)}"
            )
        if fillings and not _can_be_filled(value, fillings):
            cure = f"write each as {{}} with nothing inside, and no more than {fillings}"
            raise Mistake(node.lineno, f"the toy cannot fill in the braces of {name}: {cure}")
    elif isinstance(model, int):
        if type(value) is not int or value not in NUMBERS:
            wanted = f"a whole number from 1 to {NUMBERS[-1]}, with no quotes or point"
            raise Mistake(node.lineno, f"{name} must be {wanted}, such as {model}")
    elif isinstance(model, tuple):
        if not isinstance(value, tuple | list) or len(value) != len(model):
            raise Mistake(node.lineno, f"{name} must be {len(model)} texts, with commas between")
        for item, its_model in zip(value, model):
            _compare(f"each part of {name}", item, node, its_model, fillings)
    elif isinstance(model, dict):
        _compare_table(name, value, node, model, fillings)


def _compare_table(
    name: str, value: object, node: ast.expr, model: dict[str, object], fillings: int
) -> None:
    if not isinstance(value, dict):
        raise Mistake(node.lineno, f'{name} must be a table in braces: {{"name": value, ...}}')
    pairs = zip(node.keys, node.values) if isinstance(node, ast.Dict) else ()
    nodes = {key.value: entry for key, entry in pairs if isinstance(key, ast.Constant)}
    for key, its_model in model.items():
        if key in value:
            _compare(f'{name}["{key}"]', value[key], nodes.get(key, node), its_model, fillings)
        elif name not in MAY_LACK_ENTRIES:
            cure = "put it back, and change only what comes after a colon"
            raise Mistake(node.lineno, f'{name} has lost its entry "{key}": {cure}')
    for key in value.keys() - model.keys():  # An added entry must have the type of the others.
        _compare(
            f'{name}["{key}"]', value[key], nodes.get(key, node), [*model.values()][0], fillings
        )


def _can_be_filled(text: str, count: int) -> bool:
    try:
        fields = [field for _, *field in Formatter().parse(text) if field[0] is not None]
        is_plain = all(
            re.fullmatch(r"\d?", str(at)) and FILLING.fullmatch(how or "") for at, how, _ in fields
        )
        if is_plain:
            text.format(*range(count))
    except (ValueError, LookupError):
        return False
    return is_plain


def _shown(text: str) -> str:
    return '"' + text.partition("\n")[0] + '"'
