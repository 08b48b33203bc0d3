"""The board's half of `tictactoe memory`: one line in, one line out. See docs/memory.md."""

from engine.memory import KINDS, can_be_true
from hardware.nvm import FlashMemory


def answer(words: list[str], memory: FlashMemory) -> str:
    if words == ["read"]:
        lists = [" ".join([kind] + [str(each) for each in memory.patterns[kind]]) for kind in KINDS]
        return f"memory facts {memory.state} " + " ".join(lists) + " end"
    if words == ["forget", "yes"]:
        return "memory forgotten" if memory.forget() else "memory failed"
    # Without the closing word, a line cut off inside a number could name another fact.
    if len(words) > 3 and words[0] == "add" and words[1] in KINDS and words[-1] == "end":
        return _add(words[1], words[2:-1], memory)
    return "error that is no memory request: use `tictactoe memory` on the laptop"


def _add(kind: str, numbers: list[str], memory: FlashMemory) -> str:
    patterns = [int(number) if number.isdigit() else 0 for number in numbers]
    if not all(can_be_true(kind, pattern) for pattern in patterns):
        return "error that is no true fact: use `tictactoe memory restore` on the laptop"
    saved_before = memory.saved
    if memory.state == "flash":
        for pattern in patterns:
            memory.add(kind, pattern)
    return f"memory added {memory.saved - saved_before}"
