"""Finds the loop that keeps a move from ending. MicroPython cannot be asked while it runs."""

from tictactoe.common.portable import milliseconds

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

REPORT_MS = 100


class LoopWatch:
    """Hears from each loop that `mark_loops` has rewritten, and reports a line now and then."""

    def __init__(self, report: "Callable[[int], None]") -> None:
        self.names = {"_while": self._while, "_for": self._for}
        self._report = report
        self._report_at = 0
        self._rounds = 0  # of all loops, in this move
        # For each loop's line, the count of rounds when it began, and when it last went round.
        self._began: dict[int, int] = {}
        self._latest: dict[int, int] = {}

    def begin_move(self) -> None:
        self._report_at = milliseconds() + REPORT_MS
        self._rounds, self._began, self._latest = 0, {}, {}

    def _while(self, line: int, condition: object) -> bool:
        self._began.setdefault(line, self._rounds)
        self._go_round(line)
        if condition:
            return True
        del self._began[line]
        return False

    def _for(self, line: int, items: "Iterable[object]") -> "Iterator[object]":
        self._began[line] = self._rounds
        for item in items:
            self._go_round(line)
            yield item

    def _go_round(self, line: int) -> None:
        self._rounds = self._latest[line] = self._rounds + 1
        if milliseconds() >= self._report_at:
            self._report_at = milliseconds() + REPORT_MS
            # A loop outside the endless one has stopped going round. One inside it begins anew.
            turning = [at for at in self._began if 2 * self._latest.get(at, 0) > self._rounds]
            self._report(min(turning or [line], key=lambda at: self._began.get(at, 0)))
