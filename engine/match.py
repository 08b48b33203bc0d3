"""Games between two sides, from the menu until the menu: whose turn it is, and the score."""

from engine import events, opponents
from engine.memory import Memory
from engine.opponents import HUMAN
from engine.player import Player
from engine.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Match:
    def __init__(
        self,
        names: list[str],
        rules: opponents.Rules,
        memory: Memory,
        progress: Progress,
        pick: "opponents.Pick",
        tell: "events.Tell",
    ) -> None:
        self.people = [name == HUMAN for name in names]
        self.is_watched = True not in self.people
        self.rules = rules
        self.position = rules.start
        self.progress = progress
        self.before_lesson: tuple[int | None, int] | None = None  # traps and keys, if it taught
        self._names = names
        self._memory = memory
        self._pick = pick
        self._tell = tell
        self._score = {"X": 0, "O": 0, "tie": 0}
        self._computers: dict[str, Player] = {}
        self._studying = self._study()

    def start_game(self) -> None:
        self.position, self.before_lesson = self.rules.start, None
        for side, name in zip("XO", self._names):
            if name != HUMAN:
                self._computers[side] = Player(name, self._memory, self._pick, self.rules)
        self._studying = self._study()
        self._tell((events.STARTED, self._names[0], self._names[1]))
        self._announce_turn()

    def is_persons_turn(self) -> bool:
        return not self.position.result and self.position.turn not in self._computers

    def move(self, square: int, reason: str) -> None:
        side = self.position.turn
        self.position = self.position.play(square)
        self._tell((events.MOVED, side, square, reason))
        if self.position.gone is not None:
            self._tell((events.GONE, self.position.gone))
        self._announce_turn()

    def refuse(self, square: int) -> None:
        self._tell((events.REFUSED, square))
        self._announce_turn()

    def think(self) -> opponents.Turn:
        turn = self._computers[self.position.turn].think(self.position)
        if turn.avoided:
            self._tell((events.AVOIDED, turn.avoided))
        return turn

    def decide(self, turn: opponents.Turn) -> int:
        return self._computers[self.position.turn].decide(turn)

    def hint(self) -> int:
        perfect = self.rules.opponents["perfect"]
        square = opponents.Turn(perfect, self.position, self._memory).moves[0]
        self._tell((events.HINTED, square))
        return square

    def study(self) -> bool:
        """One step of the finished game's lesson. Says whether that was the last."""
        return next(self._studying)

    def _study(self) -> "Iterator[bool]":
        memory, progress, score = self._memory, self.progress, self._score
        result, moves = str(self.position.result), self.position.moves
        score[result] += 1
        self._tell((events.SCORE, score["X"], score["O"], score["tie"]))
        for computer in () if self.is_watched else self._computers.values():
            while not progress.is_ready():
                yield False
            before, changes, saved = (progress.traps, progress.keys), memory.changes, memory.saved
            for _ in computer.study(result, moves):
                yield False
            if memory.changes > changes:
                self.before_lesson = before
            if memory.saved > saved:
                self._tell((events.SAVED, memory.saved - saved))
        beaten = True in self.people and result in self._computers
        self._tell((events.ENDED, result, moves, beaten))
        if self.before_lesson:
            self._tell((events.LEARNED,))
        yield True

    def _announce_turn(self) -> None:
        if self.is_persons_turn():
            self._tell((events.TURN, self.position.turn))
