"""The few things that CPython and MicroPython do in different ways."""

import sys
import time

IS_MICROPYTHON = sys.implementation.name == "micropython"

if IS_MICROPYTHON:
    from io import StringIO

    def milliseconds() -> int:
        """Returns the time on a monotonic clock."""
        return int(time.ticks_ms())  # type: ignore[attr-defined]

    def lines_of(error: BaseException) -> list[tuple[str, int]]:
        """Returns the file and line of each call in the traceback, the innermost last."""
        trace = StringIO()
        try:  # noqa: SIM105  (MicroPython has no contextlib.)
            sys.print_exception(error, trace)  # type: ignore[attr-defined]
        except Exception:  # noqa: BLE001  (A player's `__repr__` may fail, after the calls.)
            pass
        calls = trace.getvalue().split("\n" + type(error).__name__)[0].split('\n  File "')[1:]
        parts = [call.partition('", line ') for call in calls]
        return [(file, int(rest.split(",")[0])) for file, _, rest in parts if rest]

else:
    from traceback import walk_tb

    def milliseconds() -> int:
        return time.monotonic_ns() // 1_000_000

    def lines_of(error: BaseException) -> list[tuple[str, int]]:
        calls = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename:
            calls.append((error.filename, error.lineno or 1))
        return calls
