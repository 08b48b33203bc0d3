"""The board's half of `tictactoe memory`: one line in, one line out. See docs/memory.md."""

from engine import normal
from engine.memory import KINDS, UNKNOWN, VERDICT_PLACES, VERDICTS
from hardware.nvm import FlashMemory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PAGE = 400  # places to an answer: a well-used heap may have no room for a line with all


def answer(words: list[str], memory: FlashMemory) -> str:
    if words == ["read"]:
        lists = [" ".join([kind] + [str(each) for each in memory.patterns[kind]]) for kind in KINDS]
        return f"memory facts {memory.state} " + " ".join(lists) + " end"
    if len(words) == 3 and words[:2] == ["read", "vanishing"] and words[2].isdigit():
        start = min(int(words[2]), VERDICT_PLACES)
        letters = bytes(memory.verdicts()[start : start + PAGE]).replace(bytes([UNKNOWN]), b".")
        for kind, verdict in VERDICTS.items():
            letters = letters.replace(bytes([verdict]), kind[0].encode())
        return f"memory facts vanishing {memory.state_of('sure')} {start} {letters.decode()} end"
    if words == ["forget", "yes"]:
        return "memory forgotten" if memory.forget() else "memory failed"
    # Without the closing word, a line cut off inside a number could name another fact.
    if (
        len(words) > 3
        and words[0] == "add"
        and words[-1] == "end"
        and words[1] in KINDS + tuple(VERDICTS)
    ):
        return _add(words[1], words[2:-1], memory)
    return "error that is no memory request: use `tictactoe memory` on the laptop"


def _add(kind: str, numbers: list[str], memory: FlashMemory) -> str:
    can_be_true: Callable[[str, int], bool] = normal.can_be_true
    if kind in VERDICTS:
        from engine import vanishing

        can_be_true = vanishing.can_be_true
    patterns = [int(number) if number.isdigit() else -1 for number in numbers]
    if not all(can_be_true(kind, pattern) for pattern in patterns):
        return "error that is no true fact: use `tictactoe memory restore` on the laptop"
    saved_before = memory.saved
    if memory.state_of(kind) == "flash":
        for pattern in patterns:
            memory.add(kind, pattern)
    return f"memory added {memory.saved - saved_before}"
