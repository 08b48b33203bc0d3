"""Finds the loop that keeps a move from ending. MicroPython's stack cannot be inspected."""

from tictactoe.common.portable import milliseconds

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

REPORT_MS = 100


class LoopWatch:
    """Counts the iterations of loops that `mark_loops` rewrote, and reports the likely culprit."""

    def __init__(self, report: "Callable[[int], None]") -> None:
        self.names = {"_while": self._while, "_for": self._for}
        self._report = report
        self._report_at = 0
        self._count = 0  # This counts the iterations of all loops in this move.
        # For each loop's line, these have that count when it began, and at its latest iteration.
        self._began: dict[int, int] = {}
        self._latest: dict[int, int] = {}

    def begin_move(self) -> None:
        self._report_at = milliseconds() + REPORT_MS
        self._count, self._began, self._latest = 0, {}, {}

    def _while(self, line: int, condition: object) -> bool:
        self._began.setdefault(line, self._count)
        self._iterate(line)
        if condition:
            return True
        del self._began[line]
        return False

    def _for(self, line: int, items: "Iterable[object]") -> "Iterator[object]":
        self._began[line] = self._count
        for item in items:
            self._iterate(line)
            yield item

    def _iterate(self, line: int) -> None:
        self._count = self._latest[line] = self._count + 1
        if milliseconds() >= self._report_at:
            self._report_at = milliseconds() + REPORT_MS
            # A loop outside the endless one has stopped iterating, and one inside it keeps
            # restarting. So the endless one is the oldest of those that ran lately.
            active = [loop for loop in self._began if self._latest.get(loop, 0) > self._count / 2]
            self._report(min(active or [line], key=lambda loop: self._began.get(loop, 0)))
