"""Finds the first mistake in a player's source, on the line where a beginner must mend it."""

from tictactoe.common.player.tokens import BRACKETS, ODD, Statement, Token, with_functions
from tictactoe.common.portable import IS_MICROPYTHON, lines_of

from engine import NamedTuple

Mistake = NamedTuple("Mistake", [("line", int), ("words", str)])

HEADS = "def if elif else for while class try except finally with"
KEYWORDS = HEADS + " return import from"
STATEMENT_WORDS = KEYWORDS + " assert async await case del global lambda match nonlocal raise yield"
JOINING_WORDS = "and or not in is if else for as lambda await yield"


def compile_error(source: str) -> Exception | None:
    try:
        compile(source, "<player>", "exec")
    except (SyntaxError, ValueError, RuntimeError, MemoryError) as error:
        return error
    return None


def mistake_in(source: str, statements: list[Statement]) -> Mistake | None:
    tokens = [token for statement in statements for token in statement.tokens]
    # These are mistakes even where this Python would compile them.
    if mistake := _odd_sign(tokens) or _mixed_tabs(statements) or _async_choose(statements):
        return mistake
    error = compile_error(source)
    if not error:
        return None
    # Python stops a line short of a bad indent, and long after an open bracket.
    found = [
        _open_text(tokens) or _bracket(tokens),
        _misspelt_keyword(statements),
        _head(statements),
        _not_python(statements),
        _return_outside(statements),
        bad_indent(statements),
        _unreadable_here(statements) if IS_MICROPYTHON else None,
    ]
    return min(
        [each for each in found if each] or [_in_pythons_words(error)], key=lambda it: it.line
    )


def _in_pythons_words(error: Exception) -> Mistake:
    line = max([0] + [line for file, line in lines_of(error) if file == "<player>"])
    reason = str(error.args[0] if error.args else "it is nested too deeply")
    cure = "Is a comma or a sign missing?" if reason == "invalid syntax" else f"It says: {reason}"
    return Mistake(line or 1, f"Python cannot read this line. {cure}")


def _unreadable_here(statements: list[Statement]) -> Mistake | None:
    """The page's Python is like a toy's, so good Python may fail to compile in it."""
    # This is slow to import, and every player's worker would wait for it.
    from tictactoe.common.player.differences import unreadable_in

    found = [Mistake(line, words + ".") for line, words in unreadable_in(statements)]
    return found[0] if found else None


def _async_choose(statements: list[Statement]) -> Mistake | None:
    for statement in statements:
        if [token.text for token in statement.tokens[:3]] == ["async", "def", "choose"]:
            return Mistake(statement.tokens[0].line, "take `async` out, so it begins with `def`.")
    return None


def _misspelt_keyword(statements: list[Statement]) -> Mistake | None:
    """Only a keyword can begin a statement and have a word, a string or a lone colon after it."""
    for statement in statements:
        outer = statement.outer
        for at, (word, after) in enumerate(zip(outer, outer[1:])):
            is_first = at == 0 or outer[at - 1].text in (":", ";")
            is_a_value = after.kind != "sign" and after.text not in JOINING_WORDS.split()
            is_a_head = len(outer) == 2 and after.text == ":"
            if is_first and (is_a_value or is_a_head) and (meant := _keyword_like(word.text)):
                return Mistake(word.line, f"write `{meant}`, and not `{word.text}`.")
    return None


def _not_python(statements: list[Statement]) -> Mistake | None:
    """Finds what comes along when code is copied from a chat, or from another language."""
    for statement in statements:
        first, words = statement.tokens[0], statement.tokens[:4]
        # In Python, two names never stand side by side after the start of a statement.
        is_name = [it.kind == "word" and it.text not in JOINING_WORDS.split() for it in words]
        is_a_sentence = is_name[1:3] == [True, True] or is_name[2:] == [True, True]
        if first.text in "`/" or (is_a_sentence and first.text not in STATEMENT_WORDS.split()):
            return Mistake(first.line, "this line is not Python. Delete it, or put # before it.")
    return None


