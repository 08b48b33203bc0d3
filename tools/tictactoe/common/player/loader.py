"""Runs one player's file, in an interpreter that it has to itself.

A *request* has the rules' name, the questions, and the numbers of the matches that have ended.
A question is a match's number, its moves so far, and a seed for `random`. The *reply* is either

    {"answers": [(move, milliseconds), ...]}    for the first so many of those questions
    {"fatal": [line, ...]}                      if the player cannot go on at all

A move is a square, or the lines that say why the player forfeits that game.
"""

import os
from random import seed

from tictactoe.common.player.blame import NEEDS_CHOOSE, NO_INPUT, OUT_OF_MEMORY, cause_of, describe
from tictactoe.common.player.helpers import Helpers
from tictactoe.common.player.loops import LoopWatch
from tictactoe.common.player.mentions import imported_in
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.rewriting import mark_loops, mark_returns
from tictactoe.common.player.source import LARGEST, TOO_LARGE, read_start, source_of
from tictactoe.common.player.tokens import LONGEST, statements_of
from tictactoe.common.portable import lines_of, milliseconds
from tictactoe.common.positions import position_after

from engine import TYPE_CHECKING
from engine.rules import Position
from hardware.guest import NOT_UTF8, square_of

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Question = tuple[int, str, int]
    Request = tuple[str, list[Question], list[int]]
    Reply = dict[str, Any]

MODULE = "tictactoe_player"
# A reply is sent after this long. So its wait times one move, and the page can collect garbage.
BATCH_MS = 50
MOST_INPUTS = 20  # in one move. A player that catches the error would ask again for ever.


class _Fatal(Exception):
    """Its arguments are the lines that say why the player cannot go on."""


class _Module:
    """Stands for the file in `sys.modules`, where `dataclasses` and `pickle` look for it."""

    def __init__(self, names: "dict[str, Any]") -> None:
        self.__dict__ = names


class _Instance:
    """The file as it plays one match."""

    def __init__(self, names: "dict[str, Any]") -> None:
        self.names = names  # its globals
        self.modules = {MODULE: _Module(names)}


class PlayerFile:
    def __init__(
        self,
        name: str,
        path: str,
        module_hints: dict[str, str],
        give_up: "Callable[[Reply], None]",
        loops: LoopWatch | None = None,
    ) -> None:
        """`give_up` sends a reply in the middle of a move."""
        self.name = name  # for messages
        self.path = path
        self.is_running = False
        self.moves_begun = 0
        self.position: Position | None = None  # while `choose` is running
        self._module_hints = module_hints
        self._give_up = give_up
        self._loops = loops
        self._folder = os.path.dirname(path)
        self._helpers = Helpers(self._folder)
        self._source = ""
        self._code: Any = None
        self._may_use_chance = True
        self._instances: dict[int, _Instance] = {}  # by match
        self._returned_at = [0]
        self._inputs = 0

    def answer(self, rules: str, questions: "list[Question]", ended: list[int]) -> "Reply":
        for match in ended:
            self._instances.pop(match, None)
        answers = []
        began = last = milliseconds()
        self.is_running = True
        try:
            for match, moves, luck in questions:
                self._begin_move(luck)
                if match not in self._instances:
                    self._instances[match] = self._load()
                move, now = (
                    self._move(self._instances[match], position_after(moves, rules)),
                    milliseconds(),
                )
                answers.append((move, now - last))
                last = now
                if now - began >= BATCH_MS:
                    break
        except _Fatal as fatal:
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
            elif self._helpers.is_helper(file):
                helper = f": in {os.path.basename(file)}, line {number}"
        return self.place(line or (self._line_with("def choose") if self.position else 0)) + helper

    def _begin_move(self, luck: int) -> None:
        self.moves_begun += 1
        self._returned_at[0] = self._inputs = 0
        if self._may_use_chance:  # Seeding takes longer than a simple move does.
            seed(luck)
        if self._loops:
            self._loops.begin_move()

    def _load(self) -> _Instance:
        names = {"__name__": MODULE, "__file__": self.path, "_returned_at": self._returned_at}
        instance = _Instance(dict(names, **self._loops.names) if self._loops else names)
        self._helpers.switch_to(instance.modules)
        try:
            os.chdir(self._folder)
            self._code = self._code or self._compile()
            exec(self._code, instance.names)
        except _Fatal:
            raise
        except BaseException as error:  # noqa: BLE001
            raise _Fatal(self._explain(error))  # noqa: B904  (MicroPython has no `from`.)
        if not callable(instance.names.get("choose")):
            raise _Fatal(f"{self.place(self._line_with('def ch'))}: {NEEDS_CHOOSE}")
        return instance

    def _compile(self) -> "Any":
        content = read_start(self.path)
        if len(content) > LARGEST:
            raise _Fatal(f"{self.name} {TOO_LARGE}")
        source = self._source = source_of(content)
        self._may_use_chance = "random" in source or len(os.listdir(self._folder)) > 1
        for helper in [module + ".py" for module in imported_in(source)]:
            if os.path.isfile(helper) and len(read_start(helper)) > LARGEST:
                raise _Fatal(f"{self.name}: its helper {helper} {TOO_LARGE}")
        if "\0" in source:
            raise _Fatal(NOT_UTF8.format(self.name) + ".")
        if len(source) > LONGEST:
            return compile(source, self.path, "exec")
        characters, statements = list(source), statements_of(source)
        if any("\ufffd" in token.text for each in statements for token in each.tokens):
            raise _Fatal(NOT_UTF8.format(self.name) + ".")
        if mistake := mistake_in(source, statements):
            raise _Fatal(f"{self.place(mistake.line)}: {mistake.words}")
        mark_returns(characters, statements)
        if self._loops:
            mark_loops(characters, statements)
        return compile("".join(characters), self.path, "exec")

    def _move(self, instance: _Instance, position: Position) -> int | list[str]:
        self._helpers.switch_to(instance.modules)
        self.position = position
        try:
            answer = instance.names["choose"](position.copy())
            return self._square_of(answer, position)
        except MemoryError as error:
            raise _Fatal(self._explain(error))  # noqa: B904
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
            return [f"{self.place(line)}: {problem}.", describe(position)]

    def _explain(self, error: BaseException) -> str:
        place = self.place_among(lines_of(error))
        if isinstance(error, MemoryError):
            return f"{place}: {OUT_OF_MEMORY}"
        return f"{place}: {cause_of(error, self._module_hints)}"

    def _line_with(self, words: str) -> int:
        """Returns the first such line's number, or 0."""
        for number, line in enumerate(self._source.lower().split("\n"), 1):
            if words in line.split("#")[0]:
                return number
        return 0
