"""How the page reads a player's source. The browser runs this same code."""

import ast

import pytest

from page.workers.tutor.mending import mended
from support.folders import ROOT, SAMPLES
from tictactoe.common.player import mistakes
from tictactoe.common.player.rewriting import mark_loops, mark_returns
from tictactoe.common.player.tokens import statements_of
from tictactoe.flashing.payload import game_files
from tictactoe.words import words

GOOD = (SAMPLES / "five_cards.py").read_text()
REAL = [GOOD, *(source.decode() for source in game_files().values())]
REAL += [
    path.read_text() for path in (*ROOT.glob("docs/examples/*.py"), SAMPLES / "long_player.py")
]


def mistake_in(source):
    return mistakes.mistake_in(source, statements_of(source))


def rewritten(source):
    characters, statements = list(source), statements_of(source)
    mark_loops(characters, statements)
    mark_returns(characters, statements)
    return "".join(characters)


def test_real_code_has_no_mistake_needs_no_mending_and_runs_as_before_when_rewritten():
    class Restore(ast.NodeTransformer):
        def visit_Call(self, call):
            self.generic_visit(call)
            return call.args[1] if ast.unparse(call.func) in ("_for", "_while") else call

        def visit_Assign(self, assign):
            if ast.unparse(assign.targets[0]) != "_returned_at[0]":
                return self.generic_visit(assign)
            assert assign.value.value == assign.lineno
            return None

    for source in REAL:
        assert mistake_in(source) is None and mended(source) == source
        tree = ast.parse(rewritten(source))
        loops = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)]
        assert all(f"({loop.lineno}, " in ast.unparse(loop).split("\n")[0] for loop in loops)
        assert ast.dump(Restore().visit(tree)) == ast.dump(ast.parse(source))


def test_tabs_in_one_function_and_spaces_in_another_are_no_mistake():
    assert mistake_in("def one():\n\tpass\ndef other():\n    pass") is None


def test_any_one_dropped_bracket_or_colon_is_marked_on_its_own_line():
    lines = GOOD.split("\n")
    for number, line in enumerate(lines):
        for at in (at for at, each in enumerate(line.partition("#")[0]) if each in "()[]:"):
            broken = [*lines[:number], line[:at] + line[at + 1 :], *lines[number + 1 :]]
            assert mistake_in("\n".join(broken)).line == number + 1, broken[number]


@pytest.mark.parametrize(
    ("body", "line", "wanted"),
    [
        ("if 1:\n        x = 1\n      return 4", 4, "does not line up"),
        ("x = 1\n        return 4", 3, "too far in"),
        ("if 1:\n    return 4", 3, "further in"),
        ("if 1:\n\n    # later", 2, "must follow"),
        ("x = f(\n\n\n    return 4", 2, "( is never closed"),
        ("x = [1, 2)\n    return 4", 2, "[ is never closed"),
        ("return 'E\n", 2, "quote ' is never closed"),
        ("x = 1\n    Return 4", 3, "small letters"),
        ("x = 1\n3     return 4", 3, "line numbers"),
        ("if x = 1: pass", 2, "=="),
        ("if x: pass\n    else if y: pass", 3, "elif"),
        ("x = 1\n    print 'hi'", 3, "cannot read this line"),
        ("if 1:\n\treturn 4", 3, "tab"),
        ("x = 1\n    return\xa04", 3, "no-break space"),
        ("return “E”", 2, "curly quote"),
        ("retrun 8", 2, "write `return`, and not `retrun`"),
        ("if 1: retur 'A'", 2, "write `return`, and not `retur`"),
        ("if 1: pass\n    esle:\n        pass", 3, "write `else`, and not `esle`"),
        ("pass\nHere is your player:\ndef f(): pass", 3, "not Python. Delete it"),
        ("pass\n```python", 3, "not Python. Delete it"),
        ("// the centre\n    return 4", 2, "not Python. Delete it"),
        ("x = a if b else c\n    x in y or z\n    x = (1 2)", 4, "cannot read this line"),
        ("whle x: pass", 2, "write `while`"),
        ("pass\nasync def choose(position): pass", 3, "take `async` out"),
        ("x = 1\ny = 2\n    return 4", 3, "further in"),
        ("x = 1\nif x:\n    return 4\n    return 0", 3, "further in"),
    ],
)
def test_a_mistake_gets_its_line_and_plain_words(body, line, wanted):
    mistake = mistake_in("def choose(position):\n    " + body)
    assert mistake.line == line and wanted in words(mistake.cause)


def test_a_line_typed_with_no_indent_anywhere_in_choose_is_itself_marked():
    lines = GOOD.split("\n")
    for at in range(lines.index("def choose(position):") + 1, len(lines) - 1):
        for typed in ('if position.moves == "": return "A"', "print(position)"):
            mistake = mistake_in("\n".join([*lines[:at], typed, *lines[at:]]))
            assert mistake.line == at + 1 and "must start further in" in words(mistake.cause)
            assert not mistake_in("\n".join([*lines[:at], "    " + typed, *lines[at:]]))


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("if 1:\n    x = 1\n\ty = 2", "if 1:\n    x = 1\n    y = 2"),
        ("if 1:\n    if 2:\n\ty = 2", "if 1:\n    if 2:\n        y = 2"),
        ("if 1:\n\xa0\xa0x\u200b = 2 – 1", "if 1:\n  x = 2 - 1"),
        ("x = ‘it’s’", "x = 'it’s'"),
        ('x = [“it’s #”, ‘b’, "c”]  # “d”', 'x = ["it’s #", \'b\', "c"]  # “d”'),
        ("x = 'a\xa0“b”\t'", "x = 'a\xa0“b”\t'"),
    ],
)
def test_what_was_pasted_is_mended_and_strings_stay_as_they_are(pasted, meant):
    assert mistake_in(mended(pasted)) is None and mended(pasted) == meant
