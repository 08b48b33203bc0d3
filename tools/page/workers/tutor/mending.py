"""Undoes what slides and worksheets do to pasted code: odd quotes, dashes, spaces and tabs."""

from tictactoe.common.player.learned import without_table
from tictactoe.common.player.mistakes import bad_indent
from tictactoe.common.player.tokens import ODD, statements_of, tokens_of

from hardware.own_player.file import rules_of

TAB_WIDTHS = (4, 8, 2)
MOST_QUOTES = 200  # One call fixes at most this many.


def mended(source: str) -> str:
    """Returns the source with the characters that were meant, except in strings and comments."""
    lines = zip(source.split("\n"), _mended_code(without_table(source)).split("\n"))
    return "\n".join([old if rules_of(old) else new for old, new in lines])


def _mended_code(source: str) -> str:
    for _ in range(MOST_QUOTES):
        source, has_quoted = _plain_up_to_a_quote(source)
        if not has_quoted:
            break
    tabbed = {each.tokens[0].line for each in statements_of(source) if "\t" in each.indent}
    spaced = [_with_spaces(source, tabbed, width) for width in TAB_WIDTHS]
    return next((each for each in spaced if not bad_indent(statements_of(each))), source)


def _plain_up_to_a_quote(source: str) -> tuple[str, bool]:
    """Fixes odd characters up to the first quote, which changes how the rest is tokenized.

    Returns the new source, and whether there was such a quote.
    """
    characters = list(source)
    for token in tokens_of(source):
        if token.kind == "unclosed string":
            _close_string(characters, token.start)
        elif token.kind == "odd":
            meant = characters[token.start] = ODD[token.text].meant
            if meant in ("'", '"'):
                _close_string(characters, token.start)
                return "".join(characters), True
    return "".join(characters), False


def _close_string(characters: list[str], start: int) -> None:
    """Straightens the curly quote that ends the string at `start`, if one does."""
    quote = characters[start]
    for index in range(start + 1, len(characters)):
        character = characters[index]
        if character in (quote, "\n"):
            return
        is_apostrophe = quote == "'" and "".join(characters[index + 1 : index + 2]).isalpha()
        if character in ODD and ODD[character].meant == quote and not is_apostrophe:
            characters[index] = quote
            return


def _with_spaces(source: str, numbers: set[int], width: int) -> str:
    lines = source.split("\n")
    for number in numbers:
        line, column = lines[number - 1], 0
        code = line.lstrip(" \t")
        for character in line[: len(line) - len(code)]:
            column += width - column % width if character == "\t" else 1
        lines[number - 1] = " " * column + code
    return "\n".join(lines)
