"""The virtual board's memory, read and written by the firmware's own code."""

from tictactoe.memory.facts import Facts, facts_of, in_order
from tictactoe.virtual.flash import Flash

from hardware.nvm import FlashMemory


class FileStore:
    def __init__(self, nvm: Flash) -> None:
        self.warnings: list[str] = []
        self._memory = FlashMemory(nvm, lambda event: self.warnings.append("warning " + event[1]))

    def read(self) -> tuple[str, Facts]:
        return self._memory.state, facts_of(self._memory)

    def add(self, facts: Facts) -> None:
        for fact in in_order(facts):
            self._memory.add(*fact)

    def forget(self) -> bool:
        return self._memory.forget()
