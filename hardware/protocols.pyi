"""What is asked of a part, of flash and of a switch. Only mypy reads this file."""

from typing import Protocol

from engine.events import Event
from engine.go import Route

class Part(Protocol):
    NAME: str
    def hear(self, event: Event) -> None: ...
    def serve(self, now: int, waiting: bool, hurry: bool) -> Route | None:
        """Once a pass: whether the game waits for a person, and whether slow work must wait."""

    def stop(self) -> None: ...

class Nvm(Protocol):
    def __len__(self) -> int: ...
    def __getitem__(self, index: slice) -> bytearray: ...
    def __setitem__(self, index: slice, value: bytes) -> None: ...

class Switch(Protocol):
    @property
    def value(self) -> bool: ...
