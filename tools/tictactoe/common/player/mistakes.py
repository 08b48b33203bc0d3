"""Finds the first mistake in a player's source, on the line where a beginner must fix it."""

from tictactoe.common.messages import Message, message
from tictactoe.common.player.blame import LONGEST_ERROR
from tictactoe.common.player.tokens import BRACKETS, ODD, Statement, Token, with_functions
from tictactoe.common.portable import IS_MICROPYTHON, lines_of

from engine import NamedTuple

Mistake = NamedTuple("Mistake", [("line", int), ("cause", Message)])

BLOCK_WORDS = "def if elif else for while class try except finally with".split()  # noqa: SIM905
KEYWORDS = BLOCK_WORDS + ["return", "import", "from"]  # Only these are checked for spelling.
STATEMENT_WORDS = KEYWORDS + ["assert", "async", "await", "case", "del", "global", "lambda"]
STATEMENT_WORDS += ["match", "nonlocal", "raise", "yield"]
JOINING_WORDS = "and or not in is if else for as lambda await yield".split()  # noqa: SIM905


def compile_error(source: str) -> Exception | None:
    """Returns the error that compiling the source raises, if there is one."""
    try:
        compile(source, "<player>", "exec")
    except (SyntaxError, ValueError, RuntimeError, MemoryError) as error:
        return error
    return None


def mistake_in(source: str, statements: list[Statement]) -> Mistake | None:
    """Returns the earliest mistake, or None if the source is sound."""
    tokens = [token for statement in statements for token in statement.tokens]
    # These are mistakes even where this Python would compile them.
    if mistake := _odd_character(tokens) or _mixed_tabs(statements) or _async_choose(statements):
        return mistake
    error = compile_error(source)
    if not error:
        return None
    # Python's own line can mislead: it is next to a bad indent, or long after an open bracket.
    found = [
        _unclosed_string(tokens) or _unmatched_bracket(tokens),
        _misspelt_keyword(statements),
        _bad_start(statements),
        _not_python(statements),
        _return_outside(statements),
        bad_indent(statements),
        _unsupported(statements) if IS_MICROPYTHON else None,
    ]
    mistakes = [mistake for mistake in found if mistake] or [_from_error(error)]
    return min(mistakes, key=lambda mistake: mistake.line)


def _from_error(error: Exception) -> Mistake:
    """Returns the mistake as Python itself reports it."""
    line = max([1] + [line for file, line in lines_of(error) if file == "<player>"])
    if not error.args:
        return Mistake(line, message("mistake-too-deep"))
    if error.args[0] == "invalid syntax":
        return Mistake(line, message("mistake-invalid-syntax"))
    return Mistake(line, message("mistake-other", reason=str(error.args[0])[:LONGEST_ERROR]))


def _unsupported(statements: list[Statement]) -> Mistake | None:
    """Finds good Python that the page's Python, like a toy's, cannot compile."""
    # This is slow to import, and every player's worker would wait for it.
    from tictactoe.common.player.differences import unsupported_syntax

    for line, difference in unsupported_syntax(statements):
        return Mistake(line, message("mistake-unsupported", difference=difference))
    return None


def _async_choose(statements: list[Statement]) -> Mistake | None:
    for statement in statements:
        if [token.text for token in statement.tokens[:3]] == ["async", "def", "choose"]:
            return Mistake(statement.tokens[0].line, message("mistake-async"))
    return None


def _misspelt_keyword(statements: list[Statement]) -> Mistake | None:
    """Finds a word that is like a keyword, and stands where only a keyword can.

    That is at the start of a statement, before a word, a string or a lone colon.
    """
    for statement in statements:
        outer = statement.outer
        for index, (word, after) in enumerate(zip(outer, outer[1:])):
            is_first = index == 0 or outer[index - 1].text in (":", ";")
            has_value = after.kind != "symbol" and after.text not in JOINING_WORDS
            opens_block = len(outer) == 2 and after.text == ":"
            if is_first and (has_value or opens_block) and (keyword := _keyword_like(word.text)):
                cause = message("mistake-misspelt", keyword=keyword, word=word.text)
                return Mistake(word.line, cause)
    return None


def _not_python(statements: list[Statement]) -> Mistake | None:
    """Finds what comes along when code is copied from a chat, or from another language."""
    for statement in statements:
        first, start = statement.tokens[0], statement.tokens[:4]
        # In Python, two names never stand side by side after the start of a statement.
        is_name = [token.kind == "word" and token.text not in JOINING_WORDS for token in start]
        is_a_sentence = is_name[1:3] == [True, True] or is_name[2:] == [True, True]
        if first.text in "`/" or (is_a_sentence and first.text not in STATEMENT_WORDS):
            return Mistake(first.line, message("mistake-not-python"))
    return None


