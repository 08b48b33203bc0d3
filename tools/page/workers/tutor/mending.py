"""Puts right what slides and worksheets do to pasted code: odd quotes, dashes, spaces and tabs."""

from tictactoe.common.player.mistakes import bad_indent
from tictactoe.common.player.tokens import ODD, statements_of, tokens_of

TAB_WIDTHS = (4, 8, 2)
MOST_QUOTES = 200  # that are mended at one go


def mended(source: str) -> str:
    """With the signs and the spaces that were meant. Text and comments stay as they are."""
    for _ in range(MOST_QUOTES):
        source, has_quoted = _plain_up_to_a_quote(source)
        if not has_quoted:
            break
    tabbed = {each.tokens[0].line for each in statements_of(source) if "\t" in each.indent}
    spaced = [_with_spaces(source, tabbed, width) for width in TAB_WIDTHS]
    return next((each for each in spaced if not bad_indent(statements_of(each))), source)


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
