"""Rewrites a player's code to report which line it is on. Every line keeps its number."""

from tictactoe.common.player.tokens import Statement, with_functions


def mark_returns(characters: list[str], statements: list[Statement]) -> None:
    """Rewrites `return 4` on line 7 of `choose` as `_returned_at[0] = 7; return 4`."""
    for statement, function in with_functions(statements):
        before = ":"
        for token in statement.outer if function == "choose" else []:
            if token.text == "return" and before in (":", ";"):
                characters[token.start] = f"_returned_at[0] = {token.line}; r"
            before = token.text


def mark_loops(characters: list[str], statements: list[Statement]) -> None:
    """Rewrites `while busy:` on line 3 as `while _while(3, (busy)):`, for a LoopWatch."""
    for statement in statements:
        words = [token.text for token in statement.outer]
        if words[0] in ("while", "for") and ":" in words:
            opener = statement.outer[0 if words[0] == "while" else words.index("in")]
            characters[opener.start + len(opener.text) - 1] += f" _{words[0]}({opener.line}, ("
            characters[statement.outer[words.index(":")].start] = ")):"
