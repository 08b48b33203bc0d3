"""A part that says what a game taught the computer."""

from page.workers.toy.knowledge import Knowledge
from page.workers.toy.thinking import remembers
from tictactoe.common.memory.names import ending_of
from tictactoe.common.messages import Message, message, name_of
from tictactoe.common.pictures import picture_of

from engine import events
from engine.memory import Memory
from engine.opponents import HUMAN
from engine.rules import LETTERS
from engine.toy import Toy
from hardware import Part


class Lessons(Part):
    IS_VITAL = True

    def __init__(self, toy: Toy, knowledge: Knowledge) -> None:
        self.unsent: dict[str, object] = {}  # what the page has not yet been sent
        self._toy = toy
        self._knowledge = knowledge
        self._computers: list[str] = []
        self._rules = toy.rules
        self._moves = ""  # of the last game

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.GameStarted):
            computers = [name for name in event if name != HUMAN]
            if computers != self._computers:
                self.unsent["lesson"] = None  # It was about another opponent.
            self._computers, self._rules = computers, self._toy.rules
        elif isinstance(event, events.RulesChosen):
            self.unsent["lesson"] = None
        elif isinstance(event, events.GameEnded):
            self._moves = event.moves
            self.unsent["lesson"] = {"summary": self._why_nothing(event), "moves": []}
        elif isinstance(event, events.Learned):
            self.unsent["lesson"] = self._lesson()

    def _why_nothing(self, ended: events.GameEnded) -> Message:
        if len(self._computers) != 1:
            return message("lesson-needs-a-person")
        name = self._computers[0]
        opponent = self._rules.opponents.get(name)
        if not opponent or not remembers(opponent):
            return message("lesson-no-memory", name=name_of(name))
        ending = "tied" if ended.result == "tie" else "won" if ended.beat_a_person else "lost"
        if ending not in opponent.lessons:
            return message(f"lesson-ignores-{ending}", name=name_of(name))
        if self._rules.start.MARKS_FADE:
            blank = Memory()
            opponent.lessons[ending](blank, [], ended.moves)
            if not blank.changes:
                return message("lesson-no-trap")
        return message("lesson-nothing-new")

    def _lesson(self) -> dict[str, object]:
        """Returns the new facts, shown on the moves of the game that they are about."""
        position, moves, left = self._rules.start, [], set(self._knowledge.newest)
        for letter in self._moves:
            pattern = position.patterns().get(LETTERS.index(letter))
            position = position.play(letter)
            for kind, _ in [fact for fact in left if fact[1] == pattern]:
                left.discard((kind, pattern))
                moves.append(dict(picture_of(position), ending=ending_of(kind)))
        if not moves:
            return {"summary": message("lesson-only-deduced", count=len(left)), "moves": []}
        summary = [message("lesson-moves", count=len(moves))]
        if left:
            summary.append(message("lesson-deduced", count=len(left)))
        if self._rules.start.MARKS_FADE:
            summary.append(message("lesson-both-sides"))
        return {"summary": summary, "moves": moves}
