"""Makes a player's loops say where they are. This Python cannot be asked while it runs."""

from tictactoe.common.player.tokens import statements_of

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

ROUNDS_A_REPORT = 16


def watched(source: str) -> str:
    """`while busy:` becomes `while _while(3, (busy)):`, and every line keeps its number."""
    signs = list(source)
    for statement in statements_of(source):
        words = [token.text for token in statement.outer]
        if words[0] in ("while", "for") and ":" in words:
            opener = statement.outer[0 if words[0] == "while" else words.index("in")]
            signs[opener.start + len(opener.text) - 1] += f" _{words[0]}({opener.line}, ("
            signs[statement.outer[words.index(":")].start] = ")):"
    return "".join(signs)


class Reporter:
    def __init__(self, report: "Callable[[int], None]") -> None:
        self.names = {"_while": self._while, "_for": self._for}
        self._report = report
        self._rounds = 0

    def _while(self, line: int, condition: object) -> object:
        self._rounds += 1
        if not self._rounds % ROUNDS_A_REPORT:
            self._report(line)
        return condition

    def _for(self, line: int, items: "Iterable[object]") -> "Iterator[object]":
        for item in items:
            yield self._while(line, item)
