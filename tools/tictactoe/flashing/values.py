"""Works out the values in edited tunes or words. The file is read, and never run."""

import ast
import builtins
from collections.abc import Callable, Iterator
from typing import Any

from simpleeval import EvalWithCompoundTypes, FunctionNotDefined, InvalidExpression

FUNCTIONS: dict[str, Callable[..., object]] = {
    **{function.__name__: function for function in (zip, int, float, round, str, len)},
    # Neither of these returns a string on a toy.
    **dict.fromkeys(("print", "input"), lambda *_, **__: None),
}
SAFE_METHODS = {str: {"lower", "upper", "strip"}}


class Unknown(Exception):
    """Only running the file would tell this value, so it is taken on trust."""


class Mistake(Exception):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(f", line {line}: {text}." if line else f": {text}.")


class Values:
    """Holds the value that a file assigns to each name, and the node that assigns it."""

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
