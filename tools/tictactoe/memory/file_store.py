"""The virtual board's memory, read and written by the firmware's own code."""

from tictactoe.memory.facts import Contents, Facts, facts_of, in_order
from tictactoe.virtual.flash import Flash

from hardware.nvm import FlashMemory


class FileStore:
    def __init__(self, nvm: Flash) -> None:
        self.warnings: list[str] = []
        self.memory = FlashMemory(nvm, lambda event: self.warnings.append("warning " + event[1]))

    def read(self) -> Contents:
        return Contents(self.memory.state, self.memory.state_of("sure"), facts_of(self.memory))

    def add(self, facts: Facts) -> None:
        for fact in in_order(facts):
            self.memory.add(*fact)

    def forget(self) -> bool:
        return self.memory.forget()
