"""Finds the first mistake in a player's source, on the line where a beginner must mend it."""

from tictactoe.common.player.tokens import BRACKETS, ODD, Statement, Token, statements_of

from engine import NamedTuple
from hardware import last_place, trace_of

Mistake = NamedTuple("Mistake", [("line", int), ("words", str)])

FILE = "mine.py"  # in tracebacks, whatever the file is called
HEADS = "def if elif else for while class try except finally with"
KEYWORDS = HEADS + " return import from"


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
        ours = [_open_text(tokens) or _bracket(tokens), _head(statements), bad_indent(statements)]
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
