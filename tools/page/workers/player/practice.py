"""Plays the pupil's player against a teacher, inside the player's own worker."""

from tictactoe.common.league.match import Game, Match, Terms
from tictactoe.common.messages import Message
from tictactoe.common.player.loader import PlayerFile
from tictactoe.common.portable import milliseconds

from engine.games import named
from engine.memory import Memory
from hardware.own_player import FILE

STEP_MS = 50  # A call ends after this long, so that its garbage can be collected.


class Practice:
    """Plays as X and O in turn. `instance` is the loader's number for the player that plays."""

    def __init__(
        self,
        player: PlayerFile,
        instance: int,
        rules: str,
        teacher: str,
        games: int,
        seed: int,
        learns: bool,
    ) -> None:
        self._player = player
        self._instance = instance
        self._left = games
        self._endings: list[str] = []
        self._fault: list[Message] = []
        memory = Memory()  # A teacher that learns starts blank, and keeps this on both sides.
        self._matches = [
            Match(pair, Terms(named(rules), games, 2 * seed + turn, [FILE]), self._add, memory)
            for turn, pair in enumerate([(FILE, teacher), (teacher, FILE)])
        ]
        for match in self._matches if learns else []:
            match.learners.add(FILE)

    def play_on(self) -> dict[str, object]:
        """Plays a few moves. Returns the endings of the games that they finished, and any fault."""
        end = milliseconds() + STEP_MS
        while self._left and milliseconds() < end:
            match = self._matches[0]
            if match.mover != FILE:
                match.play_built_in()
                continue
            question = self._instance, match.position.moves, match.move_seed, match.side_of(FILE)
            reply = self._player.answer(match.terms.rules.name, [question], [])
            if "fatal" in reply:
                return reply
            match.play_answer(*reply["answers"][0])
        endings, self._endings = self._endings, []
        return {"endings": endings, "fault": self._fault or None, "isOver": not self._left}

    def _add(self, game: Game) -> None:
        if game.fault:
            self._left, self._fault = 0, game.fault
            return
        has_won = game.result == self._matches[0].side_of(FILE)
        self._endings.append("tied" if game.result == "tie" else "won" if has_won else "lost")
        self._left -= 1
        self._matches.reverse()
