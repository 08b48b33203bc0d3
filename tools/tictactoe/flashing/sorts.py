"""Finds a value of the wrong sort in edited tunes or words. The file is read, and never run."""

import ast
import builtins
import difflib
import re
from collections.abc import Callable, Iterator
from string import Formatter
from typing import Any

from simpleeval import EvalWithCompoundTypes, FunctionNotDefined, InvalidExpression

MAY_LACK_ENTRIES = ("HERTZ", "NAMES", "NOTES", "REASONS")  # The toy gets on without them.
NUMBERS = range(1, 60_001)  # of milliseconds or of hertz
FUNCTIONS: dict[str, Callable[..., object]] = {
    **{function.__name__: function for function in (zip, int, float, round, str, len)},
    **dict.fromkeys(("print", "input"), lambda *_, **__: None),  # Neither gives a toy a text.
}
SAFE_METHODS = {str: {"lower", "upper", "strip"}}
FILLING = re.compile(r"[<>^]?\d{0,2}")  # what may follow a colon between braces


class Unknown(Exception):
    """Only running the file would tell this value, so it is taken on trust."""


class Mistake(Exception):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(f", line {line}: {text}." if line else f": {text}.")


class Values:
    """What a file gives to each name, and on which line."""

    def __init__(self, tree: ast.Module) -> None:
        self.known: dict[str, Any] = {}
        self.nodes: dict[str, ast.expr] = {}
        self.unknown: set[str] = set()
        self.mistake: Mistake | None = None  # It would stop the file there.
        self._evaluator = EvalWithCompoundTypes(
            names=self._look_up, functions=dict(FUNCTIONS), allowed_attrs=SAFE_METHODS
        )
        for statement in tree.body:
            try:
                self._follow(statement)
            except Mistake as mistake:
                self.mistake = mistake
                break
            except Unknown:
                names = set(_names_set_by(statement))
                self.unknown |= names
                self.known = {name: at for name, at in self.known.items() if name not in names}

    def _follow(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr(ast.Compare(ast.Name(name))) | ast.AnnAssign(ast.Name(name), _, None):
                raise Mistake(statement.lineno, f"{name} must be followed by one = sign")
            case ast.Expr(value):
                self._value_of(value)
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, value)
            case ast.AugAssign(target, operator, change):
                self._assign(target, ast.copy_location(ast.BinOp(target, operator, change), change))
            case _:
                raise Unknown

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        match target:
            case ast.Name(name):
                self.known[name], self.nodes[name] = self._value_of(value), value
            case ast.Subscript(table, key):
                self._assign(table, ast.copy_location(ast.Dict([None, key], [table, value]), value))
            case _:
                self._value_of(value)
                raise Unknown

    def _value_of(self, node: ast.expr) -> object:
        try:
            return self._evaluator.eval("", node)
        except FunctionNotDefined as error:
            if not hasattr(builtins, name := vars(error)["func_name"]):
                self._look_up(ast.copy_location(ast.Name(name), node))
            raise Unknown from None
        except (InvalidExpression, RecursionError, MemoryError):
            raise Unknown from None
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            cure = "Change only what is between the quotes"
            raise Mistake(node.lineno, f"{type(error).__name__}: {error}. {cure}") from None

    def _look_up(self, node: ast.Name) -> object:
        if node.id in self.known:
            return self.known[node.id]
        if self.unknown & {node.id, "*"}:
            raise Unknown
        raise Mistake(
            node.lineno, f'{node.id} means nothing by itself: put it in quotes, "{node.id}"'
        )


def _names_set_by(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.alias):
            yield (node.asname or node.name).partition(".")[0]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name


def wrong_sort(edited: ast.Module, original: ast.Module) -> str:
    """The first mistake, worded to follow the file's name. It is empty if none can be seen."""
    try:
        hers, ours = Values(edited), Values(original)
        for name, model in ours.known.items():
            if name in hers.known:
                _compare(name, hers.known[name], hers.nodes[name], model, _fillings(model))
            elif not (hers.mistake or hers.unknown & {name, "*"}):
                raise _missing(name, hers, ours)
    except Mistake as mistake:
        return str(mistake)
    return str(hers.mistake or "")


def _missing(name: str, hers: Values, ours: Values) -> Mistake:
    strangers = {each.upper(): each for each in hers.known if each not in ours.known}
    for close in difflib.get_close_matches(name, strangers, 1):
        misspelt = strangers[close]
        return Mistake(hers.nodes[misspelt].lineno, f"{misspelt} must be spelt {name}")
    return Mistake(0, f"the toy needs {name}, which is gone: put back its line, `{name} = ...`")


def _fillings(model: object) -> int:
    """How many things the toy fills in. It gives the same to each text of a table."""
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
    for key in value.keys() - model.keys():  # Her own entries are of the same sort as the others.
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
