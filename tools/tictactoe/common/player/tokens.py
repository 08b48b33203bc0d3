"""Splits a player's source into tokens and statements. MicroPython has no `tokenize` or `ast`."""

from engine import NamedTuple

# A token's kind is "word", "string", "unclosed string", "symbol" or "odd".
Token = NamedTuple("Token", [("kind", str), ("text", str), ("line", int), ("start", int)])
# `outer` has the tokens that are not inside brackets.
Statement = NamedTuple(
    "Statement", [("indent", str), ("tokens", "list[Token]"), ("outer", "list[Token]")]
)
OddCharacter = NamedTuple("OddCharacter", [("kind", str), ("meant", str)])

LONGEST = 64_000  # In the page, it takes seconds to split a source with more characters.
BRACKETS = {"(": ")", "[": "]", "{": "}"}
# Slides and worksheets put these characters into code.
ODD = {
    character: OddCharacter(kind, meant)
    for characters, kind, meant in (
        ("\u00a0\u202f\u2007", "no-break-space", " "),
        ("\u2002\u2003\u2009\u3000", "space", " "),
        ("\u200b\ufeff\u00ad\u2060", "invisible", ""),
        ("“”„", "quote", '"'),
        ("‘’", "quote", "'"),
        ("–—−", "dash", "-"),
    )
    for character in characters
}


def _is_in_a_word(character: str) -> bool:
    if character > "~":  # MicroPython's `isalpha` knows only ASCII.
        return character not in ODD
    return character.isalpha() or character.isdigit() or character == "_"


def _end_of_string(characters: list[str], start: int) -> tuple[int, bool]:
    """Returns the index after the string, and whether a quote closed it."""
    quote = characters[start : start + 3]
    if quote != [characters[start]] * 3:
        quote = quote[:1]
    index = start + len(quote)
    while index < len(characters) and (characters[index] != "\n" or len(quote) == 3):
        if characters[index] == quote[0] and characters[index : index + len(quote)] == quote:
            return index + len(quote), True
        index += 2 if characters[index] == "\\" else 1
    return min(index, len(characters)), False


def _scan(characters: list[str], start: int) -> tuple[str, int]:
    """Returns the kind and the end of the token at `start`. Spaces and comments have no kind."""
    character, end = characters[start], start + 1
    if character in "\"'":
        end, is_closed = _end_of_string(characters, start)
        return "string" if is_closed else "unclosed string", end
    if character == "#":
        while end < len(characters) and characters[end] != "\n":
            end += 1
        return "", end
    if _is_in_a_word(character):
        while end < len(characters) and _is_in_a_word(characters[end]):
            end += 1
        return "word", end
    if character in " \t\r\f":
        return "", end
    if character == "\\" and characters[end : end + 1] == ["\n"]:
        return "", end + 1
    if character in "=!<>:" and characters[end : end + 1] == ["="]:
        end += 1
    return "odd" if character in ODD else "symbol", end


def tokens_of(source: str) -> list[Token]:
    characters, tokens = list(source), []  # MicroPython is slow to index a string.
    start, line = 0, 1
    while start < len(characters):
        kind, end = _scan(characters, start)
        text = "".join(characters[start:end])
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
    functions = [(-1, "")]  # Each open function has its indent and its name here.
    for statement in statements:
        while len(statement.indent) <= functions[-1][0]:
            functions.pop()
        words = [token.text for token in statement.tokens[:3]]
        if "def" in words[:-1]:
            functions.append((len(statement.indent), words[words.index("def") + 1]))
        found.append((statement, functions[-1][1]))
    return found
