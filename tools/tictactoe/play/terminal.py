"""Runs the virtual board's app, and restores the terminal however that ends."""

import codecs
import signal
import sys
from functools import partial

from tictactoe.common.messages import Problem
from tictactoe.play.app import BoardApp
from tictactoe.virtual.board import VirtualBoard


def run_in_terminal(board: VirtualBoard) -> None:
    app = BoardApp(board)
    signals: list[int] = []
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # Textual's strict decoder dies of one byte that is not UTF-8, and has no option for it.
        lenient = partial(codecs.getincrementaldecoder("utf-8"), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: lenient
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            signal.signal(number, lambda number, frame: signals.append(number))
    app.should_end = lambda: bool(signals)
    app.run()
    if signals:
        sys.exit(128 + signals[0])
    if app.return_code != 0:
        raise Problem("the virtual board stopped unexpectedly")
