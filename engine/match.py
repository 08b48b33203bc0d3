"""A match is all the games that two sides play before they go back to the menu."""

from engine import events, opponents
from engine.grid import Grid
from engine.memory import Memory
from engine.opponents import HUMAN, Progress, Rules, Turn, tricks_found
from engine.player import Player
from engine.rules import LETTERS


class Match(Grid):
    """Keeps the score, asks the computer for its moves, and lets it learn from each game."""

    def __init__(
        self,
        names: tuple[str, str],
        rules: Rules,
        memory: Memory,
        pick: "opponents.Pick",
        tell: "events.Tell",
    ) -> None:
        human_sides = [side for side, name in zip("XO", names) if name == HUMAN]
        super().__init__(rules.start, human_sides, tell)
        self.people = names.count(HUMAN)
        # The result screen shows these, which describe the last game.
        self.has_taught = self.made_unbeatable = self.is_best_level = False
        self.keys_lit: int | None = None  # the progress gauge, if the game lit another key
        self.level: int | None = None  # the level of `fair`, if that was the opponent
        self.names = names
        self.rules = rules
        self._memory = memory
        self._pick = pick
        self._score = {"X": 0, "O": 0, "tie": 0}
        self._computers: dict[str, Player] = {}
        self._counted_at = self._progress_at = -1  # `memory.changes` when each was updated
        self._progress = Progress(None, 0, 0)

    def start_game(self) -> None:
        self.position = self.rules.start
        for side, name in zip("XO", self.names):
            if name != HUMAN:
                self._computers[side] = Player(name, self._memory, self._pick, self.rules)
        self._tell(events.GameStarted(*self.names))
        self.announce_turn()

    def is_own_players_turn(self) -> bool:
        return self.names["XO".index(self.position.turn)] == opponents.OWN_PLAYER

    def think(self) -> Turn:
        """Returns the moves that the computer is considering, and makes none of them yet."""
        turn = self._computers[self.position.turn].think(self.position)
        if turn.avoided:
            self._tell(events.Avoided("".join([LETTERS[square] for square in turn.avoided])))
        return turn

    def play(self, turn: Turn) -> int:
        """Makes one of the moves that the computer thought of, and returns its square."""
        square = self._computers[self.position.turn].decide(turn)
        self.move(square, turn.reason)
        return square

    def hint(self) -> int:
        """Reports a move that perfect play would make, and returns its square."""
        square = Turn(self.rules.opponents["perfect"], self.position, self._memory).moves[0]
        self._tell(events.Hinted(LETTERS[square]))
        return square

    def report_progress(self) -> None:
        """Reports how much the opponent knows, if that has changed."""
        memory = self._memory
        if self._counted_at != memory.changes:
            self._counted_at = memory.changes
            facts = memory.count(self.rules.book) if "learner" in self.names else 0
            self._tell(events.Counted(tricks_found(self.rules, memory), facts, memory.fair_level))

    def finish_game(self) -> None:
        """Scores the game. The computer learns only from a game against a person."""
        result, score = str(self.position.result), self._score
        score[result] += 1
        self._tell(events.Scored(score["X"], score["O"], score["tie"]))
        if self.people == 1:
            self._learn()
        beat_a_person = self.people == 1 and result in self._computers
        self._tell(events.GameEnded(result, self.position.moves, beat_a_person))
        if self.has_taught:
            self._tell(events.Learned())
            self.report_progress()
        if self.made_unbeatable:
            self._tell(events.BecameUnbeatable())

    def _learn(self) -> None:
        """Teaches the computer the game, saves the new facts, and reports what changed."""
        memory, position = self._memory, self.position
        before, old_tricks = self._learners_progress(), tricks_found(self.rules, memory)
        for computer in self._computers.values():
            self.has_taught = computer.learn(position.result, position.moves) > 0
        saved = memory.save()
        after, tricks = self._learners_progress(), tricks_found(self.rules, memory)
        self.keys_lit = after.keys if after.keys > before.keys else None
        self.made_unbeatable = after.traps == 0 and before.traps != 0
        if tricks and tricks != old_tricks:
            self._tell(events.TricksFound(tricks))
        if "fair" in self.names:
            self.level = memory.fair_level
            self.is_best_level = self.level > memory.best_fair_level
            memory.best_fair_level = max(self.level, memory.best_fair_level)
            self._tell(events.LevelSet(self.level, self.is_best_level))
        if saved:
            self._tell(events.Saved(saved))

    def _learners_progress(self) -> Progress:
        """Returns the learner's progress, which is cached because it is slow to work out.

        Other opponents get none: `classic` adds to the same memory, but never becomes unbeatable.
        """
        if "learner" in self.names and self._progress_at != self._memory.changes:
            self._progress_at = self._memory.changes
            self._progress = self.rules.progress(self._memory)
        return self._progress
