"""Splits a player's source into tokens and statements. MicroPython has no `tokenize` or `ast`."""

from engine import NamedTuple

# Its kind is "word", "text", "open text" for one that never ends, "sign" or "odd".
Token = NamedTuple("Token", [("kind", str), ("text", str), ("line", int), ("start", int)])
# `outer` are those of its tokens that no bracket holds.
Statement = NamedTuple(
    "Statement", [("indent", str), ("tokens", "list[Token]"), ("outer", "list[Token]")]
)

LONGEST = 64_000  # characters. In the page, splitting a longer source takes seconds.
BRACKETS = {"(": ")", "[": "]", "{": "}"}
# What slides and worksheets put in: each sign's name, and what was meant.
ODD = {
    sign: (name, meant)
    for signs, name, meant in (
        ("\u00a0\u202f\u2007", "a no-break space", " "),
        ("\u2002\u2003\u2009\u3000", "an unusual space", " "),
        ("\u200b\ufeff\u00ad\u2060", "an invisible sign", ""),
        ("“”„", "a curly quote", '"'),
        ("‘’", "a curly quote", "'"),
        ("–—−", "a long dash", "-"),
    )
    for sign in signs
}


def _is_in_a_word(sign: str) -> bool:
    return sign.isalpha() or sign.isdigit() or sign == "_" or (sign > "~" and sign not in ODD)


def _end_of_text(signs: list[str], start: int) -> tuple[int, bool]:
    """Where it stops, and whether a quote closed it."""
    quote = signs[start : start + 3]
    if quote != [signs[start]] * 3:
        quote = quote[:1]
    at = start + len(quote)
    while at < len(signs) and (signs[at] != "\n" or len(quote) == 3):
        if signs[at] == quote[0] and signs[at : at + len(quote)] == quote:
            return at + len(quote), True
        at += 2 if signs[at] == "\\" else 1
    return min(at, len(signs)), False


def _next(signs: list[str], start: int) -> tuple[str, int]:
    """The kind of what begins there, and its end. What Python skips has no kind."""
    sign, end = signs[start], start + 1
    if sign in "\"'":
        end, is_closed = _end_of_text(signs, start)
        return "text" if is_closed else "open text", end
    if sign == "#":
        while end < len(signs) and signs[end] != "\n":
            end += 1
        return "", end
    if _is_in_a_word(sign):
        while end < len(signs) and _is_in_a_word(signs[end]):
            end += 1
        return "word", end
    if sign in " \t\r\f":
        return "", end
    if sign == "\\" and signs[end : end + 1] == ["\n"]:
        return "", end + 1
    if sign in "=!<>:" and signs[end : end + 1] == ["="]:
        end += 1
    return "odd" if sign in ODD else "sign", end


def tokens_of(source: str) -> list[Token]:
    signs, tokens = list(source), []  # Indexing text is slow here.
    start, line = 0, 1
    while start < len(signs):
        kind, end = _next(signs, start)
        text = "".join(signs[start:end])
        if kind:
            tokens.append(Token(kind, text, line, start))
        start, line = end, line + text.count("\n")
    return tokens


def statements_of(source: str) -> list[Statement]:
    lines, statements = source.split("\n"), []
    depth, has_ended = 0, True
    for token in tokens_of(source):
        if token.text == "\n":
            has_ended = has_ended or depth <= 0
            continue
        if has_ended:
            line = lines[token.line - 1]
            statements.append(Statement(line[: len(line) - len(line.lstrip(" \t"))], [], []))
            depth, has_ended = 0, False
        depth -= token.text in BRACKETS.values()
        statements[-1].tokens.append(token)
        if depth <= 0:
            statements[-1].outer.append(token)
        depth += token.text in BRACKETS
    return statements


def with_functions(statements: list[Statement]) -> list[tuple[Statement, str]]:
    """Returns each statement with the name of the innermost function that it is in, or ""."""
    found = []
    functions = [(-1, "")]  # the indent and the name of each one that is open
    for statement in statements:
        while len(statement.indent) <= functions[-1][0]:
            functions.pop()
        words = [token.text for token in statement.tokens[:3]]
        if "def" in words[:-1]:
            functions.append((len(statement.indent), words[words.index("def") + 1]))
        found.append((statement, functions[-1][1]))
    return found
