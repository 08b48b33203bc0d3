"""The editor's code, as the opponent `mine`. The page is told while it runs, to time it."""

import stopwatch  # type: ignore[import-not-found]  # worker.js makes it.

from engine.opponents import FORCED, GUEST, Opponent, Step, Turn
from hardware.guest import FILE, Guest


class EditorsGuest:
    def __init__(self) -> None:
        self.opponent = Opponent([Step(GUEST, self._offer, FORCED)], {})
        self._guest: Guest | None = None

    def write(self, source: str) -> None:
        """It counts from the next move."""
        with open(FILE, "w") as file:
            file.write(source)
        self._guest = None

    def _offer(self, turn: Turn) -> list[int]:
        stopwatch.start()
        try:
            self._guest = self._guest or Guest()
            return Turn(self._guest.opponent, turn.position, turn.memory).moves
        finally:
            stopwatch.stop()
