"""Makes a file the virtual board's mine.py. It runs as it would in the arena."""

import random
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

from tictactoe.common.messages import Message
from tictactoe.common.player.blame import PATIENCE_SECONDS
from tictactoe.errors import plain, warn
from tictactoe.players.pool import Pool
from tictactoe.players.process import Inbox, PlayerProcess
from tictactoe.virtual.board import VirtualBoard
from tictactoe.words import words

from engine import games
from engine.rules import OTHER_SIDE, Position
from hardware.own_player import FILE

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply

LONGEST_LINE = 1000
# The board has its own copy of each class, so they are told apart by name.
RULES_BY_POSITION = {type(rules.start).__name__: rules.name for rules in games.RULES}
# The board sees an `after_game` only once the file has said that it has one.
STAND_IN = b"""import laptop
def choose(position):
    global after_game
    square = laptop.choose(position)
    after_game = laptop.after_game
    return square
"""


class _ConsoleProcess(PlayerProcess):
    """Shows a player's prints on the board's console, and leaves the keyboard to the board."""

    def __init__(self, path: Path, inbox: Inbox, board: VirtualBoard, is_drawn: bool) -> None:
        super().__init__(str(path), path, inbox)
        self._board = board
        self._is_drawn = is_drawn
        self._unfinished = ""  # This is the line that it is printing.

    def receive(self, line: bytes) -> "Reply | None":
        reply = super().receive(line)
        if reply and self._unfinished:
            self.show("\n")
        return reply

    def show(self, printed: str) -> None:
        *lines, self._unfinished = (self._unfinished[:LONGEST_LINE] + printed).split("\n")
        for line in lines:
            self._board.show_line(plain(line))

    def say(self, *lines: str) -> None:
        if self._is_drawn:
            self._board.show_line(plain(" ".join(["warning", *lines, "Q quits."])))
        else:
            warn(*lines)

    def read_line(self) -> None:
        return None


class VirtualPlayer:
    """Gives the board a mine.py that passes each question on to the file's own process."""

    def __init__(self, path: Path, board: VirtualBoard, is_drawn: bool, seed: int | None) -> None:
        self._pool = Pool(lambda name, inbox: _ConsoleProcess(path, inbox, board, is_drawn))
        self.close, self.whereabouts = self._pool.close, self._pool.whereabouts
        self._board = board
        self._is_drawn = is_drawn
        self._random = random.Random(seed)
        board.files[FILE] = STAND_IN
        self._laptop = SimpleNamespace(choose=self._choose, after_game=None)
        board.interpreter.modules["laptop"] = self._laptop

    def _choose(self, position: Position) -> int:
        return self._ask(position, position.moves, position.turn)

    def _after_game(self, my_moves: list[Position], ending: str) -> None:
        self._ask(my_moves[0], self._board.finished_game(), OTHER_SIDE[my_moves[0].turn])

    def _ask(self, position: Position, moves: str, side: str) -> int:
        """Asks about those moves, under the rules that the position has."""
        question = 0, moves, self._random.getrandbits(64), side
        rules = RULES_BY_POSITION[type(position).__name__]
        self._pool.ask(FILE, (rules, [question], []), PATIENCE_SECONDS)
        reply = self._wait_for_the_reply()
        self._laptop.after_game = self._after_game if "learns" in reply else None
        move: int | list[Message] = reply["answers"][0][0] if "answers" in reply else reply["fatal"]
        if isinstance(move, int):
            return move
        self._pool.close()  # It starts afresh, as on a toy.
        raise self._board.interpreter.modules["engine.opponents"].PlayerError(words(move))

    def _wait_for_the_reply(self) -> "Reply":
        try:
            while not (replies := self._pool.replies(0.02)):
                if self._is_drawn:
                    self._board.stand_still()  # The terminal must answer, even if this never does.
        except KeyboardInterrupt:
            raise KeyboardInterrupt(*self.whereabouts()) from None
        return replies[0][1]
