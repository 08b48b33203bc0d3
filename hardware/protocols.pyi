"""What the loop asks of a part, and the memory of flash. Only mypy reads this file."""

from typing import Protocol

from engine.events import Event
from engine.go import Route

class Part(Protocol):
    def hear(self, event: Event) -> None: ...
    def serve(self, now: int, waiting: bool, hurry: bool) -> Route | None:
        """Once a pass: whether the game waits for a person, and whether slow work must wait."""

    def stop(self) -> None: ...

class Nvm(Protocol):
    def __len__(self) -> int: ...
    def __getitem__(self, index: slice) -> bytearray: ...
    def __setitem__(self, index: slice, value: bytes) -> None: ...
