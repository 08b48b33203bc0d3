"""Finds the first mistake in a player's source, on the line where a beginner must mend it."""

from tictactoe.page.inside.tokens import BRACKETS, ODD, Statement, Token, statements_of, tokens_of

from engine import NamedTuple
from hardware import last_place, trace_of

Mistake = NamedTuple("Mistake", [("line", int), ("words", str)])

FILE = "mine.py"  # in tracebacks, whatever the file is called
HEADS = "def if elif else for while class try except finally with"
KEYWORDS = HEADS + " return import from"
TAB_WIDTHS = (4, 8, 2)
MOST_QUOTES = 200  # that are mended at one go


def line_in(error: BaseException) -> int:
    """The last of the player's own that it went through, or 0."""
    places = [line.split(",")[1] for line in trace_of(error) if f'File "{FILE}",' in line]
    return int(places[-1].split()[1]) if places else 0


def helper_in(error: BaseException) -> str:
    """Such as "in aid.py, line 4: ", if it went wrong in another of the class's files."""
    place = last_place([line for line in trace_of(error) if 'File "/class/' in line])
    return f"in {place.partition(', in ')[0]}: " if place else ""


def mistake_in(source: str) -> Mistake | None:
    statements = statements_of(source)
    tokens = [token for statement in statements for token in statement.tokens]
    if pasted := _odd_sign(tokens) or _mixed_tabs(statements):
        return pasted
    try:
        compile(source, FILE, "exec")
    except (SyntaxError, ValueError, RuntimeError) as error:
        reason = "" if "invalid syntax" in str(error) else f" ({error})"
        words = f"this small Python cannot read this line{reason}. Is a comma or a sign missing?"
        pythons = Mistake(line_in(error) or 1, words)
        ours = [_open_text(tokens) or _bracket(tokens), _head(statements), _indent(statements)]
        # This Python stops a line short of a bad indent, and long after an open bracket.
        return min([each for each in ours if each] or [pythons], key=lambda each: each.line)
    return None


def _odd_sign(tokens: list[Token]) -> Mistake | None:
    for token in tokens:
        if token.kind == "odd":
            shown = f", {token.text}" if ODD[token.text][1].strip() else ""
            return Mistake(token.line, f"it has {ODD[token.text][0]}{shown}, which is not Python.")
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


def _indent(statements: list[Statement]) -> Mistake | None:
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


def mended(source: str) -> str:
    """With the signs and the spaces that were meant. Text and comments stay as they are."""
    for _ in range(MOST_QUOTES):
        source, has_quoted = _plain_up_to_a_quote(source)
        if not has_quoted:
            break
    tabbed = {each.tokens[0].line for each in statements_of(source) if "\t" in each.indent}
    spaced = [_with_spaces(source, tabbed, width) for width in TAB_WIDTHS]
    return next((each for each in spaced if not _indent(statements_of(each))), source)


def _plain_up_to_a_quote(source: str) -> tuple[str, bool]:
    """It stops there, as a quote changes what the rest of its line is."""
    signs = list(source)
    for token in tokens_of(source):
        if token.kind == "open text":
            _close_text(signs, token.start)
        elif token.kind == "odd":
            meant = signs[token.start] = ODD[token.text][1]
            if meant in ("'", '"'):
                _close_text(signs, token.start)
                return "".join(signs), True
    return "".join(signs), False


def _close_text(signs: list[str], start: int) -> None:
    quote = signs[start]
    for at in range(start + 1, len(signs)):
        if signs[at] in (quote, "\n"):
            return
        is_apostrophe = quote == "'" and "".join(signs[at + 1 : at + 2]).isalpha()
        if signs[at] in ODD and ODD[signs[at]][1] == quote and not is_apostrophe:
            signs[at] = quote
            return


def _with_spaces(source: str, numbers: set[int], width: int) -> str:
    lines = source.split("\n")
    for number in numbers:
        line, column = lines[number - 1], 0
        code = line.lstrip(" \t")
        for sign in line[: len(line) - len(code)]:
            column += width - column % width if sign == "\t" else 1
        lines[number - 1] = " " * column + code
    return "\n".join(lines)
