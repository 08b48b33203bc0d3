"""Her player, as the toy's opponent `mine`."""

from tictactoe.common.player.mistakes import FILE
from tictactoe.page.inside.player import Forfeit, PlayerFile

from engine.opponents import FORCED, GUEST, GuestError, Opponent, Step, Turn


class HerGuest:
    def __init__(self) -> None:
        self.opponent = Opponent([Step(GUEST, self._offer, FORCED)], {})
        self._player = PlayerFile(FILE, "")

    def write(self, source: str) -> None:
        """It counts from the next move."""
        self._player = PlayerFile(FILE, source)

    def _offer(self, turn: Turn) -> list[int]:
        try:
            return [self._player(turn.position)]
        except Forfeit as forfeit:
            self._player.start_afresh()  # as on a toy
            raise GuestError(forfeit.args[0])  # noqa: B904
