"""Runs one player's file, in an interpreter that it has to itself.

A *request* has the rules' name, the questions, and the numbers of the matches that have ended.
A question is a match's number, its moves so far, and a seed for `random`. The *reply* is either

    {"answers": [(move, milliseconds), ...]}    for one or more of those questions, in order
    {"fatal": fault}                            if the player cannot go on at all

A move is a square, or the fault for which the player forfeits that game. blame.py builds faults.

If the file has `after_game`, its answers come with {"learns": True}. Its questions then end with
its side, and may be about a finished game. In place of a square, that gets the size of `memory`.
"""

import gc
import os
import sys
from random import seed

from tictactoe.common.messages import Message, Problem, message
from tictactoe.common.player.blame import (
    InputRefused,
    describe,
    explain_answer,
    explain_error,
    located,
)
from tictactoe.common.player.compiling import CannotPlay, compile_source, read_source
from tictactoe.common.player.copies import Copies
from tictactoe.common.player.instances import Instance, Switcher
from tictactoe.common.player.learned import entries_to_keep, memories_in, without_table
from tictactoe.common.player.loops import LoopWatch
from tictactoe.common.player.mentions import is_self_contained
from tictactoe.common.player.near_misses import near_misses_in
from tictactoe.common.portable import lines_of, milliseconds
from tictactoe.common.positions import is_legal, position_after

from engine import TYPE_CHECKING
from engine.rules import Position
from hardware.own_player import square_of
from hardware.own_player.learning import moves_and_ending

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from tictactoe.common.player.learned import Entries, Memories

    Question = tuple[int, str, int] | tuple[int, str, int, str]
    Request = tuple[str, list[Question], list[int]]
    Reply = dict[str, Any]

# A reply is sent after this long. The wait for a reply then measures about one move, and the page
# can collect garbage between replies.
BATCH_MS = 50
# A player may call `input` this often in a move. One that catches the error would never stop.
MOST_INPUTS = 20


