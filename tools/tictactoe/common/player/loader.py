"""Runs one player's file, in an interpreter that it has to itself.

A *request* has the rules' name, the questions, and the numbers of the matches that have ended.
A question is a match's number, its moves so far, and a seed for `random`. The *reply* is either

    {"answers": [(move, milliseconds), ...]}    for the first so many of those questions
    {"fatal": [line, ...]}                      if the player cannot go on at all

A move is a square, or the lines that say why the player forfeits that game.
"""

import os
import sys
from random import seed

from tictactoe.common.player.blame import (
    NEEDS_CHOOSE,
    NO_INPUT,
    OUT_OF_MEMORY,
    cause_of,
    cure_for_answer,
    describe,
)
from tictactoe.common.player.compiling import CannotPlay, compile_source, read_source
from tictactoe.common.player.copies import Copies
from tictactoe.common.player.instances import Instance, Switcher
from tictactoe.common.player.loops import LoopWatch
from tictactoe.common.player.mentions import is_self_contained
from tictactoe.common.portable import lines_of, milliseconds
from tictactoe.common.positions import is_legal, position_after

from engine import TYPE_CHECKING
from engine.rules import Position
from hardware.own_player import square_of

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Question = tuple[int, str, int]
    Request = tuple[str, list[Question], list[int]]
    Reply = dict[str, Any]

# A reply is sent after this long. So its wait times one move, and the page can collect garbage.
BATCH_MS = 50
MOST_INPUTS = 20  # in one move. A player that catches the error would ask again for ever.


class PlayerFile:
    def __init__(
        self,
        name: str,
        path: str,
        module_hints: dict[str, str],
        give_up: "Callable[[Reply], None]",
        copies: Copies | None = None,
        loops: LoopWatch | None = None,
    ) -> None:
        """`give_up` sends a reply in the middle of a move. sys.path must have the folder."""
        self.name = name  # for messages
        self.path = path
        self.is_running = False
        self.moves_begun = 0
        self.position: Position | None = None  # while `choose` is running
        self._module_hints = module_hints
        self._give_up = give_up
        self._copies = copies
        self._loops = loops
        self._folder, self._file = os.path.split(path)
        self._import_path = list(sys.path)
        self._beside = copies.files if copies else os.listdir(self._folder)
        for package in ("engine", "hardware", "tictactoe"):
            if package + ".py" in self._beside:  # That is the one that the player means.
                del sys.modules[package]
        self._switcher = Switcher(copies.scratch if copies else self._folder)
        self._source = ""
        self._code: Any = None
        # Each of these takes longer than a simple move, so it is done only if the file needs it.
        self._needs_seeding = self._needs_switching = True
        self._instances: dict[int, Instance] = {}  # by match
        self._returned_at = [0]
        self._inputs = 0

    def answer(self, rules: str, questions: "list[Question]", ended: list[int]) -> "Reply":
        for match in ended:
            self._forget(match)
        answers = []
        began = last = milliseconds()
        self.is_running = True
        try:
            for match, moves, luck in questions:
                self._begin_move(luck)
                instance = self._instances.get(match) or self._load(match)
                move = self._move(instance, position_after(moves, rules))
                now = milliseconds()
                answers.append((move, now - last))
                last = now
                if now - began >= BATCH_MS:
                    break
        except CannotPlay as fatal:
            self._instances = {}
            return {"fatal": fatal.args}
        finally:
            self.is_running = False
        return {"answers": answers}

    def refuse_input(self, prompt: object = "") -> str:
        """Takes the place of `input` where there is nobody to ask."""
        self._inputs += 1
        if self._inputs == MOST_INPUTS:
            self._give_up({"fatal": [f"{self.place(self._line_with('input('))}: {NO_INPUT}."]})
        raise EOFError(NO_INPUT)

    def place(self, line: int) -> str:
        return f"{self.name}, line {line}" if line else self.name

    def place_among(self, calls: list[tuple[str, int]]) -> str:
        """Names the player's innermost line among those calls, and then any helper's."""
        line, helper = 0, ""
        for file, number in calls:
            if file == self.path:
                line, helper = number, ""
            elif self._switcher.is_helper(file):
                helper = f": in {os.path.basename(file)}, line {number}"
        return self.place(line or (self._line_with("def choose") if self.position else 0)) + helper

    def _forget(self, match: int) -> None:
        self._switcher.put_away()
        if instance := self._instances.pop(match, None):
            instance.free()
            if self._copies:
                self._copies.discard(match)

    def _begin_move(self, luck: int) -> None:
        self.moves_begun += 1
        self._returned_at[0] = self._inputs = 0
        if self._needs_seeding:
            seed(luck)
        if self._loops:
            self._loops.begin_move()

    def _load(self, match: int) -> Instance:
        try:
            self._code = self._code or self._compile()
            instance = self._instances[match] = self._new_instance(match)
            self._switcher.switch_to(instance)
            exec(self._code, instance.globals)
        except CannotPlay:
            raise
        except BaseException as error:  # noqa: BLE001
            raise CannotPlay(self._explain(error))  # noqa: B904  (MicroPython has no `from`.)
        if not callable(instance.globals.get("choose")):
            raise CannotPlay(f"{self.place(self._line_with('def ch'))}: {NEEDS_CHOOSE}")
        return instance

    def _compile(self) -> "Any":
        self._source = read_source(self.name, self.path)
        self._needs_switching = not is_self_contained(self._source, self._beside)
        self._needs_seeding = self._needs_switching or "random" in self._source
        return compile_source(self.name, self.path, self._source, bool(self._loops))

    def _new_instance(self, match: int) -> Instance:
        folder = self._folder
        if self._copies:
            folder = self._copies.make(match) if self._needs_switching else self._copies.scratch
        import_path = [folder if at == self._folder else at for at in self._import_path]
        instance = Instance(folder, self._file, import_path)
        instance.globals.update(self._loops.names if self._loops else {})
        instance.globals["_returned_at"] = self._returned_at
        return instance

    def _move(self, instance: Instance, position: Position) -> int | list[str]:
        if self._needs_switching:
            self._switcher.switch_to(instance)
        self.position = position
        try:
            answer = instance.globals["choose"](position.copy())
            return answer if is_legal(answer, position) else self._square_of(answer, position)
        except MemoryError as error:
            raise CannotPlay(self._explain(error))  # noqa: B904
        except BaseException as error:  # noqa: BLE001
            return [self._explain(error), describe(position)]
        finally:
            self.position = None

    def _square_of(self, answer: "Any", position: Position) -> int | list[str]:
        if not isinstance(answer, int) and hasattr(answer, "__index__"):  # such as NumPy's
            answer = answer.__index__()
        try:
            return int(square_of(answer, position))
        except ValueError as problem:
            line = self._returned_at[0] or self._line_with("def choose")
            return [f"{self.place(line)}: {problem}.{cure_for_answer(answer)}", describe(position)]

    def _explain(self, error: BaseException) -> str:
        place = self.place_among(lines_of(error))
        if isinstance(error, MemoryError):
            return f"{place}: {OUT_OF_MEMORY}"
        return f"{place}: {cause_of(error, self._module_hints)}"

    def _line_with(self, words: str) -> int:
        """Returns the last such line's number, or 0. Of two `def choose`, the last counts."""
        lines = enumerate(self._source.lower().split("\n"), 1)
        return max([0] + [number for number, line in lines if words in line.split("#")[0]])