def _keyword_like(word: str) -> str:
    """Returns the keyword that has just these letters, or one more or fewer, or one changed."""
    keywords = [] if word.lower() in KEYWORDS.split() else KEYWORDS.split()
    for keyword in keywords:
        if sorted(word) == sorted(keyword):
            return keyword
    for keyword in keywords:
        if len(keyword) > 2 and _without_a_letter(word) & _without_a_letter(keyword):
            return keyword
    return ""


def _without_a_letter(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _return_outside(statements: list[Statement]) -> Mistake | None:
    """The line to mend is the first one that has left the function above it."""
    first_outside, was_inside = 0, False
    for statement, function in with_functions(statements):
        if was_inside and not function:
            first_outside = statement.tokens[0].line
        was_inside = bool(function)
        if first_outside and not function and "return" in [it.text for it in statement.outer]:
            return Mistake(first_outside, "it must start further in, to be inside the `def` above.")
    return None


def _odd_sign(tokens: list[Token]) -> Mistake | None:
    for token in tokens:
        if token.kind == "odd":
            shown = f", {token.text}" if ODD[token.text][1].strip() else ""
            return Mistake(
                token.line,
                f"it has {ODD[token.text][0]}{shown}, which is not Python. Type it again.",
            )
    return None


def _mixed_tabs(statements: list[Statement]) -> Mistake | None:
    """This Python would guess how wide a tab is, but a laptop's refuses to."""
    for one, other in zip(statements, statements[1:]):
        if not (one.indent.startswith(other.indent) or other.indent.startswith(one.indent)):
            tabbed = other if "\t" in other.indent else one
            return Mistake(tabbed.tokens[0].line, "it begins with a tab, but others have spaces.")
    return None


def _open_text(tokens: list[Token]) -> Mistake | None:
    for token in tokens:
        if token.kind == "open text":
            return Mistake(token.line, f"the quote {token.text[0]} is never closed.")
    return None


def _bracket(tokens: list[Token]) -> Mistake | None:
    opened: list[Token] = []
    for token in tokens:
        if token.text in BRACKETS:
            opened.append(token)
        elif token.text in BRACKETS.values():
            if not opened:
                return Mistake(token.line, f"the bracket {token.text} was never opened.")
            if BRACKETS[opened[-1].text] != token.text:
                break
            opened.pop()
    if not opened:
        return None
    last = opened[-1]
    return Mistake(last.line, f"the bracket {last.text} is never closed. Add {BRACKETS[last.text]}")


def _head(statements: list[Statement]) -> Mistake | None:
    for statement in statements:
        first, outer = statement.tokens[0], [token.text for token in statement.outer]
        if first.text.isdigit():
            return Mistake(first.line, "it begins with a number. Take line numbers out.")
        if first.text != first.text.lower() and first.text.lower() in KEYWORDS.split():
            return Mistake(first.line, f"write `{first.text.lower()}` in small letters.")
        if first.text in HEADS.split() and not _bracket(statement.tokens):
            if outer[:2] == ["else", "if"]:
                return Mistake(first.line, "write `elif`, and not `else if`.")
            if ":" not in outer:
                return Mistake(first.line, f"a line with `{first.text}` must end with a colon (:).")
            if first.text in ("if", "elif", "while") and "=" in outer[: outer.index(":")]:
                return Mistake(first.line, "to ask if two things are equal, write == and not =")
    return None


def bad_indent(statements: list[Statement]) -> Mistake | None:
    widths, follows_a_colon = [0], False
    for number, statement in enumerate(statements):
        line, width = statement.tokens[0].line, len(statement.indent)
        if follows_a_colon and width <= widths[-1]:
            return Mistake(
                line, "after a line that ends with a colon, this one must start further in."
            )
        if follows_a_colon:
            widths.append(width)
        elif width > widths[-1]:
            cure = "Line it up with the line above." if number else "Start it at the very left."
            return Mistake(line, "it starts too far in. " + cure)
        elif width not in widths:
            return Mistake(line, "it does not line up with any line above it.")
        del widths[widths.index(width) + 1 :]
        follows_a_colon = statement.tokens[-1].text == ":"
    if follows_a_colon:
        return Mistake(statements[-1].tokens[-1].line, "a line must follow this one, further in.")
    return None