class PlayerFile:
    """Answers requests by running the file at `path`, whose folder must be on sys.path.

    `name` is the file's name in messages. `give_up` sends a fatal reply in the middle of a move.
    """

    def __init__(
        self,
        name: str,
        path: str,
        module_hints: dict[str, Message],
        give_up: "Callable[[Reply], None]",
        copies: Copies | None = None,
        loops: LoopWatch | None = None,
    ) -> None:
        self.name = name
        self.path = path
        self.is_running = False
        self.moves_begun = 0
        self.position: Position | None = None  # This is set while `choose` or `after_game` runs.
        self._module_hints = module_hints
        self._give_up = give_up
        self._copies = copies
        self._loops = loops
        self._folder, self._file = os.path.split(path)
        self._import_path = list(sys.path)
        self._beside = copies.files if copies else os.listdir(self._folder)
        for package in ("engine", "hardware", "tictactoe", "page", "browser"):
            if package + ".py" in self._beside:  # The player's helper must hide our package.
                sys.modules.pop(package, None)
        self._switcher = Switcher(copies.scratch if copies else self._folder)
        self._source = ""
        self._learns = False
        self._saved: Memories | None = None  # The `# learned` lines are read once, for all matches.
        self._code: CodeType | None = None
        # Each of these takes longer than a simple move, so it is done only if the file needs it.
        self._needs_seeding = self._needs_switching = True
        self._instances: dict[int, Instance] = {}  # The key is the match's number.
        self._returned_at = [0]  # The rewritten `choose` stores the line of its `return` here.
        self._inputs = 0

    def answer(self, rules: str, questions: "list[Question]", ended: list[int]) -> "Reply":
        """Returns the reply to a request."""
        if ended:
            self._forget(ended)
        answers = []
        began = last = milliseconds()
        self.is_running = True
        try:
            for question in questions:
                self._begin_move(question[2])
                instance = self._instances.get(question[0]) or self._load(question[0])
                if self._learns:
                    self._restore(instance, rules)
                position = position_after(question[1], rules)
                move = self._run(instance, position, rules, question)
                now = milliseconds()
                answers.append((move, now - last))
                last = now
                if now - began >= BATCH_MS:
                    break
        except CannotPlay as fatal:
            self._instances = {}
            return {"fatal": list(fatal.args)}
        finally:
            self.is_running = False
        return {"answers": answers, "learns": True} if self._learns else {"answers": answers}

    def memory(self, match: int, rules: str) -> object:
        """Returns that match's `memory`, or None if the file does not learn. Raises CannotPlay."""
        if self._loops:
            self._loops.begin_move()
        instance = self._instances.get(match) or self._load(match)
        if not self._learns:
            return None
        self._restore(instance, rules)
        return instance.globals.get("memory")

    def entries(self, match: int, rules: str) -> "Entries":
        """Returns what that match has learned under those rules. Raises a Problem if it cannot."""
        memory = self.memory(match, rules)
        if not self._learns:
            raise Problem(message("unkept", cause=message("unkept-no-after-game")))
        return entries_to_keep(memory, rules, len(self._instances[match].restored) > 1)

    def saved_entries(self, rules: str) -> "Entries":
        """Returns the entries that `memory` has been given from the file's `# learned` lines."""
        return (self._saved or {}).get(rules, {})

    def refuse_input(self, prompt: object = "") -> str:
        """Replaces `input` where there is nobody to ask."""
        self._inputs += 1
        if self._inputs == MOST_INPUTS:
            fault = [located(message("fault-input"), self.name, self._line_with("input("))]
            self._give_up({"fatal": fault})
        raise InputRefused

    def locate(self, calls: list[tuple[str, int]]) -> tuple[int, str, int]:
        """Returns the player's innermost line among the calls, then any helper and its line."""
        line, helper, helper_line = 0, "", 0
        for file, number in calls:
            if file == self.path:
                line, helper, helper_line = number, "", 0
            elif self._switcher.is_helper(file):
                helper, helper_line = os.path.basename(file), number
        if not line and self.position:
            line = self._line_with("def after_game(" if self.position.result else "def choose(")
        return line, helper, helper_line

    def _forget(self, matches: list[int]) -> None:
        self._switcher.switch_out()
        had_helpers = False
        for match in matches:
            if instance := self._instances.pop(match, None):
                had_helpers = had_helpers or instance.has_helpers()
                instance.free()
                if self._copies:
                    self._copies.discard(match)
        if had_helpers:  # Only a collection frees their globals.
            gc.collect()

    def _begin_move(self, move_seed: int) -> None:
        self.moves_begun += 1
        self._returned_at[0] = self._inputs = 0
        if self._needs_seeding:
            seed(move_seed)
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
            line = self._line_with("def ch")  # It may be only misspelt.
            raise CannotPlay(located(message("fault-no-choose"), self.name, line))
        self._learns = self._learns or callable(instance.globals.get("after_game"))
        return instance

    def _restore(self, instance: Instance, rules: str) -> None:
        """Puts the saved entries for those rules into its `memory`, the first time only."""
        memory = instance.globals.get("memory")  # The player may not have made it yet.
        if rules in instance.restored or not isinstance(memory, dict):
            return
        instance.restored.add(rules)
        try:
            if self._saved is None:
                self._saved = memories_in(self._source, self.name)
            memory.update(self.saved_entries(rules))
        except Problem as damaged:
            raise CannotPlay(*damaged.args)  # noqa: B904
        except BaseException as error:  # noqa: BLE001
            raise CannotPlay(self._explain(error))  # noqa: B904

    def _compile(self) -> "CodeType":
        self._source = read_source(self.name, self.path)
        code = without_table(self._source)
        self._needs_switching = not is_self_contained(code, self._beside)
        self._needs_seeding = self._needs_switching or "random" in code
        return compile_source(self.name, self.path, code, bool(self._loops))

    def _new_instance(self, match: int) -> Instance:
        folder = self._folder
        if self._copies:
            folder = self._copies.make(match) if self._needs_switching else self._copies.scratch
        import_path = [folder if entry == self._folder else entry for entry in self._import_path]
        instance = Instance(folder, self._file, import_path)
        instance.globals.update(self._loops.names if self._loops else {})
        instance.globals["_returned_at"] = self._returned_at
        return instance

    def _run(
        self, instance: Instance, position: Position, rules: str, question: "Question"
    ) -> int | list[Message]:
        if self._needs_switching:
            self._switcher.switch_to(instance)
        self.position = position
        try:
            if position.result:
                return self._tell_ending(instance, rules, position.moves, str(question[-1]))
            answer = instance.globals["choose"](position.copy())
            return answer if is_legal(answer, position) else self._square_of(answer, position)
        except MemoryError as error:
            raise CannotPlay(self._explain(error))  # noqa: B904
        except BaseException as error:  # noqa: BLE001
            # Python's own error would be only a puzzling symptom of the wrong parameters.
            near_miss = self._wrong_parameters() if position.result else None
            return [near_miss or self._explain(error), describe(position)]
        finally:
            self.position = None

    def _tell_ending(self, instance: Instance, rules: str, moves: str, side: str) -> int:
        """Calls any `after_game`, and returns the number of entries in `memory`."""
        if not callable(after_game := instance.globals.get("after_game")):
            return 0
        after_game(*moves_and_ending(position_after("", rules), moves, side))
        memory = instance.globals.get("memory")
        return len(memory) if isinstance(memory, dict) else 0

    def _square_of(self, answer: "Any", position: Position) -> int | list[Message]:
        if not isinstance(answer, int) and hasattr(answer, "__index__"):  # NumPy's numbers do.
            answer = answer.__index__()
        try:
            return int(square_of(answer, position))
        except ValueError as problem:
            line = self._returned_at[0] or self._line_with("def choose(")
            cause = explain_answer(answer, *problem.args)
            return [located(cause, self.name, line), describe(position)]

    def _explain(self, error: BaseException) -> Message:
        cause = explain_error(error, self._module_hints)
        return located(cause, self.name, *self.locate(lines_of(error)))

    def _wrong_parameters(self) -> Message | None:
        for line, cause in near_misses_in(self._source):
            if cause["code"] in ("near-miss-parameters", "near-miss-swapped"):
                return located(message("near-miss", cause=cause), self.name, line)
        return None

    def _line_with(self, code: str) -> int:
        """Returns the number of the last line with that code, or 0. The last `def` counts."""
        code = code.replace(" ", "")
        lines = enumerate(self._source.lower().replace(" ", "").split("\n"), 1)
        return max([0] + [number for number, line in lines if code in line.split("#")[0]])