def _keyword_like(word: str) -> str:
    """Returns the keyword that has just these letters, or one more or fewer, or one changed."""
    if word.lower() in KEYWORDS:
        return ""
    for keyword in KEYWORDS:
        if sorted(word) == sorted(keyword):
            return keyword
    for keyword in KEYWORDS:
        if len(keyword) > 2 and is_misspelling(word, keyword):
            return keyword
    return ""


def is_misspelling(word: str, meant: str) -> bool:
    """Tells whether the word is the same, or has a letter more or fewer, changed or moved."""
    return bool(_without_a_letter(word) & _without_a_letter(meant))


def _without_a_letter(word: str) -> set[str]:
    """Returns the word itself, and each way of dropping one of its letters."""
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


def _return_outside(statements: list[Statement]) -> Mistake | None:
    """Finds a `return` outside a function, and blames the first line that left the function."""
    first_outside, was_inside = 0, False
    for statement, function in with_functions(statements):
        if was_inside and not function:
            first_outside = statement.tokens[0].line
        was_inside = bool(function)
        returns = "return" in [token.text for token in statement.outer]
        if first_outside and not function and returns:
            return Mistake(first_outside, message("mistake-outside-function"))
    return None


def _odd_character(tokens: list[Token]) -> Mistake | None:
    for token in tokens:
        if token.kind == "odd":
            kind = ODD[token.text].kind
            cause = message("mistake-odd-character", kind=kind, character=token.text)
            return Mistake(token.line, cause)
    return None


def _mixed_tabs(statements: list[Statement]) -> Mistake | None:
    """Finds a tab among spaces. MicroPython would guess its width, but CPython refuses to."""
    for one, other in zip(statements, statements[1:]):
        if not (one.indent.startswith(other.indent) or other.indent.startswith(one.indent)):
            tabbed = other if "\t" in other.indent else one
            return Mistake(tabbed.tokens[0].line, message("mistake-tab"))
    return None


def _unclosed_string(tokens: list[Token]) -> Mistake | None:
    for token in tokens:
        if token.kind == "unclosed string":
            return Mistake(token.line, message("mistake-unclosed-quote", quote=token.text[0]))
    return None


def _unmatched_bracket(tokens: list[Token]) -> Mistake | None:
    opened: list[Token] = []
    for token in tokens:
        if token.text in BRACKETS:
            opened.append(token)
        elif token.text in BRACKETS.values():
            if not opened:
                return Mistake(token.line, message("mistake-unopened-bracket", bracket=token.text))
            if BRACKETS[opened[-1].text] != token.text:
                break
            opened.pop()
    if not opened:
        return None
    bracket = opened[-1].text
    cause = message("mistake-unclosed-bracket", bracket=bracket, closer=BRACKETS[bracket])
    return Mistake(opened[-1].line, cause)


def _bad_start(statements: list[Statement]) -> Mistake | None:
    """Finds a statement whose first word is wrong, or does not fit what follows it."""
    for statement in statements:
        line, first = statement.tokens[0].line, statement.tokens[0].text
        outer = [token.text for token in statement.outer]
        if first.isdigit():
            return Mistake(line, message("mistake-line-number"))
        if first != first.lower() and first.lower() in KEYWORDS:
            return Mistake(line, message("mistake-capitals", keyword=first.lower()))
        if first in BLOCK_WORDS and not _unmatched_bracket(statement.tokens):
            if outer[:2] == ["else", "if"]:
                return Mistake(line, message("mistake-misspelt", keyword="elif", word="else if"))
            if ":" not in outer:
                return Mistake(line, message("mistake-no-colon", keyword=first))
            if first in ("if", "elif", "while") and "=" in outer[: outer.index(":")]:
                return Mistake(line, message("mistake-single-equals"))
    return None


def bad_indent(statements: list[Statement]) -> Mistake | None:
    """Finds the first statement whose indent does not fit those above it."""
    if statements and statements[0].indent:
        return Mistake(statements[0].tokens[0].line, message("mistake-first-line-indented"))
    widths, follows_a_colon = [0], False
    for statement in statements:
        line, width = statement.tokens[0].line, len(statement.indent)
        if follows_a_colon and width <= widths[-1]:
            return Mistake(line, message("mistake-no-indent"))
        if follows_a_colon:
            widths.append(width)
        elif width > widths[-1]:
            return Mistake(line, message("mistake-extra-indent"))
        elif width not in widths:
            return Mistake(line, message("mistake-uneven-indent"))
        del widths[widths.index(width) + 1 :]
        follows_a_colon = statement.tokens[-1].text == ":"
    if follows_a_colon:
        return Mistake(statements[-1].tokens[-1].line, message("mistake-empty-block"))
    return None
